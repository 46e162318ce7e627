with Interfaces.C;

with Ambi.Calls;

package body Ambi.Matrices is
   use Calls, Thin;
   use type Interfaces.C.int;

   subtype double is Interfaces.C.double;

   function Handle (A : Matrix) return ambi_matrix_Pointer is (References.Handle (A.Reference));

   function Read_File
     (Path : String; Options : String := ""; Context : Contexts.Context := Contexts.Default)
      return Matrix is
   begin
      return Result : Matrix do
         Check
           (ambi_matrix_read
              (Context.Handle, To_C (Path), To_C (Options), References.Fresh (Result.Reference)));
      end return;
   end Read_File;

   procedure Write_File (A : Matrix; Path : String) is
   begin
      Check (ambi_matrix_write (A.Handle, To_C (Path)));
   end Write_File;

   function Generate
     (Problem : String; Options : String := ""; Context : Contexts.Context := Contexts.Default)
      return Matrix is
   begin
      return Result : Matrix do
         Check
           (ambi_matrix_generate
              (Context.Handle, To_C (Problem), To_C (Options),
               References.Fresh (Result.Reference)));
      end return;
   end Generate;

   function Kind (A : Matrix) return Scalar_Kind is (To_Ada (ambi_matrix_type (A.Handle)));
   function Rows (A : Matrix) return Natural is (Natural (ambi_matrix_rows (A.Handle)));
   function Columns (A : Matrix) return Natural is (Natural (ambi_matrix_cols (A.Handle)));
   function Format (A : Matrix) return String is (To_Ada (ambi_matrix_format (A.Handle)));
   function Bytes (A : Matrix) return Byte_Count is (Byte_Count (ambi_matrix_bytes (A.Handle)));

   function Entries (A : Matrix) return Element_Count is
     (Element_Count (ambi_matrix_nnz (A.Handle)));

   function Block_Size (A : Matrix) return Positive is
     (Positive (ambi_matrix_block_size (A.Handle)));

   function Has_Dictionary (A : Matrix) return Boolean is
     (ambi_matrix_has_dictionary (A.Handle) /= 0);

   function Product_Bytes (A : Matrix) return Byte_Count is
     (Byte_Count (ambi_matrix_product_bytes (A.Handle)));

   function Value_Count (A : Matrix) return Element_Count is
     (Element_Count (ambi_matrix_value_count (A.Handle)));

   procedure Get_Diagonal (A : Matrix; Diagonal : Vector) is
   begin
      Check_Length ("Diagonal", Diagonal.Length, Element_Count (Natural'Min (A.Rows, A.Columns)));
      Check (ambi_matrix_diagonal (A.Handle, Diagonal.Handle));
   end Get_Diagonal;

   procedure Set_Values (A : Matrix; Values : Vector) is
   begin
      Check_Length ("Values", Values.Length, A.Value_Count);
      Check (ambi_matrix_set_values (A.Handle, Values.Handle));
   end Set_Values;

   procedure Check_Lengths (A : Matrix; Op : Operation; X, Y : Element_Count) is
   begin
      Check_Length ("X", X, Element_Count (if Op = No_Transpose then A.Columns else A.Rows));
      Check_Length ("Y", Y, Element_Count (if Op = No_Transpose then A.Rows else A.Columns));
   end Check_Lengths;

   procedure Multiply
     (A     : Matrix;
      X, Y  : Vector;
      Alpha : Long_Float := 1.0;
      Beta  : Long_Float := 0.0;
      Op    : Operation := No_Transpose) is
   begin
      Check_Lengths (A, Op, X.Length, Y.Length);
      Check
        (ambi_spmv_op
           (Operation'Pos (Op), double (Alpha), A.Handle, X.Handle, double (Beta), Y.Handle));
   end Multiply;

   procedure Multiply
     (A : Matrix; X, Y : Vector; Alpha, Beta : Complex; Op : Operation := No_Transpose)
   is
      Of_X : aliased constant Scalar := To_Scalar (Alpha, A.Kind);
      Of_Y : aliased constant Scalar := To_Scalar (Beta, A.Kind);
   begin
      Check_Lengths (A, Op, X.Length, Y.Length);
      Check
        (ambi_spmv_op_general
           (Operation'Pos (Op), Of_X'Address, A.Handle, X.Handle, Of_Y'Address, Y.Handle));
   end Multiply;

   procedure Check_Columns (A : Matrix; Op : Operation; X, Y : Arrays.Any_Array'Class) is
      function Extent (Of_Array : Arrays.Any_Array'Class; Axis : Natural) return Element_Count is
         Shape : constant ambi_shape := ambi_array_shape (Of_Array.Handle).all;
      begin
         return (if Axis < Natural (Shape.rank) then Element_Count (Shape.extents (Axis)) else 1);
      end Extent;
   begin
      Check_Lengths (A, Op, Extent (X, 0), Extent (Y, 0));
      Check_Length ("Y's rows", Extent (Y, 1), Extent (X, 1));
   end Check_Columns;

   procedure Multiply_Columns
     (A     : Matrix;
      X, Y  : Arrays.Any_Array'Class;
      Alpha : Long_Float := 1.0;
      Beta  : Long_Float := 0.0;
      Op    : Operation := No_Transpose) is
   begin
      Check_Columns (A, Op, X, Y);
      Check
        (ambi_spmm
           (Operation'Pos (Op), double (Alpha), A.Handle, X.Handle, double (Beta), Y.Handle));
   end Multiply_Columns;

   procedure Multiply_Columns
     (A           : Matrix;
      X, Y        : Arrays.Any_Array'Class;
      Alpha, Beta : Complex;
      Op          : Operation := No_Transpose)
   is
      Of_X : aliased constant Scalar := To_Scalar (Alpha, A.Kind);
      Of_Y : aliased constant Scalar := To_Scalar (Beta, A.Kind);
   begin
      Check_Columns (A, Op, X, Y);
      Check
        (ambi_spmm_general
           (Operation'Pos (Op), Of_X'Address, A.Handle, X.Handle, Of_Y'Address, Y.Handle));
   end Multiply_Columns;

end Ambi.Matrices;
