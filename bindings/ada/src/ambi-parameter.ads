with Ambi.Kernels;

--  Pairs a type that a kernel takes with the one that its launch is given.
generic
   type Formal (<>) is limited private;
   type Actual (<>) is limited private;
   with function To_Argument (Value : Actual) return Kernels.Kernel_Argument;
package Ambi.Parameter is
   subtype Taken is Formal;
   subtype Given is Actual;
   function Argument (Value : Actual) return Kernels.Kernel_Argument is (To_Argument (Value));
end Ambi.Parameter;
