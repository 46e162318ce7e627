with Ambi.Arrays.Generic_1D;

package Ambi.Integer_Vectors is new Ambi.Arrays.Generic_1D
  (Element_Type => Integer,
   Index_Type   => Integer,
   Array_Type   => Ambi.Index_Array);
