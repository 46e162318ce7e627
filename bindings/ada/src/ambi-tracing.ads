--  Named ranges of time. NVIDIA's profilers show them, and so does the report of AMBI_TRACE=1.
package Ambi.Tracing is

   --  Calls Work within a range. Ranges nest, and belong to the calling task.
   procedure Trace (Name : String; Work : not null access procedure);

end Ambi.Tracing;
