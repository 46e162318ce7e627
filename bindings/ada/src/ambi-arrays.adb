with Ada.Unchecked_Conversion;
with Interfaces.C;
with System.Aux_DEC;
with System.Storage_Elements;

with Ambi.Calls;
with Ambi.Loans;

package body Ambi.Arrays is
   use Calls, Thin;

   function Model (Kind : Storage_Kind; Context : Contexts.Context) return Storage_Model is
     (Kind, Context, Stream => <>);

   function Mirrored (Context : Contexts.Context := Contexts.Default) return Storage_Model is
     (Model (Mirrored, Context));

   function Pinned (Context : Contexts.Context := Contexts.Default) return Storage_Model is
     (Model (Pinned, Context));

   function Device (Context : Contexts.Context := Contexts.Default) return Storage_Model is
     (Model (Device, Context));

   function Unified (Context : Contexts.Context := Contexts.Default) return Storage_Model is
     (Model (Unified, Context));

   function On_Stream (Stream : Streams.Stream) return Storage_Model is
   begin
      if Stream.Handle = null then
         return Pinned (Contexts.Default);
      end if;
      return (Pinned, Stream.Context_Of, Stream);
   end On_Stream;

   function Handle (Self : Any_Array'Class) return ambi_array_Pointer is
     (References.Handle (Self.Reference));

   function Is_Allocated (Self : Any_Array'Class) return Boolean is
     (References.Handle_Or_None (Self.Reference) /= null);

   procedure Deallocate (Self : in out Any_Array) is
   begin
      References.Release (Self.Reference);
   end Deallocate;

   function Length (Self : Any_Array'Class) return Element_Count is
     (Element_Count (ambi_array_length (Self.Handle)));

   function Kind (Self : Any_Array'Class) return Element_Kind is
     (To_Ada (ambi_array_type (Self.Handle)));

   function Stream_Of (Self : Any_Array'Class) return Streams.Stream is
     (References.Kept (Self.Reference));

   procedure Sync_Host (Self : Any_Array'Class) is
   begin
      Check (ambi_array_sync (Self.Handle, AMBI_HOST));
   end Sync_Host;

   procedure Sync_Device (Self : Any_Array'Class) is
   begin
      Check (ambi_array_sync (Self.Handle, AMBI_DEVICE));
   end Sync_Device;

   function Total (Self : Any_Array'Class; Of_What : Contexts.Copy_Counter) return Element_Count is
     (Element_Count (ambi_array_count (Self.Handle, Contexts.Counter'Pos (Of_What))));

   procedure Set_Name (Self : Any_Array'Class; Name : String) is
   begin
      Check (ambi_array_set_name (Self.Handle, To_C (Name)));
   end Set_Name;

   procedure Lend
     (Self    : Any_Array'Class;
      Mode    : Access_Mode;
      Process : not null access procedure (Start : Memory.Device_Address))
   is
      Modes : constant array (Access_Mode) of ambi_access :=
        (Read => AMBI_READ, Write => AMBI_WRITE, Read_Write => AMBI_READ_WRITE);
      Loan  : Loans.Loan;
   begin
      Process
        (Memory.To_Device_Address (Loans.Borrow (Loan, Self.Handle, AMBI_DEVICE, Modes (Mode))));
   end Lend;

   procedure Check_Allocated (Self : Any_Array'Class) is
   begin
      References.Require (Self.Reference);
   end Check_Allocated;

   function Image (Self : Bounds) return String is
      function Bare (Text : String) return String is
        (if Text (Text'First) = ' ' then Text (Text'First + 1 .. Text'Last) else Text);
   begin
      return Bare (Position'Image (Self.First)) & " .. " & Bare (Position'Image (Self.Last));
   end Image;

   function Length (Self : Bounds) return Element_Count is
   begin
      if Self.Last < Self.First then
         return 0;
      elsif Self.Last - Self.First >= Position (Element_Count'Last) then
         raise Limit_Error with "the range " & Image (Self) & " has over 2**63 - 1 elements";
      end if;
      return Element_Count (Self.Last - Self.First + 1);
   end Length;

   procedure Check_Within (Part, Whole : Bounds) is
   begin
      if Part.First <= Part.Last and then (Part.First < Whole.First or Part.Last > Whole.Last) then
         raise Constraint_Error
           with "the range " & Image (Part) & " is not within the bounds " & Image (Whole);
      end if;
   end Check_Within;

   function Offset (Part, Whole : Bounds) return Element_Count is
   begin
      Check_Within (Part, Whole);
      return (if Part.Last < Part.First then 0 else Element_Count (Part.First - Whole.First));
   end Offset;

   function Layout_Of return Layout is
      use System.Aux_DEC;

      Bytes : constant Byte_Count := Byte_Count (Component_Bits / 8);

      function Sized (One, Two, Four, Eight, Sixteen : Element_Kind := Opaque) return Layout is
        ((case Bytes is
             when 1 => One, when 2 => Two, when 4 => Four, when 8 => Eight, when 16 => Sixteen,
             when others => Opaque),
         Bytes);

      --  No attribute of a private type tells this. But where GNAT's unchecked conversion widens
      --  an integer, it extends the sign of a signed one.
      function Is_Unsigned return Boolean is
         use System.Storage_Elements;
         pragma Warnings (Off, "types for unchecked conversion have different sizes");
         function Widened is new Ada.Unchecked_Conversion (Element_Type, Position);
         pragma Warnings (On, "types for unchecked conversion have different sizes");
         Ones  : constant Storage_Array (1 .. Element_Type'Max_Size_In_Storage_Elements) :=
           (others => Storage_Element'Last)
         with Alignment => Standard'Maximum_Alignment;
         Value : constant Element_Type with Import, Address => Ones'Address;
      begin
         return Element_Type'Size = Component_Bits and then Widened (Value) > 0;
      end Is_Unsigned;

      Class : Type_Class;
   begin
      Class := Element_Type'Type_Class;
      if Bytes = 0 or else Bytes * 8 /= Byte_Count (Component_Bits) then
         raise Program_Error with "device arrays need elements of whole bytes; do not pack them";
      elsif Is_Complex and then Sized (Eight => C64, Sixteen => C128).Kind = Opaque then
         raise Program_Error with "a complex element is two reals of 32 bits, or two of 64";
      elsif Is_Complex then
         return Sized (Eight => C64, Sixteen => C128);
      end if;
      case Class is
         when Type_Class_Floating_Point =>
            return Sized (Four => F32, Eight => F64);
         when Type_Class_Enumeration =>
            return Sized (U8, U16, U32, U64);
         when Type_Class_Integer =>
            return (if Is_Unsigned then Sized (U8, U16, U32, U64) else Sized (I8, I16, I32, I64));
         when others =>
            return (Opaque, Bytes);
      end case;
   end Layout_Of;

   function Options (Element : Layout) return String is
     (if Element.Kind = Opaque then " record_bytes=" & Image (Element.Bytes) else "");

   procedure Create
     (Self    : in out Any_Array'Class;
      Element : Layout;
      Length  : Element_Count;
      Storage : Storage_Model;
      Values  : System.Address := System.Null_Address)
   is
      use type System.Address;
      Owner : constant ambi_context_Pointer := Storage.Context.Handle;
      Kind  : constant ambi_type := To_C (Element.Kind);
      Given : constant Interfaces.C.char_array :=
        To_C ("storage=" & Storage_Kind'Image (Storage.Kind) & Options (Element));
      Place : constant References.Slot := References.Fresh (Self.Reference, Storage.Stream);
   begin
      if Values = System.Null_Address then
         Check (ambi_array_create_with (Owner, Kind, To_C (Length), Given, Place));
      else
         Check (ambi_array_from_host (Owner, Kind, To_C (Length), Values, Given, Place));
      end if;
   end Create;

   procedure Create_View
     (Self : in out Any_Array'Class; Parent : Any_Array'Class; Offset, Length : Element_Count)
   is
      Place : constant References.Slot := References.Fresh (Self.Reference, Parent.Stream_Of);
   begin
      Check (ambi_array_view (Parent.Handle, To_C (Offset), To_C (Length), Place));
   end Create_View;

   procedure Create_View
     (Self : in out Any_Array'Class; Source : ambi_array_Pointer; Element : Layout)
   is
      Place : constant References.Slot := References.Fresh (Self.Reference);
   begin
      Check (ambi_array_view (Source, 0, ambi_array_length (Source), Place));
      if Element /= (Self.Kind, Byte_Count (ambi_array_element_bytes (Source))) then
         raise Constraint_Error
           with "the array's elements, of kind " & Element_Kind'Image (Self.Kind)
                & ", are not this package's";
      end if;
   end Create_View;

   procedure Create_Over
     (Self    : in out Any_Array'Class;
      Element : Layout;
      Length  : Element_Count;
      Start   : Memory.Device_Address;
      Context : Contexts.Context)
   is
      function To_C is new Ada.Unchecked_Conversion (Memory.Device_Address, System.Address);
   begin
      Check
        (ambi_array_wrap
           (Context.Handle, To_C (Element.Kind), To_C (Length), AMBI_DEVICE, To_C (Start),
            To_C (Options (Element)), References.Fresh (Self.Reference)));
   end Create_Over;

   procedure Create_From_File
     (Self : in out Any_Array'Class; Element : Layout; Path : String; Context : Contexts.Context) is
   begin
      Check
        (ambi_vector_read
           (Context.Handle, To_C (Path), To_C ("type=" & Element_Kind'Image (Element.Kind)),
            References.Fresh (Self.Reference)));
   end Create_From_File;

   --  C's bounds have 64 bits. It counts from 0 where Ada's do not fit.
   function Lower_Bound (Self : Bounds) return Interfaces.Integer_64 is
     (if Self.First in -2**63 .. 2**63 - 1 and then Self.Last < 2**63 - 1
      then Interfaces.Integer_64 (Self.First)
      else 0);

   procedure Set_Shape (Self : Any_Array'Class; Only : Bounds) is
      Shape : aliased constant ambi_shape :=
        (rank         => 1,
         order        => AMBI_ROW_MAJOR,
         extents      => (To_C (Length (Only)), others => 0),
         lower_bounds => (Lower_Bound (Only), others => 0));
   begin
      Check (ambi_array_set_shape (Self.Handle, Shape'Access));
   end Set_Shape;

   procedure Set_Shape (Self : Any_Array'Class; Rows, Columns : Bounds; By_Columns : Boolean) is
      Shape : aliased constant ambi_shape :=
        (rank         => 2,
         order        => (if By_Columns then AMBI_COLUMN_MAJOR else AMBI_ROW_MAJOR),
         extents      => (To_C (Length (Rows)), To_C (Length (Columns)), others => 0),
         lower_bounds => (Lower_Bound (Rows), Lower_Bound (Columns), others => 0));
   begin
      Check (ambi_array_set_shape (Self.Handle, Shape'Access));
   end Set_Shape;

   procedure Get (Self : Any_Array'Class; Offset, Length : Element_Count; Host : System.Address) is
   begin
      Check (ambi_array_read (Self.Handle, To_C (Offset), To_C (Length), Host));
   end Get;

   procedure Put (Self : Any_Array'Class; Offset, Length : Element_Count; Host : System.Address) is
   begin
      Check (ambi_array_write (Self.Handle, To_C (Offset), To_C (Length), Host));
   end Put;

   procedure Fill (Self : Any_Array'Class; Offset, Length : Element_Count; Host : System.Address) is
   begin
      Check (ambi_array_fill (Self.Handle, To_C (Offset), To_C (Length), Host));
   end Fill;

   procedure Copy (Target, Source : Any_Array'Class) is
   begin
      Check_Length ("the source", Source.Length, Target.Length);
      Check (ambi_array_copy (from => Source.Handle, to => Target.Handle));
   end Copy;

end Ambi.Arrays;
