with Ada.Unchecked_Conversion;
with Interfaces.C;
with System;

with Ambi.Calls;

package body Ambi.Kernels is
   use Calls, Thin;

   function Find (Module : Modules.Module; Name : String) return Kernel is
   begin
      return Result : Kernel := (Module, null) do
         Check (ambi_module_kernel (Module.Handle, To_C (Name), Result.Pointer'Access));
      end return;
   end Find;

   function Handle (Self : Kernel) return ambi_kernel_Pointer is
   begin
      if Self.Pointer = null then
         raise Constraint_Error with "the kernel was never found";
      end if;
      return Self.Pointer;
   end Handle;

   function Name (Self : Kernel) return String is (To_Ada (ambi_kernel_name (Self.Handle)));

   procedure Allow_Shared (Self : Kernel; Bytes : Byte_Count) is
   begin
      Check (ambi_kernel_allow_shared (Self.Handle, To_C (Bytes)));
   end Allow_Shared;

   function To_Argument (Value : Long_Long_Integer) return Kernel_Argument is
     (Value => ambi_argument_integer (To_C (Value)), others => <>);

   function To_Unsigned_Argument (Value : Interfaces.Unsigned_64) return Kernel_Argument is
     (Value => ambi_argument_unsigned (Value), others => <>);

   function "+" (Value : Long_Float) return Kernel_Argument is
     (Value => ambi_argument_real (Interfaces.C.double (Value)), others => <>);

   function "+" (Value : Integer) return Kernel_Argument is
     (To_Argument (Long_Long_Integer (Value)));

   function "+" (Value : Boolean) return Kernel_Argument is (+Integer'(Boolean'Pos (Value)));
   function To_Argument (Value : Float) return Kernel_Argument is (+Long_Float (Value));

   function "+" (Value : Arrays.Any_Array'Class) return Kernel_Argument is
     (Source => Arrays.Any_Array (Value), others => <>);

   function "+" (Value : Memory.Device_Address) return Kernel_Argument is
      function To_C is new Ada.Unchecked_Conversion (Memory.Device_Address, System.Address);
   begin
      return (Value => ambi_argument_pointer (To_C (Value)), others => <>);
   end "+";

   type Widest is range System.Min_Int .. System.Max_Int;

   function Whole_Argument (Value : Widest) return Kernel_Argument is
   begin
      if Value < 2**63 then
         return To_Argument (Long_Long_Integer (Value));
      end if;
      return To_Unsigned_Argument (Interfaces.Unsigned_64 (Value));
   end Whole_Argument;

   function Discrete_Argument (Value : Value_Type) return Kernel_Argument is
     (Whole_Argument (Value_Type'Pos (Value)));

   function Real_Argument (Value : Value_Type) return Kernel_Argument is (+Long_Float (Value));

   function Record_Argument (Value : Value_Type) return Kernel_Argument is
      pragma Compile_Time_Error
        (Value_Type'Has_Access_Values or else Value_Type'Has_Tagged_Values,
         "the host's access values and tags mean nothing on a device; use Device_Address");
      Bytes  : constant Byte_Count := Value_Type'Max_Size_In_Storage_Elements;
      Result : Kernel_Argument;
      Start  : constant System.Address := Blocks.Allocate (Result.Bytes, Bytes);
      Copy   : Value_Type with Import, Address => Start;
   begin
      Copy := Value;
      Result.Value := ambi_argument_struct (Copy'Address, To_C (Bytes));
      return Result;
   end Record_Argument;

   function Cover (Items : Element_Count; Block : Positive) return Positive is
      Count : constant Element_Count :=
        (Element_Count'Max (Items, 1) - 1) / Element_Count (Block) + 1;
   begin
      if Count > Element_Count (Positive'Last) then
         raise Limit_Error with Image (Items) & " items need a grid of over 2**31 - 1 blocks";
      end if;
      return Positive (Count);
   end Cover;

   function Cover (Items, Block : Dim3) return Dim3 is
     (X => Cover (Element_Count (Items.X), Block.X),
      Y => Cover (Element_Count (Items.Y), Block.Y),
      Z => Cover (Element_Count (Items.Z), Block.Z));

   function To_C (Size : Dim3) return ambi_dim3 is
     (x => Interfaces.Integer_64 (Size.X),
      y => Interfaces.Integer_64 (Size.Y),
      z => Interfaces.Integer_64 (Size.Z));

   procedure Launch
     (Self         : Kernel;
      Grid, Block  : Dim3;
      Arguments    : Argument_List := No_Arguments;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream)
   is
      Values   : array (Arguments'Range) of aliased ambi_argument;
      Geometry : ambi_geometry := (To_C (Grid), To_C (Block), To_C (Shared_Bytes), Stream.Handle);
   begin
      for Index in Arguments'Range loop
         Values (Index) := Arguments (Index).Value;
         if Values (Index).kind = AMBI_ARGUMENT_ARRAY_Value then
            Values (Index) := ambi_argument_array (Arguments (Index).Source.Handle);
            if Geometry.stream = null then
               Geometry.stream := Arguments (Index).Source.Stream_Of.Handle;
            end if;
         end if;
      end loop;
      Check
        (ambi_launch
           (Self.Handle, Geometry, Values'Length,
            (if Values'Length = 0 then null else Values (Values'First)'Access)));
   end Launch;

   procedure Launch
     (Self         : Kernel;
      Grid, Block  : Positive;
      Arguments    : Argument_List := No_Arguments;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream) is
   begin
      Launch (Self, Dim3'(Grid, 1, 1), Dim3'(Block, 1, 1), Arguments, Shared_Bytes, Stream);
   end Launch;

   procedure Launch
     (Self         : Kernel;
      Grid         : Positive;
      Block        : Dim3;
      Arguments    : Argument_List := No_Arguments;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream) is
   begin
      Launch (Self, Dim3'(Grid, 1, 1), Block, Arguments, Shared_Bytes, Stream);
   end Launch;

   procedure Launch
     (Self         : Kernel;
      Grid         : Dim3;
      Block        : Positive;
      Arguments    : Argument_List := No_Arguments;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream) is
   begin
      Launch (Self, Grid, Dim3'(Block, 1, 1), Arguments, Shared_Bytes, Stream);
   end Launch;

end Ambi.Kernels;
