package body Ambi.Blocks is

   function Allocate (Self : in out Block; Bytes : Byte_Count) return System.Address is
      use type Interfaces.C.size_t, System.Address;

      --  The widest of CUDA's vector types needs 32.
      Alignment : constant := 64;
      Place     : constant References.Slot := References.Fresh (Self);
   begin
      Place.all :=
        Aligned_Allocate (Alignment, (Interfaces.C.size_t (Bytes) / Alignment + 1) * Alignment);
      if Place.all = System.Null_Address then
         raise Memory_Error with "the host has no memory for " & Calls.Image (Bytes) & " bytes";
      end if;
      return Place.all;
   end Allocate;

end Ambi.Blocks;
