with Ada.Numerics.Long_Real_Arrays;

with Ambi.Arrays.Generic_1D;

package Ambi.Long_Float_Vectors is new Ambi.Arrays.Generic_1D
  (Element_Type => Long_Float,
   Index_Type   => Integer,
   Array_Type   => Ada.Numerics.Long_Real_Arrays.Real_Vector);
