with Ada.Numerics.Elementary_Functions;
with Ada.Text_IO;

package body Helpers is

   function Smoothed (Left, Middle, Right : Float) return Float is
     (0.25 * (Left + Right) + 0.5 * Ada.Numerics.Elementary_Functions.Sin (Middle));

   procedure Greet is
   begin
      Ada.Text_IO.Put_Line ("no kernel reaches this" & Long_Long_Float'Image (1.0));
   exception
      when Ada.Text_IO.Device_Error =>
         null;
   end Greet;

end Helpers;
