with Ambi.Calls;

package body Ambi.Loans is
   use Calls, Thin;

   function Borrow
     (Self : in out Loan; Source : ambi_array_Pointer; Side : ambi_side; Mode : ambi_access)
      return System.Address
   is
      Start : aliased System.Address;
   begin
      Finalize (Self);
      Check (ambi_array_view (Source, 0, ambi_array_length (Source), Self.View'Access));
      Check (ambi_array_lend (Self.View, Side, Mode, Start'Access));
      return Start;
   end Borrow;

   overriding procedure Finalize (Self : in out Loan) is
   begin
      ambi_array_destroy (Self.View);
      Self.View := null;
   end Finalize;

end Ambi.Loans;
