with Interfaces;
with System;

with Ambi.Contexts;
with Ambi.Streams;

--  Raw memory in bytes, as with cudaMalloc and cudaMemcpy. Nothing tracks what it holds. It lasts
--  until it is freed, or until its context and all that context's objects are gone.
package Ambi.Memory is

   --  The host cannot dereference this. To a kernel, in a record, or to an imported C function, it
   --  is a pointer.
   type Device_Address is private;
   Null_Device_Address : constant Device_Address;

   function "+" (Start : Device_Address; Offset : Byte_Count) return Device_Address;

   --  For unified memory, and for what other libraries have allocated on the device.
   function To_Device_Address (Start : System.Address) return Device_Address;

   --  The memory is not cleared.
   function Malloc
     (Bytes : Byte_Count; Context : Contexts.Context := Contexts.Default) return Device_Address;

   --  Host memory that copies reach at the bus's full speed.
   function Malloc_Pinned
     (Bytes : Byte_Count; Context : Contexts.Context := Contexts.Default) return System.Address;

   --  One address for both sides. Synchronize before the host uses it.
   function Malloc_Unified
     (Bytes : Byte_Count; Context : Contexts.Context := Contexts.Default) return System.Address;

   --  These leave Start null, and do nothing if it is. Queued work may still be using the memory.
   procedure Free (Start : in out Device_Address; Context : Contexts.Context := Contexts.Default);
   procedure Free (Start : in out System.Address; Context : Contexts.Context := Contexts.Default);

   --  Freed memory is kept for reuse. This waits, and returns it to the system.
   procedure Trim (Context : Contexts.Context := Contexts.Default);

   --  The types give the direction. These follow all queued work, and return when they are done.

   procedure Memcpy
     (Target  : Device_Address;
      Source  : System.Address;
      Bytes   : Byte_Count;
      Context : Contexts.Context := Contexts.Default);
   procedure Memcpy
     (Target  : System.Address;
      Source  : Device_Address;
      Bytes   : Byte_Count;
      Context : Contexts.Context := Contexts.Default);
   procedure Memcpy
     (Target  : Device_Address;
      Source  : Device_Address;
      Bytes   : Byte_Count;
      Context : Contexts.Context := Contexts.Default);
   procedure Memset
     (Target  : Device_Address;
      Value   : Interfaces.Unsigned_8;
      Bytes   : Byte_Count;
      Context : Contexts.Context := Contexts.Default);

   --  These are queued on Stream, where Default_Stream is the default context's. Leave their host
   --  memory alone until you have waited for them.

   procedure Memcpy
     (Target : Device_Address; Source : System.Address; Bytes : Byte_Count;
      Stream : Streams.Stream);
   procedure Memcpy
     (Target : System.Address; Source : Device_Address; Bytes : Byte_Count;
      Stream : Streams.Stream);
   procedure Memcpy
     (Target : Device_Address; Source : Device_Address; Bytes : Byte_Count;
      Stream : Streams.Stream);
   procedure Memset
     (Target : Device_Address; Value : Interfaces.Unsigned_8; Bytes : Byte_Count;
      Stream : Streams.Stream);

private

   type Device_Address is new System.Address;
   Null_Device_Address : constant Device_Address := Device_Address (System.Null_Address);

end Ambi.Memory;
