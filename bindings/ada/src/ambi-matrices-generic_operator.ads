with Ambi.Arrays.Generic_1D;

--  Matrices with no entries, for products and solves, and as preconditioners.
--
--  Product sets all of Y to A X, and Adjoint to A^H X. They must not change X, nor keep a slice of
--  either array. An exception in them ends the call that applied them, which raises it again.
--  Once the instance is out of scope, using one of its matrices raises Program_Error.
generic
   with package Vectors is new Arrays.Generic_1D (<>);

   --  The first index of X and of Y.
   First : Vectors.Index_Type;

   Product : not null access procedure (X, Y : Vectors.Device_Array);

   --  Only transposed products, BiCG and LSQR need it.
   Adjoint : access procedure (X, Y : Vectors.Device_Array) := null;
package Ambi.Matrices.Generic_Operator is

   function Create
     (Rows, Columns : Natural; Context : Contexts.Context := Contexts.Default) return Matrix;

end Ambi.Matrices.Generic_Operator;
