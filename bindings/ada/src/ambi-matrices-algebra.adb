with Interfaces.C;

with Ambi.Calls;

package body Ambi.Matrices.Algebra is
   use Calls, Thin;

   subtype double is Interfaces.C.double;

   function Convert (A : Matrix; Options : String := "") return Matrix is
   begin
      return Result : Matrix do
         Check
           (ambi_matrix_convert (A.Handle, To_C (Options), References.Fresh (Result.Reference)));
      end return;
   end Convert;

   function Transposed
     (A : Matrix; Conjugate : Boolean := False; Options : String := "") return Matrix is
   begin
      return Result : Matrix do
         Check
           (ambi_matrix_transpose
              ((if Conjugate then AMBI_CONJUGATE_TRANSPOSE else AMBI_TRANSPOSE), A.Handle,
               To_C (Options), References.Fresh (Result.Reference)));
      end return;
   end Transposed;

   function Sum
     (Alpha : Long_Float; A : Matrix; Beta : Long_Float; B : Matrix; Options : String := "")
      return Matrix
   is (Sum (Complex'(Alpha, 0.0), A, Complex'(Beta, 0.0), B, Options));

   function Sum
     (Alpha : Complex; A : Matrix; Beta : Complex; B : Matrix; Options : String := "")
      return Matrix
   is
      Of_A : aliased constant Scalar := To_Scalar (Alpha, A.Kind);
      Of_B : aliased constant Scalar := To_Scalar (Beta, A.Kind);
   begin
      Check_Length ("B's columns", Element_Count (B.Rows), Element_Count (A.Rows));
      Check_Length ("B's rows", Element_Count (B.Columns), Element_Count (A.Columns));
      return Result : Matrix do
         Check
           (ambi_matrix_sum_general
              (Of_A'Address, A.Handle, Of_B'Address, B.Handle, To_C (Options),
               References.Fresh (Result.Reference)));
      end return;
   end Sum;

   function Product (A, B : Matrix; Options : String := "") return Matrix is
   begin
      Check_Length ("B's columns", Element_Count (B.Rows), Element_Count (A.Columns));
      return Result : Matrix do
         Check
           (ambi_matrix_product
              (A.Handle, B.Handle, To_C (Options), References.Fresh (Result.Reference)));
      end return;
   end Product;

   procedure Update_Product (A, B, C : Matrix) is
   begin
      Check_Length ("B's columns", Element_Count (B.Rows), Element_Count (A.Columns));
      Check_Length ("C's columns", Element_Count (C.Rows), Element_Count (A.Rows));
      Check_Length ("C's rows", Element_Count (C.Columns), Element_Count (B.Columns));
      Check (ambi_matrix_product_values (A.Handle, B.Handle, C.Handle));
   end Update_Product;

   procedure Scale (Alpha : Long_Float; A : Matrix) is
   begin
      Check (ambi_matrix_scale (double (Alpha), A.Handle));
   end Scale;

   procedure Scale (Alpha : Complex; A : Matrix) is
      Factor : aliased constant Scalar := To_Scalar (Alpha, A.Kind);
   begin
      Check (ambi_matrix_scale_general (Factor'Address, A.Handle));
   end Scale;

   procedure Scale_Rows (A : Matrix; Factors : Vector) is
   begin
      Check_Length ("Factors", Factors.Length, Element_Count (A.Rows));
      Check (ambi_matrix_scale_rows_cols (Factors.Handle, A.Handle, null));
   end Scale_Rows;

   procedure Scale_Columns (A : Matrix; Factors : Vector) is
   begin
      Check_Length ("Factors", Factors.Length, Element_Count (A.Columns));
      Check (ambi_matrix_scale_rows_cols (null, A.Handle, Factors.Handle));
   end Scale_Columns;

   procedure Add_Diagonal (A : Matrix; Alpha : Long_Float) is
   begin
      Add_Diagonal (A, Complex'(Alpha, 0.0));
   end Add_Diagonal;

   procedure Add_Diagonal (A : Matrix; Alpha : Complex) is
      Factor : aliased constant Scalar := To_Scalar (Alpha, A.Kind);
   begin
      Check (ambi_matrix_add_diagonal_general (Factor'Address, null, A.Handle));
   end Add_Diagonal;

   procedure Add_Diagonal (A : Matrix; Alpha : Long_Float; D : Vector) is
   begin
      Add_Diagonal (A, Complex'(Alpha, 0.0), D);
   end Add_Diagonal;

   procedure Add_Diagonal (A : Matrix; Alpha : Complex; D : Vector) is
      Factor : aliased constant Scalar := To_Scalar (Alpha, A.Kind);
   begin
      Check_Length ("D", D.Length, Element_Count (Natural'Min (A.Rows, A.Columns)));
      Check (ambi_matrix_add_diagonal_general (Factor'Address, D.Handle, A.Handle));
   end Add_Diagonal;

   function Norm (A : Matrix; Kind : Matrix_Norm := Frobenius) return Long_Float is
      Kinds  : constant array (Matrix_Norm) of ambi_matrix_norm_kind :=
        (Max       => AMBI_MATRIX_NORM_MAX,
         One       => AMBI_MATRIX_NORM_1,
         Infinity  => AMBI_MATRIX_NORM_INFINITY,
         Frobenius => AMBI_MATRIX_NORM_FROBENIUS);
      Result : aliased double;
   begin
      Check (ambi_matrix_norm (A.Handle, Kinds (Kind), Result'Access));
      return Long_Float (Result);
   end Norm;

   procedure Impose_Dirichlet
     (A                  : Matrix;
      B, Indices, Values : Arrays.Any_Array'Class;
      How                : Elimination := Rows_And_Columns;
      Diagonal           : Long_Float := 1.0;
      Options            : String := "") is
   begin
      Check_Length ("B", B.Length, Element_Count (A.Rows));
      Check_Length ("Values", Values.Length, Indices.Length);
      Check
        (ambi_matrix_dirichlet
           (Elimination'Pos (How), Indices.Handle, Values.Handle, double (Diagonal),
            To_C (From_One (Options)), A.Handle, B.Handle));
   end Impose_Dirichlet;

   procedure Impose_Dirichlet
     (A        : Matrix;
      Indices  : Arrays.Any_Array'Class;
      How      : Elimination := Rows_And_Columns;
      Diagonal : Long_Float := 1.0;
      Options  : String := "") is
   begin
      Check
        (ambi_matrix_dirichlet
           (Elimination'Pos (How), Indices.Handle, null, double (Diagonal),
            To_C (From_One (Options)), A.Handle, null));
   end Impose_Dirichlet;

end Ambi.Matrices.Algebra;
