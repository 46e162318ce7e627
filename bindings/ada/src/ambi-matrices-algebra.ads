--  Matrix algebra, on the matrices' device. Arguments share a context and a kind. A procedure keeps
--  its matrix's pattern and format, and changes nothing if it fails.
package Ambi.Matrices.Algebra is

   --  A copy, in the format and the type that Options give.
   function Convert (A : Matrix; Options : String := "") return Matrix;

   function Transposed
     (A : Matrix; Conjugate : Boolean := False; Options : String := "") return Matrix;

   --  Alpha A + Beta B, on the union of the patterns.
   function Sum
     (Alpha : Long_Float; A : Matrix; Beta : Long_Float; B : Matrix; Options : String := "")
      return Matrix;
   function Sum
     (Alpha : Complex; A : Matrix; Beta : Complex; B : Matrix; Options : String := "")
      return Matrix;

   function Product (A, B : Matrix; Options : String := "") return Matrix;

   function "+" (A, B : Matrix) return Matrix is (Sum (1.0, A, 1.0, B));
   function "-" (A, B : Matrix) return Matrix is (Sum (1.0, A, -1.0, B));
   function "*" (A, B : Matrix) return Matrix is (Product (A, B));

   --  C := A B again, after their values have changed.
   procedure Update_Product (A, B, C : Matrix);

   --  A := Alpha A
   procedure Scale (Alpha : Long_Float; A : Matrix);
   procedure Scale (Alpha : Complex; A : Matrix);

   --  A := diag (Factors) A, and A := A diag (Factors)
   procedure Scale_Rows (A : Matrix; Factors : Vector);
   procedure Scale_Columns (A : Matrix; Factors : Vector);

   --  A := A + Alpha I, or A + Alpha diag (D). The whole diagonal must be stored.
   procedure Add_Diagonal (A : Matrix; Alpha : Long_Float);
   procedure Add_Diagonal (A : Matrix; Alpha : Complex);
   procedure Add_Diagonal (A : Matrix; Alpha : Long_Float; D : Vector);
   procedure Add_Diagonal (A : Matrix; Alpha : Complex; D : Vector);

   type Matrix_Norm is (Max, One, Infinity, Frobenius);

   function Norm (A : Matrix; Kind : Matrix_Norm := Frobenius) return Long_Float;

   --  Rows_And_Columns keeps a symmetric matrix symmetric.
   type Elimination is (Rows_And_Columns, Rows_Only);

   --  Makes the square system A X = B give X (Indices (K)) = Values (K). Those rows become zero but
   --  for Diagonal. Indices has integers of 32 or 64 bits. The second changes the matrix alone.
   procedure Impose_Dirichlet
     (A                  : Matrix;
      B, Indices, Values : Arrays.Any_Array'Class;
      How                : Elimination := Rows_And_Columns;
      Diagonal           : Long_Float := 1.0;
      Options            : String := "");
   procedure Impose_Dirichlet
     (A        : Matrix;
      Indices  : Arrays.Any_Array'Class;
      How      : Elimination := Rows_And_Columns;
      Diagonal : Long_Float := 1.0;
      Options  : String := "");

end Ambi.Matrices.Algebra;
