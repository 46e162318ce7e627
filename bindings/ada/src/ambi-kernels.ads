with Interfaces;

with Ambi.Arrays;
with Ambi.Memory;
with Ambi.Modules;
with Ambi.Streams;
with Ambi.Thin;

private with Ambi.Blocks;

--  Launching a kernel. Every argument is checked against the kernel's signature.
package Ambi.Kernels is

   --  It keeps its module alive.
   type Kernel is tagged private;

   --  Name is as C++ spells it: "add", "physics::step" or "scale<float, 4>".
   function Find (Module : Modules.Module; Name : String) return Kernel;

   function Name (Self : Kernel) return String;

   --  As in CUDA, a block has 48 KiB of shared memory unless its kernel asks for more.
   procedure Allow_Shared (Self : Kernel; Bytes : Byte_Count);

   --  It keeps its value or its array alive, so a list can be made once and launched often.
   type Kernel_Argument is private;
   type Argument_List is array (Positive range <>) of Kernel_Argument;

   No_Arguments : constant Argument_List;

   --  A number is converted to its parameter's type, or refused if it does not fit. There is one
   --  "+" for integers and one for reals, since more would make a literal ambiguous.
   function "+" (Value : Integer) return Kernel_Argument;
   function "+" (Value : Long_Float) return Kernel_Argument;
   function "+" (Value : Boolean) return Kernel_Argument;

   --  A `const T *` reads the array, and a `T *` reads and writes it.
   function "+" (Value : Arrays.Any_Array'Class) return Kernel_Argument;

   --  Its use is not tracked.
   function "+" (Value : Memory.Device_Address) return Kernel_Argument;

   function To_Argument (Value : Long_Long_Integer) return Kernel_Argument;
   function To_Argument (Value : Float) return Kernel_Argument;
   function To_Unsigned_Argument (Value : Interfaces.Unsigned_64) return Kernel_Argument;

   --  A "+" for your own type: an integer, modular or enumeration type, which passes its 'Pos.
   generic
      type Value_Type is (<>);
   function Discrete_Argument (Value : Value_Type) return Kernel_Argument;

   generic
      type Value_Type is digits <>;
   function Real_Argument (Value : Value_Type) return Kernel_Argument;

   --  A struct or a vector type, by value. Give the record Convention => C.
   generic
      type Value_Type is private;
   function Record_Argument (Value : Value_Type) return Kernel_Argument;

   type Dim3 is record
      X, Y, Z : Positive := 1;
   end record;

   --  The fewest blocks that give each item a thread, and at least one.
   function Cover (Items : Element_Count; Block : Positive) return Positive;
   function Cover (Items, Block : Dim3) return Dim3;

   --  These queue the launch of Grid blocks of Block threads, and return. With no Stream, it goes
   --  on that of its first array which is On_Stream, or else on the context's.
   procedure Launch
     (Self         : Kernel;
      Grid, Block  : Positive;
      Arguments    : Argument_List := No_Arguments;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream);
   procedure Launch
     (Self         : Kernel;
      Grid, Block  : Dim3;
      Arguments    : Argument_List := No_Arguments;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream);
   procedure Launch
     (Self         : Kernel;
      Grid         : Positive;
      Block        : Dim3;
      Arguments    : Argument_List := No_Arguments;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream);
   procedure Launch
     (Self         : Kernel;
      Grid         : Dim3;
      Block        : Positive;
      Arguments    : Argument_List := No_Arguments;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream);

   function Handle (Self : Kernel) return Thin.ambi_kernel_Pointer;

private

   type Kernel is tagged record
      Module  : Modules.Module;
      Pointer : aliased Thin.ambi_kernel_Pointer;
   end record;

   --  An array's handle is taken at the launch, since it may have been deallocated by then. An
   --  argument that was given no value is an array that was never made.
   type Kernel_Argument is record
      Value  : Thin.ambi_argument := Thin.ambi_argument_array (null);
      Source : Arrays.Any_Array;
      Bytes  : Blocks.Block;
   end record;

   No_Arguments : constant Argument_List := (1 .. 0 => <>);

end Ambi.Kernels;
