with Interfaces.C;

package body Ambi.Events is
   use Calls, Thin;

   function Handle (Self : Event) return ambi_event_Pointer is (References.Handle (Self.Reference));

   function Create (Context : Contexts.Context := Contexts.Default) return Event is
   begin
      return Result : Event do
         Check (ambi_event_create (Context.Handle, References.Fresh (Result.Reference)));
      end return;
   end Create;

   procedure Mark (Self : Event; Stream : Streams.Stream := Streams.Default_Stream) is
   begin
      Check (ambi_event_record (Self.Handle, Stream.Handle));
   end Mark;

   procedure Hold (Stream : Streams.Stream; Till : Event) is
   begin
      Check (ambi_stream_wait_event (Stream.Handle, Till.Handle));
   end Hold;

   procedure Synchronize (Self : Event) is
   begin
      Check (ambi_event_synchronize (Self.Handle));
   end Synchronize;

   function Has_Happened (Self : Event) return Boolean is
      use type Interfaces.C.int;
      Happened : aliased Interfaces.C.int;
   begin
      Check (ambi_event_query (Self.Handle, Happened'Access));
      return Happened /= 0;
   end Has_Happened;

   function Elapsed (From, To : Event) return Duration is
      Seconds : aliased Interfaces.C.double;
   begin
      Check (ambi_event_seconds (From.Handle, To.Handle, Seconds'Access));
      return Duration (Seconds);
   end Elapsed;

end Ambi.Events;
