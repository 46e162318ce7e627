with Ada.Strings.Fixed;
with Ada.Text_IO;

with Ambi.Contexts;
with Ambi.Devices;

package body Checks is
   use Ada.Exceptions, Ambi.Devices;

   Passed, Failed : Natural := 0;

   procedure Expect (Holds : Boolean; Where : String := GNAT.Source_Info.Source_Location) is
   begin
      if Holds then
         Passed := Passed + 1;
      else
         Failed := Failed + 1;
         Ada.Text_IO.Put_Line (Where & ": failed");
      end if;
   end Expect;

   procedure Expect_Raise
     (Expected : Exception_Id;
      Saying   : String;
      Action   : not null access procedure;
      Where    : String := GNAT.Source_Info.Source_Location) is
   begin
      Action.all;
      Expect (False, Where & ": nothing was raised");
   exception
      when Error : others =>
         Expect
           (Exception_Identity (Error) = Expected
            and then Ada.Strings.Fixed.Index (Ambi.Full_Message (Error), Saying) > 0,
            Where & ": " & Exception_Information (Error));
   end Expect_Raise;

   function Have_Passed return Boolean is (Passed > 0 and Failed = 0);

   function If_Separate (Count : Ambi.Element_Count) return Ambi.Element_Count is
      Kind : constant Device_Kind := Ambi.Contexts.Kind;
   begin
      return (if Kind = CPU then 0 else Count);
   end If_Separate;

   function Scratch (Name : String) return String is
     (Device_Kind'Image (Ambi.Contexts.Kind) & "_" & Name);

end Checks;
