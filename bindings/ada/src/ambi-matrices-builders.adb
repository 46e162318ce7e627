with Interfaces.C;
with System;

package body Ambi.Matrices.Builders is
   use Calls, Thin;

   subtype int64 is Interfaces.Integer_64;

   function Handle (Self : Builder) return ambi_builder_Pointer is
     (Builder_References.Handle (Self.Reference));

   function Create
     (Rows, Columns : Natural;
      Kind          : Scalar_Kind := F64;
      Options       : String := "";
      Context       : Contexts.Context := Contexts.Default) return Builder is
   begin
      return Result : Builder do
         Result.Holds := (if Kind in F32 | F64 then F64 else C128);
         Check
           (ambi_builder_create
              (Context.Handle, int64 (Rows), int64 (Columns), To_C (Result.Holds),
               To_C (From_One ("type=" & Element_Kind'Image (Kind) & " " & Options)),
               Builder_References.Fresh (Result.Reference)));
      end return;
   end Create;

   procedure Add (Self : Builder; Row, Column : Integer; Value : Long_Float) is
   begin
      Check
        (ambi_builder_add (Self.Handle, int64 (Row), int64 (Column), Interfaces.C.double (Value)));
   end Add;

   procedure Add (Self : Builder; Row, Column : Integer; Value : Complex) is
      Given : aliased constant Scalar := To_Scalar (Value, Self.Holds);
   begin
      Check (ambi_builder_add_general (Self.Handle, int64 (Row), int64 (Column), Given'Address));
   end Add;

   procedure Add_Element (Self : Builder; Rows, Columns : Index_Array; Values : System.Address) is
   begin
      Check
        (ambi_builder_add_elements
           (Self.Handle, 1, Rows'Length, Columns'Length, AMBI_I32, Rows'Address, Columns'Address,
            Values));
   end Add_Element;

   procedure Add (Self : Builder; Rows, Columns : Index_Array; Values : Real_Matrix) is
   begin
      if Self.Holds = C128 then
         Add (Self, Rows, Columns, Compose_From_Cartesian (Values));
      else
         Check_Length ("Rows", Rows'Length, Values'Length (1));
         Check_Length ("Columns", Columns'Length, Values'Length (2));
         Add_Element (Self, Rows, Columns, Values'Address);
      end if;
   end Add;

   procedure Add (Self : Builder; Rows, Columns : Index_Array; Values : Complex_Matrix) is
   begin
      if Self.Holds /= C128 then
         raise Argument_Error with "the element is complex, and the builder is real";
      end if;
      Check_Length ("Rows", Rows'Length, Values'Length (1));
      Check_Length ("Columns", Columns'Length, Values'Length (2));
      Add_Element (Self, Rows, Columns, Values'Address);
   end Add;

   procedure Add_Pattern (Self : Builder; Rows, Columns : Index_Array) is
   begin
      Add_Element (Self, Rows, Columns, System.Null_Address);
   end Add_Pattern;

   function Assemble (Self : Builder) return Matrix is
   begin
      return Result : Matrix do
         Check (ambi_builder_assemble (Self.Handle, References.Fresh (Result.Reference)));
      end return;
   end Assemble;

   procedure Clear (Self : Builder) is
   begin
      Check (ambi_builder_clear (Self.Handle));
   end Clear;

   procedure Reassemble (Self : Builder; A : Matrix) is
   begin
      Check (ambi_builder_reassemble (Self.Handle, A.Handle));
   end Reassemble;

end Ambi.Matrices.Builders;
