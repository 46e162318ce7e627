with System;

with Ambi.Arrays.Generic_1D;
with Ambi.Arrays.Generic_2D;
with Ambi.Kernels;
with Ambi.Memory;
with Ambi.Parameter;

--  The kinds of a kernel's parameters, for Ambi.Launchers. Each has a package Parameter.
package Ambi.Parameters is

   generic
      with package Arrays is new Ambi.Arrays.Generic_1D (<>);
   package Array_1D is
      function To_Argument (Value : Arrays.Device_Array) return Kernels.Kernel_Argument
      is (Kernels."+" (Value));
      package Parameter is new Ambi.Parameter (Arrays.Array_Type, Arrays.Device_Array, To_Argument);
   end Array_1D;

   generic
      with package Arrays is new Ambi.Arrays.Generic_2D (<>);
   package Array_2D is
      function To_Argument (Value : Arrays.Device_Array) return Kernels.Kernel_Argument
      is (Kernels."+" (Value));
      package Parameter is new Ambi.Parameter (Arrays.Array_Type, Arrays.Device_Array, To_Argument);
   end Array_2D;

   generic
      type Value_Type is (<>);
   package Discrete_Value is
      type Representation is range System.Min_Int .. System.Max_Int;
      function Whole is new Kernels.Discrete_Argument (Representation);
      function To_Argument (Value : Value_Type) return Kernels.Kernel_Argument
      is (Whole (Value_Type'Enum_Rep (Value)));
      package Parameter is new Ambi.Parameter (Value_Type, Value_Type, To_Argument);
   end Discrete_Value;

   generic
      type Value_Type is digits <>;
   package Real_Value is
      function To_Argument is new Kernels.Real_Argument (Value_Type);
      package Parameter is new Ambi.Parameter (Value_Type, Value_Type, To_Argument);
   end Real_Value;

   generic
      type Value_Type is private;
   package Record_Value is
      function To_Argument is new Kernels.Record_Argument (Value_Type);
      package Parameter is new Ambi.Parameter (Value_Type, Value_Type, To_Argument);
   end Record_Value;

   package Raw_Address is
      package Parameter is new Ambi.Parameter (System.Address, Memory.Device_Address, Kernels."+");
   end Raw_Address;

end Ambi.Parameters;
