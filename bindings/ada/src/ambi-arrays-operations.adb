with Interfaces.C;

with Ambi.Calls;

package body Ambi.Arrays.Operations is
   use Calls, Thin;

   subtype double is Interfaces.C.double;

   procedure Scale (Alpha : Long_Float; X : Any_Array'Class) is
   begin
      Check (ambi_vector_scale (double (Alpha), X.Handle));
   end Scale;

   procedure Scale (Alpha : Complex; X : Any_Array'Class) is
      Factor : aliased constant Scalar := To_Scalar (Alpha, X.Kind);
   begin
      Check (ambi_vector_scale_general (Factor'Address, X.Handle));
   end Scale;

   procedure Axpby
     (Alpha : Long_Float; X : Any_Array'Class; Beta : Long_Float; Y : Any_Array'Class) is
   begin
      Check_Length ("Y", Y.Length, X.Length);
      Check (ambi_vector_axpby (double (Alpha), X.Handle, double (Beta), Y.Handle));
   end Axpby;

   procedure Axpby (Alpha : Complex; X : Any_Array'Class; Beta : Complex; Y : Any_Array'Class) is
      Of_X : aliased constant Scalar := To_Scalar (Alpha, X.Kind);
      Of_Y : aliased constant Scalar := To_Scalar (Beta, X.Kind);
   begin
      Check_Length ("Y", Y.Length, X.Length);
      Check (ambi_vector_axpby_general (Of_X'Address, X.Handle, Of_Y'Address, Y.Handle));
   end Axpby;

   procedure Multiply_Elements (X, Y, Z : Any_Array'Class) is
   begin
      Check_Length ("Y", Y.Length, X.Length);
      Check_Length ("Z", Z.Length, X.Length);
      Check (ambi_vector_multiply (X.Handle, Y.Handle, Z.Handle));
   end Multiply_Elements;

   function Dot (X, Y : Any_Array'Class) return Long_Float is
      Result : aliased double;
   begin
      Check_Length ("Y", Y.Length, X.Length);
      Check (ambi_vector_dot (X.Handle, Y.Handle, Result'Access));
      return Long_Float (Result);
   end Dot;

   function Complex_Dot (X, Y : Any_Array'Class) return Complex is
      Result : aliased Scalar;
   begin
      if X.Kind not in C64 | C128 then
         return (Dot (X, Y), 0.0);
      end if;
      Check_Length ("Y", Y.Length, X.Length);
      Check (ambi_vector_dot_general (X.Handle, Y.Handle, Result'Address));
      return
        (if X.Kind = C64 then (Long_Float (Result.Single_Re), Long_Float (Result.Single_Im))
         else (Result.Re, Result.Im));
   end Complex_Dot;

   function Norm (X : Any_Array'Class; Kind : Vector_Norm := Two) return Long_Float is
      Result : aliased double;
   begin
      Check (ambi_vector_norm (X.Handle, Vector_Norm'Pos (Kind), Result'Access));
      return Long_Float (Result);
   end Norm;

   procedure Write_File (X : Any_Array'Class; Path : String) is
   begin
      Check (ambi_vector_write (X.Handle, To_C (Path)));
   end Write_File;

end Ambi.Arrays.Operations;
