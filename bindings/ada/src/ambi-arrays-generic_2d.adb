with System.Storage_Elements;

with Ambi.Blocks;
with Ambi.Calls;
with Ambi.Loans;

package body Ambi.Arrays.Generic_2D is
   use System.Storage_Elements;

   function Find_Layout is new Layout_Of (Element_Type, Array_Type'Component_Size, Is_Complex);

   Elements : constant Layout := Find_Layout;

   --  A component may be narrower than an object of its type, so lone values travel in this.
   subtype Single is
     Array_Type (Row_Index'First .. Row_Index'First, Column_Index'First .. Column_Index'First);

   --  No attribute tells a type's convention, so this looks where the second row of a 2 by 2 array
   --  starts. With only one row or one column to be had, the two orders are the same.
   function Lies_By_Columns return Boolean is
      Top  : constant Row_Index'Base := Row_Index'First;
      Left : constant Column_Index'Base := Column_Index'First;
   begin
      if Top >= Row_Index'Last or else Left >= Column_Index'Last then
         return False;
      end if;
      declare
         Probe : Array_Type (Top .. Row_Index'Succ (Top), Left .. Column_Index'Succ (Left));
      begin
         return Probe (Probe'Last (1), Left)'Address - Probe (Top, Left)'Address
           = Storage_Offset (Elements.Bytes);
      end;
   end Lies_By_Columns;

   By_Columns : constant Boolean := Lies_By_Columns;

   function Rows (Part : Region) return Bounds is
     (Row_Index'Pos (Part.First_Row), Row_Index'Pos (Part.Last_Row));

   function Columns (Part : Region) return Bounds is
     (Column_Index'Pos (Part.First_Column), Column_Index'Pos (Part.Last_Column));

   --  A line is a row or a column, whichever is contiguous.
   function Lines (Part : Region) return Bounds is
     (if By_Columns then Columns (Part) else Rows (Part));

   function Within_Line (Part : Region) return Bounds is
     (if By_Columns then Rows (Part) else Columns (Part));

   function Whole (Host : Array_Type) return Region is
     (Host'First (1), Host'Last (1), Host'First (2), Host'Last (2));

   function Whole (Self : Device_Array) return Region is
   begin
      Check_Allocated (Self);
      return Self.Whole;
   end Whole;

   function First_Row (Self : Device_Array) return Row_Index'Base is (Whole (Self).First_Row);
   function Last_Row (Self : Device_Array) return Row_Index'Base is (Whole (Self).Last_Row);

   function First_Column (Self : Device_Array) return Column_Index'Base is
     (Whole (Self).First_Column);

   function Last_Column (Self : Device_Array) return Column_Index'Base is
     (Whole (Self).Last_Column);

   procedure Check_Lengths (Target, Source : Region) is
   begin
      Calls.Check_Length ("the source's columns", Length (Rows (Source)), Length (Rows (Target)));
      Calls.Check_Length
        ("the source's rows", Length (Columns (Source)), Length (Columns (Target)));
   end Check_Lengths;

   function Make
     (Part : Region; Storage : Storage_Model; Values : System.Address) return Device_Array
   is
      Widest : constant Region :=
        (Row_Index'First, Row_Index'Last, Column_Index'First, Column_Index'Last);
      Count  : constant Position :=
        Position (Length (Rows (Part))) * Position (Length (Columns (Part)));
   begin
      Check_Within (Rows (Part), Rows (Widest));
      Check_Within (Columns (Part), Columns (Widest));
      return Result : Device_Array do
         Create (Result, Elements, Length (Bounds'(1, Count)), Storage, Values);
         Set_Shape (Result, Rows (Part), Columns (Part), By_Columns);
         Result.Whole := Part;
      end return;
   end Make;

   function Allocate
     (First_Row, Last_Row       : Row_Index'Base;
      First_Column, Last_Column : Column_Index'Base;
      Storage                   : Storage_Model := Mirrored) return Device_Array
   is (Make ((First_Row, Last_Row, First_Column, Last_Column), Storage, System.Null_Address));

   function Allocate_And_Init
     (Source : Array_Type; Storage : Storage_Model := Mirrored) return Device_Array
   is (Make (Whole (Source), Storage, Source'Address));

   --  Host advances by Step bytes an element.
   procedure Move
     (How : Transfer; Self : Device_Array; Part : Region; Host : System.Address; Step : Byte_Count)
   is
      All_Of : constant Region := Whole (Self);
      Pitch  : constant Element_Count := Length (Within_Line (All_Of));
      Start  : constant Element_Count :=
        Offset (Lines (Part), Lines (All_Of)) * Pitch
        + Offset (Within_Line (Part), Within_Line (All_Of));
      Width  : constant Element_Count := Length (Within_Line (Part));
      Count  : constant Element_Count := Length (Lines (Part));
   begin
      if Width = Pitch then
         How (Self, Start, Count * Width, Host);
      elsif Width > 0 then
         for Line in 0 .. Count - 1 loop
            How (Self, Start + Line * Pitch, Width, Host + Storage_Offset (Line * Width * Step));
         end loop;
      end if;
   end Move;

   procedure Assign (Target : Device_Array; Part : Region; Source : Array_Type) is
   begin
      Check_Lengths (Part, Whole (Source));
      Move (Put'Access, Target, Part, Source'Address, Elements.Bytes);
   end Assign;

   procedure Assign (Target : Device_Array; Source : Array_Type) is
   begin
      Assign (Target, Whole (Target), Source => Source);
   end Assign;

   procedure Assign (Target : Device_Array; Part : Region; Value : Element_Type) is
      Host : constant Single := (others => (others => Value));
   begin
      Move (Fill'Access, Target, Part, Host'Address, Step => 0);
   end Assign;

   procedure Assign (Target : Device_Array; Value : Element_Type) is
   begin
      Assign (Target, Whole (Target), Value => Value);
   end Assign;

   procedure Assign (Target : out Array_Type; Source : Device_Array; Part : Region) is
   begin
      Check_Lengths ((Target'First (1), Target'Last (1), Target'First (2), Target'Last (2)), Part);
      Move (Get'Access, Source, Part, Target'Address, Elements.Bytes);
   end Assign;

   procedure Assign (Target : out Array_Type; Source : Device_Array) is
   begin
      Assign (Target, Source, Whole (Source));
   end Assign;

   --  A local array would overflow the stack, and GNAT puts a return object there too.
   function To_Host (Source : Device_Array) return Array_Type is
      Block  : Blocks.Block;
      Start  : constant System.Address := Blocks.Allocate (Block, Source.Length * Elements.Bytes);
      Result : Array_Type
        (Source.First_Row .. Source.Last_Row, Source.First_Column .. Source.Last_Column)
      with Import, Address => Start;
   begin
      Assign (Result, Source);
      return Result;
   end To_Host;

   procedure Copy (Target, Source : Device_Array) is
   begin
      Check_Lengths (Whole (Target), Whole (Source));
      Copy (Any_Array'Class (Target), Any_Array'Class (Source));
   end Copy;

   function Element
     (Self : Device_Array; Row : Row_Index; Column : Column_Index) return Element_Type
   is
      Host : Single;
   begin
      Assign (Host, Self, (Row, Row, Column, Column));
      return Host (Host'First (1), Host'First (2));
   end Element;

   procedure Replace_Element
     (Self : Device_Array; Row : Row_Index; Column : Column_Index; Value : Element_Type) is
   begin
      Assign (Self, (Row, Row, Column, Column), Source => Single'(others => (others => Value)));
   end Replace_Element;

   procedure Query (Self : Device_Array; Process : not null access procedure (Values : Array_Type))
   is
      Loan   : Loans.Loan;
      Start  : constant System.Address :=
        Loans.Borrow (Loan, Self.Handle, Thin.AMBI_HOST, Thin.AMBI_READ);
      Values : constant Array_Type
        (Self.First_Row .. Self.Last_Row, Self.First_Column .. Self.Last_Column)
      with Import, Address => Start;
   begin
      Process (Values);
   end Query;

   procedure Update
     (Self : Device_Array; Process : not null access procedure (Values : in out Array_Type))
   is
      Loan   : Loans.Loan;
      Start  : constant System.Address :=
        Loans.Borrow (Loan, Self.Handle, Thin.AMBI_HOST, Thin.AMBI_READ_WRITE);
      Values : Array_Type (Self.First_Row .. Self.Last_Row, Self.First_Column .. Self.Last_Column)
      with Import, Address => Start;
   begin
      Process (Values);
   end Update;

end Ambi.Arrays.Generic_2D;
