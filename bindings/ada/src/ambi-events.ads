with Ambi.Contexts;
with Ambi.Streams;
with Ambi.Thin;

private with Ambi.Calls;
private with Ambi.Handles;

--  Events, which order and time the work of streams.
package Ambi.Events is

   type Event is tagged private;

   function Create (Context : Contexts.Context := Contexts.Default) return Event;

   --  The event happens when the work queued so far on Stream is done, as with cudaEventRecord.
   procedure Mark (Self : Event; Stream : Streams.Stream := Streams.Default_Stream);

   --  Later work on Stream waits for the event. The host does not.
   procedure Hold (Stream : Streams.Stream; Till : Event);

   procedure Synchronize (Self : Event);

   --  Does not wait. An event that was never marked has happened.
   function Has_Happened (Self : Event) return Boolean;

   --  Waits for both.
   function Elapsed (From, To : Event) return Duration;

   function Handle (Self : Event) return Thin.ambi_event_Pointer;

private

   package References is
     new Handles (Thin.ambi_event_Pointer, null, Thin.ambi_event_destroy, "event", Calls.Nothing);

   type Event is tagged record
      Reference : References.Reference;
   end record;

end Ambi.Events;
