with Ada.Numerics.Long_Real_Arrays;
with Ada.Strings.Unbounded; use Ada.Strings.Unbounded;

with Ambi.Arrays;
with Ambi.Matrices; use Ambi.Matrices;
with Ambi.Thin;

private with Ambi.Handles;

--  Solving A X = B. Options, such as "method=cg precond=amg rtol=1e-10", are the C library's.
package Ambi.Solvers is

   --  It keeps its matrices alive.
   type Solver is tagged private;

   function Create (A : Matrix; Options : String := "") return Solver;

   --  With your own preconditioner: Inverse stands for A^-1, and may be an operator.
   function Create (A, Inverse : Matrix; Options : String := "") return Solver;

   --  Improves X, which holds the first guess, until the recomputed residual meets the tolerance.
   --  Otherwise it raises Not_Converged, with a remedy, and X is the best iterate.
   --
   --  Monitor is called after each iteration with the estimated relative residual, and must not use
   --  the solver, B or X. Stop, or an exception, ends the solve.
   procedure Solve
     (Self    : Solver;
      B, X    : Vector;
      Monitor : access procedure
        (Iteration : Element_Count; Residual : Long_Float; Stop : in out Boolean) := null);

   --  For one solve alone, since it sets up anew each time.
   procedure Solve (A : Matrix; B, X : Vector; Options : String := "");

   --  Sets up anew for the matrix as it is now, reusing nothing.
   procedure Reset (Self : Solver);

   type Stop_Reason is
     (None, Converged, Max_Iter, Stagnated, Indefinite, Diverged, Not_Finite, Breakdown, Zero_Pivot,
      Stopped, Least_Squares, Slow, Unavailable);

   type Solve_Report is record
      Method, Preconditioner : Unbounded_String;
      Reason                 : Stop_Reason;
      Iterations             : Element_Count;  --  of all tries
      Residual               : Long_Float;     --  |B - A X| / |B|, recomputed from X
      Setup_Time, Solve_Time : Duration;
      Incompatible           : Long_Float;     --  the part of B along the null space, over |B|
      Grid_Complexity        : Long_Float;     --  multigrid's rows on all levels over the first's
      Operator_Complexity    : Long_Float;     --  the same for entries
   end record;

   --  One method with one preconditioner.
   type Try is record
      Method, Preconditioner : Unbounded_String;
      Why                    : Unbounded_String;  --  they were chosen
      Reason                 : Stop_Reason;
      Cause                  : Unbounded_String;  --  of a failure
      Iterations             : Element_Count;
      Residual               : Long_Float;
   end record;
   type Try_List is array (Positive range <>) of Try;

   --  One level of multigrid.
   type Level is record
      Rows    : Natural;
      Entries : Element_Count;
      Format  : Unbounded_String;
      Kind    : Scalar_Kind;
   end record;
   type Level_List is array (Positive range <>) of Level;

   --  These describe the latest solve, also one that did not converge.
   function Report (Self : Solver) return Solve_Report;
   function Tries (Self : Solver) return Try_List;
   function Levels (Self : Solver) return Level_List;

   --  With the option "history=1": the relative residual at the start, at index 0, and its estimate
   --  after each iteration.
   function History (Self : Solver) return Ada.Numerics.Long_Real_Arrays.Real_Vector;

   --  The next three tell more about a square matrix, for solvers that are created afterwards. The
   --  vectors are the columns of an array of two dimensions, or lie one after another.

   --  Vectors V with A V = 0. A solve ignores B's part along them, and gives the X that has none.
   procedure Set_Null_Space (A : Matrix; Vectors : Arrays.Any_Array'Class);
   procedure Clear_Null_Space (A : Matrix);

   --  Vectors that A nearly annihilates, which multigrid keeps on every level. Each Block_Size
   --  consecutive unknowns are a node's.
   procedure Set_Near_Null_Space
     (A : Matrix; Vectors : Arrays.Any_Array'Class; Block_Size : Positive := 1);
   procedure Clear_Near_Null_Space (A : Matrix);

   --  Makes those the rigid-body modes of an elastic body: X, Y and Z of each node in turn.
   procedure Set_Coordinates (A : Matrix; Dimensions : Positive; Coordinates : Vector);

   function Handle (Self : Solver) return Thin.ambi_solver_Pointer;

private

   type Operands is record
      A, Inverse : Matrix;
   end record;

   package References is
     new Handles (Thin.ambi_solver_Pointer, null, Thin.ambi_solver_destroy, "solver", Operands);

   type Solver is tagged record
      Reference     : References.Reference;
      Rows, Columns : Natural := 0;
   end record;

end Ambi.Solvers;
