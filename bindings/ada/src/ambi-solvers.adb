with Interfaces.C.Strings;
with System;

with Ambi.Calls;

package body Ambi.Solvers is
   use Calls, Thin;

   subtype int is Interfaces.C.int;

   function Handle (Self : Solver) return ambi_solver_Pointer is
     (References.Handle (Self.Reference));

   function Create (A : Matrix; Options : String := "") return Solver is
   begin
      return Result : Solver := (Reference => <>, Rows => A.Rows, Columns => A.Columns) do
         Check
           (ambi_solver_create
              (A.Handle, To_C (Options), References.Fresh (Result.Reference, (A, Inverse => <>))));
      end return;
   end Create;

   function Create (A, Inverse : Matrix; Options : String := "") return Solver is
   begin
      return Result : Solver := (Reference => <>, Rows => A.Rows, Columns => A.Columns) do
         Check
           (ambi_solver_create_with
              (A.Handle, Inverse.Handle, To_C (Options),
               References.Fresh (Result.Reference, (A, Inverse))));
      end return;
   end Create;

   type Monitor_Access is access procedure
     (Iteration : Element_Count; Residual : Long_Float; Stop : in out Boolean);

   function Relay
     (Iterations : Interfaces.Integer_64; Residual : Interfaces.C.double; User : System.Address)
      return int
   with Convention => C;

   function Relay
     (Iterations : Interfaces.Integer_64; Residual : Interfaces.C.double; User : System.Address)
      return int
   is
      Monitor : constant Monitor_Access with Import, Address => User;
      Stop    : Boolean := False;
   begin
      Monitor (Element_Count (Iterations), Long_Float (Residual), Stop);
      return Boolean'Pos (Stop);
   exception
      when Failure : others =>
         Defer (Failure);
         return 1;
   end Relay;

   procedure Solve
     (Self    : Solver;
      B, X    : Vector;
      Monitor : access procedure
        (Iteration : Element_Count; Residual : Long_Float; Stop : in out Boolean) := null)
   is
      Held : constant Solver := Self;  --  a callback may assign to the variable that Self is
   begin
      References.Require (Held.Reference);
      Check_Length ("B", B.Length, Element_Count (Held.Rows));
      Check_Length ("X", X.Length, Element_Count (Held.Columns));
      if Monitor = null then
         Check (ambi_solve (Held.Handle, B.Handle, X.Handle));
         return;
      end if;
      declare
         procedure Watch (Iteration : Element_Count; Residual : Long_Float; Stop : in out Boolean)
         is
         begin
            Monitor (Iteration, Residual, Stop);
         end Watch;

         Target         : aliased constant Monitor_Access := Watch'Unrestricted_Access;
         Status, Unused : ambi_status;
      begin
         Status := ambi_solver_set_monitor (Held.Handle, Relay'Access, Target'Address);
         if Status = AMBI_OK then
            Status := ambi_solve (Held.Handle, B.Handle, X.Handle);
         end if;
         Unused := ambi_solver_set_monitor (Held.Handle, null, System.Null_Address);
         Check (Status);
      end;
   end Solve;

   procedure Solve (A : Matrix; B, X : Vector; Options : String := "") is
   begin
      Solve (Create (A, Options), B, X);
   end Solve;

   procedure Reset (Self : Solver) is
   begin
      Check (ambi_solver_reset (Self.Handle));
   end Reset;

   function To_Text (Given : Interfaces.C.Strings.chars_ptr) return Unbounded_String is
     (To_Unbounded_String (To_Ada (Given)));

   function Report (Self : Solver) return Solve_Report is
      Given : constant ambi_report := ambi_solver_report (Self.Handle).all;
   begin
      return
        (Method              => To_Text (Given.method),
         Preconditioner      => To_Text (Given.precond),
         Reason              => Stop_Reason'Val (Given.reason),
         Iterations          => Element_Count (Given.iterations),
         Residual            => Long_Float (Given.residual),
         Setup_Time          => Duration (Given.setup_seconds),
         Solve_Time          => Duration (Given.solve_seconds),
         Incompatible        => Long_Float (Given.incompatible),
         Grid_Complexity     => Long_Float (Given.grid_complexity),
         Operator_Complexity => Long_Float (Given.operator_complexity));
   end Report;

   function Tries (Self : Solver) return Try_List is
      function To_Ada (Given : ambi_try) return Try is
        (Method         => To_Text (Given.method),
         Preconditioner => To_Text (Given.precond),
         Why            => To_Text (Given.why),
         Reason         => Stop_Reason'Val (Given.reason),
         Cause          => To_Text (Given.cause),
         Iterations     => Element_Count (Given.iterations),
         Residual       => Long_Float (Given.residual));

      Count : Natural := 0;
   begin
      while ambi_solver_try (Self.Handle, int (Count)) /= null loop
         Count := Count + 1;
      end loop;
      return Result : Try_List (1 .. Count) do
         for Index in Result'Range loop
            Result (Index) := To_Ada (ambi_solver_try (Self.Handle, int (Index - 1)).all);
         end loop;
      end return;
   end Tries;

   function Levels (Self : Solver) return Level_List is
      function To_Ada (Given : ambi_level) return Level is
        (Rows    => Natural (Given.rows),
         Entries => Element_Count (Given.nnz),
         Format  => To_Text (Given.format),
         Kind    => To_Ada (Given.c_type));

      Count : Natural := 0;
   begin
      while ambi_solver_level (Self.Handle, int (Count)) /= null loop
         Count := Count + 1;
      end loop;
      return Result : Level_List (1 .. Count) do
         for Index in Result'Range loop
            Result (Index) := To_Ada (ambi_solver_level (Self.Handle, int (Index - 1)).all);
         end loop;
      end return;
   end Levels;

   function History (Self : Solver) return Ada.Numerics.Long_Real_Arrays.Real_Vector is
      Count  : aliased Interfaces.Integer_64;
      First  : constant access constant Interfaces.C.double :=
        ambi_solver_history (Self.Handle, Count'Access);
      Start  : constant System.Address :=
        (if First = null then System.Null_Address else First.all'Address);
      Values : constant Ada.Numerics.Long_Real_Arrays.Real_Vector (0 .. Integer (Count) - 1)
      with Import, Address => Start;
   begin
      return Values;
   end History;

   procedure Set_Null_Space (A : Matrix; Vectors : Arrays.Any_Array'Class) is
   begin
      Check (ambi_matrix_set_null_space (A.Handle, Vectors.Handle));
   end Set_Null_Space;

   procedure Clear_Null_Space (A : Matrix) is
   begin
      Check (ambi_matrix_set_null_space (A.Handle, null));
   end Clear_Null_Space;

   procedure Set_Near_Null_Space
     (A : Matrix; Vectors : Arrays.Any_Array'Class; Block_Size : Positive := 1) is
   begin
      Check (ambi_matrix_set_near_null_space (A.Handle, int (Block_Size), Vectors.Handle));
   end Set_Near_Null_Space;

   procedure Clear_Near_Null_Space (A : Matrix) is
   begin
      Check (ambi_matrix_set_near_null_space (A.Handle, 1, null));
   end Clear_Near_Null_Space;

   procedure Set_Coordinates (A : Matrix; Dimensions : Positive; Coordinates : Vector) is
   begin
      Check_Length ("Coordinates", Coordinates.Length, Element_Count (A.Rows));
      Check (ambi_matrix_set_coordinates (A.Handle, int (Dimensions), Coordinates.Handle));
   end Set_Coordinates;

end Ambi.Solvers;
