with Ada.Unchecked_Deallocation;

package body Ambi.Handles is
   use System.Atomic_Counters;

   function Fresh (Self : in out Reference) return Slot is
   begin
      Finalize (Self);
      Self.Shared := new Cell;
      return Self.Shared.Handle'Access;
   end Fresh;

   function Fresh (Self : in out Reference; Keeping : Companion) return Slot is
      Place : constant Slot := Fresh (Self);
   begin
      Self.Shared.Kept := Keeping;
      return Place;
   end Fresh;

   function Handle_Or_None (Self : Reference) return Pointer is
     (if Self.Shared = null then None else Self.Shared.Handle);

   procedure Require (Self : Reference) is
   begin
      if Handle_Or_None (Self) = None then
         raise Constraint_Error with "the " & Noun & " was never made, or is deallocated";
      end if;
   end Require;

   function Handle (Self : Reference) return Pointer is
   begin
      Require (Self);
      return Self.Shared.Handle;
   end Handle;

   function Kept (Self : Reference) return Companion is
   begin
      Require (Self);
      return Self.Shared.Kept;
   end Kept;

   procedure Release (Self : in out Reference) is
   begin
      if Self.Shared /= null then
         Destroy (Self.Shared.Handle);
         Self.Shared.Handle := None;
         Finalize (Self);
      end if;
   end Release;

   overriding procedure Adjust (Self : in out Reference) is
   begin
      if Self.Shared /= null then
         Increment (Self.Shared.Users);
      end if;
   end Adjust;

   overriding procedure Finalize (Self : in out Reference) is
      procedure Free is new Ada.Unchecked_Deallocation (Cell, Cell_Access);
      Shared : Cell_Access := Self.Shared;
   begin
      Self.Shared := null;
      if Shared /= null and then Decrement (Shared.Users) then
         Destroy (Shared.Handle);
         Free (Shared);
      end if;
   end Finalize;

end Ambi.Handles;
