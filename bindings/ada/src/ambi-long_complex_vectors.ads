with Ada.Numerics.Long_Complex_Arrays;
with Ada.Numerics.Long_Complex_Types;

with Ambi.Arrays.Generic_1D;

package Ambi.Long_Complex_Vectors is new Ambi.Arrays.Generic_1D
  (Element_Type => Ada.Numerics.Long_Complex_Types.Complex,
   Index_Type   => Integer,
   Array_Type   => Ada.Numerics.Long_Complex_Arrays.Complex_Vector,
   Is_Complex   => True);
