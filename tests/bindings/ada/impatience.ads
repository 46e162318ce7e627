with Ambi.Contexts;

--  A progress handler must be at library level.
package Impatience is
   Fed_Up : exception;
   Latest : Ambi.Contexts.Progress;

   procedure Complain (Report : Ambi.Contexts.Progress);
end Impatience;
