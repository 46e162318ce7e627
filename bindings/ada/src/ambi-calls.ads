with Ada.Exceptions;
with Ada.Numerics.Long_Complex_Types; use Ada.Numerics.Long_Complex_Types;
with Interfaces.C.Strings;

with Ambi.Thin;

--  What calls into C have in common: failures, text and numbers.
private package Ambi.Calls is

   type Nothing is null record;

   --  Raises what a callback has raised during the call, or else the exception for Status.
   procedure Check (Status : Thin.ambi_status);

   --  An exception must not unwind through C. A callback leaves it here, for this task's next
   --  Check. The first one counts.
   procedure Defer (Failure : Ada.Exceptions.Exception_Occurrence);

   --  Raises Constraint_Error unless the two are equal.
   procedure Check_Length (What : String; Actual, Expected : Element_Count);

   --  C would take a NUL for the end, so that raises Argument_Error.
   function To_C (Text : String) return Interfaces.C.char_array;

   --  Null gives "".
   function To_Ada (Text : Interfaces.C.Strings.chars_ptr) return String;

   function To_C (Number : Long_Long_Integer) return Interfaces.Integer_64 is
     (Interfaces.Integer_64 (Number));
   function To_C (Kind : Element_Kind) return Thin.ambi_type is
     (Thin.ambi_type (Element_Kind'Pos (Kind)));
   function To_Ada (Kind : Thin.ambi_type) return Element_Kind is (Element_Kind'Val (Kind));

   --  With no space in front.
   function Image (Number : Long_Long_Integer) return String;

   --  One element of a scalar kind, for C's general forms.
   type Scalar (Is_Single : Boolean := False) is record
      case Is_Single is
         when True =>
            Single_Re, Single_Im : Float;
         when False =>
            Re, Im : Long_Float;
      end case;
   end record
   with Convention => C, Unchecked_Union;

   --  Raises Argument_Error rather than drop an imaginary part, or overflow.
   function To_Scalar (Value : Complex; Kind : Element_Kind) return Scalar;

end Ambi.Calls;
