with Ada.Finalization;

--  How C reaches the procedures of a matrix that is a function. The matrix may outlive them, so it
--  calls through a block on the heap, which a Link empties when it goes out of scope with them.
private package Ambi.Matrices.Links is

   type Relay is access procedure (X, Y : Thin.ambi_array_Pointer; Is_Adjoint : Boolean);

   type Link is limited private;

   procedure Connect (Self : in out Link; Target : Relay);

   function To_Matrix
     (Self          : Link;
      Kind          : Element_Kind;
      Rows, Columns : Natural;
      Has_Adjoint   : Boolean;
      Context       : Contexts.Context) return Matrix;

private

   type Link is new Ada.Finalization.Limited_Controlled with record
      Block : Blocks.Block;
   end record;

   overriding procedure Initialize (Self : in out Link);
   overriding procedure Finalize (Self : in out Link);

end Ambi.Matrices.Links;
