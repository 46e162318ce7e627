private with Ada.Finalization;
private with System.Atomic_Counters;

--  Counted references to an object of the C library.
private generic
   type Pointer is private;
   None : Pointer;
   with procedure Destroy (Handle : Pointer);
   Noun : String;

   --  What must outlive the object.
   type Companion is private;
package Ambi.Handles is

   type Reference is private;
   type Slot is access all Pointer;

   --  Makes Self the one reference to a new object, and gives the place for its handle. Whatever
   --  a call leaves there is destroyed in the end, also if an exception comes between.
   function Fresh (Self : in out Reference) return Slot;
   function Fresh (Self : in out Reference; Keeping : Companion) return Slot;

   function Handle_Or_None (Self : Reference) return Pointer;

   --  These three raise Constraint_Error if there is no object.
   procedure Require (Self : Reference);
   function Handle (Self : Reference) return Pointer;
   function Kept (Self : Reference) return Companion;

   --  Destroys the object now. Its other references are left with none.
   procedure Release (Self : in out Reference);

private

   type Cell is limited record
      Users  : System.Atomic_Counters.Atomic_Counter;
      Handle : aliased Pointer := None;
      Kept   : Companion;
   end record;

   type Cell_Access is access Cell;

   --  The last reference frees a cell, so GNAT need keep no list of them under a lock.
   pragma No_Heap_Finalization (Cell_Access);

   type Reference is new Ada.Finalization.Controlled with record
      Shared : Cell_Access;
   end record;

   overriding procedure Adjust (Self : in out Reference);
   overriding procedure Finalize (Self : in out Reference);

end Ambi.Handles;
