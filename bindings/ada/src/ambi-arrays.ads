with Ambi.Contexts;
with Ambi.Memory;
with Ambi.Streams;
with Ambi.Thin;

private with Ambi.Handles;
private with System;

--  What all device arrays share. The children Generic_1D and Generic_2D give them elements and
--  bounds, and kernels, matrices and solvers take any of those.
package Ambi.Arrays is

   --  Where an array's elements live.
   type Storage_Model is private;

   --  On both sides. A stale range is copied when something reads it, and not before.
   function Mirrored (Context : Contexts.Context := Contexts.Default) return Storage_Model;

   --  The same, with the host's side pinned.
   function Pinned (Context : Contexts.Context := Contexts.Default) return Storage_Model;

   --  On the device alone. Assign copies at once, and waits.
   function Device (Context : Contexts.Context := Contexts.Default) return Storage_Model;

   --  At one address, whose pages the driver moves.
   function Unified (Context : Contexts.Context := Contexts.Default) return Storage_Model;

   --  Pinned, and a launch that takes the array and names no stream is queued on this one, with the
   --  uploads that it needs. So they overlap with the work of other streams.
   function On_Stream (Stream : Streams.Stream) return Storage_Model;

   type Any_Array is tagged private;

   function Is_Allocated (Self : Any_Array'Class) return Boolean;

   --  Releases the array now, and not with its last reference; no reference to it is allocated
   --  afterwards. Its slices, recordings and queued work keep the memory while they need it.
   procedure Deallocate (Self : in out Any_Array);

   --  The number of elements, in all dimensions together.
   function Length (Self : Any_Array'Class) return Element_Count;

   function Kind (Self : Any_Array'Class) return Element_Kind;

   --  Default_Stream, unless it was allocated On_Stream.
   function Stream_Of (Self : Any_Array'Class) return Streams.Stream;

   --  Bring a side up to date now. Nothing needs them, but to choose the moment of a copy.
   procedure Sync_Host (Self : Any_Array'Class);
   procedure Sync_Device (Self : Any_Array'Class);

   --  The copies made for the array, its parent and its slices together.
   function Total (Self : Any_Array'Class; Of_What : Contexts.Copy_Counter) return Element_Count;

   --  What AMBI_TRACE and AMBI_CHECK call it.
   procedure Set_Name (Self : Any_Array'Class; Name : String);

   --  Write promises to write every element, so nothing is copied in.
   type Access_Mode is (Read, Write, Read_Write);

   --  Lends the device's side to other code, whose work must go on the context's stream. A use of
   --  the array that conflicts with Mode meanwhile raises Lent_Error.
   procedure Lend
     (Self    : Any_Array'Class;
      Mode    : Access_Mode;
      Process : not null access procedure (Start : Memory.Device_Address));

   function Handle (Self : Any_Array'Class) return Thin.ambi_array_Pointer;

private

   type Storage_Kind is (Mirrored, Pinned, Device, Unified);

   type Storage_Model is record
      Kind    : Storage_Kind := Mirrored;
      Context : Contexts.Context;
      Stream  : Streams.Stream;
   end record;

   package References is new Handles
     (Thin.ambi_array_Pointer, null, Thin.ambi_array_destroy, "array", Streams.Stream);

   type Any_Array is tagged record
      Reference : References.Reference;
   end record;

   --  The rest is the untyped half of the generic children, which is compiled once.

   type Position is range System.Min_Int .. System.Max_Int;

   type Bounds is record
      First, Last : Position;
   end record;

   procedure Check_Allocated (Self : Any_Array'Class);

   function Length (Self : Bounds) return Element_Count;

   --  Raises Constraint_Error if it is not. As for Ada's slices, a null Part may lie anywhere.
   procedure Check_Within (Part, Whole : Bounds);

   --  From Whole's first element to Part's, after that check.
   function Offset (Part, Whole : Bounds) return Element_Count;

   type Layout is record
      Kind  : Element_Kind;
      Bytes : Byte_Count;
   end record;

   generic
      type Element_Type is private;
      Component_Bits : Natural;
      Is_Complex : Boolean;
   function Layout_Of return Layout;

   --  Values is null for zeros.
   procedure Create
     (Self    : in out Any_Array'Class;
      Element : Layout;
      Length  : Element_Count;
      Storage : Storage_Model;
      Values  : System.Address := System.Null_Address);

   procedure Create_View
     (Self : in out Any_Array'Class; Parent : Any_Array'Class; Offset, Length : Element_Count);

   --  Raises Constraint_Error unless Source has such elements.
   procedure Create_View
     (Self : in out Any_Array'Class; Source : Thin.ambi_array_Pointer; Element : Layout);

   procedure Create_Over
     (Self    : in out Any_Array'Class;
      Element : Layout;
      Length  : Element_Count;
      Start   : Memory.Device_Address;
      Context : Contexts.Context);

   procedure Create_From_File
     (Self : in out Any_Array'Class; Element : Layout; Path : String; Context : Contexts.Context);

   --  These tell the C library the bounds.
   procedure Set_Shape (Self : Any_Array'Class; Only : Bounds);
   procedure Set_Shape (Self : Any_Array'Class; Rows, Columns : Bounds; By_Columns : Boolean);

   type Transfer is access procedure
     (Self : Any_Array'Class; Offset, Length : Element_Count; Host : System.Address);

   procedure Get (Self : Any_Array'Class; Offset, Length : Element_Count; Host : System.Address);
   procedure Put (Self : Any_Array'Class; Offset, Length : Element_Count; Host : System.Address);

   --  Host has one element.
   procedure Fill (Self : Any_Array'Class; Offset, Length : Element_Count; Host : System.Address);

   procedure Copy (Target, Source : Any_Array'Class);

end Ambi.Arrays;
