with Ambi.Arrays.Generic_1D;

--  Matrices from Ada's own arrays and back. The values are those of Vectors' host arrays.
generic
   with package Vectors is new Arrays.Generic_1D (<>);
package Ambi.Matrices.Assembly.Generic_Host is

   function From_CSR
     (Rows, Columns           : Natural;
      Offsets, Column_Indices : Index_Array;
      Values                  : Vectors.Array_Type;
      Options                 : String := "";
      Context                 : Contexts.Context := Contexts.Default) return Matrix;

   function From_CSC
     (Rows, Columns        : Natural;
      Offsets, Row_Indices : Index_Array;
      Values               : Vectors.Array_Type;
      Options              : String := "";
      Context              : Contexts.Context := Contexts.Default) return Matrix;

   function From_Triplets
     (Rows, Columns               : Natural;
      Row_Indices, Column_Indices : Index_Array;
      Values                      : Vectors.Array_Type;
      Options                     : String := "";
      Context                     : Contexts.Context := Contexts.Default) return Matrix;

   procedure To_CSR
     (A                       : Matrix;
      Offsets, Column_Indices : out Index_Array;
      Values                  : out Vectors.Array_Type;
      Options                 : String := "");

end Ambi.Matrices.Assembly.Generic_Host;
