with Interfaces;
with System;

with Ambi.Calls;

package body Ambi.Matrices.Links is
   use Calls, Thin;

   overriding procedure Initialize (Self : in out Link) is
      Start : constant System.Address := Blocks.Allocate (Self.Block, Relay'Size / 8);
      Held  : Relay with Import, Address => Start;
   begin
      Held := null;
   end Initialize;

   procedure Connect (Self : in out Link; Target : Relay) is
      Start : constant System.Address := Blocks.Start (Self.Block);
      Held  : Relay with Import, Address => Start;
   begin
      Held := Target;
   end Connect;

   overriding procedure Finalize (Self : in out Link) is
   begin
      Connect (Self, null);
   end Finalize;

   function Call
     (X, Y : ambi_array_Pointer; User : System.Address; Is_Adjoint : Boolean) return ambi_status
   is
      Held : constant Relay with Import, Address => User;
   begin
      if Held = null then
         raise Program_Error with "the matrix has outlived its instance of Generic_Operator";
      end if;
      Held (X, Y, Is_Adjoint);
      return AMBI_OK;
   exception
      when Failure : others =>
         Defer (Failure);
         return AMBI_ERROR_ARGUMENT;
   end Call;

   function Product (X, Y : ambi_array_Pointer; User : System.Address) return ambi_status is
     (Call (X, Y, User, Is_Adjoint => False))
   with Convention => C;

   function Adjoint (X, Y : ambi_array_Pointer; User : System.Address) return ambi_status is
     (Call (X, Y, User, Is_Adjoint => True))
   with Convention => C;

   function To_Matrix
     (Self          : Link;
      Kind          : Element_Kind;
      Rows, Columns : Natural;
      Has_Adjoint   : Boolean;
      Context       : Contexts.Context) return Matrix is
   begin
      return Result : Matrix do
         Check
           (ambi_matrix_from_function
              (Context.Handle, To_C (Kind), Interfaces.Integer_64 (Rows),
               Interfaces.Integer_64 (Columns), Product'Access,
               (if Has_Adjoint then Adjoint'Access else null), Blocks.Start (Self.Block),
               References.Fresh (Result.Reference, Keeping => Self.Block)));
      end return;
   end To_Matrix;

end Ambi.Matrices.Links;
