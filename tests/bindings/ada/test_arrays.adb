with Ada.Numerics.Long_Complex_Arrays;
with Ada.Numerics.Long_Complex_Types;
with Ada.Numerics.Long_Real_Arrays; use Ada.Numerics.Long_Real_Arrays;
with Ada.Directories;
with Interfaces;

with Ambi.Arrays.Generic_1D;
with Ambi.Arrays.Operations;  use Ambi, Ambi.Arrays, Ambi.Arrays.Operations;
with Ambi.Complex_Vectors;
with Ambi.Contexts;           use Ambi.Contexts;
with Ambi.Integer_Vectors;
with Ambi.Long_Complex_Vectors;
with Ambi.Long_Float_Vectors; use Ambi.Long_Float_Vectors;
with Ambi.Streams;
with Ambi.Thin;

with Checks; use Checks;

procedure Test_Arrays is

   procedure Every_Storage_Assigns_Both_Ways (Storage : Storage_Model) is
      X    : constant Device_Array := Allocate (-2, 3, Storage);
      Part : Real_Vector (10 .. 11);
   begin
      Expect (X.First = -2 and X.Last = 3 and X.Length = 6);
      Expect (X.To_Host = (-2 .. 3 => 0.0) and X.To_Host'First = -2);

      Assign (X, Source => (1.0, 2.0, 3.0, 4.0, 5.0, 6.0));
      Assign (X, First => -1, Last => 0, Source => (7.0, 8.0));
      Assign (X, First => 2, Last => 3, Value => 9.0);
      Assign (Part, X, First => 0, Last => 1);

      Expect (X.To_Host = (1.0, 7.0, 8.0, 4.0, 9.0, 9.0) and Part = (8.0, 4.0));
      Copy (Target => X.Slice (-1, 1), Source => X.Slice (-2, 0));
      X.Slice (2, 3).Replace_Element (3, -1.0);
      Expect (X.To_Host = (1.0, 1.0, 7.0, 8.0, 9.0, -1.0) and X.Element (0) = 7.0);
      Expect (Allocate_And_Init (Part, Storage).Element (11) = 4.0);
   end Every_Storage_Assigns_Both_Ways;

   procedure Copies_Wait_For_A_Reader is
      X : constant Device_Array := Allocate_And_Init ((1 .. 100 => 1.0));
      Y : constant Device_Array := Allocate_And_Init ((1 .. 100 => 1.0), Device);
   begin
      Expect (X.Total (Uploads) = 0 and Y.Total (Uploads) = If_Separate (1));
      Scale (2.0, X);
      Expect (X.Element (7) = 2.0);
      Expect (X.Total (Upload_Bytes) = If_Separate (800));
      Expect (X.Total (Download_Bytes) = If_Separate (8));
      X.Sync_Host;
      Expect (X.Total (Download_Bytes) = If_Separate (800));
   end Copies_Wait_For_A_Reader;

   procedure Wrong_Lengths_And_Indices_Change_Nothing is
      X    : constant Device_Array := Allocate_And_Init ((1 .. 3 => 1.0));
      Host : Real_Vector (1 .. 4) := (others => 2.0);
      Step : Positive;

      procedure Misuse is
      begin
         case Step is
            when 1 => Assign (X, Host);
            when 2 => Assign (Host, X);
            when 3 => Assign (X, 1, 2, Host);
            when 4 => Assign (Host, X, 1, 2);
            when 5 => Copy (X, X.Slice (1, 2));
            when 6 => Axpby (1.0, X.Slice (1, 2), 1.0, X);
            when 7 => Assign (X, 0, 3, Host);
            when 8 => Assign (Host, X, 1, 4);
            when 9 => Assign (X, 3, 4, 5.0);
            when 10 => Assign (X.Slice (2, 3), 1, 1, 5.0);
            when others => Assign (X.Slice (2, 4), 5.0);
         end case;
      end Misuse;
   begin
      for Each in 1 .. 11 loop
         Step := Each;
         Expect_Raise
           (Constraint_Error'Identity, (if Each < 7 then "length" else "bounds"), Misuse'Access);
      end loop;
      Expect (X.To_Host = (1 .. 3 => 1.0) and Host = (1 .. 4 => 2.0));
   end Wrong_Lengths_And_Indices_Change_Nothing;

   procedure Null_Ranges_Keep_Their_Bounds is
      X    : constant Device_Array := Allocate (5, -5);
      Y    : constant Device_Array := Allocate (1, 3);
      None : Real_Vector (9 .. 0);
   begin
      Assign (None, X);
      Assign (X, None);
      Assign (X, 1.0);
      Assign (Y, 100, 99, 1.0);
      Expect (X.Length = 0 and X.To_Host'First = 5 and X.Last = -5);
      Expect (Y.Slice (100, 99).Length = 0 and Allocate_And_Init (None).First = 9);
   end Null_Ranges_Keep_Their_Bounds;

   procedure References_Share_And_Never_Dangle is
      X     : Device_Array := Allocate (1, 4);
      Alias : constant Device_Array := X;
      Tail  : constant Device_Array := X.Slice (3, 4);
      Never : Device_Array;

      procedure Use_Alias is
      begin
         Assign (Alias, 1.0);
      end Use_Alias;

      procedure Deallocate_While_Lent (Values : in out Real_Vector) is
      begin
         Deallocate (X);
         Values (4) := Values (4) + 1.0;
      end Deallocate_While_Lent;
   begin
      Assign (Alias, 6.0);
      Update (Alias, Deallocate_While_Lent'Access);
      Expect (not X.Is_Allocated and not Alias.Is_Allocated and Tail.To_Host = (6.0, 7.0));
      Expect_Raise (Constraint_Error'Identity, "deallocated", Use_Alias'Access);
      Deallocate (X);
      Deallocate (Never);
      X := Tail;
      Expect (X.First = 3 and not Never.Is_Allocated);
   end References_Share_And_Never_Dangle;

   procedure A_Loan_Excludes_Writers_And_Ends_With_An_Exception is
      X : constant Device_Array := Allocate_And_Init ((3 => 1.0, 4 => 2.0));

      procedure Read_Then_Write (Values : Real_Vector) is
      begin
         Expect (Values'First = 3 and Values = (1.0, 2.0));
         Assign (X, 0.0);
      end Read_Then_Write;

      procedure Borrow is
      begin
         Query (X, Read_Then_Write'Access);
      end Borrow;
   begin
      Expect_Raise (Lent_Error'Identity, "lent", Borrow'Access);
      Assign (X, 5.0);
      Expect (X.To_Host = (5.0, 5.0));
   end A_Loan_Excludes_Writers_And_Ends_With_An_Exception;

   procedure Enumerations_Index_Records is
      type Planet is (Mercury, Venus, Earth, Mars);
      type Orbit is record
         Radius : Long_Float;
         Moons  : Natural;
      end record
      with Convention => C;
      type Orbits is array (Planet range <>) of Orbit;
      package Planets is new Ambi.Arrays.Generic_1D (Orbit, Planet, Orbits);

      X : constant Planets.Device_Array := Planets.Allocate (Venus, Mars);
   begin
      X.Assign (Value => (1.0, 1));
      X.Replace_Element (Mars, (1.5, 2));
      Expect (X.To_Host = ((1.0, 1), (1.0, 1), (1.5, 2)) and X.First = Venus and X.Kind = Opaque);
      Expect (Planets.Allocate (Earth, Mercury).Length = 0);
   end Enumerations_Index_Records;

   procedure The_Widest_Modular_Type_Indexes_Bytes is
      use Interfaces;
      type Bytes is array (Unsigned_64 range <>) of Unsigned_8;
      package Wide is new Generic_1D (Unsigned_8, Unsigned_64, Bytes);

      Top : constant Unsigned_64 := Unsigned_64'Last;
      X   : constant Wide.Device_Array := Wide.Allocate (Top - 2, Top);

      procedure Allocate_All is
      begin
         Expect (Wide.Allocate (0, Top).Length = 0);
      end Allocate_All;
   begin
      X.Assign (Top - 1, Top, Value => 255);
      Expect (X.To_Host = (0, 255, 255) and X.Last = Top and X.Kind = U8);
      Expect_Raise (Limit_Error'Identity, "0 .. 18446744073709551615", Allocate_All'Access);
   end The_Widest_Modular_Type_Indexes_Bytes;

   procedure A_Component_May_Be_Narrower_Than_Its_Type is
      subtype Percent is Integer range 0 .. 100;
      type Shares is array (Positive range <>) of Percent with Component_Size => 16;
      package Narrow is new Generic_1D (Percent, Positive, Shares);

      X : constant Narrow.Device_Array := Narrow.Allocate (1, 2);

      procedure Start_At_Zero is
      begin
         Expect (Narrow.Allocate (0, 1).Length = 0);
      end Start_At_Zero;

      procedure Pack_Bits is
         type Bits is array (Positive range <>) of Boolean with Pack;
         package Packed is new Generic_1D (Boolean, Positive, Bits);
      begin
         Expect (Packed.Kind = U8);
      end Pack_Bits;
   begin
      Expect_Raise (Program_Error'Identity, "whole bytes", Pack_Bits'Access);
      X.Assign (Value => 99);
      Expect (X.Kind = I16 and X.Element (2) = 99 and X.To_Host = (99, 99));
      Expect (Narrow.Allocate (1, 0).Length = 0);
      Expect_Raise (Constraint_Error'Identity, "0 .. 1", Start_At_Zero'Access);
   end A_Component_May_Be_Narrower_Than_Its_Type;

   procedure An_Array_Larger_Than_The_Stack_Comes_Back is
      X : constant Device_Array := Allocate (1, 3_000_000);
   begin
      X.Replace_Element (X.Last, 1.0);
      Expect (X.To_Host (X.Last) = 1.0);
   end An_Array_Larger_Than_The_Stack_Comes_Back;

   procedure The_C_Library_Shares_Arrays_And_Bounds is
      use type Interfaces.Integer_64;
      X : constant Device_Array := Allocate (-7, -6);

      procedure View_As_Integers is
      begin
         Expect (Integer_Vectors.View (X.Handle, 1).Length = 0);
      end View_As_Integers;
   begin
      Expect (Thin.ambi_array_shape (X.Handle).lower_bounds (0) = -7);
      View (X.Handle, First => 1).Replace_Element (2, 4.0);
      Expect (X.Element (-6) = 4.0 and Integer_Vectors.Kind = I32);
      Expect_Raise (Constraint_Error'Identity, "F64", View_As_Integers'Access);
   end The_C_Library_Shares_Arrays_And_Bounds;

   procedure Real_Operations_And_Files is
      X : constant Device_Array := Allocate_And_Init ((1 => 3.0, 2 => -4.0));
      Y : constant Device_Array := Allocate_And_Init ((1 => 1.0, 2 => 2.0));
   begin
      Expect (Norm (X) = 5.0 and Norm (X, One) = 7.0 and Norm (X, Max) = 4.0 and Dot (X, Y) = -5.0);
      Axpby (2.0, X, 10.0, Y);
      Multiply_Elements (X, Y, Y);
      Write_File (Y, Scratch ("vector.mtx"));
      Expect (Read_File (Scratch ("vector.mtx"), First => 0).Element (1) = -48.0);
      Ada.Directories.Delete_File (Scratch ("vector.mtx"));
   end Real_Operations_And_Files;

   procedure Complex_Operations is
      use type Ada.Numerics.Long_Complex_Types.Complex;
      use type Ada.Numerics.Long_Complex_Arrays.Complex_Vector;
      Single : constant Complex_Vectors.Device_Array := Complex_Vectors.Allocate (1, 2);
      Double : constant Long_Complex_Vectors.Device_Array := Long_Complex_Vectors.Allocate (1, 1);

      procedure Drop_An_Imaginary_Part is
      begin
         Scale ((1.0, 1.0), Allocate (1, 1));
      end Drop_An_Imaginary_Part;
   begin
      Single.Assign (Value => (1.0, 2.0));
      Scale ((0.0, 1.0), Single.Slice (2, 2));
      Expect (Complex_Dot (Single.Slice (1, 1), Single.Slice (2, 2)) = (0.0, 5.0));
      Double.Assign (Value => (1.0, 2.0));
      Axpby ((0.0, 1.0), Double, (2.0, 0.0), Double);
      Expect (Double.To_Host = (1 => (0.0, 5.0)) and Complex_Dot (Double, Double) = (25.0, 0.0));
      Expect_Raise (Argument_Error'Identity, "imaginary", Drop_An_Imaginary_Part'Access);
   end Complex_Operations;

begin
   Every_Storage_Assigns_Both_Ways (Mirrored);
   Every_Storage_Assigns_Both_Ways (Pinned);
   Every_Storage_Assigns_Both_Ways (Device);
   Every_Storage_Assigns_Both_Ways (Unified);
   Every_Storage_Assigns_Both_Ways (On_Stream (Streams.Create));
   Copies_Wait_For_A_Reader;
   Wrong_Lengths_And_Indices_Change_Nothing;
   Null_Ranges_Keep_Their_Bounds;
   References_Share_And_Never_Dangle;
   A_Loan_Excludes_Writers_And_Ends_With_An_Exception;
   Enumerations_Index_Records;
   The_Widest_Modular_Type_Indexes_Bytes;
   A_Component_May_Be_Narrower_Than_Its_Type;
   An_Array_Larger_Than_The_Stack_Comes_Back;
   The_C_Library_Shares_Arrays_And_Bounds;
   Real_Operations_And_Files;
   Complex_Operations;
end Test_Arrays;
