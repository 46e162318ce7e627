package body Ambi.Threads.Reals is
   subtype Base is Number'Base;

   --  An instance calls only those of its own size.
   Is_Narrow : constant Boolean := Number'Object_Size = 32;

   function Atomic_32 (How : Atomic_Operation; Target : access Number; Value : Base) return Base
     with Import, Convention => C, External_Name => "ambi_atomic_f32";
   function Atomic_64 (How : Atomic_Operation; Target : access Number; Value : Base) return Base
     with Import, Convention => C, External_Name => "ambi_atomic_f64";
   function Shuffle_32 (Source : Shuffle_Source; Value : Base; Lane : Natural) return Base
     with Import, Convention => C, External_Name => "ambi_shuffle_f32";
   function Shuffle_64 (Source : Shuffle_Source; Value : Base; Lane : Natural) return Base
     with Import, Convention => C, External_Name => "ambi_shuffle_f64";

   function Atomic
     (How : Atomic_Operation; Target : not null access Number; Value : Number) return Number
   is (if Is_Narrow then Atomic_32 (How, Target, Value) else Atomic_64 (How, Target, Value));

   procedure Atomic (How : Atomic_Operation; Target : not null access Number; Value : Number) is
      Unused : constant Number := Atomic (How, Target, Value);
   begin
      null;
   end Atomic;

   function Shuffle (Value : Number; Source : Shuffle_Source; Lane : Natural) return Number
   is (if Is_Narrow then Shuffle_32 (Source, Value, Lane) else Shuffle_64 (Source, Value, Lane));

end Ambi.Threads.Reals;
