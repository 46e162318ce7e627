with System;

--  The kernels that every language has; test_languages.c says what each must do.
package Kernels is
   type Vector is array (Positive range <>) of Float;
   type Long_Vector is array (Positive range <>) of Long_Float;
   type Matrix is array (Integer range <>, Integer range <>) of Long_Float;
   type Counts is array (Integer range <>) of aliased Integer;

   type Line is record
      Slope  : Float;
      Offset : Long_Float;
      Times  : Integer;
   end record with Convention => C;

   Visits : aliased Integer := 0;
   Gain   : Float := 2.0;

   procedure Add (A, B : Vector; C : in out Vector);
   procedure Add_Matrices (A, B : Matrix; C : in out Matrix);
   procedure Reduce (Values : Vector; Sums : in out Vector);
   procedure Histogram (Keys : Counts; Bins : in out Counts);
   procedure Stencil (U : Vector; V : in out Vector);
   procedure Count_Threads (Ranks : out Counts);
   procedure Apply (How : Line; N : Long_Integer; Start : System.Address);
   procedure Warp_Sums (Values : Long_Vector; Total : access Long_Float);
   procedure Reverse_Blocks (Values : in out Counts);
   procedure Elementary (X : Long_Float; Results : out Long_Vector);
   procedure Pick (Index : Integer; Values : Vector; Picked : in out Vector);

   type Columns is array (Short_Integer range <>, Long_Integer range <>) of Long_Float
     with Convention => Fortran;
   procedure Tell_Bounds (Values : Vector; Table : Columns; Told : in out Counts);

   type Level is (Low, High);
   for Level use (Low => 1, High => 7);
   procedure Tell_Level (Value : Level; Told : in out Counts);

   subtype Percent is Integer range 0 .. 100;
   procedure Square (Value : Integer; Result : in out Counts);

   --  Much of what a compiler has instructions for. The host's own results are the right ones.
   type Wholes is array (Integer range <>, Integer range <>) of Long_Integer;
   procedure Arithmetic (P : Counts; X : Long_Vector; Whole : in out Wholes; Real : in out Matrix);
end Kernels;
