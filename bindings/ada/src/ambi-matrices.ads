with Ada.Numerics.Long_Complex_Types; use Ada.Numerics.Long_Complex_Types;

with Ambi.Arrays;
with Ambi.Contexts;
with Ambi.Thin;

private with Ambi.Blocks;
private with Ambi.Handles;

--  Sparse matrices, held on the device. The children assemble them and compute with them.
--
--  A vector is any device array of the matrix's kind. Its bounds do not matter, and a wrong length
--  raises Constraint_Error. Calls that make a matrix take Options such as "format=hll type=f32".
--  Rows, columns and offsets count from 1, unless the options say "base=0".
package Ambi.Matrices is

   subtype Vector is Arrays.Any_Array'Class;

   type Matrix is tagged private;

   --  The content tells the format. The kind is F64 or C128, unless the options give a type.
   function Read_File
     (Path : String; Options : String := ""; Context : Contexts.Context := Contexts.Default)
      return Matrix;
   procedure Write_File (A : Matrix; Path : String);

   --  A model problem, such as "poisson3d:64".
   function Generate
     (Problem : String; Options : String := ""; Context : Contexts.Context := Contexts.Default)
      return Matrix;

   function Kind (A : Matrix) return Scalar_Kind;
   function Rows (A : Matrix) return Natural;
   function Columns (A : Matrix) return Natural;

   --  Explicit zeros count, and padding does not.
   function Entries (A : Matrix) return Element_Count;

   --  The format in use, the side of its dense blocks, and whether its values are codes.
   function Format (A : Matrix) return String;
   function Block_Size (A : Matrix) return Positive;
   function Has_Dictionary (A : Matrix) return Boolean;

   --  The device memory that it takes, and what a product reads of that.
   function Bytes (A : Matrix) return Byte_Count;
   function Product_Bytes (A : Matrix) return Byte_Count;

   --  Diagonal has the lesser of Rows and Columns elements.
   procedure Get_Diagonal (A : Matrix; Diagonal : Vector);

   --  Replaces all values, with no new analysis; the matrix's solvers notice. There are Value_Count
   --  of them, in the order in which the first ones were given, or else in that of CSR.
   procedure Set_Values (A : Matrix; Values : Vector);
   function Value_Count (A : Matrix) return Element_Count;

   type Operation is (No_Transpose, Transpose, Conjugate_Transpose);

   --  Y := Alpha Op (A) X + Beta Y. With Beta = 0, Y is not read.
   procedure Multiply
     (A     : Matrix;
      X, Y  : Vector;
      Alpha : Long_Float := 1.0;
      Beta  : Long_Float := 0.0;
      Op    : Operation := No_Transpose);
   procedure Multiply
     (A : Matrix; X, Y : Vector; Alpha, Beta : Complex; Op : Operation := No_Transpose);

   --  The same for each column of two arrays of two dimensions, reading A once for each eight.
   procedure Multiply_Columns
     (A     : Matrix;
      X, Y  : Arrays.Any_Array'Class;
      Alpha : Long_Float := 1.0;
      Beta  : Long_Float := 0.0;
      Op    : Operation := No_Transpose);
   procedure Multiply_Columns
     (A           : Matrix;
      X, Y        : Arrays.Any_Array'Class;
      Alpha, Beta : Complex;
      Op          : Operation := No_Transpose);

   function Handle (A : Matrix) return Thin.ambi_matrix_Pointer;

private

   --  One that is a function keeps the block through which C calls it.
   package References is
     new Handles (Thin.ambi_matrix_Pointer, null, Thin.ambi_matrix_destroy, "matrix", Blocks.Block);

   type Matrix is tagged record
      Reference : References.Reference;
   end record;

   function From_One (Options : String) return String is ("base=1 " & Options);

end Ambi.Matrices;
