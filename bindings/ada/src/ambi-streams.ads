with Ambi.Contexts;
with Ambi.Thin;

private with Ambi.Handles;

--  Streams, whose work may overlap. Work on arrays is ordered across streams without being asked;
--  work on raw memory needs Ambi.Events.
package Ambi.Streams is

   type Stream is tagged private;

   --  As a parameter, this stands for the context's own stream. Its Handle is null.
   Default_Stream : constant Stream;

   --  Its work follows all that the context has queued so far. Its end waits for that work.
   function Create (Context : Contexts.Context := Contexts.Default) return Stream;

   procedure Synchronize (Self : Stream);

   function Context_Of (Self : Stream) return Contexts.Context;
   function Handle (Self : Stream) return Thin.ambi_stream_Pointer;

private

   package References is new Handles
     (Thin.ambi_stream_Pointer, null, Thin.ambi_stream_destroy, "stream", Contexts.Context);

   type Stream is tagged record
      Reference : References.Reference;
   end record;

   Default_Stream : constant Stream := (others => <>);

end Ambi.Streams;
