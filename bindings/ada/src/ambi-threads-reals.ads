--  Atomics and shuffles, of a type that is stored in 32 or 64 bits.
generic
   type Number is digits <>;
package Ambi.Threads.Reals with Preelaborate is
   pragma Compile_Time_Error (Number'Object_Size not in 32 | 64, "it needs 32 or 64 bits");

   --  The function returns what Target held before.
   function Atomic
     (How : Atomic_Operation; Target : not null access Number; Value : Number) return Number
     with Inline_Always;
   procedure Atomic (How : Atomic_Operation; Target : not null access Number; Value : Number)
     with Inline_Always;

   --  All of the warp's living threads must call it.
   function Shuffle (Value : Number; Source : Shuffle_Source; Lane : Natural) return Number
     with Inline_Always;

end Ambi.Threads.Reals;
