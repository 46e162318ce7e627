--  ada_host MODULE: Ada's kernels, launched from Ada and called as ordinary procedures.

with Ada.Command_Line; use Ada.Command_Line;
with Ada.Exceptions;
with Ada.Strings.Fixed;

with Ambi.Arrays.Generic_1D;
with Ambi.Arrays.Generic_2D;
with Ambi.Contexts;
with Ambi.Launchers; use Ambi.Launchers;
with Ambi.Modules;
with Ambi.Parameters;
with Ambi.Threads;

with Checks;  use Checks;
with Kernels; use Kernels;

procedure Ada_Host is
   use Ambi.Arrays;

   package Vectors is new Generic_1D (Float, Positive, Vector);
   package Long_Vectors is new Generic_1D (Long_Float, Positive, Long_Vector);
   package Count_Vectors is new Generic_1D (Integer, Integer, Counts);
   package Matrices is new Generic_2D (Long_Float, Integer, Integer, Matrix);
   package Tables is new Generic_2D (Long_Integer, Integer, Integer, Wholes);
   package Column_Tables is new Generic_2D (Long_Float, Short_Integer, Long_Integer, Columns);

   package Floats is new Ambi.Parameters.Array_1D (Vectors);
   package Long_Floats is new Ambi.Parameters.Array_1D (Long_Vectors);
   package Integers is new Ambi.Parameters.Array_1D (Count_Vectors);
   package Real_Table is new Ambi.Parameters.Array_2D (Matrices);
   package Whole_Table is new Ambi.Parameters.Array_2D (Tables);
   package Column_Table is new Ambi.Parameters.Array_2D (Column_Tables);
   package Number is new Ambi.Parameters.Discrete_Value (Integer);
   package Levels is new Ambi.Parameters.Discrete_Value (Level);

   procedure Launch_Level is new Launch_2
     ("Tell_Level", Levels.Parameter, Integers.Parameter, Writes_1 => Tell_Level);
   procedure Launch_Bounds is new Launch_3
     ("Kernels.Tell_Bounds", Floats.Parameter, Column_Table.Parameter, Integers.Parameter,
      Writes_1 => Tell_Bounds);
   procedure Launch_Pick is new Launch_3
     ("Pick", Number.Parameter, Floats.Parameter, Floats.Parameter, Writes_1 => Pick);
   procedure Launch_Square is new Launch_2
     ("Square", Number.Parameter, Integers.Parameter, Writes_1 => Square);
   procedure Launch_Arithmetic is new Launch_4
     ("Arithmetic", Integers.Parameter, Long_Floats.Parameter, Whole_Table.Parameter,
      Real_Table.Parameter, Writes_2 => Arithmetic);

   Module : constant Ambi.Modules.Module := Ambi.Modules.Load (Argument (1));

   procedure Bounds_And_Literals_Reach_The_Kernel is
      Table : Columns (-2 .. 1, 10 .. 12) := (others => (others => 0.0));
      Told  : constant Count_Vectors.Device_Array := Count_Vectors.Allocate (1, 7);
   begin
      Table (1, 10) := 42.0;
      Launch_Bounds
        (Module, Over (1, 1), Vectors.Allocate (5, 9), Column_Tables.Allocate_And_Init (Table),
         Told);
      Expect (Told.To_Host = (5, 9, -2, 1, 10, 12, 42));
      Launch_Level (Module, Over (1, 1), High, Told);
      Expect (Told.Element (1) = 100);
   end Bounds_And_Literals_Reach_The_Kernel;

   procedure Failed_Checks_Raise_Constraint_Error is
      Result : constant Count_Vectors.Device_Array := Count_Vectors.Allocate (0, 0);

      procedure Expect_Failure (Value : Integer; Saying : String) is
      begin
         Launch_Square (Module, Over (1, 1), Value, Result);
         Ambi.Contexts.Synchronize;
         Expect (False);
      exception
         when Failure : Constraint_Error =>
            Expect (Ada.Strings.Fixed.Index (Ambi.Full_Message (Failure), "kernels.adb:") > 0);
            Expect (Ada.Strings.Fixed.Index (Ambi.Full_Message (Failure), Saying) > 0);
      end Expect_Failure;

      procedure Pick_Outside is
      begin
         Launch_Pick (Module, Over (2, 32), 4, Vectors.Allocate (5, 9), Vectors.Allocate (1, 2));
         Ambi.Contexts.Synchronize;
      end Pick_Outside;

      Index_Error : constant Ada.Exceptions.Exception_Id := Constraint_Error'Identity;
   begin
      Expect_Raise (Index_Error, "index check failed", Pick_Outside'Access);
      Expect_Failure (11, "range check failed");
      Expect_Failure (50_000, "overflow check failed");
      Expect_Failure (-1, "an exception was raised: 100%ld negative");
      Launch_Square (Module, Over (1, 1), 7, Result);
      Expect (Result.Element (0) = 49);
   end Failed_Checks_Raise_Constraint_Error;

   procedure Arithmetic_Is_As_On_The_Host is
      N            : constant := 64;
      P            : Counts (1 .. N);
      X            : Long_Vector (1 .. N);
      Whole        : Wholes (1 .. N, 1 .. 20) := (others => (others => 0));
      Real, Result : Matrix (1 .. N, 1 .. 8) := (others => (others => 0.0));
      Device_Whole : constant Tables.Device_Array := Tables.Allocate_And_Init (Whole);
      Device_Real  : constant Matrices.Device_Array := Matrices.Allocate_And_Init (Real);
   begin
      for I in P'Range loop
         P (I) := Integer (Long_Integer (I) * 2_654_435_761 mod 2**32 - 2**31);
         X (I) := Long_Float (I - 30) * 1.75;
      end loop;
      for I in P'Range loop
         Ambi.Threads.Run_As ((I - 1, 0, 0), (0, 0, 0), (N, 1, 1), (1, 1, 1));
         Arithmetic (P, X, Whole, Real);
      end loop;
      Launch_Arithmetic
        (Module, Over ((2, 1, 1), (N / 2, 1, 1)), Count_Vectors.Allocate_And_Init (P),
         Long_Vectors.Allocate_And_Init (X), Device_Whole, Device_Real);
      Result := Device_Real.To_Host;
      Expect (Whole (N, 5) /= 0 and then Device_Whole.To_Host = Whole);
      for I in Real'Range (1) loop
         for J in Real'Range (2) loop
            Expect (Close (Result (I, J), Real (I, J), 1.0e-14 * abs Real (I, J)));
         end loop;
      end loop;
   end Arithmetic_Is_As_On_The_Host;

   Sum : Vector := (0.0, 0.0);
begin
   Add ((1.0, 2.0), (3.0, 4.0), Sum);
   Expect (Sum = (4.0, 0.0));
   Bounds_And_Literals_Reach_The_Kernel;
   Failed_Checks_Raise_Constraint_Error;
   Arithmetic_Is_As_On_The_Host;
   Set_Exit_Status (if Have_Passed then Success else Failure);
end Ada_Host;
