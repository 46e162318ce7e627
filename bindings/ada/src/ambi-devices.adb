with Ada.Characters.Handling;
with Interfaces.C;

with Ambi.Calls;
with Ambi.Thin;

package body Ambi.Devices is
   use Ada.Strings.Unbounded;
   use Calls, Thin;
   use type Interfaces.C.int;

   subtype int is Interfaces.C.int;

   function Name (Kind : Device_Kind) return Interfaces.C.char_array is
     (To_C (Ada.Characters.Handling.To_Lower (Device_Kind'Image (Kind))));

   function Device_Count (Kind : Device_Kind) return Natural is
      Result : aliased int;
   begin
      Check (ambi_device_count (Name (Kind), Result'Access));
      return Natural (Result);
   end Device_Count;

   function Describe (Kind : Device_Kind; Index : Natural := 0) return Properties is
      Info : aliased ambi_device_info;
   begin
      Check (ambi_device_describe (Name (Kind), int (Index), Info'Access));
      return
        (Name                       => To_Unbounded_String (Interfaces.C.To_Ada (Info.name)),
         Instruction_Set            =>
           To_Unbounded_String (Interfaces.C.To_Ada (Info.instruction_set)),
         Memory_Bytes               => Byte_Count (Info.memory_bytes),
         Peak_Bandwidth_MB_Per_S    => Byte_Count (Info.peak_bandwidth_mb_per_s),
         Compute_Major              => Natural (Info.compute_major),
         Compute_Minor              => Natural (Info.compute_minor),
         Has_Unified_Addressing     => Info.unified_addressing /= 0,
         Warp_Size                  => Natural (Info.warp_size),
         Multiprocessors            => Natural (Info.multiprocessors),
         Threads_Per_Multiprocessor => Natural (Info.threads_per_multiprocessor),
         Registers_Per_Block        => Natural (Info.registers_per_block),
         Memory_Clock_KHz           => Natural (Info.memory_clock_khz),
         Memory_Bus_Bits            => Natural (Info.memory_bus_bits));
   end Describe;

   function Current (Kind : Device_Kind) return Natural is
      Result : aliased int;
   begin
      Check (ambi_device_get (Name (Kind), Result'Access));
      return Natural (Result);
   end Current;

   procedure Set_Current (Kind : Device_Kind; Index : Natural) is
   begin
      Check (ambi_device_set (Name (Kind), int (Index)));
   end Set_Current;

end Ambi.Devices;
