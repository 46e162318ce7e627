with Ada.Strings.Unbounded;

--  The devices of this machine.
package Ambi.Devices is

   type Device_Kind is (CUDA, CPU, Sim);

   --  What a device does not have, or the system does not tell, is 0.
   type Properties is record
      Name                       : Ada.Strings.Unbounded.Unbounded_String;
      Instruction_Set            : Ada.Strings.Unbounded.Unbounded_String;
      Memory_Bytes               : Byte_Count;
      Peak_Bandwidth_MB_Per_S    : Byte_Count;
      Compute_Major              : Natural;
      Compute_Minor              : Natural;
      Has_Unified_Addressing     : Boolean;
      Warp_Size                  : Natural;
      Multiprocessors            : Natural;
      Threads_Per_Multiprocessor : Natural;
      Registers_Per_Block        : Natural;
      Memory_Clock_KHz           : Natural;
      Memory_Bus_Bits            : Natural;
   end record;

   --  With no GPU or no driver that is 0, and no error. Indices count from 0, as CUDA's do.
   function Device_Count (Kind : Device_Kind) return Natural;

   --  Does not open the device. If it cannot be used, the exception says why.
   function Describe (Kind : Device_Kind; Index : Natural := 0) return Properties;

   --  The device that this task's later contexts get when they name no index.
   function Current (Kind : Device_Kind) return Natural;
   procedure Set_Current (Kind : Device_Kind; Index : Natural);

end Ambi.Devices;
