with Ada.Strings.Unbounded;
with Interfaces.C;

with Ambi.Calls;
with Ambi.Thin;

package body Ambi.Options is
   use Calls, Thin;
   use type Interfaces.C.int;

   function Pair (Key, Value : String) return String is
      use Ada.Strings.Unbounded;
      Quoted : Unbounded_String;
   begin
      for Letter of Value loop
         if Letter in '"' | '\' then
            Append (Quoted, '\');
         end if;
         Append (Quoted, Letter);
      end loop;
      return Key & "=""" & To_String (Quoted) & """";
   end Pair;

   function Flag (Each : Scope) return Interfaces.C.int is (2**Scope'Pos (Each));

   procedure Check (Options : String; Scopes : Scope_List) is
      Flags : Interfaces.C.int := 0;
   begin
      for Each in Scope loop
         if (for some Given of Scopes => Given = Each) then
            Flags := Flags + Flag (Each);
         end if;
      end loop;
      Check (ambi_options_check (To_C (Options), Flags));
   end Check;

   procedure Iterate
     (Process : not null access procedure
        (Key : String; Taken_By : Scope; Choices, Default, Help : String))
   is
      Index : Interfaces.C.int := 0;
   begin
      while ambi_option_at (Index) /= null loop
         declare
            Option : constant ambi_option := ambi_option_at (Index).all;
         begin
            for Each in Scope loop
               if Interfaces.C.int (Option.scope) / Flag (Each) mod 2 = 1 then
                  Process
                    (To_Ada (Option.key), Each, To_Ada (Option.values), To_Ada (Option.fallback),
                     To_Ada (Option.help));
               end if;
            end loop;
         end;
         Index := Index + 1;
      end loop;
   end Iterate;

end Ambi.Options;
