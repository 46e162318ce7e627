--  Runs the tests of one topic on the device that AMBI_DEVICE names. The topic "device" only asks
--  whether that works.

with Ada.Command_Line; use Ada.Command_Line;
with Ada.Environment_Variables;
with Ada.Text_IO;

with Ambi.Contexts;

with Checks;
with Sentinel;
with Test_Arrays;
with Test_Grids;
with Test_Kernels;
with Test_Matrices;
with Test_Runtime;
with Test_Solvers;

procedure Ada_Tests is
   type Topic is (Device, Arrays, Grids, Kernels, Matrices, Runtime, Solvers);
begin
   begin
      Ambi.Contexts.Synchronize;
   exception
      when Error : Ambi.Device_Error =>
         Ada.Text_IO.Put_Line ("skipped: " & Ambi.Full_Message (Error));
         Set_Exit_Status
           (if Ada.Environment_Variables.Exists ("AMBI_REQUIRE_DEVICE") then Failure else 77);
         return;
   end;
   Sentinel.Post;
   case Topic'Value (Argument (1)) is
      when Device => return;
      when Arrays => Test_Arrays;
      when Grids => Test_Grids;
      when Kernels => Test_Kernels;
      when Matrices => Test_Matrices;
      when Runtime => Test_Runtime;
      when Solvers => Test_Solvers;
   end case;
   Checks.Expect (Sentinel.Is_All_Released);
   Set_Exit_Status (if Checks.Have_Passed then Success else Failure);
end Ada_Tests;
