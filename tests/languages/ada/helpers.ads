--  Unmarked code, which serves the kernels of another package and the host alike.
package Helpers is
   function Smoothed (Left, Middle, Right : Float) return Float;
   procedure Greet;
end Helpers;
