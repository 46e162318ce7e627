with Ambi.Matrices.Links;

package body Ambi.Matrices.Generic_Operator is

   --  C destroys X and Y afterwards, so a copy that the user keeps must be left deallocated.
   procedure Relay (X, Y : Thin.ambi_array_Pointer; Is_Adjoint : Boolean) is
      Input  : Vectors.Device_Array := Vectors.View (X, First);
      Output : Vectors.Device_Array := Vectors.View (Y, First);

      procedure Apply (Which : access procedure (X, Y : Vectors.Device_Array)) is
      begin
         Which (Input, Output);
      end Apply;

      procedure Withdraw is
      begin
         Input.Deallocate;
         Output.Deallocate;
      end Withdraw;
   begin
      if Is_Adjoint then
         Apply (Adjoint);
      else
         Apply (Product);
      end if;
      Withdraw;
   exception
      when others =>
         Withdraw;
         raise;
   end Relay;

   Link : Links.Link;

   function Create
     (Rows, Columns : Natural; Context : Contexts.Context := Contexts.Default) return Matrix
   is (Links.To_Matrix (Link, Vectors.Kind, Rows, Columns, Adjoint /= null, Context));

begin
   Links.Connect (Link, Relay'Unrestricted_Access);
end Ambi.Matrices.Generic_Operator;
