--  Calls CUDA's runtime through the generated binding, with each way of passing an argument.

with Ada.Command_Line;
with Ada.Environment_Variables;
with Ada.Text_IO;
with Interfaces.C.Strings;
with System;

with CUDA_Runtime; use CUDA_Runtime;

procedure CUDA_Calls is
   use Interfaces, Interfaces.C;

   function Name (Status : cudaError_t) return String is
     (Strings.Value (cudaGetErrorName (Status)));

   procedure Expect (Holds : Boolean; Behaviour : String) is
   begin
      if not Holds then
         raise Program_Error with Behaviour;
      end if;
   end Expect;

   procedure Check (Status : cudaError_t) is
   begin
      Expect (Status = cudaSuccess, Name (Status));
   end Check;

   type Bytes is array (size_t range <>) of Unsigned_8;

   procedure Add_One (Counter : System.Address) with Convention => C;

   procedure Add_One (Counter : System.Address) is
      Value : Integer with Import, Address => Counter;
   begin
      Value := Value + 1;
   end Add_One;

   procedure Copy_On_A_Stream is
      Given  : constant Bytes := (2, 3, 5, 7);
      Back   : Bytes (Given'Range) := (others => 0);
      Calls  : aliased Integer := 0 with Volatile;
      Start  : aliased System.Address;
      Stream : aliased cudaStream_t;
   begin
      Check (cudaMalloc (Start'Access, Given'Length));
      Check (cudaStreamCreateWithFlags (Stream'Access, cudaStreamNonBlocking));
      Check (cudaMemcpyAsync (Start, Given'Address, Given'Length, cudaMemcpyHostToDevice, Stream));
      Check (cudaLaunchHostFunc (Stream, Add_One'Unrestricted_Access, Calls'Address));
      Check (cudaStreamSynchronize (Stream));
      Check (cudaMemcpy (Back'Address, Start, Back'Length, cudaMemcpyDeviceToHost));
      Expect (Back = Given, "bytes come back as they went");
      Expect (Calls = 1, "a host function is called once");
      Check (cudaStreamDestroy (Stream));
      Check (cudaFree (Start));
   end Copy_On_A_Stream;

   procedure Pass_Structs_By_Value is
      Block : aliased cudaPitchedPtr;
      Back  : Bytes (1 .. 8) := (others => 0);
   begin
      Check (cudaMalloc3D (Block'Access, (width => 4, height => 2, depth => 1)));
      Expect (Block.xsize = 4 and Block.ysize = 2, "an extent arrives by value");
      Check (cudaMemset3D (Block, 1, (width => 4, height => 2, depth => 1)));
      Check (cudaMemset3D (Block, 9, (width => 3, height => 1, depth => 1)));
      Check (cudaMemcpy2D (Back'Address, 4, Block.ptr, Block.pitch, 4, 2, cudaMemcpyDeviceToHost));
      Expect (Back = (9, 9, 9, 1, 1, 1, 1, 1), "two structs arrive by value");
      Check (cudaFree (Block.ptr));
   end Pass_Structs_By_Value;

   Count, Warp : aliased int := 0;
   Status      : constant cudaError_t := cudaGetDeviceCount (Count'Access);
begin
   if Status /= cudaSuccess or else Count = 0 then
      Ada.Text_IO.Put_Line ("skipped: no GPU works: " & Name (Status));
      Ada.Command_Line.Set_Exit_Status
        (if Ada.Environment_Variables.Exists ("AMBI_REQUIRE_DEVICE") then 1 else 77);
      return;
   end if;
   Check (cudaDeviceGetAttribute (Warp'Access, cudaDevAttrWarpSize, 0));
   Expect (Warp = 32, "a warp has 32 threads");
   Copy_On_A_Stream;
   Pass_Structs_By_Value;
   Expect (Name (cudaSetDevice (Count)) = "cudaErrorInvalidDevice", "an error has its name");
end CUDA_Calls;
