with Interfaces.C;
with System;

with Ambi.Calls;
with Ambi.Handles;

--  Counted blocks of host memory, for what must not go on the stack or must outlive its scope.
private package Ambi.Blocks is

   procedure Free (Start : System.Address) with Import, Convention => C, External_Name => "free";

   package References is
     new Handles (System.Address, System.Null_Address, Free, "block", Calls.Nothing);

   subtype Block is References.Reference;

   --  Gives Self new memory, aligned for any element, and returns its start.
   function Allocate (Self : in out Block; Bytes : Byte_Count) return System.Address;

   function Start (Self : Block) return System.Address renames References.Handle;

private

   function Aligned_Allocate (Alignment, Bytes : Interfaces.C.size_t) return System.Address
   with Import, Convention => C, External_Name => "aligned_alloc";

end Ambi.Blocks;
