--  Device arrays of two dimensions, which keep their bounds. All that Generic_1D says of elements,
--  lengths and references holds here.
--
--  The elements lie as Array_Type's do: by rows, or by columns if it has Convention => Fortran.
generic
   type Element_Type is private;
   type Row_Index is (<>);
   type Column_Index is (<>);
   type Array_Type is array (Row_Index range <>, Column_Index range <>) of Element_Type;
   Is_Complex : Boolean := False;
package Ambi.Arrays.Generic_2D is
   pragma Compile_Time_Error
     (Element_Type'Has_Access_Values or else Element_Type'Has_Tagged_Values,
      "the host's access values and tags mean nothing on a device; use Device_Address");

   type Device_Array is new Any_Array with private;

   --  Bounds, or a rectangular slice.
   type Region is record
      First_Row, Last_Row       : Row_Index'Base;
      First_Column, Last_Column : Column_Index'Base;
   end record;

   --  Its bytes read as zeros, with no copy.
   function Allocate
     (First_Row, Last_Row       : Row_Index'Base;
      First_Column, Last_Column : Column_Index'Base;
      Storage                   : Storage_Model := Mirrored) return Device_Array;

   --  With Source's bounds and values.
   function Allocate_And_Init
     (Source : Array_Type; Storage : Storage_Model := Mirrored) return Device_Array;

   function Whole (Self : Device_Array) return Region;

   function First_Row (Self : Device_Array) return Row_Index'Base;
   function Last_Row (Self : Device_Array) return Row_Index'Base;
   function First_Column (Self : Device_Array) return Column_Index'Base;
   function Last_Column (Self : Device_Array) return Column_Index'Base;

   --  A Part costs one transfer if it is contiguous, and else one for each of its lines.

   --  To the device.
   procedure Assign (Target : Device_Array; Source : Array_Type);
   procedure Assign (Target : Device_Array; Part : Region; Source : Array_Type);

   --  One value to every element, on the device.
   procedure Assign (Target : Device_Array; Value : Element_Type);
   procedure Assign (Target : Device_Array; Part : Region; Value : Element_Type);

   --  To the host. They wait for queued work on the elements.
   procedure Assign (Target : out Array_Type; Source : Device_Array);
   procedure Assign (Target : out Array_Type; Source : Device_Array; Part : Region);
   function To_Host (Source : Device_Array) return Array_Type;

   --  On the device.
   procedure Copy (Target, Source : Device_Array);

   --  These move one element, so a loop over them is slow.
   function Element
     (Self : Device_Array; Row : Row_Index; Column : Column_Index) return Element_Type;
   procedure Replace_Element
     (Self : Device_Array; Row : Row_Index; Column : Column_Index; Value : Element_Type);

   --  These lend the host's side itself, which Device storage does not have.
   procedure Query (Self : Device_Array; Process : not null access procedure (Values : Array_Type));
   procedure Update
     (Self : Device_Array; Process : not null access procedure (Values : in out Array_Type));

private

   type Device_Array is new Any_Array with record
      Whole : Region;
   end record;

end Ambi.Arrays.Generic_2D;
