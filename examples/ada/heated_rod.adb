--  A rod is heated evenly while its ends are kept cold. Each time step is implicit,
--
--     (I + Step L) U_Next = U + Step,    L being the three-point Laplacian,
--
--  and runs a kernel and a solve. No vector leaves the device until the rod has settled, at
--  U (I) = I (N + 1 - I) / 2. The argument is the path of heated_rod.cu.

with Ada.Command_Line; use Ada.Command_Line;
with Ada.Text_IO;      use Ada.Text_IO;

with Ambi.Contexts;           use Ambi.Contexts;
with Ambi.Kernels;            use Ambi.Kernels;
with Ambi.Long_Float_Vectors; use Ambi.Long_Float_Vectors;
with Ambi.Matrices.Builders;  use Ambi.Matrices, Ambi.Matrices.Builders;
with Ambi.Modules;            use Ambi.Modules;
with Ambi.Solvers;            use Ambi.Solvers;

procedure Heated_Rod is
   N    : constant := 50;
   Step : constant := 1000.0;

   function System_Matrix return Matrix is
      Entries : constant Builder := Create (Rows => N, Columns => N);
   begin
      for I in 1 .. N loop
         Entries.Add (I, I, 1.0 + 2.0 * Step);
         if I > 1 then
            Entries.Add (I, I - 1, -Step);
            Entries.Add (I - 1, I, -Step);
         end if;
      end loop;
      return Entries.Assemble;
   end System_Matrix;

   procedure Simulate (Path : String) is
      Heat     : constant Kernel := Find (Load (Path), "heat");
      Implicit : constant Solver := Create (System_Matrix, "rtol=1e-10");
      U, B     : constant Device_Array := Allocate (1, N);
      Copies   : Ambi.Element_Count;
   begin
      for Time in 1 .. 15 loop
         Launch (Heat, Grid => Cover (N, 256), Block => 256, Arguments => (+N, +Step, +U, +B));
         Implicit.Solve (B, U);
      end loop;
      Copies := U.Total (Uploads) + U.Total (Downloads) + B.Total (Uploads) + B.Total (Downloads);

      Put_Line ("copies of vectors:" & Ambi.Element_Count'Image (Copies));
      Put_Line ("in the middle:" & Long_Float'Image (U.Element (N / 2)));
      if Copies /= 0 or else not (abs (U.Element (N / 2) - 25.0 * 26.0 / 2.0) < 1.0e-4) then
         Set_Exit_Status (Failure);
      end if;
   end Simulate;
begin
   Simulate (if Argument_Count > 0 then Argument (1) else "heated_rod.cu");
exception
   when Error : Ambi.File_Error | Ambi.Compile_Error | Ambi.Not_Converged =>
      Put_Line (Standard_Error, Ambi.Full_Message (Error));
      Set_Exit_Status (Failure);
end Heated_Rod;
