with Ada.Directories;
with Ada.Exceptions;
with Ada.Numerics.Long_Real_Arrays; use Ada.Numerics.Long_Real_Arrays;
with Ada.Streams.Stream_IO;
with Ada.Text_IO;
with Interfaces;
with System;

with Ambi.Arrays.Generic_1D;  use Ambi, Ambi.Arrays;
with Ambi.Contexts;           use Ambi.Contexts;
with Ambi.Devices;
with Ambi.Kernels;            use Ambi.Kernels;
with Ambi.Long_Float_Vectors; use Ambi.Long_Float_Vectors;
with Ambi.Memory;             use Ambi.Memory;
with Ambi.Modules;            use Ambi.Modules;
with Ambi.Options;
with Ambi.Recordings;
with Ambi.Streams;

with Checks; use Checks;

procedure Test_Kernels is
   use type Devices.Device_Kind;

   Source : constant String :=
     "struct probe { char tag; double weight; double *out; };"
     & "enum colour { red, green, blue };"
     & "__device__ int tally[2];"
     & "__global__ void count() { tally[1] += tally[0] + sizeof(WORDS); }"
     & "__global__ void add(double by, double *x) { x[threadIdx.x] += by; }"
     & "__global__ void numbers(int a, long long b, unsigned long long c, float d, double e,"
     & "                        bool f, colour g, double *out) {"
     & "  out[0] = a; out[1] = b; out[2] = c % 1000; out[3] = d; out[4] = e; out[5] = f;"
     & "  out[6] = g; }"
     & "__global__ void report(probe p) { p.out[0] = p.tag * p.weight; }"
     & "__global__ void pass(const double *x, double *y) { *y = *x; }"
     & "__global__ void paint(colour *c) { c[1] = blue; }"
     & "__global__ void sizes(double *out) {"
     & "  extern __shared__ double s[];"
     & "  if (blockIdx.x + blockIdx.y + blockIdx.z + threadIdx.x + threadIdx.y + threadIdx.z == 0)"
     & "  { s[0] = gridDim.x * 100 + gridDim.y * 10 + gridDim.z; out[0] = s[0];"
     & "    out[1] = blockDim.x * 100 + blockDim.y * 10 + blockDim.z; } }";

   --  WORDS has five letters, one of them a quotation mark.
   Defines : constant String := Options.Pair ("define", "WORDS=""a \"" b""");
   Loaded  : constant Module := From_Source (Source, Defines);
   Add     : constant Kernel := Find (Loaded, "add");

   type Colour is (Red, Green, Blue) with Convention => C;

   procedure Numbers_Of_Every_Kind_Arrive is
      function "+" is new Discrete_Argument (Colour);
      function Wide is new Discrete_Argument (Interfaces.Unsigned_64);
      Seen : constant Device_Array := Allocate (1, 7);
   begin
      Launch
        (Find (Loaded, "numbers"), 1, 1,
         (+(-3), To_Argument (2**40), Wide (Interfaces.Unsigned_64'Last), To_Argument (0.25), +1.5,
          +True, +Blue, +Seen));
      Expect (Seen.To_Host = (-3.0, 2.0**40, 615.0, 0.25, 1.5, 1.0, 2.0));
   end Numbers_Of_Every_Kind_Arrive;

   procedure An_Array_Of_An_Enumeration_Is_Cs is
      type Colours is array (Positive range <>) of Colour;
      package Palettes is new Generic_1D (Colour, Positive, Colours);
      X : constant Palettes.Device_Array := Palettes.Allocate_And_Init ((Green, Red));
   begin
      Launch (Find (Loaded, "paint"), 1, 1, (1 => +X));
      Expect (X.To_Host = (Green, Blue));
   end An_Array_Of_An_Enumeration_Is_Cs;

   procedure A_Record_Goes_By_Value_With_Its_Device_Address is
      type Probe is record
         Tag    : Character;
         Weight : Long_Float;
         Result : Device_Address;
      end record
      with Convention => C;
      function "+" is new Record_Argument (Probe);

      Start     : Device_Address := Malloc (16);
      Arguments : constant Argument_List := (1 => +Probe'('A', 2.0, Start + 8));
      Seen      : Real_Vector (1 .. 2);
   begin
      Memset (Start, 0, 16);
      Launch (Find (Loaded, "report"), 1, 1, Arguments);
      Launch (Add, 1, 2, (+1.0, +Start));
      Memcpy (Seen'Address, Start, 16);
      Expect (Seen = (1.0, 131.0));
      Free (Start);
   end A_Record_Goes_By_Value_With_Its_Device_Address;

   procedure A_Dim3_Has_Three_Sizes is
      Sizes : constant Kernel := Find (Loaded, "sizes");
      Seen  : constant Device_Array := Allocate (1, 2);
   begin
      Sizes.Allow_Shared (60_000);
      Launch (Sizes, Grid => (2, 3, 4), Block => (X => 5, Y => 6, Z => <>),
              Arguments => (1 => +Seen), Shared_Bytes => 60_000);
      Expect (Seen.To_Host = (234.0, 561.0));
      Launch (Sizes, Grid => 2, Block => (3, 4, 5), Arguments => (1 => +Seen), Shared_Bytes => 8);
      Expect (Seen.To_Host = (211.0, 345.0));
      Launch (Sizes, Grid => (3, 4, 5), Block => 2, Arguments => (1 => +Seen), Shared_Bytes => 8);
      Expect (Seen.To_Host = (345.0, 211.0));
      Expect (Cover (0, 8) = 1 and Cover (8, 8) = 1 and Cover (2**33 + 1, 256) = 2**25 + 1);
      Expect (Cover ((9, 8, 1), (4, 4, 4)) = (3, 2, 1));
   end A_Dim3_Has_Three_Sizes;

   procedure Bad_Arguments_Are_Refused is
      X         : Device_Array := Allocate (1, 1);
      Arguments : constant Argument_List := (+1.0, +X);

      procedure Swap is
      begin
         Launch (Add, 1, 1, (+X, +1.0));
      end Swap;

      procedure Use_The_List is
      begin
         Launch (Add, 1, 1, Arguments);
      end Use_The_List;
   begin
      Expect_Raise (Argument_Error'Identity, "by", Swap'Access);
      Use_The_List;
      Expect (X.Element (1) = 1.0);
      Deallocate (X);
      Expect_Raise (Constraint_Error'Identity, "deallocated", Use_The_List'Access);
   end Bad_Arguments_Are_Refused;

   procedure A_Long_Message_Is_Kept_Whole is
      Name : constant String := (1 .. 200 => 'x') & "_is_unknown";
   begin
      Expect (From_Source ("__global__ void f() { " & Name & "; }").Kernel_Count = -1);
   exception
      when Error : Compile_Error =>
         Expect (Ada.Exceptions.Exception_Message (Error)'Length = 200);
         Expect (Full_Message (Error)'Length > Name'Length);
   end A_Long_Message_Is_Kept_Whole;

   procedure Variables_Are_Read_And_Written_Whole is
      procedure Read is new Read_Variable (Index_Array);
      procedure Write is new Write_Variable (Index_Array);
      Tally : Index_Array (1 .. 2);

      procedure Write_Too_Few is
      begin
         Write (Loaded, "tally", (1 => 0));
      end Write_Too_Few;
   begin
      Write (Loaded, "tally", (10, 100));
      Launch (Find (Loaded, "count"), 1, 1);
      Read (Loaded, "tally", Tally);
      Expect (Tally = (10, 116));
      Expect_Raise (Constraint_Error'Identity, "tally", Write_Too_Few'Access);
      Expect (Loaded.Kernel_Count = 7 and (for some I in 1 .. 7 => Loaded.Kernel_Name (I) = "add"));
   end Variables_Are_Read_And_Written_Whole;

   --  sim runs a stream only when something waits for it, so raw memory tells where work went.
   procedure A_Launch_Follows_Its_Array_To_A_Stream is
      Pass        : constant Kernel := Find (Loaded, "pass");
      Side, Other : constant Streams.Stream := Streams.Create;
      X           : constant Device_Array := Allocate (1, 2, Storage => On_Stream (Side));
      Shared      : System.Address := Malloc_Unified (8);
      Seen        : Long_Float with Import, Volatile, Address => Shared;
   begin
      Assign (X, Source => (1.0, 2.0));
      Launch (Pass, 1, 1, (+X.Slice (2, 2), +To_Device_Address (Shared)));
      Side.Synchronize;
      Expect (Seen = 2.0);
      Launch (Pass, 1, 1, (+X, +To_Device_Address (Shared)), Stream => Other);
      Other.Synchronize;
      Expect (Seen = 1.0);
      Free (Shared);
   end A_Launch_Follows_Its_Array_To_A_Stream;

   procedure A_Recording_Replays_And_Survives_An_Exception is
      X : constant Device_Array := Allocate (1, 2);

      procedure Step is
      begin
         Launch (Add, 1, 2, (+1.5, +X));
      end Step;

      procedure Read is
      begin
         Expect (X.Element (1) = -1.0);
      end Read;

      procedure Record_A_Read is
      begin
         Recordings.Capture (Read'Access).Replay;
      end Record_A_Read;

      Steps : constant Recordings.Recording := Recordings.Capture (Step'Access);
   begin
      Expect_Raise (Argument_Error'Identity, "record", Record_A_Read'Access);
      Steps.Replay;
      Steps.Replay (Streams.Create);
      Expect (X.To_Host = (3.0, 3.0));
   end A_Recording_Replays_And_Survives_An_Exception;

   procedure An_Image_Loads_From_Memory_And_Its_Kernel_Keeps_It is
      use Ada.Streams;
      Path   : constant String := Scratch ("one.cu");
      Output : constant String := Scratch ("one.ambi");
      Text   : Ada.Text_IO.File_Type;
      X      : constant Device_Array := Allocate (1, 1);
   begin
      Ada.Text_IO.Create (Text, Name => Path);
      Ada.Text_IO.Put_Line (Text, "__global__ void one(double *x) { *x = 1; }");
      Ada.Text_IO.Close (Text);
      Compile
        (Path, Output, "target=" & (if Default.Kind = Devices.CUDA then "gpu" else "portable"));
      declare
         Image : Stream_Element_Array (1 .. Stream_Element_Count (Ada.Directories.Size (Output)));
         File  : Stream_IO.File_Type;
         Last  : Stream_Element_Offset;
         One   : Kernel;
      begin
         Stream_IO.Open (File, Stream_IO.In_File, Output);
         Stream_IO.Read (File, Image, Last);
         Stream_IO.Delete (File);
         One := Find (From_Image (Image (1 .. Last)), "one");
         Launch (One, 1, 1, (1 => +X));
         Expect (X.Element (1) = 1.0 and One.Name = "one");
      end;
      Ada.Directories.Delete_File (Path);
   end An_Image_Loads_From_Memory_And_Its_Kernel_Keeps_It;

begin
   Numbers_Of_Every_Kind_Arrive;
   An_Array_Of_An_Enumeration_Is_Cs;
   A_Record_Goes_By_Value_With_Its_Device_Address;
   A_Dim3_Has_Three_Sizes;
   Bad_Arguments_Are_Refused;
   A_Long_Message_Is_Kept_Whole;
   Variables_Are_Read_And_Written_Whole;
   A_Launch_Follows_Its_Array_To_A_Stream;
   A_Recording_Replays_And_Survives_An_Exception;
   An_Image_Loads_From_Memory_And_Its_Kernel_Keeps_It;
end Test_Kernels;
