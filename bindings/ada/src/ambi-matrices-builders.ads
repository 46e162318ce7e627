with Ada.Numerics.Long_Complex_Arrays; use Ada.Numerics.Long_Complex_Arrays;
with Ada.Numerics.Long_Real_Arrays;    use Ada.Numerics.Long_Real_Arrays;

private with Ambi.Calls;

--  A builder collects a matrix's entries and elements on the host, in double precision. Whatever
--  adds to it leaves it as it was if it fails.
package Ambi.Matrices.Builders is

   type Builder is tagged private;

   --  Kind is that of the matrices. With the option "below_base=skip", an index under the base
   --  drops its row or column of an element.
   function Create
     (Rows, Columns : Natural;
      Kind          : Scalar_Kind := F64;
      Options       : String := "";
      Context       : Contexts.Context := Contexts.Default) return Builder;

   --  A (Row, Column) := A (Row, Column) + Value
   procedure Add (Self : Builder; Row, Column : Integer; Value : Long_Float);
   procedure Add (Self : Builder; Row, Column : Integer; Value : Complex);

   --  The same for a dense element.
   procedure Add (Self : Builder; Rows, Columns : Index_Array; Values : Real_Matrix);
   procedure Add (Self : Builder; Rows, Columns : Index_Array; Values : Complex_Matrix);

   --  An element of zeros, for Set_Values to replace.
   procedure Add_Pattern (Self : Builder; Rows, Columns : Index_Array);

   --  Leaves the builder as it is.
   function Assemble (Self : Builder) return Matrix;

   --  Forgets all that was added, and keeps the memory.
   procedure Clear (Self : Builder);

   --  Gives A the builder's values, with no new analysis. The builder must hold the indices that A
   --  was assembled from, in the same order.
   procedure Reassemble (Self : Builder; A : Matrix);

   function Handle (Self : Builder) return Thin.ambi_builder_Pointer;

private

   package Builder_References is new Handles
     (Thin.ambi_builder_Pointer, null, Thin.ambi_builder_destroy, "builder", Calls.Nothing);

   type Builder is tagged record
      Reference : Builder_References.Reference;
      Holds     : Scalar_Kind := F64;
   end record;

end Ambi.Matrices.Builders;
