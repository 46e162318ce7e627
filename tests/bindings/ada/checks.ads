with Ada.Exceptions;
with GNAT.Source_Info;

with Ambi;

package Checks is

   --  These report a failure with its line, and let the test go on.
   procedure Expect (Holds : Boolean; Where : String := GNAT.Source_Info.Source_Location);
   procedure Expect_Raise
     (Expected : Ada.Exceptions.Exception_Id;
      Saying   : String;
      Action   : not null access procedure;
      Where    : String := GNAT.Source_Info.Source_Location);

   function Have_Passed return Boolean;

   function Close (Actual, Expected : Long_Float; Tolerance : Long_Float := 1.0e-8) return Boolean
   is (abs (Actual - Expected) <= Tolerance);

   --  Count where the device has its own memory, and else 0.
   function If_Separate (Count : Ambi.Element_Count) return Ambi.Element_Count;

   --  A file's name in the working folder, which the tests of other devices do not use.
   function Scratch (Name : String) return String;

end Checks;
