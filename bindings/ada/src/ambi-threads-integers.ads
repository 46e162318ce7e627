--  Atomics and shuffles, of a type that is stored in 32 or 64 bits. Atomic sums wrap, unchecked.
generic
   type Number is range <>;
package Ambi.Threads.Integers with Preelaborate is
   pragma Compile_Time_Error (Number'Object_Size not in 32 | 64, "it needs 32 or 64 bits");

   --  The functions return what Target held before.
   function Atomic
     (How : Atomic_Operation; Target : not null access Number; Value : Number) return Number
     with Inline_Always;
   procedure Atomic (How : Atomic_Operation; Target : not null access Number; Value : Number)
     with Inline_Always;
   function Compare_Exchange
     (Target : not null access Number; Expected, Value : Number) return Number
     with Inline_Always;

   --  All of the warp's living threads must call it.
   function Shuffle (Value : Number; Source : Shuffle_Source; Lane : Natural) return Number
     with Inline_Always;

end Ambi.Threads.Integers;
