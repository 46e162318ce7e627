with Ambi.Calls;
with Ambi.Thin;

package body Ambi.Tracing is

   procedure Trace (Name : String; Work : not null access procedure) is
   begin
      Thin.ambi_range_push (Calls.To_C (Name));
      begin
         Work.all;
      exception
         when others =>
            Thin.ambi_range_pop;
            raise;
      end;
      Thin.ambi_range_pop;
   end Trace;

end Ambi.Tracing;
