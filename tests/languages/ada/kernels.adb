with Ada.Numerics.Long_Elementary_Functions;
with Interfaces;

with Ambi.Threads.Integers;
with Ambi.Threads.Reals;
with Helpers;

package body Kernels is
   use Ambi.Threads;

   package Integers is new Ambi.Threads.Integers (Integer);
   package Reals is new Ambi.Threads.Reals (Long_Float);

   procedure Add (A, B : Vector; C : in out Vector) is
      I : constant Natural := Global_Index.X;
   begin
      Mark_Kernel;
      if I < C'Length then
         C (C'First + I) := A (A'First + I) + B (B'First + I);
      end if;
   end Add;

   procedure Add_Matrices (A, B : Matrix; C : in out Matrix) is
      I : constant Integer := C'First (1) + Global_Index.Y;
      J : constant Integer := C'First (2) + Global_Index.X;
   begin
      Mark_Kernel;
      if I <= C'Last (1) and then J <= C'Last (2) then
         C (I, J) := A (I, J) + B (I, J);
      end if;
   end Add_Matrices;

   procedure Reduce (Values : Vector; Sums : in out Vector) is
      Tile : array (0 .. 255) of Float;
      Own  : constant Natural := Thread_Index.X;
      I    : constant Positive := Values'First + Global_Index.X;
      Half : Natural := Block_Size.X / 2;
   begin
      Mark_Kernel;
      Share (Tile'Address);
      Tile (Own) := (if I <= Values'Last then Values (I) else 0.0);
      while Half > 0 loop
         Barrier;
         if Own < Half then
            Tile (Own) := Tile (Own) + Tile (Own + Half);
         end if;
         Half := Half / 2;
      end loop;
      if Own = 0 then
         Sums (Sums'First + Block_Index.X) := Tile (0);
      end if;
   end Reduce;

   procedure Histogram (Keys : Counts; Bins : in out Counts) is
      I : constant Integer := Keys'First + Global_Index.X;
   begin
      Mark_Kernel;
      if I in Keys'Range then
         Integers.Atomic (Add, Bins (Keys (I))'Access, 1);
      end if;
   end Histogram;

   procedure Stencil (U : Vector; V : in out Vector) is
      I : constant Positive := U'First + Global_Index.X;
   begin
      Mark_Kernel;
      if I > U'First and then I < U'Last then
         V (I) := Helpers.Smoothed (U (I - 1), U (I), U (I + 1));
      end if;
   end Stencil;

   function Place return Natural is
      Width  : constant Natural := Grid_Size.X * Block_Size.X;
      Height : constant Natural := Grid_Size.Y * Block_Size.Y;
   begin
      Device_Only;
      return Global_Index.X + Width * (Global_Index.Y + Height * Global_Index.Z);
   end Place;

   procedure Count_Threads (Ranks : out Counts) is
   begin
      Mark_Kernel;
      Ranks (Ranks'First + Place) := Place;
      Integers.Atomic (Add, Visits'Access, 1);
   end Count_Threads;

   procedure Apply (How : Line; N : Long_Integer; Start : System.Address) is
      X : Long_Vector (1 .. Natural (N)) with Import, Address => Start;
      I : constant Positive := 1 + Global_Index.X;
   begin
      Mark_Kernel;
      if I in X'Range then
         X (I) :=
           Long_Float (Gain) * Long_Float (How.Times)
           * (Long_Float (How.Slope) * X (I) + How.Offset);
      end if;
   end Apply;

   procedure Warp_Sums (Values : Long_Vector; Total : access Long_Float) is
      Own : Long_Float := Values (Values'First + Global_Index.X);
   begin
      Mark_Kernel;
      for Step in reverse 0 .. 4 loop
         Own := Own + Reals.Shuffle (Own, Down, 2**Step);
      end loop;
      if Thread_Index.X mod Warp_Size = 0 then
         Reals.Atomic (Add, Total, Own);
      end if;
   end Warp_Sums;

   procedure Reverse_Blocks (Values : in out Counts) is
      Tile : Counts (0 .. Block_Size.X - 1) with Import, Address => Dynamic_Shared;
      I    : constant Integer := Values'First + Global_Index.X;
   begin
      Mark_Kernel;
      Tile (Thread_Index.X) := Values (I);
      Barrier;
      Values (I) := Tile (Tile'Last - Thread_Index.X);
   end Reverse_Blocks;

   procedure Elementary (X : Long_Float; Results : out Long_Vector) is
      use Ada.Numerics.Long_Elementary_Functions;
   begin
      Mark_Kernel;
      Results :=
        (Sin (X), Cos (X), Tan (X), Exp (X), Log (X), Sqrt (X), Arctan (X, 2.0 + X), Tanh (X),
         X**X);
   end Elementary;

   procedure Pick (Index : Integer; Values : Vector; Picked : in out Vector) is
   begin
      Mark_Kernel;
      if Global_Index.X = 37 then
         Picked (1) := Values (Index);  --  this may fail
      end if;
      Barrier;
      if Global_Index.X = 0 then
         Picked (2) := Picked (2) + 1.0;
      end if;
   end Pick;

   procedure Tell_Bounds (Values : Vector; Table : Columns; Told : in out Counts) is
   begin
      Mark_Kernel;
      Told :=
        (Values'First, Values'Last, Integer (Table'First (1)), Integer (Table'Last (1)),
         Integer (Table'First (2)), Integer (Table'Last (2)),
         Integer (Table (Table'Last (1), Table'First (2))));
   end Tell_Bounds;

   procedure Tell_Level (Value : Level; Told : in out Counts) is
   begin
      Mark_Kernel;
      Told (Told'First) := (if Value = High then 100 else -1);
   end Tell_Level;

   procedure Square (Value : Integer; Result : in out Counts) is
   begin
      Mark_Kernel;
      if Value < 0 then
         raise Program_Error with "100%ld negative";
      end if;
      Result (Result'First) := Percent'(Value * Value);
   end Square;

   procedure Arithmetic (P : Counts; X : Long_Vector; Whole : in out Wholes; Real : in out Matrix)
   is
      use Interfaces;
      subtype L is Long_Integer;
      type Colour is (Red, Green, Blue);
      type Fixed is delta 2.0**(-8) range -1.0e6 .. 1.0e6;
      type Row is array (1 .. 20) of L;
      Primes : constant array (Colour) of Integer := (2, -3, 5);
      I      : constant Positive := 1 + Global_Index.X;
      A      : constant Integer := P (I);
      B      : constant Integer := P (P'Last + 1 - I) / 1024 * 2 + 1;
      U      : constant Unsigned_32 := Unsigned_32'Mod (A);
      Y      : constant Long_Float := X (I);
      Hue    : constant Colour := Colour'Val (A mod 3);
      Seen   : Counts (1 .. 4) := (A, B, 1, 2);
   begin
      Mark_Kernel;
      Seen (2 .. 4) := Seen (1 .. 3);
      declare
         Exact : constant Row :=
           (L (A / B), L (A rem B), L (A mod B), L (A / 7), L (A) * L (B), L (abs B),
            L (Shift_Left (U, B mod 40)), L (Shift_Right_Arithmetic (U, 3)), L (Rotate_Left (U, 5)),
            L ((not U) xor 77), L (U * U), L (Unsigned_8'Mod (A) + 200), L (Integer'Min (A, B)),
            L (Y), L (Long_Float'Floor (Y)), L (Primes (Hue)**(B mod 9)), L (Seen (3)),
            (case Hue is when Red => 4, when Green => 9, when Blue => -1),
            Boolean'Pos (Seen (1 .. 2) = (A, A) xor Y > 0.0), L (Fixed (B mod 99) / 4));
         Near  : constant Long_Vector :=
           (Y / Long_Float (B), Long_Float (Float (Y) * 3.0), Long_Float'Copy_Sign (2.0, Y), abs Y,
            Long_Float'Truncation (Y), Long_Float'Max (Y, 1.0), Y**(B mod 5), Long_Float (U));
      begin
         for J in Exact'Range loop
            Whole (I, J) := Exact (J);
         end loop;
         for J in Near'Range loop
            Real (I, J) := Near (J);
         end loop;
      end;
   end Arithmetic;

end Kernels;
