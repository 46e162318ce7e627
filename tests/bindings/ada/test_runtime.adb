with Ada.Characters.Handling;       use Ada.Characters.Handling;
with Ada.Numerics.Long_Real_Arrays; use Ada.Numerics.Long_Real_Arrays;
with Interfaces.C.Strings;
with System;

with Ambi.Arrays.Operations;  use Ambi, Ambi.Arrays;
with Ambi.Contexts;           use Ambi.Contexts;
with Ambi.Devices;            use Ambi.Devices;
with Ambi.Events;
with Ambi.Long_Float_Vectors; use Ambi.Long_Float_Vectors;
with Ambi.Memory;             use Ambi.Memory;
with Ambi.Options;            use Ambi.Options;
with Ambi.Solvers;
with Ambi.Streams;
with Ambi.Thin;
with Ambi.Tracing;

with Checks; use Checks;

--  Devices, contexts, raw memory, streams, options and the thin binding.
procedure Test_Runtime is
   use type System.Address;

   procedure Devices_Describe_Themselves is
      procedure Open_One_Too_Many is
      begin
         Create ("cuda:99").Synchronize;
      end Open_One_Too_Many;

      procedure Hide_Text_Behind_A_NUL is
      begin
         Create ("cpu" & ASCII.NUL & "x").Synchronize;
      end Hide_Text_Behind_A_NUL;
   begin
      Expect (Device_Count (CPU) = 1 and Describe (Default.Kind, Default.Index).Warp_Size = 32);
      Set_Current (Sim, 0);
      Expect (Current (Sim) = 0 and Create ("sim").Kind = Sim);
      Expect_Raise (Device_Error'Identity, "cuda", Open_One_Too_Many'Access);
      Expect_Raise (Argument_Error'Identity, "NUL", Hide_Text_Behind_A_NUL'Access);
   end Devices_Describe_Themselves;

   procedure An_Array_Outlives_The_Default_It_Was_Made_On is
      Before : constant Context := Default;
      X      : Device_Array;
   begin
      Set_Default (Create ("sim"));
      X := Allocate_And_Init ((1.0, 2.0), Device);
      Expect (Default.Total (Upload_Bytes) = 16);
      Set_Default (Before);
      Expect (X.To_Host = (1.0, 2.0) and Default = Before);
   end An_Array_Outlives_The_Default_It_Was_Made_On;

   procedure Tasks_Have_Their_Own_Contexts_And_Failures is
      Are_Right : array (1 .. 3) of Boolean := (others => False) with Atomic_Components;

      task type Worker (Number : Positive);

      task body Worker is
         X : constant Device_Array := Allocate (1, Number, Mirrored (Create));
      begin
         Assign (X, 2.0);
         if Operations.Dot (X, X) = 4.0 * Long_Float (Number) then
            Options.Check ("key" & Character'Val (48 + Number) & "=1", (1 => Solver_Scope));
         end if;
      exception
         when Error : Argument_Error =>
            Are_Right (Number) :=
              (for some Letter of Full_Message (Error) => Letter = Character'Val (48 + Number));
      end Worker;
   begin
      declare
         Unused_1 : Worker (1);
         Unused_2 : Worker (2);
         Unused_3 : Worker (3);
      begin
         null;
      end;
      Expect (for all Each of Are_Right => Each);
   end Tasks_Have_Their_Own_Contexts_And_Failures;

   procedure Raw_Copies_Count_In_Bytes is
      Given : constant String := "abcdefgh";
      Back  : String (1 .. 8);
      Start : Device_Address := Malloc (Bytes => 8);

      procedure Overrun is
      begin
         Memcpy (Start + 4, Given'Address, 8);
      end Overrun;
   begin
      Memcpy (Target => Start, Source => Given'Address, Bytes => 8);
      Memcpy (Start + 6, Start, 2, Streams.Default_Stream);
      Memset (Start + 1, Character'Pos ('-'), 2);
      Expect_Raise (Argument_Error'Identity, "8", Overrun'Access);
      Memcpy (Back'Address, Start, 8);
      Free (Start);
      Expect (Back = "a--defab" and Start = Null_Device_Address);
      Free (Start);
      Trim;
   end Raw_Copies_Count_In_Bytes;

   procedure An_Event_Orders_Two_Streams is
      First, Second : constant Streams.Stream := Streams.Create;
      Begun, Filled : constant Events.Event := Events.Create;
      Start         : Device_Address := Malloc (4);
      Staging       : System.Address := Malloc_Pinned (4);
      Text          : String (1 .. 4) with Import, Address => Staging;
   begin
      Text := "abcd";
      Begun.Mark (First);
      Memcpy (Start, Staging, 4, First);
      Memset (Start, Character'Pos ('x'), 1, First);
      Memcpy (Start + 3, Start, 1, First);
      Filled.Mark (First);
      Events.Hold (Second, Till => Filled);
      Memcpy (Staging, Start, 4, Second);
      Second.Synchronize;
      Expect (Text = "xbcx");
      Filled.Synchronize;
      Expect (Filled.Has_Happened and Events.Elapsed (Begun, Filled) in 0.0 .. 60.0);
      Free (Start);
      Free (Staging);
      Expect (Staging = System.Null_Address);
   end An_Event_Orders_Two_Streams;

   procedure Arrays_And_Raw_Memory_Meet is
      Shared : System.Address := Malloc_Unified (16);
      Seen   : Real_Vector (1 .. 2) with Import, Address => Shared;

      procedure Copy_Out (Start : Device_Address) is
      begin
         Memcpy (To_Device_Address (Shared), Start, 16);
      end Copy_Out;
   begin
      Allocate_And_Init ((1.0, 2.0)).Lend (Read, Copy_Out'Access);
      Operations.Scale (3.0, Wrap (To_Device_Address (Shared), 1, 2));
      Synchronize;
      Expect (Seen = (3.0, 6.0));
      Free (Shared);
   end Arrays_And_Raw_Memory_Meet;

   procedure Options_Are_Listed_And_Checked is
      Found : Natural := 0;

      procedure Note (Key : String; Taken_By : Options.Scope; Choices, Default, Help : String) is
      begin
         if Key = "base" then
            Expect (Taken_By = Indices_Scope and Default = "0" and Choices /= Help);
            Found := Found + 1;
         elsif Key = "triangle" then
            Expect (Taken_By = File_Indices_Scope);
            Found := Found + 1;
         end if;
      end Note;

      procedure Mistype is
      begin
         Options.Check ("rtoll=1", (Solver_Scope, Matrix_Scope));
      end Mistype;

      procedure Mistype_In_A_Range is
      begin
         Tracing.Trace ("check", Mistype'Access);
      end Mistype_In_A_Range;
   begin
      Options.Iterate (Note'Access);
      Options.Check ("rtol=1e-3 format=csr", (Solver_Scope, Matrix_Scope, Solver_Scope));
      Expect_Raise (Argument_Error'Identity, "rtol", Mistype_In_A_Range'Access);
      Options.Check ("decimal=comma", (1 => File_Scope));
      Expect (Found = 2);
   end Options_Are_Listed_And_Checked;

   procedure Enumerations_Follow_Cs is
      use Interfaces.C.Strings, Thin;
   begin
      for Kind in F32 .. U64 loop
         Expect (To_Upper (Value (ambi_type_name (Element_Kind'Pos (Kind)))) = Kind'Img);
      end loop;
      for Reason in Solvers.Stop_Reason loop
         Expect
           (To_Upper (Value (ambi_reason_name (Solvers.Stop_Reason'Pos (Reason)))) = Reason'Img);
      end loop;
      Expect (Version = AMBI_VERSION_Value);
   end Enumerations_Follow_Cs;

   procedure Thin_Structs_Go_And_Come_By_Value is
      use Thin;
      use type Interfaces.C.double;
      Plan : constant ambi_geometry := ambi_cover_3d (ambi_dim (9, 8, 1), (4, 4, 1));
   begin
      Expect (Plan.grid = (3, 2, 1) and Plan.block = (4, 4, 1) and Plan.stream = null);
      Expect (ambi_argument_real (2.5).value.real = 2.5);
   end Thin_Structs_Go_And_Come_By_Value;

begin
   Devices_Describe_Themselves;
   An_Array_Outlives_The_Default_It_Was_Made_On;
   Tasks_Have_Their_Own_Contexts_And_Failures;
   Raw_Copies_Count_In_Bytes;
   An_Event_Orders_Two_Streams;
   Arrays_And_Raw_Memory_Meet;
   Options_Are_Listed_And_Checked;
   Enumerations_Follow_Cs;
   Thin_Structs_Go_And_Come_By_Value;
end Test_Runtime;
