package body Impatience is
   procedure Complain (Report : Ambi.Contexts.Progress) is
   begin
      Latest := Report;
      raise Fed_Up with "too slow";
   end Complain;
end Impatience;
