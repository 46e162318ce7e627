package body Ambi.Matrices.Assembly.Generic_Host is

   function From_Host
     (Given         : Form;
      Rows, Columns : Natural;
      Major, Minor  : Index_Array;
      Values        : Vectors.Array_Type;
      Options       : String;
      Context       : Contexts.Context) return Matrix
   is
      function Offset (Index : Natural) return Long_Long_Integer is
        (Long_Long_Integer (Major (Major'First + Index)));
   begin
      return
        Assemble
          (Given, Rows, Columns,
           Major   => (Major'Address, Major'Length, I32),
           Minor   => (Minor'Address, Minor'Length, I32),
           Values  => (Values'Address, Values'Length, Vectors.Kind),
           Offset  => Offset'Access,
           Options => Options,
           Context => Context.Handle);
   end From_Host;

   function From_CSR
     (Rows, Columns           : Natural;
      Offsets, Column_Indices : Index_Array;
      Values                  : Vectors.Array_Type;
      Options                 : String := "";
      Context                 : Contexts.Context := Contexts.Default) return Matrix
   is (From_Host (CSR, Rows, Columns, Offsets, Column_Indices, Values, Options, Context));

   function From_CSC
     (Rows, Columns        : Natural;
      Offsets, Row_Indices : Index_Array;
      Values               : Vectors.Array_Type;
      Options              : String := "";
      Context              : Contexts.Context := Contexts.Default) return Matrix
   is (From_Host (CSC, Rows, Columns, Offsets, Row_Indices, Values, Options, Context));

   function From_Triplets
     (Rows, Columns               : Natural;
      Row_Indices, Column_Indices : Index_Array;
      Values                      : Vectors.Array_Type;
      Options                     : String := "";
      Context                     : Contexts.Context := Contexts.Default) return Matrix
   is (From_Host (Triplets, Rows, Columns, Row_Indices, Column_Indices, Values, Options, Context));

   procedure To_CSR
     (A                       : Matrix;
      Offsets, Column_Indices : out Index_Array;
      Values                  : out Vectors.Array_Type;
      Options                 : String := "") is
   begin
      Export
        (A,
         Offsets        => (Offsets'Address, Offsets'Length, I32),
         Column_Indices => (Column_Indices'Address, Column_Indices'Length, I32),
         Values         => (Values'Address, Values'Length, Vectors.Kind),
         Options        => Options);
   end To_CSR;

end Ambi.Matrices.Assembly.Generic_Host;
