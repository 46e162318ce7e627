with Ambi.Calls;

package body Ambi.Streams is
   use Calls, Thin;

   function Create (Context : Contexts.Context := Contexts.Default) return Stream is
   begin
      return Result : Stream do
         Check (ambi_stream_create (Context.Handle, References.Fresh (Result.Reference, Context)));
      end return;
   end Create;

   procedure Synchronize (Self : Stream) is
   begin
      Check (ambi_stream_synchronize (References.Handle (Self.Reference)));
   end Synchronize;

   function Context_Of (Self : Stream) return Contexts.Context is
     (References.Kept (Self.Reference));

   function Handle (Self : Stream) return ambi_stream_Pointer is
     (References.Handle_Or_None (Self.Reference));

end Ambi.Streams;
