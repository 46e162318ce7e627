with Interfaces;
with System;

with Ambi.Contexts; use Ambi.Contexts;
with Ambi.Devices;  use Ambi.Devices;
with Ambi.Memory;
with Ambi.Thin;     use Ambi.Thin;

with Checks; use Checks;

package body Sentinel is
   use type System.Address;

   Block   : aliased String (1 .. 4096) with Alignment => 256;
   Is_Held : Boolean := False;

   function Allocate
     (Unused_Kind : ambi_memory_kind; Unused_Bytes : Interfaces.Integer_64; User : System.Address)
      return System.Address
   is (User)
   with Convention => C;

   procedure Release
     (Unused_Kind  : ambi_memory_kind;
      Start        : System.Address;
      Unused_Bytes : Interfaces.Integer_64;
      User         : System.Address)
   with Convention => C;

   procedure Release
     (Unused_Kind  : ambi_memory_kind;
      Start        : System.Address;
      Unused_Bytes : Interfaces.Integer_64;
      User         : System.Address) is
   begin
      Is_Held := Start /= User;
   end Release;

   procedure Post is
      Allocator : aliased constant ambi_allocator :=
        (Allocate'Access, Release'Access, Block'Address);
   begin
      if Default.Kind /= CUDA then
         Expect (ambi_memory_set_allocator (Default.Handle, Allocator'Access) = AMBI_OK);
         Is_Held := Ambi.Memory.Malloc_Pinned (1) = Block'Address;
         Expect (Is_Held and ambi_memory_set_allocator (Default.Handle, null) = AMBI_OK);
      end if;
   end Post;

   function Is_All_Released return Boolean is
   begin
      Set_Default (Create ("cpu"));
      return not Is_Held;
   end Is_All_Released;

end Sentinel;
