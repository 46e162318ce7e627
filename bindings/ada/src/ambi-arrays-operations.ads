with Ada.Numerics.Long_Complex_Types; use Ada.Numerics.Long_Complex_Types;

--  Vector operations, on the device. The arrays share a context, a scalar kind and a length, and
--  may overlap in any way. A term whose factor is 0 is not read, so it spreads no NaN. Two
--  arrays of two dimensions also share their lengths and their convention.
package Ambi.Arrays.Operations is

   --  X := Alpha X
   procedure Scale (Alpha : Long_Float; X : Any_Array'Class);
   procedure Scale (Alpha : Complex; X : Any_Array'Class);

   --  Y := Alpha X + Beta Y
   procedure Axpby
     (Alpha : Long_Float; X : Any_Array'Class; Beta : Long_Float; Y : Any_Array'Class);
   procedure Axpby (Alpha : Complex; X : Any_Array'Class; Beta : Complex; Y : Any_Array'Class);

   --  Z (I) := X (I) Y (I)
   procedure Multiply_Elements (X, Y, Z : Any_Array'Class);

   --  The sum of Conjugate (X (I)) Y (I). Like Norm, it waits, and gives the same bits every time.
   function Dot (X, Y : Any_Array'Class) return Long_Float;
   function Complex_Dot (X, Y : Any_Array'Class) return Complex;

   type Vector_Norm is (Max, One, Two);

   function Norm (X : Any_Array'Class; Kind : Vector_Norm := Two) return Long_Float;

   --  Path's suffix names the format, by default Matrix Market. It reads back exactly.
   procedure Write_File (X : Any_Array'Class; Path : String);

end Ambi.Arrays.Operations;
