with Ambi.Contexts;
with Ambi.Streams;
with Ambi.Thin;

private with Ambi.Calls;
private with Ambi.Handles;

--  Recording a sequence of work once, and replaying it cheaply: as one CUDA graph on a GPU.
package Ambi.Recordings is

   type Recording is tagged private;

   --  Calls Work, whose launches, products, vector updates and queued copies are noted and not run.
   --  A call that waits or touches the host is refused. An exception ends the recording too.
   function Capture
     (Work : not null access procedure; Context : Contexts.Context := Contexts.Default)
      return Recording;

   --  Numbers are as they were recorded, and arrays as they are now.
   procedure Replay (Self : Recording; Stream : Streams.Stream := Streams.Default_Stream);

   function Handle (Self : Recording) return Thin.ambi_recording_Pointer;

private

   package References is new Handles
     (Thin.ambi_recording_Pointer, null, Thin.ambi_recording_destroy, "recording", Calls.Nothing);

   type Recording is tagged record
      Reference : References.Reference;
   end record;

end Ambi.Recordings;
