with Ada.Finalization;
with System;

with Ambi.Thin;

--  One side of an array, borrowed until the loan goes out of scope. The loan keeps the memory
--  alive, also if the array is deallocated meanwhile.
private package Ambi.Loans is

   type Loan is limited private;

   function Borrow
     (Self   : in out Loan;
      Source : Thin.ambi_array_Pointer;
      Side   : Thin.ambi_side;
      Mode   : Thin.ambi_access) return System.Address;

private

   type Loan is new Ada.Finalization.Limited_Controlled with record
      View : aliased Thin.ambi_array_Pointer;
   end record;

   overriding procedure Finalize (Self : in out Loan);

end Ambi.Loans;
