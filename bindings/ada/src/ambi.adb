with Interfaces.C.Strings;

with Ambi.Thin;

package body Ambi is
   use Interfaces.C.Strings;

   function Full_Message (Failure : Ada.Exceptions.Exception_Occurrence) return String is
      Kept   : constant String := Ada.Exceptions.Exception_Message (Failure);
      Latest : constant String := Value (Thin.ambi_last_error);
      Is_Cut : constant Boolean :=
        Kept'Length in 1 .. Latest'Length - 1
        and then Latest (Latest'First .. Latest'First + Kept'Length - 1) = Kept;
   begin
      return (if Is_Cut then Latest else Kept);
   end Full_Message;

   function Version return String is (Value (Thin.ambi_version));

end Ambi;
