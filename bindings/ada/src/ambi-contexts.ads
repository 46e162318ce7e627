with Ambi.Devices;
with Ambi.Thin;

private with Ambi.Calls;
private with Ambi.Handles;

--  A context is one device, and the stream on which its work is queued.
package Ambi.Contexts is

   type Context is tagged private;

   --  Name is "cuda", "cuda:1", "cpu", "sim" or "auto", and options may follow it, as in
   --  "cpu threads=4". "auto" is what AMBI_DEVICE names, else cuda if that works, else cpu.
   function Create (Name : String := "auto") return Context;

   --  What calls use that are given no context: "auto", opened at first need, unless one was set.
   --  The whole program shares it, so tasks that compute at the same time need their own.
   function Default return Context;
   procedure Set_Default (Self : Context);

   --  Waits for all queued work on all its streams, and raises Device_Error for a fault in any.
   procedure Synchronize (Self : Context := Default);

   function Kind (Self : Context := Default) return Devices.Device_Kind;
   function Index (Self : Context := Default) return Natural;

   type Counter is
     (Uploads, Upload_Bytes, Downloads, Download_Bytes, Launches, Waits, Compiles, Allocations);
   subtype Copy_Counter is Counter range Uploads .. Download_Bytes;

   --  Since the context was made.
   function Total (Self : Context; Of_What : Counter) return Element_Count;

   type Stage is (Reading, Solving);

   type Progress is record
      Doing    : Stage;
      Done     : Element_Count;  --  entries read, or iterations
      Total    : Element_Count;  --  entries in the file, or the most iterations allowed
      Residual : Long_Float;     --  in a solve, the method's estimate of the relative residual
   end record;

   type Progress_Handler is access procedure (Report : Progress);

   --  Has long calls report now and then; null stops that. The handler must not use the context.
   --  An exception in it is raised again once the long call has finished.
   procedure Set_Progress (Self : Context; Handler : Progress_Handler);

   function Handle (Self : Context) return Thin.ambi_context_Pointer;

private

   package References is new Handles
     (Thin.ambi_context_Pointer, null, Thin.ambi_context_destroy, "context", Calls.Nothing);

   type Context is tagged record
      Reference : References.Reference;
   end record;

end Ambi.Contexts;
