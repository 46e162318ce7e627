with System;

--  For kernels that are written in Ada. On the host, a kernel is an ordinary procedure that runs
--  as one thread.
package Ambi.Threads with Preelaborate is

   --  As the first statement of a library-level procedure, this makes it a kernel.
   procedure Mark_Kernel
     with Import, Convention => C, External_Name => "ambi_mark_kernel";

   --  As the first statement of a subprogram, this keeps it from the host: a program that could
   --  call it does not link. Compile with -ffunction-sections, so that one which cannot does.
   procedure Device_Only
     with Import, Convention => C, External_Name => "ambi_device_only_code_is_called_from_the_host";

   --  Share (Tile'Address) gives a block's threads one copy of a local variable between them. It
   --  has a static size, and no initial value.
   procedure Share (Variable : System.Address)
     with Import, Convention => C, External_Name => "ambi_mark_shared";

   --  The launch's Shared_Bytes, aligned to 16.
   function Dynamic_Shared return System.Address
     with Import, Convention => C, External_Name => "ambi_thread_dynamic_shared";

   type Triple is record
      X, Y, Z : Natural;
   end record;

   --  Indexes count from 0.
   function Thread_Index return Triple with Inline_Always;
   function Block_Index return Triple with Inline_Always;
   function Block_Size return Triple with Inline_Always;
   function Grid_Size return Triple with Inline_Always;

   --  Block_Index * Block_Size + Thread_Index, for grids of up to 2**31 threads on each axis.
   function Global_Index return Triple with Inline_Always;

   Warp_Size : constant := 32;

   --  Waits for all threads of the block.
   procedure Barrier
     with Import, Convention => C, External_Name => "ambi_thread_barrier";

   --  Other threads see this one's earlier writes before its later ones.
   procedure Fence
     with Import, Convention => C, External_Name => "ambi_thread_fence";

   --  On the host: which thread the task's later calls of kernels are. At first it is the only one.
   procedure Run_As (Thread_Index, Block_Index, Block_Size, Grid_Size : Triple);

   type Atomic_Operation is (Add, Min, Max, Exchange) with Convention => C;

   --  Whose value a shuffle returns: that lane's, that of so many lanes below or above, or that of
   --  the lane whose number differs in those bits.
   type Shuffle_Source is (Index, Up, Down, Butterfly) with Convention => C;

end Ambi.Threads;
