package body Ambi.Launchers is

   procedure Launch
     (Module : Modules.Module; Name : String; Where : Geometry; List : Kernels.Argument_List) is
   begin
      Kernels.Find (Module, Name).Launch
        (Where.Grid, Where.Block, List, Where.Shared_Bytes, Where.Stream);
   end Launch;

   procedure Launch_1
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given) is
   begin
      Launch (Module, Name, Where,
              (1 => P1.Argument (A1)));
   end Launch_1;

   procedure Launch_2
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given) is
   begin
      Launch (Module, Name, Where,
              (P1.Argument (A1), P2.Argument (A2)));
   end Launch_2;

   procedure Launch_3
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given;
      A3 : P3.Given) is
   begin
      Launch (Module, Name, Where,
              (P1.Argument (A1), P2.Argument (A2), P3.Argument (A3)));
   end Launch_3;

   procedure Launch_4
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given;
      A3 : P3.Given; A4 : P4.Given) is
   begin
      Launch (Module, Name, Where,
              (P1.Argument (A1), P2.Argument (A2), P3.Argument (A3), P4.Argument (A4)));
   end Launch_4;

   procedure Launch_5
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given;
      A3 : P3.Given; A4 : P4.Given; A5 : P5.Given) is
   begin
      Launch (Module, Name, Where,
              (P1.Argument (A1), P2.Argument (A2), P3.Argument (A3), P4.Argument (A4),
               P5.Argument (A5)));
   end Launch_5;

   procedure Launch_6
     (Module : Modules.Module; Where : Geometry; A1 : P1.Given; A2 : P2.Given;
      A3 : P3.Given; A4 : P4.Given; A5 : P5.Given; A6 : P6.Given) is
   begin
      Launch (Module, Name, Where,
              (P1.Argument (A1), P2.Argument (A2), P3.Argument (A3), P4.Argument (A4),
               P5.Argument (A5), P6.Argument (A6)));
   end Launch_6;

end Ambi.Launchers;
