with Interfaces.C;

with Ambi.Calls;
with Ambi.Loans;

package body Ambi.Matrices.Assembly is
   use Calls, Thin;

   subtype int64 is Interfaces.Integer_64;

   procedure Check_Indices (Major, Minor : Span) is
   begin
      if Major.Kind not in I32 | I64 or else Minor.Kind /= Major.Kind then
         raise Argument_Error
           with "the indices are of kinds " & Element_Kind'Image (Major.Kind) & " and "
                & Element_Kind'Image (Minor.Kind) & "; both must be I32, or both I64";
      end if;
   end Check_Indices;

   function Assemble
     (Given                : Form;
      Rows, Columns        : Natural;
      Major, Minor, Values : Span;
      Offset               : not null access function (Index : Natural) return Long_Long_Integer;
      Options              : String;
      Context              : ambi_context_Pointer) return Matrix
   is
      Lines  : constant Natural := (if Given = CSC then Columns else Rows);
      Text   : constant Interfaces.C.char_array := To_C (From_One (Options));
      Result : Matrix;
      Place  : constant References.Slot := References.Fresh (Result.Reference);
   begin
      Check_Indices (Major, Minor);
      Check_Length ("the indices", Minor.Length, Values.Length);
      if Given = Triplets then
         Check_Length ("Row_Indices", Major.Length, Values.Length);
         Check
           (ambi_matrix_from_triplets
              (Context, int64 (Rows), int64 (Columns), To_C (Values.Length), To_C (Major.Kind),
               Major.Start, Minor.Start, To_C (Values.Kind), Values.Start, Text, Place));
         return Result;
      end if;

      --  C takes the number of values from the offsets, and would read past a shorter array.
      Check_Length ("Offsets", Major.Length, Element_Count (Lines) + 1);
      if Offset (Lines) /= Offset (0) + Values.Length then
         raise Constraint_Error
           with "Offsets run from " & Image (Offset (0)) & " to " & Image (Offset (Lines))
                & ", but there are " & Image (Values.Length) & " values";
      end if;
      if Given = CSR then
         Check
           (ambi_matrix_from_csr
              (Context, int64 (Rows), int64 (Columns), To_C (Major.Kind), Major.Start, Minor.Start,
               To_C (Values.Kind), Values.Start, Text, Place));
      else
         Check
           (ambi_matrix_from_csc
              (Context, int64 (Rows), int64 (Columns), To_C (Major.Kind), Major.Start, Minor.Start,
               To_C (Values.Kind), Values.Start, Text, Place));
      end if;
      return Result;
   end Assemble;

   procedure Check_Export (A : Matrix; Offsets, Column_Indices, Values : Span) is
   begin
      Check_Indices (Offsets, Column_Indices);
      Check_Length ("Offsets", Offsets.Length, Element_Count (A.Rows) + 1);
      Check_Length ("Column_Indices", Column_Indices.Length, A.Entries);
      Check_Length ("Values", Values.Length, A.Entries);
      if Values.Kind /= A.Kind then
         raise Argument_Error
           with "Values is of kind " & Element_Kind'Image (Values.Kind) & ", and the matrix of "
                & Element_Kind'Image (A.Kind);
      end if;
   end Check_Export;

   procedure Export (A : Matrix; Offsets, Column_Indices, Values : Span; Options : String) is
   begin
      Check_Export (A, Offsets, Column_Indices, Values);
      Check
        (ambi_matrix_export_csr
           (A.Handle, To_C (Offsets.Kind), Offsets.Start, Column_Indices.Start, Values.Start,
            To_C (From_One (Options))));
   end Export;

   function Borrow
     (Loan : in out Loans.Loan; Source : Vector; Mode : ambi_access; Owner : ambi_context_Pointer)
      return Span is
   begin
      if ambi_array_context (Source.Handle) /= Owner then
         raise Argument_Error with "the arguments belong to different contexts";
      end if;
      return (Loans.Borrow (Loan, Source.Handle, AMBI_DEVICE, Mode), Source.Length, Source.Kind);
   end Borrow;

   function From_Device
     (Given : Form; Rows, Columns : Natural; Major, Minor, Values : Vector; Options : String)
      return Matrix
   is
      function Offset (Index : Natural) return Long_Long_Integer is
         Narrow : aliased Interfaces.Integer_32;
         Wide   : aliased int64;
      begin
         if Major.Kind = I32 then
            Check (ambi_array_read (Major.Handle, int64 (Index), 1, Narrow'Address));
            return Long_Long_Integer (Narrow);
         end if;
         Check (ambi_array_read (Major.Handle, int64 (Index), 1, Wide'Address));
         return Long_Long_Integer (Wide);
      end Offset;

      Owner : constant ambi_context_Pointer := ambi_array_context (Values.Handle);
      Held  : array (1 .. 3) of Loans.Loan;
      Spans : constant array (1 .. 3) of Span :=
        (Borrow (Held (1), Major, AMBI_READ, Owner),
         Borrow (Held (2), Minor, AMBI_READ, Owner),
         Borrow (Held (3), Values, AMBI_READ, Owner));
   begin
      return
        Assemble
          (Given, Rows, Columns, Spans (1), Spans (2), Spans (3), Offset'Access, Options, Owner);
   end From_Device;

   function From_CSR
     (Rows, Columns : Natural; Offsets, Column_Indices, Values : Vector; Options : String := "")
      return Matrix
   is (From_Device (CSR, Rows, Columns, Offsets, Column_Indices, Values, Options));

   function From_CSC
     (Rows, Columns : Natural; Offsets, Row_Indices, Values : Vector; Options : String := "")
      return Matrix
   is (From_Device (CSC, Rows, Columns, Offsets, Row_Indices, Values, Options));

   function From_Triplets
     (Rows, Columns : Natural; Row_Indices, Column_Indices, Values : Vector; Options : String := "")
      return Matrix
   is (From_Device (Triplets, Rows, Columns, Row_Indices, Column_Indices, Values, Options));

   --  Lent for writing alone, an array would lose its values if the call then failed.
   procedure To_CSR (A : Matrix; Offsets, Column_Indices, Values : Vector; Options : String := "")
   is
      Owner : constant ambi_context_Pointer := ambi_matrix_context (A.Handle);
      Held  : array (1 .. 3) of Loans.Loan;
      Spans : constant array (1 .. 3) of Span :=
        (Borrow (Held (1), Offsets, AMBI_READ_WRITE, Owner),
         Borrow (Held (2), Column_Indices, AMBI_READ_WRITE, Owner),
         Borrow (Held (3), Values, AMBI_READ_WRITE, Owner));
   begin
      Export (A, Spans (1), Spans (2), Spans (3), Options);
   end To_CSR;

end Ambi.Matrices.Assembly;
