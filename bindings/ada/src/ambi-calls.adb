with Ada.Strings.Fixed;
with Ada.Unchecked_Deallocation;

package body Ambi.Calls is
   use Ada.Exceptions;
   use Thin;

   Deferred : Exception_Occurrence_Access := null;
   pragma Thread_Local_Storage (Deferred);

   procedure Defer (Failure : Exception_Occurrence) is
   begin
      if Deferred = null then
         Deferred := Save_Occurrence (Failure);
      end if;
   end Defer;

   procedure Raise_Deferred is
      procedure Free is
        new Ada.Unchecked_Deallocation (Exception_Occurrence, Exception_Occurrence_Access);
      Failure : Exception_Occurrence;
   begin
      Save_Occurrence (Failure, Deferred.all);
      Free (Deferred);
      Reraise_Occurrence (Failure);
   end Raise_Deferred;

   function Exception_For (Status : ambi_status) return Exception_Id is
     (case Status is
         when AMBI_NOT_CONVERGED  => Not_Converged'Identity,
         when AMBI_ERROR_ARGUMENT => Argument_Error'Identity,
         when AMBI_ERROR_FILE     => File_Error'Identity,
         when AMBI_ERROR_LIMIT    => Limit_Error'Identity,
         when AMBI_ERROR_LENT     => Lent_Error'Identity,
         when AMBI_ERROR_MEMORY   => Memory_Error'Identity,
         when AMBI_ERROR_DEVICE   => Device_Error'Identity,
         when AMBI_ERROR_COMPILE  => Compile_Error'Identity,
         when AMBI_ERROR_CHECK    => Constraint_Error'Identity,
         when others              => System_Error'Identity);

   procedure Check (Status : ambi_status) is
   begin
      if Deferred /= null then
         Raise_Deferred;
      elsif Status /= AMBI_OK then
         Raise_Exception (Exception_For (Status), To_Ada (ambi_last_error));
      end if;
   end Check;

   procedure Check_Length (What : String; Actual, Expected : Element_Count) is
   begin
      if Actual /= Expected then
         raise Constraint_Error
           with "the length of " & What & " is " & Image (Actual) & ", and must be "
                & Image (Expected);
      end if;
   end Check_Length;

   function To_C (Text : String) return Interfaces.C.char_array is
   begin
      if (for some Letter of Text => Letter = ASCII.NUL) then
         raise Argument_Error with "a name, a path, an option or a source holds a NUL; remove it";
      end if;
      return Interfaces.C.To_C (Text);
   end To_C;

   function To_Ada (Text : Interfaces.C.Strings.chars_ptr) return String is
      use Interfaces.C.Strings;
   begin
      return (if Text = Null_Ptr then "" else Value (Text));
   end To_Ada;

   function Image (Number : Long_Long_Integer) return String is
     (Ada.Strings.Fixed.Trim (Long_Long_Integer'Image (Number), Ada.Strings.Left));

   function Narrowed (Value : Long_Float) return Float is
   begin
      if Value'Valid and then abs Value > Long_Float (Float'Last) then
         raise Argument_Error
           with "the scalar " & Long_Float'Image (Value) & " overflows single precision";
      end if;
      return Float (Value);
   end Narrowed;

   function To_Scalar (Value : Complex; Kind : Element_Kind) return Scalar is
   begin
      if Kind in F32 | F64 and then Value.Im /= 0.0 then
         raise Argument_Error with "a scalar has an imaginary part, and the elements are real";
      elsif Kind in F32 | C64 then
         return (True, Narrowed (Value.Re), Narrowed (Value.Im));
      end if;
      return (False, Value.Re, Value.Im);
   end To_Scalar;

end Ambi.Calls;
