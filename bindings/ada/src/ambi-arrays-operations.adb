with Interfaces.C;

with Ambi.Calls;

package body Ambi.Arrays.Operations is
   use Calls, Thin;

   subtype double is Interfaces.C.double;

   --  Elements meet as they lie in memory, so two tables must lie alike.
   procedure Check_Alike (Name : String; Other, X : Any_Array'Class) is
      use type Interfaces.C.int, Interfaces.Integer_64;

      Its  : constant ambi_shape := ambi_array_shape (Other.Handle).all;
      Ours : constant ambi_shape := ambi_array_shape (X.Handle).all;
   begin
      Check_Length (Name, Other.Length, X.Length);
      if Its.rank = 2 and Ours.rank = 2 then
         Check_Length
           (Name & "'s columns", Element_Count (Its.extents (0)), Element_Count (Ours.extents (0)));
         if Its.order /= Ours.order and Its.extents (0) > 1 and Its.extents (1) > 1 then
            raise Constraint_Error
              with "of X and " & Name & ", one lies by rows and one by columns";
         end if;
      end if;
   end Check_Alike;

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
      Check_Alike ("Y", Y, X);
      Check (ambi_vector_axpby (double (Alpha), X.Handle, double (Beta), Y.Handle));
   end Axpby;

   procedure Axpby (Alpha : Complex; X : Any_Array'Class; Beta : Complex; Y : Any_Array'Class) is
      Of_X : aliased constant Scalar := To_Scalar (Alpha, X.Kind);
      Of_Y : aliased constant Scalar := To_Scalar (Beta, X.Kind);
   begin
      Check_Alike ("Y", Y, X);
      Check (ambi_vector_axpby_general (Of_X'Address, X.Handle, Of_Y'Address, Y.Handle));
   end Axpby;

   procedure Multiply_Elements (X, Y, Z : Any_Array'Class) is
   begin
      Check_Alike ("Y", Y, X);
      Check_Alike ("Z", Z, X);
      Check (ambi_vector_multiply (X.Handle, Y.Handle, Z.Handle));
   end Multiply_Elements;

   function Dot (X, Y : Any_Array'Class) return Long_Float is
      Result : aliased double;
   begin
      Check_Alike ("Y", Y, X);
      Check (ambi_vector_dot (X.Handle, Y.Handle, Result'Access));
      return Long_Float (Result);
   end Dot;

   function Complex_Dot (X, Y : Any_Array'Class) return Complex is
      Result : aliased Scalar;
   begin
      if X.Kind not in C64 | C128 then
         return (Dot (X, Y), 0.0);
      end if;
      Check_Alike ("Y", Y, X);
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
