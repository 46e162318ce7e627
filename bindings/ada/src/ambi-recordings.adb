package body Ambi.Recordings is
   use Calls, Thin;

   function Handle (Self : Recording) return ambi_recording_Pointer is
     (References.Handle (Self.Reference));

   function Capture
     (Work : not null access procedure; Context : Contexts.Context := Contexts.Default)
      return Recording
   is
      Owner  : constant ambi_context_Pointer := Context.Handle;
      Result : Recording;
      Place  : constant References.Slot := References.Fresh (Result.Reference);
      Unused : ambi_status;
   begin
      Check (ambi_recording_begin (Owner));
      begin
         Work.all;
      exception
         when others =>
            Unused := ambi_recording_end (Owner, Place);
            raise;
      end;
      Check (ambi_recording_end (Owner, Place));
      return Result;
   end Capture;

   procedure Replay (Self : Recording; Stream : Streams.Stream := Streams.Default_Stream) is
   begin
      Check (ambi_recording_replay (Self.Handle, Stream.Handle));
   end Replay;

end Ambi.Recordings;
