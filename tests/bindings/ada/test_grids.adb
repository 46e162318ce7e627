with Ada.Numerics.Long_Real_Arrays; use Ada.Numerics.Long_Real_Arrays;

with Ambi.Arrays.Generic_2D; use Ambi;
with Ambi.Arrays.Operations;
with Ambi.Long_Float_Vectors;
with Ambi.Matrices.Builders; use Ambi.Matrices;

with Checks; use Checks;

--  Arrays of two dimensions.
procedure Test_Grids is

   type Axis is (X, Y, Z);
   type By_Rows is array (Integer range <>, Axis range <>) of Long_Float;
   type By_Columns is array (Integer range <>, Axis range <>) of Long_Float
   with Convention => Fortran;

   generic
      type Table is array (Integer range <>, Axis range <>) of Long_Float;
   procedure Test_Order (In_Memory : Real_Vector);

   procedure Test_Order (In_Memory : Real_Vector) is
      package Grids is new Arrays.Generic_2D (Long_Float, Integer, Axis, Table);
      use Grids;

      Given : constant Table (-1 .. 0, Axis) := ((1.0, 2.0, 3.0), (4.0, 5.0, 6.0));

      procedure Slices_Are_Rectangles is
         G      : constant Device_Array := Allocate (1, 3, X, Z);
         Corner : Table (7 .. 8, X .. Y);
      begin
         Assign (G, Part => (2, 3, X, Z), Source => Given);
         Assign (G, Part => (1, 2, Y, Y), Value => 9.0);
         Assign (G, Part => (5, 4, X, Z), Value => 7.0);
         G.Replace_Element (1, Z, 8.0);
         Assign (Corner, G, Part => (2, 3, Y, Z));
         Expect (G.To_Host = ((0.0, 9.0, 8.0), (1.0, 9.0, 3.0), (4.0, 5.0, 6.0)));
         Expect (Corner = ((9.0, 3.0), (5.0, 6.0)) and G.Element (3, X) = 4.0);
      end Slices_Are_Rectangles;

      procedure Columns_Are_Vectors_To_A_Matrix is
         Swap    : constant Builders.Builder := Builders.Create (2, 2);
         Product : constant Device_Array := Allocate (1, 2, X, Z);
      begin
         Swap.Add (1, 2, 1.0);
         Swap.Add (2, 1, 10.0);
         Swap.Assemble.Multiply_Columns (Allocate_And_Init (Given), Product);
         Expect (Product.To_Host = ((4.0, 5.0, 6.0), (10.0, 20.0, 30.0)));
      end Columns_Are_Vectors_To_A_Matrix;

      G : constant Device_Array := Allocate_And_Init (Given);

      procedure Assign_As_Many_In_Another_Shape is
      begin
         Assign (G, Source => (1 .. 3 => (X .. Y => 0.0)));
      end Assign_As_Many_In_Another_Shape;

      procedure Reach_Past_A_Row is
      begin
         Assign (G, (0, 1, X, X), Value => 0.0);
      end Reach_Past_A_Row;

      procedure Negate_One (Values : in out Table) is
      begin
         Values (0, X) := -Values (0, X);
      end Negate_One;

      procedure See_It_Negated (Values : Table) is
      begin
         Expect (Values (0, X) = -4.0 and Values (-1, Y) = 2.0);
      end See_It_Negated;

      Other : constant Device_Array := Allocate (1, 2, X, Z, Arrays.Device);
   begin
      Expect (G.Whole = (-1, 0, X, Z) and G.To_Host'First (1) = -1 and G.Length = 6);
      Expect (Long_Float_Vectors.View (G.Handle, First => 1).To_Host = In_Memory);
      Expect_Raise (Constraint_Error'Identity, "length", Assign_As_Many_In_Another_Shape'Access);
      Expect_Raise (Constraint_Error'Identity, "bounds", Reach_Past_A_Row'Access);
      Copy (Other, G);
      Expect (Other.To_Host = Given);
      Update (G, Negate_One'Access);
      Query (G, See_It_Negated'Access);
      Expect (Allocate (1, 5, Z, X).To_Host'Length (1) = 5);
      Slices_Are_Rectangles;
      Columns_Are_Vectors_To_A_Matrix;
   end Test_Order;

   procedure Test_Rows is new Test_Order (By_Rows);
   procedure Test_Columns is new Test_Order (By_Columns);

   package Rows is new Arrays.Generic_2D (Long_Float, Integer, Axis, By_Rows);
   package Columns is new Arrays.Generic_2D (Long_Float, Integer, Axis, By_Columns);

   procedure Add_Across_Conventions is
   begin
      Arrays.Operations.Axpby (1.0, Rows.Allocate (1, 2, X, Y), 0.0, Columns.Allocate (1, 2, X, Y));
   end Add_Across_Conventions;

   procedure Add_As_Many_In_Another_Shape is
   begin
      Arrays.Operations.Axpby (1.0, Rows.Allocate (1, 2, X, Z), 0.0, Rows.Allocate (1, 3, X, Y));
   end Add_As_Many_In_Another_Shape;
begin
   Expect_Raise (Constraint_Error'Identity, "by columns", Add_Across_Conventions'Access);
   Expect_Raise (Constraint_Error'Identity, "length", Add_As_Many_In_Another_Shape'Access);
   Test_Rows (In_Memory => (1.0, 2.0, 3.0, 4.0, 5.0, 6.0));
   Test_Columns (In_Memory => (1.0, 4.0, 2.0, 5.0, 3.0, 6.0));
end Test_Grids;
