with Ada.Directories;
with Ada.Numerics.Long_Complex_Arrays;
with Ada.Numerics.Long_Complex_Types;
with Ada.Numerics.Long_Real_Arrays; use Ada.Numerics.Long_Real_Arrays;

with Ambi.Contexts;
with Ambi.Integer_Vectors;
with Ambi.Long_Complex_Vectors;
with Ambi.Long_Float_Vectors; use Ambi, Ambi.Long_Float_Vectors;
with Ambi.Matrices.Algebra;   use Ambi.Matrices, Ambi.Matrices.Algebra;
with Ambi.Matrices.Assembly.Generic_Host;
with Ambi.Matrices.Builders;  use Ambi.Matrices.Builders;

with Checks; use Checks;

procedure Test_Matrices is
   package Host is new Ambi.Matrices.Assembly.Generic_Host (Ambi.Long_Float_Vectors);

   function On_Device (Values : Real_Vector) return Device_Array is (Allocate_And_Init (Values));

   function Indices (Values : Index_Array) return Integer_Vectors.Device_Array is
     (Integer_Vectors.Allocate_And_Init (Values));

   --  Column by column, from products with unit vectors.
   function Dense (A : Matrix) return Real_Matrix is
      Y : constant Device_Array := Allocate (1, A.Rows);
   begin
      return Result : Real_Matrix (1 .. A.Rows, 1 .. A.Columns) do
         for Column in Result'Range (2) loop
            A.Multiply (On_Device (Unit_Vector (Column, A.Columns)), Y);
            for Row in Result'Range (1) loop
               Result (Row, Column) := Y.Element (Row);
            end loop;
         end loop;
      end return;
   end Dense;

   Wide : constant Real_Matrix := ((1.0, 0.0, 2.0), (0.0, 3.0, 0.0));

   function Sample return Matrix is
     (Host.From_CSR (2, 3, Offsets => (1, 3, 4), Column_Indices => (1, 3, 2),
                     Values => (1.0, 2.0, 3.0)));

   procedure Every_Form_Gives_The_Same_Matrix is
      Values : constant Device_Array := On_Device ((1.0, 2.0, 3.0));
   begin
      Expect (Dense (Sample) = Wide);
      Expect (Dense (Host.From_CSR (2, 3, (0, 2, 3), (0, 2, 1), (1.0, 2.0, 3.0), "base=0")) = Wide);
      Expect (Dense (Host.From_CSC (2, 3, (1, 2, 3, 4), (1, 2, 1), (1.0, 3.0, 2.0))) = Wide);
      Expect (Dense (Host.From_Triplets (2, 3, (2, 1, 1), (2, 3, 1), (3.0, 2.0, 1.0))) = Wide);
      Expect
        (Dense (Assembly.From_CSR (2, 3, Indices ((1, 3, 4)), Indices ((1, 3, 2)), Values)) = Wide);
      Expect
        (Dense (Assembly.From_Triplets (2, 3, Indices ((1, 1, 2)), Indices ((1, 3, 2)), Values))
         = Wide);
      Expect
        (Dense (Assembly.From_CSC (3, 2, Indices ((1, 3, 4)), Indices ((1, 3, 2)), Values))
         = Transpose (Wide));
      Expect (Host.From_CSR (1, 1, (1, 1), (1 .. 0 => 0), (1 .. 0 => 0.0)).Entries = 0);
   end Every_Form_Gives_The_Same_Matrix;

   procedure Short_Arrays_Are_Never_Read_Past is
      Step   : Positive;
      Unused : Matrix;

      procedure Misuse is
      begin
         case Step is
            when 1 => Unused := Host.From_CSR (2, 3, (1, 3), (1, 3), (1.0, 2.0));
            when 2 => Unused := Host.From_CSR (2, 3, (1, 3, 4), (1, 3), (1.0, 2.0, 3.0));
            when 3 => Unused := Host.From_Triplets (2, 3, (1 => 1), (1, 3), (1.0, 2.0));
            when 4 => Sample.Multiply (Allocate (1, 2), Allocate (1, 2));
            when 5 => Sample.Set_Values (Allocate (1, 2));
            when 6 => Unused := Sample * Sample;
            when 7 => Unused := Host.From_CSR (2, 3, (1, 3, 9), (1, 3), (1.0, 2.0));
            when others =>
               Unused :=
                 Assembly.From_CSR (1, 3, Indices ((1, 9)), Indices ((1, 3)), Allocate (1, 2));
         end case;
      end Misuse;

      procedure Start_From_Zero is
      begin
         Unused := Host.From_CSR (1, 3, (0, 2), (1, 3), (1.0, 2.0));
      end Start_From_Zero;
   begin
      for Each in 1 .. 8 loop
         Step := Each;
         Expect_Raise
           (Constraint_Error'Identity, (if Each < 7 then "length" else "to 9"), Misuse'Access);
      end loop;
      Expect_Raise (Argument_Error'Identity, "base", Start_From_Zero'Access);
   end Short_Arrays_Are_Never_Read_Past;

   procedure A_Matrix_Takes_New_Values_And_Gives_Them_Back is
      A                : constant Matrix := Convert (Sample, "format=ell");
      Offsets, Columns : Index_Array (1 .. 3);
      Values           : Real_Vector (1 .. 3);
      Starts, Places   : constant Integer_Vectors.Device_Array := Integer_Vectors.Allocate (1, 3);
      Held             : constant Device_Array := Allocate (1, 3);
   begin
      Expect (A.Format = "ell" and A.Kind = F64 and A.Entries = 3 and A.Block_Size = 1);
      Expect (A.Bytes >= 3 * 8 and A.Product_Bytes >= 3 * 8 and not A.Has_Dictionary);
      A.Set_Values (On_Device ((4.0, 5.0, 6.0)));
      Host.To_CSR (A, Offsets, Columns, Values);
      Expect (Offsets = (1, 3, 4) and Columns = (1, 3, 2) and Values = (4.0, 5.0, 6.0));
      Assembly.To_CSR (A, Starts, Places, Held, "base=0");
      Expect (Starts.To_Host = (0, 2, 3) and Places.To_Host = (0, 2, 1) and Held.To_Host = Values);
      A.Get_Diagonal (Held.Slice (1, 2));
      Expect (Held.To_Host = (4.0, 6.0, 6.0));
      A.Multiply (On_Device ((1.0, 1.0)), Held, Alpha => 2.0, Beta => 1.0, Op => Transpose);
      Expect (Held.To_Host = (12.0, 18.0, 16.0));
   end A_Matrix_Takes_New_Values_And_Gives_Them_Back;

   procedure Files_Go_Round is
      Path : constant String := Scratch ("matrix.mtx.gz");

      procedure Read is
      begin
         Expect (Dense (Read_File (Path)) = Wide);
      end Read;

      procedure Read_On_Another_Context is
      begin
         Read_File (Path, Context => Contexts.Create).Multiply (Allocate (1, 3), Allocate (1, 2));
      end Read_On_Another_Context;
   begin
      Sample.Write_File (Path);
      Read;
      Expect_Raise (Argument_Error'Identity, "context", Read_On_Another_Context'Access);
      Ada.Directories.Delete_File (Path);
      Expect_Raise (File_Error'Identity, Path, Read'Access);
      Expect (Generate ("poisson3d:3", "type=f32").Entries = 27 + 6 * 18);
   end Files_Go_Round;

   procedure A_Builder_Sums_Elements is
      Bar  : constant Real_Matrix := ((1.0, -2.0), (-3.0, 4.0));
      Mesh : constant Builder := Create (2, 2, Options => "below_base=skip");
      A    : Matrix;

      procedure Fill (Factor : Long_Float) is
      begin
         Mesh.Clear;
         Mesh.Add (Rows => (0, 1), Columns => (0, 1), Values => Factor * Bar);
         Mesh.Add (Rows => (1, 2), Columns => (1, 2), Values => Factor * Bar);
         Mesh.Add_Pattern ((1 => 1), (1, 2));
      end Fill;

      procedure Add_Too_Many_Rows is
      begin
         Mesh.Add ((1, 2, 2), (1, 2), Bar);
      end Add_Too_Many_Rows;
   begin
      Fill (1.0);
      Expect_Raise (Constraint_Error'Identity, "Rows", Add_Too_Many_Rows'Access);
      A := Mesh.Assemble;
      Expect (Dense (A) = ((5.0, -2.0), (-3.0, 4.0)));
      Fill (2.0);
      Mesh.Reassemble (A);
      Expect (Dense (A) = ((10.0, -4.0), (-6.0, 8.0)));
   end A_Builder_Sums_Elements;

   procedure Complex_Entries_And_Factors_Keep_Their_Phase is
      use Ada.Numerics.Long_Complex_Arrays, Ada.Numerics.Long_Complex_Types;
      Entries : constant Builder := Create (1, 1, C128);
      X, Y    : constant Long_Complex_Vectors.Device_Array := Long_Complex_Vectors.Allocate (1, 1);
      A       : Matrix;
   begin
      Entries.Add (1, 1, (0.0, 1.0));
      Entries.Add ((1 => 1), (1 => 1), Real_Matrix'(1 => (1 => 1.0)));
      Entries.Add ((1 => 1), (1 => 1), Complex_Matrix'(1 => (1 => (0.0, 1.0))));
      A := Transposed (Entries.Assemble, Conjugate => True);  --  1 - 2i
      Scale ((0.0, 1.0), A);                                  --  2 + i
      Add_Diagonal (A, (1.0, 1.0));                           --  3 + 2i
      X.Assign (Value => (1.0, 0.0));
      A.Multiply (X, Y, Alpha => (0.0, 1.0), Beta => (0.0, 0.0), Op => Conjugate_Transpose);
      Expect (Y.Element (1) = (2.0, 3.0));
   end Complex_Entries_And_Factors_Keep_Their_Phase;

   procedure Algebra_Agrees_With_Dense_Matrices is
      A      : constant Matrix := Sample;
      Square : constant Matrix := A * Transposed (A);
   begin
      Expect (Dense (Square) = Wide * Transpose (Wide));
      Expect (Dense (A + A - Sum (2.0, A, 3.0, A)) = (-3.0) * Wide);
      Expect (Norm (A, Max) = 3.0 and Close (Norm (A)**2, 14.0));
      Scale_Rows (A, On_Device ((2.0, 1.0)));
      Scale_Columns (A, On_Device ((1.0, 1.0, 0.5)));
      Scale (2.0, A);
      Expect (Dense (A) = ((4.0, 0.0, 4.0), (0.0, 6.0, 0.0)));
      Expect (Norm (A, One) = 6.0 and Norm (A, Infinity) = 8.0);
      Update_Product (A, Transposed (A), Square);
      Add_Diagonal (Square, 1.0);
      Add_Diagonal (Square, 2.0, On_Device ((1.0, 2.0)));
      Expect (Dense (Square) = ((35.0, 0.0), (0.0, 41.0)));
   end Algebra_Agrees_With_Dense_Matrices;

   procedure Dirichlet_Indices_Count_From_One is
      function Full return Matrix is
        (Host.From_CSR (2, 2, (1, 3, 5), (1, 2, 1, 2), (2.0, -1.0, -1.0, 2.0)));
      A, Other : constant Matrix := Full;
      B        : constant Device_Array := Allocate (1, 2);
   begin
      Impose_Dirichlet (A, B, Indices ((1 => 1)), On_Device ((1 => 5.0)));
      Expect (Dense (A) = ((1.0, 0.0), (0.0, 2.0)) and B.To_Host = (5.0, 5.0));
      Impose_Dirichlet (Other, Indices ((1 => 2)), Rows_Only, Diagonal => 7.0);
      Expect (Dense (Other) = ((2.0, -1.0), (0.0, 7.0)));
   end Dirichlet_Indices_Count_From_One;

begin
   Every_Form_Gives_The_Same_Matrix;
   Short_Arrays_Are_Never_Read_Past;
   A_Matrix_Takes_New_Values_And_Gives_Them_Back;
   Files_Go_Round;
   A_Builder_Sums_Elements;
   Complex_Entries_And_Factors_Keep_Their_Phase;
   Algebra_Agrees_With_Dense_Matrices;
   Dirichlet_Indices_Count_From_One;
end Test_Matrices;
