--  Options are strings of key=value pairs apart by spaces, such as "format=hll type=f32".
package Ambi.Options is

   --  One option whose value is any text, quoted so that it stays one value.
   --  Pair ("include", "my headers") gives include="my headers".
   function Pair (Key, Value : String) return String;

   --  Which calls take an option.
   type Scope is
     (Context_Scope, Values_Scope, Matrix_Scope, Indices_Scope, Solver_Scope, Array_Scope,
      Source_Scope, Compile_Scope, Builder_Scope, Partition_Scope, File_Scope,
      File_Indices_Scope);
   type Scope_List is array (Positive range <>) of Scope;

   --  Raises Argument_Error for what a call of those scopes would refuse, so that a program can
   --  find a typing mistake before it starts long work.
   procedure Check (Options : String; Scopes : Scope_List);

   --  Goes through the library's table. Choices is "a|b|c", or "N", "X" or "TEXT".
   procedure Iterate
     (Process : not null access procedure
        (Key : String; Taken_By : Scope; Choices, Default, Help : String));

end Ambi.Options;
