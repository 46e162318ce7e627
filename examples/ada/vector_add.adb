with Ada.Numerics.Real_Arrays; use Ada.Numerics.Real_Arrays;
with Ada.Text_IO;

with Ambi.Float_Vectors; use Ambi.Float_Vectors;
with Ambi.Kernels;       use Ambi.Kernels;
with Ambi.Modules;       use Ambi.Modules;

procedure Vector_Add is
   Source : constant String :=
     "__global__ void add(int n, const float *x, float *y) {"
     & "  int i = blockIdx.x * blockDim.x + threadIdx.x;"
     & "  if (i < n) y[i] += x[i];"
     & "}";
   Add    : constant Kernel := Find (From_Source (Source), "add");

   N    : constant := 1000;
   X, Y : constant Device_Array := Allocate (1, N);
   Host : Real_Vector (1 .. N);
begin
   for I in Host'Range loop
      Host (I) := Float (I);
   end loop;
   Assign (X, Host);
   Assign (Y, 0.5);
   Launch (Add, Grid => 4, Block => 256, Arguments => (+N, +X, +Y));
   Assign (Host, Y);

   if (for some I in Host'Range => Host (I) /= Float (I) + 0.5) then
      raise Program_Error with "a sum is wrong";
   end if;
   Ada.Text_IO.Put_Line ("all sums are right");
end Vector_Add;
