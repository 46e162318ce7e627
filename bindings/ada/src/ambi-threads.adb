package body Ambi.Threads is
   pragma Suppress (All_Checks);

   type Coordinate is (Of_Thread, Of_Block, Of_Threads, Of_Blocks) with Convention => C;

   function Get (Which : Coordinate; Axis : Natural) return Natural
     with Import, Convention => C, External_Name => "ambi_thread_get";

   procedure Set (Which : Coordinate; Axis, Value : Natural)
     with Import, Convention => C, External_Name => "ambi_thread_set";

   function Get (Which : Coordinate) return Triple is
     (Get (Which, 0), Get (Which, 1), Get (Which, 2))
     with Inline_Always;

   function Thread_Index return Triple is (Get (Of_Thread));
   function Block_Index return Triple is (Get (Of_Block));
   function Block_Size return Triple is (Get (Of_Threads));
   function Grid_Size return Triple is (Get (Of_Blocks));

   function Global (Axis : Natural) return Natural is
     (Get (Of_Block, Axis) * Get (Of_Threads, Axis) + Get (Of_Thread, Axis))
     with Inline_Always;

   function Global_Index return Triple is (Global (0), Global (1), Global (2));

   procedure Set (Which : Coordinate; Value : Triple) is
   begin
      Set (Which, 0, Value.X);
      Set (Which, 1, Value.Y);
      Set (Which, 2, Value.Z);
   end Set;

   procedure Run_As (Thread_Index, Block_Index, Block_Size, Grid_Size : Triple) is
   begin
      Set (Of_Thread, Thread_Index);
      Set (Of_Block, Block_Index);
      Set (Of_Threads, Block_Size);
      Set (Of_Blocks, Grid_Size);
   end Run_As;

end Ambi.Threads;
