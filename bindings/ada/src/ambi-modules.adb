with Interfaces.C.Strings;

package body Ambi.Modules is
   use Calls, Thin;
   use type Interfaces.C.Strings.chars_ptr;

   function Handle (Self : Module) return ambi_module_Pointer is
     (References.Handle (Self.Reference));

   function Load
     (Path : String; Options : String := ""; Context : Contexts.Context := Contexts.Default)
      return Module is
   begin
      return Result : Module do
         Check
           (ambi_module_load
              (Context.Handle, To_C (Path), To_C (Options), References.Fresh (Result.Reference)));
      end return;
   end Load;

   function From_Source
     (Text    : String;
      Options : String := "";
      Name    : String := "source";
      Context : Contexts.Context := Contexts.Default) return Module is
   begin
      return Result : Module do
         Check
           (ambi_module_from_source
              (Context.Handle, To_C (Name), To_C (Text), To_C (Options),
               References.Fresh (Result.Reference)));
      end return;
   end From_Source;

   function From_Image
     (Image : Ada.Streams.Stream_Element_Array; Context : Contexts.Context := Contexts.Default)
      return Module
   is
      Given : aliased constant ambi_image := (data => Image'Address, bytes => Image'Length);
   begin
      return Result : Module do
         Check
           (ambi_module_from_image
              (Context.Handle, Given'Access, References.Fresh (Result.Reference)));
      end return;
   end From_Image;

   procedure Compile (Path, Output : String; Options : String := "") is
   begin
      Check (ambi_compile (To_C (Path), To_C (Options), To_C (Output), report => null));
   end Compile;

   function Name_At (Self : Module; Index : Positive) return Interfaces.C.Strings.chars_ptr is
     (ambi_module_kernel_name (Self.Handle, Interfaces.C.int (Index - 1)));

   function Kernel_Count (Self : Module) return Natural is
      Count : Natural := 0;
   begin
      while Name_At (Self, Count + 1) /= Interfaces.C.Strings.Null_Ptr loop
         Count := Count + 1;
      end loop;
      return Count;
   end Kernel_Count;

   function Kernel_Name (Self : Module; Index : Positive) return String is
   begin
      if Name_At (Self, Index) = Interfaces.C.Strings.Null_Ptr then
         raise Constraint_Error with "the module has no kernel" & Positive'Image (Index);
      end if;
      return To_Ada (Name_At (Self, Index));
   end Kernel_Name;

   function Checked_Bytes
     (Self : Module; Name : String; Bits : Element_Count) return Interfaces.Integer_64
   is
      Bytes : aliased Interfaces.Integer_64;
   begin
      Check (ambi_module_variable_bytes (Self.Handle, To_C (Name), Bytes'Access));
      Check_Length ("the value for " & Name & ", in bytes,", (Bits + 7) / 8, Byte_Count (Bytes));
      return Bytes;
   end Checked_Bytes;

   procedure Read_Variable (Self : Module; Name : String; Value : out Value_Type) is
   begin
      Check
        (ambi_module_read
           (Self.Handle, To_C (Name), 0, Checked_Bytes (Self, Name, Value'Size), Value'Address));
   end Read_Variable;

   procedure Write_Variable (Self : Module; Name : String; Value : Value_Type) is
   begin
      Check
        (ambi_module_write
           (Self.Handle, To_C (Name), 0, Checked_Bytes (Self, Name, Value'Size), Value'Address));
   end Write_Variable;

end Ambi.Modules;
