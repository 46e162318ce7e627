with Interfaces.C;
with System.Storage_Elements;

with Ambi.Calls;
with Ambi.Thin;

package body Ambi.Memory is
   use Calls, Thin;
   use System.Storage_Elements;

   subtype Address is System.Address;

   function "+" (Start : Device_Address; Offset : Byte_Count) return Device_Address is
     (Device_Address (Address (Start) + Storage_Offset (Offset)));

   function To_Device_Address (Start : Address) return Device_Address is (Device_Address (Start));

   function Allocate
     (Kind : ambi_memory_kind; Bytes : Byte_Count; Context : Contexts.Context) return Address
   is
      Start : aliased Address;
   begin
      Check (ambi_memory_allocate (Context.Handle, Kind, To_C (Bytes), Start'Access));
      return Start;
   end Allocate;

   function Malloc
     (Bytes : Byte_Count; Context : Contexts.Context := Contexts.Default) return Device_Address
   is (Device_Address (Allocate (AMBI_MEMORY_DEVICE, Bytes, Context)));

   function Malloc_Pinned
     (Bytes : Byte_Count; Context : Contexts.Context := Contexts.Default) return Address
   is (Allocate (AMBI_MEMORY_PINNED, Bytes, Context));

   function Malloc_Unified
     (Bytes : Byte_Count; Context : Contexts.Context := Contexts.Default) return Address
   is (Allocate (AMBI_MEMORY_UNIFIED, Bytes, Context));

   procedure Free (Start : in out Address; Context : Contexts.Context := Contexts.Default) is
   begin
      Check (ambi_memory_free (Context.Handle, Start));
      Start := System.Null_Address;
   end Free;

   procedure Free (Start : in out Device_Address; Context : Contexts.Context := Contexts.Default) is
   begin
      Free (Address (Start), Context);
   end Free;

   procedure Trim (Context : Contexts.Context := Contexts.Default) is
   begin
      Check (ambi_memory_trim (Context.Handle));
   end Trim;

   procedure Copy
     (Way : ambi_direction; To, From : Address; Bytes : Byte_Count; Context : Contexts.Context) is
   begin
      Check (ambi_memory_copy (Context.Handle, Way, To, From, To_C (Bytes)));
   end Copy;

   procedure Memcpy
     (Target  : Device_Address;
      Source  : Address;
      Bytes   : Byte_Count;
      Context : Contexts.Context := Contexts.Default) is
   begin
      Copy (AMBI_HOST_TO_DEVICE, Address (Target), Source, Bytes, Context);
   end Memcpy;

   procedure Memcpy
     (Target  : Address;
      Source  : Device_Address;
      Bytes   : Byte_Count;
      Context : Contexts.Context := Contexts.Default) is
   begin
      Copy (AMBI_DEVICE_TO_HOST, Target, Address (Source), Bytes, Context);
   end Memcpy;

   procedure Memcpy
     (Target  : Device_Address;
      Source  : Device_Address;
      Bytes   : Byte_Count;
      Context : Contexts.Context := Contexts.Default) is
   begin
      Copy (AMBI_DEVICE_TO_DEVICE, Address (Target), Address (Source), Bytes, Context);
   end Memcpy;

   procedure Memset
     (Target  : Device_Address;
      Value   : Interfaces.Unsigned_8;
      Bytes   : Byte_Count;
      Context : Contexts.Context := Contexts.Default) is
   begin
      Check
        (ambi_memory_set
           (Context.Handle, Address (Target), Interfaces.C.int (Value), To_C (Bytes)));
   end Memset;

   function Owner (Stream : Streams.Stream) return Contexts.Context is
   begin
      if Stream.Handle = null then
         return Contexts.Default;
      end if;
      return Stream.Context_Of;
   end Owner;

   procedure Queue
     (Way : ambi_direction; To, From : Address; Bytes : Byte_Count; Stream : Streams.Stream) is
   begin
      Check
        (ambi_memory_queue_copy
           (Owner (Stream).Handle, Way, To, From, To_C (Bytes), Stream.Handle));
   end Queue;

   procedure Memcpy
     (Target : Device_Address; Source : Address; Bytes : Byte_Count; Stream : Streams.Stream) is
   begin
      Queue (AMBI_HOST_TO_DEVICE, Address (Target), Source, Bytes, Stream);
   end Memcpy;

   procedure Memcpy
     (Target : Address; Source : Device_Address; Bytes : Byte_Count; Stream : Streams.Stream) is
   begin
      Queue (AMBI_DEVICE_TO_HOST, Target, Address (Source), Bytes, Stream);
   end Memcpy;

   procedure Memcpy
     (Target : Device_Address; Source : Device_Address; Bytes : Byte_Count;
      Stream : Streams.Stream) is
   begin
      Queue (AMBI_DEVICE_TO_DEVICE, Address (Target), Address (Source), Bytes, Stream);
   end Memcpy;

   procedure Memset
     (Target : Device_Address; Value : Interfaces.Unsigned_8; Bytes : Byte_Count;
      Stream : Streams.Stream) is
   begin
      Check
        (ambi_memory_queue_set
           (Owner (Stream).Handle, Address (Target), Interfaces.C.int (Value), To_C (Bytes),
            Stream.Handle));
   end Memset;

end Ambi.Memory;
