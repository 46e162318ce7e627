with Ambi.Kernels;
with Ambi.Modules;
with Ambi.Parameter;
with Ambi.Streams;

--  Launches of kernels that are written in Ada, whose arguments the compiler checks:
--
--     package Floats is new Ambi.Parameters.Array_1D (Vectors);
--     procedure Add is new Ambi.Launchers.Launch_3
--       ("Kernels.Add", Floats.Parameter, Floats.Parameter, Floats.Parameter,
--        Writes_1 => Kernels.Add);
--     ...
--     Add (Module, Over (Grid, Block), A, B, C);
--
--  A formal procedure must have its actual's modes. So the kernel is given as Writes_N, where its
--  last N parameters are `in out` and the others `in`.
package Ambi.Launchers is

   type Geometry is record
      Grid, Block  : Kernels.Dim3;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream;
   end record;

   function Over
     (Grid, Block  : Positive;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream) return Geometry
   is ((Grid, 1, 1), (Block, 1, 1), Shared_Bytes, Stream);

   function Over
     (Grid, Block  : Kernels.Dim3;
      Shared_Bytes : Byte_Count := 0;
      Stream       : Streams.Stream := Streams.Default_Stream) return Geometry
   is (Grid, Block, Shared_Bytes, Stream);

   generic
      Name : String;
      with package P1 is new Parameter (<>);
      with procedure Writes_0
        (A1 : P1.Taken) is null;
      with procedure Writes_1
        (A1 : in out P1.Taken) is null;
      pragma Unreferenced (Writes_0, Writes_1);
   procedure Launch_1
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given);

   generic
      Name : String;
      with package P1 is new Parameter (<>);
      with package P2 is new Parameter (<>);
      with procedure Writes_0
        (A1 : P1.Taken; A2 : P2.Taken) is null;
      with procedure Writes_1
        (A1 : P1.Taken; A2 : in out P2.Taken) is null;
      with procedure Writes_2
        (A1 : in out P1.Taken; A2 : in out P2.Taken) is null;
      pragma Unreferenced (Writes_0, Writes_1, Writes_2);
   procedure Launch_2
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given);

   generic
      Name : String;
      with package P1 is new Parameter (<>);
      with package P2 is new Parameter (<>);
      with package P3 is new Parameter (<>);
      with procedure Writes_0
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken) is null;
      with procedure Writes_1
        (A1 : P1.Taken; A2 : P2.Taken; A3 : in out P3.Taken) is null;
      with procedure Writes_2
        (A1 : P1.Taken; A2 : in out P2.Taken; A3 : in out P3.Taken) is null;
      with procedure Writes_3
        (A1 : in out P1.Taken; A2 : in out P2.Taken; A3 : in out P3.Taken) is null;
      pragma Unreferenced (Writes_0, Writes_1, Writes_2, Writes_3);
   procedure Launch_3
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given;
      A3 : P3.Given);

   generic
      Name : String;
      with package P1 is new Parameter (<>);
      with package P2 is new Parameter (<>);
      with package P3 is new Parameter (<>);
      with package P4 is new Parameter (<>);
      with procedure Writes_0
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken; A4 : P4.Taken) is null;
      with procedure Writes_1
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken; A4 : in out P4.Taken) is null;
      with procedure Writes_2
        (A1 : P1.Taken; A2 : P2.Taken; A3 : in out P3.Taken; A4 : in out P4.Taken) is null;
      with procedure Writes_3
        (A1 : P1.Taken; A2 : in out P2.Taken; A3 : in out P3.Taken;
         A4 : in out P4.Taken) is null;
      pragma Unreferenced (Writes_0, Writes_1, Writes_2, Writes_3);
   procedure Launch_4
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given;
      A3 : P3.Given; A4 : P4.Given);

   generic
      Name : String;
      with package P1 is new Parameter (<>);
      with package P2 is new Parameter (<>);
      with package P3 is new Parameter (<>);
      with package P4 is new Parameter (<>);
      with package P5 is new Parameter (<>);
      with procedure Writes_0
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken; A4 : P4.Taken; A5 : P5.Taken) is null;
      with procedure Writes_1
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken; A4 : P4.Taken;
         A5 : in out P5.Taken) is null;
      with procedure Writes_2
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken; A4 : in out P4.Taken;
         A5 : in out P5.Taken) is null;
      with procedure Writes_3
        (A1 : P1.Taken; A2 : P2.Taken; A3 : in out P3.Taken; A4 : in out P4.Taken;
         A5 : in out P5.Taken) is null;
      pragma Unreferenced (Writes_0, Writes_1, Writes_2, Writes_3);
   procedure Launch_5
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given;
      A3 : P3.Given; A4 : P4.Given; A5 : P5.Given);

   generic
      Name : String;
      with package P1 is new Parameter (<>);
      with package P2 is new Parameter (<>);
      with package P3 is new Parameter (<>);
      with package P4 is new Parameter (<>);
      with package P5 is new Parameter (<>);
      with package P6 is new Parameter (<>);
      with procedure Writes_0
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken; A4 : P4.Taken; A5 : P5.Taken;
         A6 : P6.Taken) is null;
      with procedure Writes_1
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken; A4 : P4.Taken; A5 : P5.Taken;
         A6 : in out P6.Taken) is null;
      with procedure Writes_2
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken; A4 : P4.Taken;
         A5 : in out P5.Taken; A6 : in out P6.Taken) is null;
      with procedure Writes_3
        (A1 : P1.Taken; A2 : P2.Taken; A3 : P3.Taken; A4 : in out P4.Taken;
         A5 : in out P5.Taken; A6 : in out P6.Taken) is null;
      pragma Unreferenced (Writes_0, Writes_1, Writes_2, Writes_3);
   procedure Launch_6
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given;
      A3 : P3.Given; A4 : P4.Given; A5 : P5.Given; A6 : P6.Given);

end Ambi.Launchers;
