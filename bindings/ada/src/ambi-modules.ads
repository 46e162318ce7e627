with Ada.Streams;

with Ambi.Contexts;
with Ambi.Thin;

private with Ambi.Calls;
private with Ambi.Handles;

--  Modules: your own kernels, as source or compiled, loaded on any device.
package Ambi.Modules is

   type Module is tagged private;

   --  The file is CUDA C, Ada, D, Fortran or a compiled image. Options such as
   --  "include=lib define=N=16" apply to source alone.
   function Load
     (Path : String; Options : String := ""; Context : Contexts.Context := Contexts.Default)
      return Module;

   --  Text is CUDA C or PTX, which messages call Name.
   function From_Source
     (Text    : String;
      Options : String := "";
      Name    : String := "source";
      Context : Contexts.Context := Contexts.Default) return Module;

   --  What Compile writes; or for cuda alone PTX, a cubin or a fatbin.
   function From_Image
     (Image : Ada.Streams.Stream_Element_Array; Context : Contexts.Context := Contexts.Default)
      return Module;

   --  Compiles a file ahead of time, so that loading Output needs no compiler. It needs no GPU.
   procedure Compile (Path, Output : String; Options : String := "");

   function Kernel_Count (Self : Module) return Natural;
   function Kernel_Name (Self : Module; Index : Positive) return String;

   --  The module's own copy of a __device__ or __constant__ variable. These wait for all queued
   --  work, and raise Constraint_Error unless the sizes are the same.
   generic
      type Value_Type (<>) is private;
   procedure Read_Variable (Self : Module; Name : String; Value : out Value_Type);
   generic
      type Value_Type (<>) is private;
   procedure Write_Variable (Self : Module; Name : String; Value : Value_Type);

   function Handle (Self : Module) return Thin.ambi_module_Pointer;

private

   package References is new Handles
     (Thin.ambi_module_Pointer, null, Thin.ambi_module_destroy, "module", Calls.Nothing);

   type Module is tagged record
      Reference : References.Reference;
   end record;

end Ambi.Modules;
