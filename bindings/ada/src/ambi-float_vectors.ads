with Ada.Numerics.Real_Arrays;

with Ambi.Arrays.Generic_1D;

package Ambi.Float_Vectors is new Ambi.Arrays.Generic_1D
  (Element_Type => Float,
   Index_Type   => Integer,
   Array_Type   => Ada.Numerics.Real_Arrays.Real_Vector);
