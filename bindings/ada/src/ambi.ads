with Ada.Exceptions;

--  GPU computing from Ada: arrays, kernels, sparse matrices and solvers, on a GPU or on the CPU.
--
--  Contexts, arrays, matrices and the other objects are counted references. Assignment shares an
--  object, and it is released with its last reference, in any order. Using a reference that was
--  never given a value raises Constraint_Error. A context and its objects serve one task at a time.
--
--  Each object's Handle is for the calls of Ambi.Thin, and stays the object's own.
package Ambi with Preelaborate is

   subtype Element_Count is Long_Long_Integer range 0 .. Long_Long_Integer'Last;
   subtype Byte_Count is Long_Long_Integer range 0 .. Long_Long_Integer'Last;

   --  Rows, columns or offsets of a sparse matrix.
   type Index_Array is array (Integer range <>) of Integer;

   --  What the library and its kernels take elements for. C64 and C128 are complex.
   type Element_Kind is (F32, F64, C64, C128, I8, I16, I32, I64, U8, U16, U32, U64, Opaque);
   subtype Scalar_Kind is Element_Kind range F32 .. C128;

   Not_Converged  : exception;  --  a solve stopped short of its tolerance; its report says why
   Argument_Error : exception;  --  a bad argument or option
   File_Error     : exception;  --  a file is missing, forbidden or malformed
   Limit_Error    : exception;  --  the request is past a documented limit
   Lent_Error     : exception;  --  an array is lent in a way that conflicts with the call
   Memory_Error   : exception;  --  the host or the device is out of memory
   Device_Error   : exception;  --  the device is absent or has failed
   System_Error   : exception;  --  the operating system failed, as with a full disk
   Compile_Error  : exception;  --  a kernel's source is wrong

   --  GNAT cuts an exception's message at 200 characters. This gives all of it, until the task's
   --  next failure.
   function Full_Message (Failure : Ada.Exceptions.Exception_Occurrence) return String;

   --  That of the C library which is loaded.
   function Version return String;

end Ambi;
