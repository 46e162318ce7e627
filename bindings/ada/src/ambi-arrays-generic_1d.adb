with System;

with Ambi.Blocks;
with Ambi.Calls;
with Ambi.Loans;

package body Ambi.Arrays.Generic_1D is

   function Find_Layout is new Layout_Of (Element_Type, Array_Type'Component_Size, Is_Complex);

   Elements : constant Layout := Find_Layout;

   --  A component may be narrower than an object of its type, so lone values travel in this.
   subtype Single is Array_Type (Index_Type'First .. Index_Type'First);

   function Kind return Element_Kind is (Elements.Kind);

   function To_Bounds (First, Last : Index_Type'Base) return Bounds is
     (Index_Type'Pos (First), Index_Type'Pos (Last));

   function Indices (Self : Device_Array) return Bounds is
   begin
      Check_Allocated (Self);
      return Self.Indices;
   end Indices;

   function First (Self : Device_Array) return Index_Type'Base is
     (Index_Type'Val (Indices (Self).First));

   function Last (Self : Device_Array) return Index_Type'Base is
     (Index_Type'Val (Indices (Self).Last));

   procedure Set_Bounds (Self : in out Device_Array; Given : Bounds) is
   begin
      Check_Within (Given, Whole => To_Bounds (Index_Type'First, Index_Type'Last));
      Self.Indices := Given;
      Set_Shape (Self, Given);
   end Set_Bounds;

   procedure Start_At (Self : in out Device_Array; First : Index_Type) is
      Start : constant Position := Index_Type'Pos (First);
      Last  : constant Position := Start + Position (Self.Length) - 1;
   begin
      if Last < Index_Type'Pos (Index_Type'Base'First) then
         raise Constraint_Error with "an array with no elements needs an index before its first";
      end if;
      Set_Bounds (Self, (Start, Last));
   end Start_At;

   function Allocate
     (First, Last : Index_Type'Base; Storage : Storage_Model := Mirrored) return Device_Array is
   begin
      return Result : Device_Array do
         Create (Result, Elements, Length (To_Bounds (First, Last)), Storage);
         Set_Bounds (Result, To_Bounds (First, Last));
      end return;
   end Allocate;

   function Allocate_And_Init
     (Source : Array_Type; Storage : Storage_Model := Mirrored) return Device_Array is
   begin
      return Result : Device_Array do
         Create (Result, Elements, Source'Length, Storage, Source'Address);
         Set_Bounds (Result, To_Bounds (Source'First, Source'Last));
      end return;
   end Allocate_And_Init;

   function Slice (Self : Device_Array; First, Last : Index_Type'Base) return Device_Array is
      Part : constant Bounds := To_Bounds (First, Last);
   begin
      return Result : Device_Array do
         Create_View (Result, Self, Offset (Part, Indices (Self)), Length (Part));
         Set_Bounds (Result, Part);
      end return;
   end Slice;

   procedure Move (How : Transfer; Self : Device_Array; Part : Bounds; Host : System.Address) is
   begin
      How (Self, Offset (Part, Indices (Self)), Length (Part), Host);
   end Move;

   procedure Assign (Target : Device_Array; First, Last : Index_Type'Base; Source : Array_Type) is
   begin
      Calls.Check_Length ("the source", Source'Length, Length (To_Bounds (First, Last)));
      Move (Put'Access, Target, To_Bounds (First, Last), Source'Address);
   end Assign;

   procedure Assign (Target : Device_Array; Source : Array_Type) is
   begin
      Assign (Target, Target.First, Target.Last, Source => Source);
   end Assign;

   procedure Assign (Target : Device_Array; First, Last : Index_Type'Base; Value : Element_Type) is
      Host : constant Single := (others => Value);
   begin
      Move (Fill'Access, Target, To_Bounds (First, Last), Host'Address);
   end Assign;

   procedure Assign (Target : Device_Array; Value : Element_Type) is
   begin
      Assign (Target, Target.First, Target.Last, Value => Value);
   end Assign;

   procedure Assign (Target : out Array_Type; Source : Device_Array; First, Last : Index_Type'Base)
   is
   begin
      Calls.Check_Length ("the source", Length (To_Bounds (First, Last)), Target'Length);
      Move (Get'Access, Source, To_Bounds (First, Last), Target'Address);
   end Assign;

   procedure Assign (Target : out Array_Type; Source : Device_Array) is
   begin
      Assign (Target, Source, Source.First, Source.Last);
   end Assign;

   --  A local array would overflow the stack, and GNAT puts a return object there too.
   function To_Host (Source : Device_Array) return Array_Type is
      Block  : Blocks.Block;
      Start  : constant System.Address := Blocks.Allocate (Block, Source.Length * Elements.Bytes);
      Result : Array_Type (Source.First .. Source.Last) with Import, Address => Start;
   begin
      Assign (Result, Source);
      return Result;
   end To_Host;

   procedure Copy (Target, Source : Device_Array) is
   begin
      Copy (Any_Array'Class (Target), Any_Array'Class (Source));
   end Copy;

   function Element (Self : Device_Array; Index : Index_Type) return Element_Type is
      Host : Single;
   begin
      Assign (Host, Self, Index, Index);
      return Host (Host'First);
   end Element;

   procedure Replace_Element (Self : Device_Array; Index : Index_Type; Value : Element_Type) is
   begin
      Assign (Self, Index, Index, Source => Single'(others => Value));
   end Replace_Element;

   procedure Query (Self : Device_Array; Process : not null access procedure (Values : Array_Type))
   is
      Loan   : Loans.Loan;
      Start  : constant System.Address :=
        Loans.Borrow (Loan, Self.Handle, Thin.AMBI_HOST, Thin.AMBI_READ);
      Values : constant Array_Type (Self.First .. Self.Last) with Import, Address => Start;
   begin
      Process (Values);
   end Query;

   procedure Update
     (Self : Device_Array; Process : not null access procedure (Values : in out Array_Type))
   is
      Loan   : Loans.Loan;
      Start  : constant System.Address :=
        Loans.Borrow (Loan, Self.Handle, Thin.AMBI_HOST, Thin.AMBI_READ_WRITE);
      Values : Array_Type (Self.First .. Self.Last) with Import, Address => Start;
   begin
      Process (Values);
   end Update;

   function Read_File
     (Path : String; First : Index_Type; Context : Contexts.Context := Contexts.Default)
      return Device_Array is
   begin
      return Result : Device_Array do
         Create_From_File (Result, Elements, Path, Context);
         Start_At (Result, First);
      end return;
   end Read_File;

   function Wrap
     (Start       : Memory.Device_Address;
      First, Last : Index_Type'Base;
      Context     : Contexts.Context := Contexts.Default) return Device_Array is
   begin
      return Result : Device_Array do
         Create_Over (Result, Elements, Length (To_Bounds (First, Last)), Start, Context);
         Set_Bounds (Result, To_Bounds (First, Last));
      end return;
   end Wrap;

   function View (Source : Thin.ambi_array_Pointer; First : Index_Type) return Device_Array is
   begin
      return Result : Device_Array do
         Create_View (Result, Source, Elements);
         Start_At (Result, First);
      end return;
   end View;

end Ambi.Arrays.Generic_1D;
