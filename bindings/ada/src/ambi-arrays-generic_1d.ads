--  Device arrays of one dimension, which keep their bounds.
--
--  Kernels see a floating-point, integer or modular element as C's number of that size, and an
--  enumeration as an unsigned one. Anything else is a struct, which needs Convention => C; or with
--  Is_Complex, a pair of reals. An instance for elements that are packed into parts of bytes raises
--  Program_Error.
--
--  As in Ada's own assignments, values slide, and lengths that differ raise Constraint_Error. So
--  does an index out of bounds. A Device_Array is a reference, so a constant's elements can change.
generic
   type Element_Type is private;
   type Index_Type is (<>);
   type Array_Type is array (Index_Type range <>) of Element_Type;
   Is_Complex : Boolean := False;
package Ambi.Arrays.Generic_1D is
   pragma Compile_Time_Error
     (Element_Type'Has_Access_Values or else Element_Type'Has_Tagged_Values,
      "the host's access values and tags mean nothing on a device; use Device_Address");

   type Device_Array is new Any_Array with private;

   --  Its bytes read as zeros, with no copy.
   function Allocate
     (First, Last : Index_Type'Base; Storage : Storage_Model := Mirrored) return Device_Array;

   --  With Source's bounds and values.
   function Allocate_And_Init
     (Source : Array_Type; Storage : Storage_Model := Mirrored) return Device_Array;

   function First (Self : Device_Array) return Index_Type'Base;
   function Last (Self : Device_Array) return Index_Type'Base;

   --  Shares Self's elements, under the same indices.
   function Slice (Self : Device_Array; First, Last : Index_Type'Base) return Device_Array;

   --  To the device.
   procedure Assign (Target : Device_Array; Source : Array_Type);
   procedure Assign (Target : Device_Array; First, Last : Index_Type'Base; Source : Array_Type);

   --  One value to every element, on the device.
   procedure Assign (Target : Device_Array; Value : Element_Type);
   procedure Assign (Target : Device_Array; First, Last : Index_Type'Base; Value : Element_Type);

   --  To the host. They wait for queued work on the elements.
   procedure Assign (Target : out Array_Type; Source : Device_Array);
   procedure Assign (Target : out Array_Type; Source : Device_Array; First, Last : Index_Type'Base);
   function To_Host (Source : Device_Array) return Array_Type;

   --  On the device. The two may overlap.
   procedure Copy (Target, Source : Device_Array);

   --  These move one element, so a loop over them is slow.
   function Element (Self : Device_Array; Index : Index_Type) return Element_Type;
   procedure Replace_Element (Self : Device_Array; Index : Index_Type; Value : Element_Type);

   --  These lend the host's side itself, which Device storage does not have. A use of the array
   --  that conflicts with that meanwhile raises Lent_Error.
   procedure Query (Self : Device_Array; Process : not null access procedure (Values : Array_Type));
   procedure Update
     (Self : Device_Array; Process : not null access procedure (Values : in out Array_Type));

   --  A file of one column or one row. The elements must be real or complex.
   function Read_File
     (Path : String; First : Index_Type; Context : Contexts.Context := Contexts.Default)
      return Device_Array;

   --  Over your own device memory, which must outlive the array and its slices.
   function Wrap
     (Start       : Memory.Device_Address;
      First, Last : Index_Type'Base;
      Context     : Contexts.Context := Contexts.Default) return Device_Array;

   --  Shares all elements of another array, indexed from First. The handle stays its owner's.
   function View (Source : Thin.ambi_array_Pointer; First : Index_Type) return Device_Array;

   function Kind return Element_Kind;

private

   type Device_Array is new Any_Array with record
      Indices : Bounds := (1, 0);
   end record;

end Ambi.Arrays.Generic_1D;
