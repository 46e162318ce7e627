with Ada.Numerics.Long_Real_Arrays; use Ada.Numerics.Long_Real_Arrays;
with Ada.Strings.Unbounded;         use Ada.Strings.Unbounded;

with Ambi.Arrays.Operations;  use Ambi, Ambi.Arrays.Operations;
with Ambi.Complex_Vectors;
with Ambi.Contexts;           use Ambi.Contexts;
with Ambi.Float_Vectors;
with Ambi.Long_Complex_Vectors;
with Ambi.Long_Float_Vectors; use Ambi.Long_Float_Vectors;
with Ambi.Matrices.Builders;  use Ambi.Matrices, Ambi.Matrices.Builders;
with Ambi.Matrices.Generic_Operator;
with Ambi.Solvers;            use Ambi.Solvers;

with Checks; use Checks;
with Impatience;

procedure Test_Solvers is
   N : constant := 8;

   --  With cold ends and B = 1, X (I) = I (N + 1 - I) / 2. With free ends it is singular.
   function Laplacian (Kind : Scalar_Kind := F64; Ends : Long_Float := 1.0) return Matrix is
      Rod : constant Builder := Create (N, N, Kind);
   begin
      for I in 1 .. N - 1 loop
         Rod.Add ((I, I + 1), (I, I + 1), Real_Matrix'((1.0, -1.0), (-1.0, 1.0)));
      end loop;
      Rod.Add (1, 1, Ends);
      Rod.Add (N, N, Ends);
      return Rod.Assemble;
   end Laplacian;

   Parabola : constant Real_Vector := (4.0, 7.0, 9.0, 10.0, 10.0, 9.0, 7.0, 4.0);
   Ones     : constant Device_Array := Allocate_And_Init ((1 .. N => 1.0));

   procedure All_Four_Scalars_Solve is
      B_32, X_32   : constant Float_Vectors.Device_Array := Float_Vectors.Allocate (1, N);
      X_64         : constant Device_Array := Allocate (-N, -1);
      B_C, X_C     : constant Complex_Vectors.Device_Array := Complex_Vectors.Allocate (1, N);
      B_128, X_128 : constant Long_Complex_Vectors.Device_Array :=
        Long_Complex_Vectors.Allocate (1, N);
   begin
      B_32.Assign (Value => 1.0);
      B_C.Assign (Value => (0.0, 1.0));
      B_128.Assign (Value => (0.0, 1.0));
      Solve (Laplacian (F32), B_32, X_32, "rtol=1e-5");
      Solve (Laplacian (F64), Ones, X_64);
      Solve (Laplacian (C64), B_C, X_C, "rtol=1e-5");
      Solve (Laplacian (C128), B_128, X_128);
      Expect (abs (X_32.Element (2) - 7.0) < 0.01 and abs (X_C.Element (2).Im - 7.0) < 0.01);
      Expect (abs (X_64.To_Host - Parabola) < 1.0e-6 and Close (X_128.Element (2).Im, 7.0, 1.0e-6));
   end All_Four_Scalars_Solve;

   procedure A_Failed_Solve_Raises_And_Reports is
      Hasty : constant Solver := Create (Laplacian, "method=cg precond=none max_iter=2 history=1");

      procedure Run is
      begin
         Hasty.Solve (Ones, Allocate (1, N));
      end Run;

      procedure Run_Short is
      begin
         Hasty.Solve (Ones, Allocate (1, N - 1));
      end Run_Short;
   begin
      Expect (Hasty.Report.Reason = None and Hasty.History'Length = 0);
      Expect_Raise (Not_Converged'Identity, "max_iter", Run'Access);
      Expect (Hasty.Report.Reason = Max_Iter and Hasty.Report.Iterations = 2);
      Expect (Hasty.Report.Method = "cg" and Hasty.Report.Preconditioner = "none");
      Expect (Hasty.History'Last = 2 and Close (Hasty.History (0), 1.0));
      Expect (Hasty.Tries'Length = 1 and then Hasty.Tries (1).Reason = Max_Iter);
      Expect_Raise (Constraint_Error'Identity, "X is 7", Run_Short'Access);
   end A_Failed_Solve_Raises_And_Reports;

   procedure A_Monitor_Stops_Or_Raises is
      Watched : constant Solver := Create (Laplacian, "method=cg precond=none");
      X       : constant Device_Array := Allocate (1, N);
      Raises  : Boolean := False;
      Mine    : exception;

      procedure Watch (Iteration : Element_Count; Residual : Long_Float; Stop : in out Boolean) is
      begin
         if Raises then
            raise Mine with "enough";
         end if;
         Stop := Iteration = 2 and Residual > 0.0;
      end Watch;

      procedure Run is
      begin
         Watched.Solve (Ones, X, Monitor => Watch'Access);
      end Run;
   begin
      Expect_Raise (Not_Converged'Identity, "monitor", Run'Access);
      Expect (Watched.Report.Reason = Stopped and Watched.Report.Iterations = 2);
      Raises := True;
      Expect_Raise (Mine'Identity, "enough", Run'Access);
      Watched.Solve (Ones, X);
      Expect (abs (X.To_Host - Parabola) < 1.0e-6);
   end A_Monitor_Stops_Or_Raises;

   procedure An_Exception_In_A_Progress_Handler_Is_Raised_Afterwards is
      X : constant Device_Array := Allocate (1, 12**3);

      procedure Run is
      begin
         Solve (Generate ("poisson3d:12"), Allocate_And_Init ((1 .. 12**3 => 1.0)), X,
                "method=cg precond=none max_iter=77");
      end Run;
   begin
      Default.Set_Progress (Impatience.Complain'Access);
      Expect_Raise (Impatience.Fed_Up'Identity, "too slow", Run'Access);
      Expect (Impatience.Latest.Doing = Solving and Impatience.Latest.Total = 77);
      Default.Set_Progress (null);
      Run;
   end An_Exception_In_A_Progress_Handler_Is_Raised_Afterwards;

   procedure Procedures_Stand_For_Matrices is
      procedure Stencil (X, Y : Device_Array) is
      begin
         Axpby (2.0, X, 0.0, Y);
         Axpby (-1.0, X.Slice (1, N - 1), 1.0, Y.Slice (2, N));
         Axpby (-1.0, X.Slice (2, N), 1.0, Y.Slice (1, N - 1));
      end Stencil;

      package Rod is new Generic_Operator (Long_Float_Vectors, 1, Product => Stencil'Access);

      Halvings : Natural := 0;

      procedure Halve (X, Y : Device_Array) is
      begin
         Halvings := Halvings + 1;
         Assign (Y, 0.5 * X.To_Host);
      end Halve;

      procedure Sum (X, Y : Device_Array) is
      begin
         Assign (Y, X.Element (0) + X.Element (1));
      end Sum;

      procedure Spread (X, Y : Device_Array) is
      begin
         Assign (Y, X.Element (0));
      end Spread;

      package Jacobi is new Generic_Operator (Long_Float_Vectors, 1, Halve'Access);
      package Row is new Generic_Operator (Long_Float_Vectors, 0, Sum'Access, Spread'Access);

      X    : constant Device_Array := Allocate (1, N);
      Free : constant Solver := Create (Rod.Create (N, N), Jacobi.Create (N, N), "method=cg");
   begin
      Free.Solve (Ones, X);
      Expect (abs (X.To_Host - Parabola) < 1.0e-6 and Halvings > 0);
      Row.Create (1, 2).Multiply (Ones.Slice (1, 2), X.Slice (1, 1));
      Row.Create (1, 2).Multiply (X.Slice (1, 1), X.Slice (2, 3), Op => Transpose);
      Expect (X.Slice (1, 3).To_Host = (2.0, 2.0, 2.0));
   end Procedures_Stand_For_Matrices;

   procedure An_Operator_Raises_Through_A_Solve_And_Never_Dangles is
      Mine : exception;
      Kept : Device_Array;
      Late : Solver;

      procedure Run is
      begin
         Late.Solve (Ones, Allocate (1, N));
      end Run;
   begin
      declare
         procedure Fail (X, Y : Device_Array) is
         begin
            Kept := X;
            raise Mine with "length" & Element_Count'Image (Y.Length);
         end Fail;

         package Broken is new Generic_Operator (Long_Float_Vectors, 1, Fail'Access);
      begin
         Late := Create (Broken.Create (N, N), "method=gmres precond=none");
         Expect_Raise (Mine'Identity, "length 8", Run'Access);
         Expect (not Kept.Is_Allocated);
      end;
      Expect_Raise (Program_Error'Identity, "outlived", Run'Access);
   end An_Operator_Raises_Through_A_Solve_And_Never_Dangles;

   procedure A_Null_Space_Makes_A_Singular_System_Solvable is
      A : constant Matrix := Laplacian (Ends => 0.0);
      B : constant Device_Array := Allocate_And_Init (Unit_Vector (1, N));
      X : constant Device_Array := Allocate (1, N);

      procedure Run is
      begin
         Solve (A, B, X, "method=cg precond=none");
      end Run;
   begin
      Set_Null_Space (A, Ones);
      Run;
      Expect (Close (Dot (X, Ones), 0.0) and Close (X.Element (1) - X.Element (2), 7.0 / 8.0));
      Clear_Null_Space (A);
      Expect_Raise (Not_Converged'Identity, "cg", Run'Access);
   end A_Null_Space_Makes_A_Singular_System_Solvable;

   procedure Multigrid_Tells_Its_Levels is
      A    : constant Matrix := Generate ("poisson3d:8");
      B, X : constant Device_Array := Allocate (1, 512);
      Grid : Solver;

      procedure Give_Four_Dimensions is
      begin
         Set_Coordinates (A, 4, B);
      end Give_Four_Dimensions;
   begin
      Assign (B, 1.0);
      Expect_Raise (Argument_Error'Identity, "4", Give_Four_Dimensions'Access);
      Set_Near_Null_Space (A, B);
      Grid := Create (A, "precond=amg");
      Clear_Near_Null_Space (A);
      Grid.Reset;
      Grid.Solve (B, X);
      Expect (Grid.Levels (1).Rows = 512 and Grid.Levels (1).Entries = A.Entries);
      Expect (Grid.Levels (Grid.Levels'Last).Format = "dense");
      Expect (Grid.Report.Grid_Complexity > 1.0 and Grid.Report.Solve_Time > 0.0);
      A.Multiply (X, B, Alpha => -1.0, Beta => 1.0);
      Expect (Norm (B) < 1.0e-6);
   end Multigrid_Tells_Its_Levels;

begin
   All_Four_Scalars_Solve;
   A_Failed_Solve_Raises_And_Reports;
   A_Monitor_Stops_Or_Raises;
   An_Exception_In_A_Progress_Handler_Is_Raised_Afterwards;
   Procedures_Stand_For_Matrices;
   An_Operator_Raises_Through_A_Solve_And_Never_Dangles;
   A_Null_Space_Makes_A_Singular_System_Solvable;
   Multigrid_Tells_Its_Levels;
end Test_Solvers;
