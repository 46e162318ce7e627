private with System;

--  Matrices from device arrays and back, with no copy to the host. The child Generic_Host does the
--  same with Ada's own arrays.
--
--  Indices are integers of 32 or 64 bits, of one kind in a call, and may come in any order.
--  Duplicates are summed and zeros are kept. The matrix has its own copy of everything.
package Ambi.Matrices.Assembly is

   --  Offsets has Rows + 1 elements.
   function From_CSR
     (Rows, Columns : Natural; Offsets, Column_Indices, Values : Vector; Options : String := "")
      return Matrix;

   --  Offsets has Columns + 1 elements.
   function From_CSC
     (Rows, Columns : Natural; Offsets, Row_Indices, Values : Vector; Options : String := "")
      return Matrix;

   function From_Triplets
     (Rows, Columns : Natural; Row_Indices, Column_Indices, Values : Vector; Options : String := "")
      return Matrix;

   --  With sorted rows. The lengths are A.Rows + 1, A.Entries and A.Entries.
   procedure To_CSR (A : Matrix; Offsets, Column_Indices, Values : Vector; Options : String := "");

private

   type Form is (CSR, CSC, Triplets);

   --  An array in the memory of either side.
   type Span is record
      Start  : System.Address;
      Length : Element_Count;
      Kind   : Element_Kind;
   end record;

   --  Major has the offsets, or the rows of triplets. Offset gives one of those offsets, from 0.
   function Assemble
     (Given                : Form;
      Rows, Columns        : Natural;
      Major, Minor, Values : Span;
      Offset               : not null access function (Index : Natural) return Long_Long_Integer;
      Options              : String;
      Context              : Thin.ambi_context_Pointer) return Matrix;

   procedure Export (A : Matrix; Offsets, Column_Indices, Values : Span; Options : String);

end Ambi.Matrices.Assembly;
