--  `make bindings` writes this file from include/ambi. Do not edit it.

with Interfaces.C.Strings;
with System;

--  The C API under C's own names, so the headers are its manual. A reserved word gains the prefix
--  c_, and a constant that would be spelt like another name gains the suffix _Value. Only a program
--  that calls ambi_mpi_context_create_fortran needs -lambi_mpi.
package Ambi.Thin with Preelaborate is

   AMBI_VERSION_Value : constant String := "0.1.0";

   type ambi_status is new Interfaces.C.int;
   AMBI_OK : constant ambi_status := 0;
   AMBI_NOT_CONVERGED : constant ambi_status := 1;
   AMBI_ERROR_ARGUMENT : constant ambi_status := 2;
   AMBI_ERROR_FILE : constant ambi_status := 3;
   AMBI_ERROR_LIMIT : constant ambi_status := 4;
   AMBI_ERROR_LENT : constant ambi_status := 5;
   AMBI_ERROR_MEMORY : constant ambi_status := 6;
   AMBI_ERROR_DEVICE : constant ambi_status := 7;
   AMBI_ERROR_SYSTEM : constant ambi_status := 8;
   AMBI_ERROR_COMPILE : constant ambi_status := 9;
   AMBI_ERROR_CHECK : constant ambi_status := 10;

   function ambi_last_error
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_last_error";

   function ambi_status_name
     (status : ambi_status)
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_status_name";

   type Integer_64_Array is array (Natural range <>) of aliased Interfaces.Integer_64
   with Convention => C;

   type ambi_device_info is record
      name : aliased Interfaces.C.char_array (0 .. 255);
      memory_bytes : aliased Interfaces.Integer_64;
      peak_bandwidth_mb_per_s : aliased Interfaces.Integer_64;
      compute_major : aliased Interfaces.C.int;
      compute_minor : aliased Interfaces.C.int;
      unified_addressing : aliased Interfaces.C.int;
      warp_size : aliased Interfaces.C.int;
      multiprocessors : aliased Interfaces.C.int;
      threads_per_multiprocessor : aliased Interfaces.C.int;
      registers_per_block : aliased Interfaces.C.int;
      memory_clock_khz : aliased Interfaces.C.int;
      memory_bus_bits : aliased Interfaces.C.int;
      instruction_set : aliased Interfaces.C.char_array (0 .. 19);
      reserved : aliased Integer_64_Array (0 .. 15);
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_device_kind
     (index : Interfaces.C.int)
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_device_kind";

   function ambi_device_count
     (kind : Interfaces.C.char_array;
      count : access Interfaces.C.int)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_device_count";

   function ambi_device_describe
     (kind : Interfaces.C.char_array;
      index : Interfaces.C.int;
      info : access ambi_device_info)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_device_describe";

   function ambi_device_get
     (kind : Interfaces.C.char_array;
      index : access Interfaces.C.int)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_device_get";

   function ambi_device_set
     (kind : Interfaces.C.char_array;
      index : Interfaces.C.int)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_device_set";

   type ambi_context (<>) is limited private;
   type ambi_context_Pointer is access all ambi_context
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_context_Pointer);

   type ambi_array (<>) is limited private;
   type ambi_array_Pointer is access all ambi_array
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_array_Pointer);

   type ambi_matrix (<>) is limited private;
   type ambi_matrix_Pointer is access all ambi_matrix
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_matrix_Pointer);

   type ambi_builder (<>) is limited private;
   type ambi_builder_Pointer is access all ambi_builder
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_builder_Pointer);

   type ambi_descriptor (<>) is limited private;
   type ambi_descriptor_Pointer is access all ambi_descriptor
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_descriptor_Pointer);

   type ambi_solver (<>) is limited private;
   type ambi_solver_Pointer is access all ambi_solver
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_solver_Pointer);

   type ambi_module (<>) is limited private;
   type ambi_module_Pointer is access all ambi_module
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_module_Pointer);

   type ambi_kernel (<>) is limited private;
   type ambi_kernel_Pointer is access all ambi_kernel
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_kernel_Pointer);

   type ambi_stream (<>) is limited private;
   type ambi_stream_Pointer is access all ambi_stream
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_stream_Pointer);

   type ambi_event (<>) is limited private;
   type ambi_event_Pointer is access all ambi_event
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_event_Pointer);

   type ambi_recording (<>) is limited private;
   type ambi_recording_Pointer is access all ambi_recording
   with Convention => C, Storage_Size => 0;
   pragma No_Strict_Aliasing (ambi_recording_Pointer);

   type ambi_type is new Interfaces.C.int;
   AMBI_F32 : constant ambi_type := 0;
   AMBI_F64 : constant ambi_type := 1;
   AMBI_C64 : constant ambi_type := 2;
   AMBI_C128 : constant ambi_type := 3;
   AMBI_I8 : constant ambi_type := 4;
   AMBI_I16 : constant ambi_type := 5;
   AMBI_I32 : constant ambi_type := 6;
   AMBI_I64 : constant ambi_type := 7;
   AMBI_U8 : constant ambi_type := 8;
   AMBI_U16 : constant ambi_type := 9;
   AMBI_U32 : constant ambi_type := 10;
   AMBI_U64 : constant ambi_type := 11;
   AMBI_RECORD : constant ambi_type := 12;

   type ambi_operation is new Interfaces.C.int;
   AMBI_NO_TRANSPOSE : constant ambi_operation := 0;
   AMBI_TRANSPOSE : constant ambi_operation := 1;
   AMBI_CONJUGATE_TRANSPOSE : constant ambi_operation := 2;

   function ambi_type_name
     (c_type : ambi_type)
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_type_name";

   function ambi_type_size
     (c_type : ambi_type)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_type_size";

   function ambi_context_create
     (name : Interfaces.C.char_array;
      context : access ambi_context_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_context_create";

   procedure ambi_context_destroy
     (context : ambi_context_Pointer)
   with Import, Convention => C, External_Name => "ambi_context_destroy";

   function ambi_context_synchronize
     (context : ambi_context_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_context_synchronize";

   function ambi_context_kind
     (context : ambi_context_Pointer)
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_context_kind";

   function ambi_context_index
     (context : ambi_context_Pointer)
      return Interfaces.C.int
   with Import, Convention => C, External_Name => "ambi_context_index";

   function ambi_context_info
     (context : ambi_context_Pointer)
      return access constant ambi_device_info
   with Import, Convention => C, External_Name => "ambi_context_info";

   function ambi_context_stream
     (context : ambi_context_Pointer)
      return System.Address
   with Import, Convention => C, External_Name => "ambi_context_stream";

   function ambi_context_set_stream
     (context : ambi_context_Pointer;
      stream : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_context_set_stream";

   type ambi_counter is new Interfaces.C.int;
   AMBI_COUNT_UPLOADS : constant ambi_counter := 0;
   AMBI_COUNT_UPLOAD_BYTES : constant ambi_counter := 1;
   AMBI_COUNT_DOWNLOADS : constant ambi_counter := 2;
   AMBI_COUNT_DOWNLOAD_BYTES : constant ambi_counter := 3;
   AMBI_COUNT_LAUNCHES : constant ambi_counter := 4;
   AMBI_COUNT_WAITS : constant ambi_counter := 5;
   AMBI_COUNT_COMPILES : constant ambi_counter := 6;
   AMBI_COUNT_ALLOCATIONS : constant ambi_counter := 7;

   function ambi_context_count
     (context : ambi_context_Pointer;
      counter : ambi_counter)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_context_count";

   type ambi_stage is new Interfaces.C.int;
   AMBI_STAGE_READ : constant ambi_stage := 0;
   AMBI_STAGE_SOLVE : constant ambi_stage := 1;

   type ambi_progress is record
      stage : aliased ambi_stage;
      done : aliased Interfaces.Integer_64;
      total : aliased Interfaces.Integer_64;
      residual : aliased Interfaces.C.double;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   type ambi_progress_function is access procedure
     (progress : access constant ambi_progress;
      user : System.Address)
   with Convention => C;

   function ambi_context_set_progress
     (context : ambi_context_Pointer;
      c_function : ambi_progress_function;
      user : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_context_set_progress";

   type ambi_side is new Interfaces.C.int;
   AMBI_HOST : constant ambi_side := 0;
   AMBI_DEVICE : constant ambi_side := 1;

   type ambi_access is new Interfaces.C.int;
   AMBI_READ : constant ambi_access := 1;
   AMBI_WRITE : constant ambi_access := 2;
   AMBI_READ_WRITE : constant ambi_access := 3;

   function ambi_array_create
     (context : ambi_context_Pointer;
      c_type : ambi_type;
      length : Interfaces.Integer_64;
      c_array : access ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_create";

   function ambi_array_create_records
     (context : ambi_context_Pointer;
      record_bytes : Interfaces.Integer_64;
      length : Interfaces.Integer_64;
      c_array : access ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_create_records";

   function ambi_array_create_with
     (context : ambi_context_Pointer;
      c_type : ambi_type;
      length : Interfaces.Integer_64;
      options : Interfaces.C.char_array;
      c_array : access ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_create_with";

   function ambi_array_from_host
     (context : ambi_context_Pointer;
      c_type : ambi_type;
      length : Interfaces.Integer_64;
      values : System.Address;
      options : Interfaces.C.char_array;
      c_array : access ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_from_host";

   function ambi_array_wrap
     (context : ambi_context_Pointer;
      c_type : ambi_type;
      length : Interfaces.Integer_64;
      side : ambi_side;
      pointer : System.Address;
      options : Interfaces.C.char_array;
      c_array : access ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_wrap";

   function ambi_array_view
     (parent : ambi_array_Pointer;
      first : Interfaces.Integer_64;
      count : Interfaces.Integer_64;
      view : access ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_view";

   procedure ambi_array_destroy
     (c_array : ambi_array_Pointer)
   with Import, Convention => C, External_Name => "ambi_array_destroy";

   function ambi_array_context
     (c_array : ambi_array_Pointer)
      return ambi_context_Pointer
   with Import, Convention => C, External_Name => "ambi_array_context";

   function ambi_array_type
     (c_array : ambi_array_Pointer)
      return ambi_type
   with Import, Convention => C, External_Name => "ambi_array_type";

   function ambi_array_length
     (c_array : ambi_array_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_array_length";

   function ambi_array_element_bytes
     (c_array : ambi_array_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_array_element_bytes";

   function ambi_array_set_name
     (c_array : ambi_array_Pointer;
      name : Interfaces.C.char_array)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_set_name";

   function ambi_array_read
     (c_array : ambi_array_Pointer;
      first : Interfaces.Integer_64;
      count : Interfaces.Integer_64;
      values : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_read";

   function ambi_array_write
     (c_array : ambi_array_Pointer;
      first : Interfaces.Integer_64;
      count : Interfaces.Integer_64;
      values : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_write";

   function ambi_array_fill
     (c_array : ambi_array_Pointer;
      first : Interfaces.Integer_64;
      count : Interfaces.Integer_64;
      value : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_fill";

   function ambi_array_copy
     (from : ambi_array_Pointer;
      to : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_copy";

   function ambi_array_sync
     (c_array : ambi_array_Pointer;
      side : ambi_side)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_sync";

   function ambi_array_lend
     (c_array : ambi_array_Pointer;
      side : ambi_side;
      c_access : ambi_access;
      pointer : access System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_lend";

   function ambi_array_export
     (c_array : ambi_array_Pointer;
      side : ambi_side;
      pointer : access System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_export";

   function ambi_array_give_back
     (c_array : ambi_array_Pointer;
      pointer : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_give_back";

   function ambi_array_count
     (c_array : ambi_array_Pointer;
      counter : ambi_counter)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_array_count";

   AMBI_MAX_RANK : constant := 8;

   type ambi_order is new Interfaces.C.int;
   AMBI_ROW_MAJOR : constant ambi_order := 0;
   AMBI_COLUMN_MAJOR : constant ambi_order := 1;

   type ambi_shape is record
      rank : aliased Interfaces.C.int;
      order : aliased ambi_order;
      extents : aliased Integer_64_Array (0 .. 7);
      lower_bounds : aliased Integer_64_Array (0 .. 7);
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_array_set_shape
     (c_array : ambi_array_Pointer;
      shape : access constant ambi_shape)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_array_set_shape";

   function ambi_array_shape
     (c_array : ambi_array_Pointer)
      return access constant ambi_shape
   with Import, Convention => C, External_Name => "ambi_array_shape";

   function ambi_matrix_from_csr
     (context : ambi_context_Pointer;
      rows : Interfaces.Integer_64;
      cols : Interfaces.Integer_64;
      index_type : ambi_type;
      offsets : System.Address;
      columns : System.Address;
      value_type : ambi_type;
      values : System.Address;
      options : Interfaces.C.char_array;
      matrix : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_from_csr";

   type ambi_product_function is access function
     (x : ambi_array_Pointer;
      y : ambi_array_Pointer;
      user : System.Address)
      return ambi_status
   with Convention => C;

   function ambi_matrix_from_function
     (context : ambi_context_Pointer;
      c_type : ambi_type;
      rows : Interfaces.Integer_64;
      cols : Interfaces.Integer_64;
      product : ambi_product_function;
      adjoint : ambi_product_function;
      user : System.Address;
      matrix : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_from_function";

   function ambi_matrix_to_csr
     (matrix : ambi_matrix_Pointer;
      offsets : access Interfaces.Integer_64;
      columns : access Interfaces.Integer_64;
      values : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_to_csr";

   procedure ambi_matrix_destroy
     (matrix : ambi_matrix_Pointer)
   with Import, Convention => C, External_Name => "ambi_matrix_destroy";

   function ambi_matrix_context
     (matrix : ambi_matrix_Pointer)
      return ambi_context_Pointer
   with Import, Convention => C, External_Name => "ambi_matrix_context";

   function ambi_matrix_type
     (matrix : ambi_matrix_Pointer)
      return ambi_type
   with Import, Convention => C, External_Name => "ambi_matrix_type";

   function ambi_matrix_rows
     (matrix : ambi_matrix_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_matrix_rows";

   function ambi_matrix_cols
     (matrix : ambi_matrix_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_matrix_cols";

   function ambi_matrix_nnz
     (matrix : ambi_matrix_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_matrix_nnz";

   function ambi_matrix_format
     (matrix : ambi_matrix_Pointer)
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_matrix_format";

   function ambi_matrix_format_reason
     (matrix : ambi_matrix_Pointer)
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_matrix_format_reason";

   function ambi_matrix_block_size
     (matrix : ambi_matrix_Pointer)
      return Interfaces.C.int
   with Import, Convention => C, External_Name => "ambi_matrix_block_size";

   function ambi_matrix_has_dictionary
     (matrix : ambi_matrix_Pointer)
      return Interfaces.C.int
   with Import, Convention => C, External_Name => "ambi_matrix_has_dictionary";

   function ambi_matrix_bytes
     (matrix : ambi_matrix_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_matrix_bytes";

   function ambi_matrix_product_bytes
     (matrix : ambi_matrix_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_matrix_product_bytes";

   function ambi_matrix_diagonal
     (a : ambi_matrix_Pointer;
      diagonal : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_diagonal";

   function ambi_spmv
     (alpha : Interfaces.C.double;
      a : ambi_matrix_Pointer;
      x : ambi_array_Pointer;
      beta : Interfaces.C.double;
      y : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_spmv";

   function ambi_spmv_general
     (alpha : System.Address;
      a : ambi_matrix_Pointer;
      x : ambi_array_Pointer;
      beta : System.Address;
      y : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_spmv_general";

   function ambi_spmv_op
     (operation : ambi_operation;
      alpha : Interfaces.C.double;
      a : ambi_matrix_Pointer;
      x : ambi_array_Pointer;
      beta : Interfaces.C.double;
      y : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_spmv_op";

   function ambi_spmv_op_general
     (operation : ambi_operation;
      alpha : System.Address;
      a : ambi_matrix_Pointer;
      x : ambi_array_Pointer;
      beta : System.Address;
      y : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_spmv_op_general";

   function ambi_spmm
     (operation : ambi_operation;
      alpha : Interfaces.C.double;
      a : ambi_matrix_Pointer;
      x : ambi_array_Pointer;
      beta : Interfaces.C.double;
      y : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_spmm";

   function ambi_spmm_general
     (operation : ambi_operation;
      alpha : System.Address;
      a : ambi_matrix_Pointer;
      x : ambi_array_Pointer;
      beta : System.Address;
      y : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_spmm_general";

   function ambi_matrix_convert
     (a : ambi_matrix_Pointer;
      options : Interfaces.C.char_array;
      copy : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_convert";

   function ambi_matrix_transpose
     (operation : ambi_operation;
      a : ambi_matrix_Pointer;
      options : Interfaces.C.char_array;
      t : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_transpose";

   function ambi_matrix_sum
     (alpha : Interfaces.C.double;
      a : ambi_matrix_Pointer;
      beta : Interfaces.C.double;
      b : ambi_matrix_Pointer;
      options : Interfaces.C.char_array;
      c : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_sum";

   function ambi_matrix_sum_general
     (alpha : System.Address;
      a : ambi_matrix_Pointer;
      beta : System.Address;
      b : ambi_matrix_Pointer;
      options : Interfaces.C.char_array;
      c : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_sum_general";

   function ambi_matrix_product
     (a : ambi_matrix_Pointer;
      b : ambi_matrix_Pointer;
      options : Interfaces.C.char_array;
      c : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_product";

   function ambi_matrix_product_values
     (a : ambi_matrix_Pointer;
      b : ambi_matrix_Pointer;
      c : ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_product_values";

   function ambi_matrix_scale
     (alpha : Interfaces.C.double;
      a : ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_scale";

   function ambi_matrix_scale_general
     (alpha : System.Address;
      a : ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_scale_general";

   function ambi_matrix_scale_rows_cols
     (left : ambi_array_Pointer;
      a : ambi_matrix_Pointer;
      right : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_scale_rows_cols";

   function ambi_matrix_add_diagonal
     (alpha : Interfaces.C.double;
      d : ambi_array_Pointer;
      a : ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_add_diagonal";

   function ambi_matrix_add_diagonal_general
     (alpha : System.Address;
      d : ambi_array_Pointer;
      a : ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_add_diagonal_general";

   type ambi_matrix_norm_kind is new Interfaces.C.int;
   AMBI_MATRIX_NORM_MAX : constant ambi_matrix_norm_kind := 0;
   AMBI_MATRIX_NORM_1 : constant ambi_matrix_norm_kind := 1;
   AMBI_MATRIX_NORM_INFINITY : constant ambi_matrix_norm_kind := 3;
   AMBI_MATRIX_NORM_FROBENIUS : constant ambi_matrix_norm_kind := 4;

   function ambi_matrix_norm
     (a : ambi_matrix_Pointer;
      norm : ambi_matrix_norm_kind;
      result : access Interfaces.C.double)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_norm";

   type ambi_dirichlet_kind is new Interfaces.C.int;
   AMBI_DIRICHLET_ROWS_AND_COLUMNS : constant ambi_dirichlet_kind := 0;
   AMBI_DIRICHLET_ROWS : constant ambi_dirichlet_kind := 1;

   function ambi_matrix_dirichlet
     (kind : ambi_dirichlet_kind;
      indices : ambi_array_Pointer;
      g : ambi_array_Pointer;
      diagonal : Interfaces.C.double;
      options : Interfaces.C.char_array;
      a : ambi_matrix_Pointer;
      b : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_dirichlet";

   function ambi_matrix_from_csc
     (context : ambi_context_Pointer;
      rows : Interfaces.Integer_64;
      cols : Interfaces.Integer_64;
      index_type : ambi_type;
      offsets : System.Address;
      row_indices : System.Address;
      value_type : ambi_type;
      values : System.Address;
      options : Interfaces.C.char_array;
      matrix : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_from_csc";

   function ambi_matrix_from_triplets
     (context : ambi_context_Pointer;
      rows : Interfaces.Integer_64;
      cols : Interfaces.Integer_64;
      count : Interfaces.Integer_64;
      index_type : ambi_type;
      row_indices : System.Address;
      column_indices : System.Address;
      value_type : ambi_type;
      values : System.Address;
      options : Interfaces.C.char_array;
      matrix : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_from_triplets";

   function ambi_matrix_value_count
     (matrix : ambi_matrix_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_matrix_value_count";

   function ambi_matrix_set_values
     (matrix : ambi_matrix_Pointer;
      values : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_set_values";

   function ambi_matrix_export_csr
     (matrix : ambi_matrix_Pointer;
      index_type : ambi_type;
      offsets : System.Address;
      columns : System.Address;
      values : System.Address;
      options : Interfaces.C.char_array)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_export_csr";

   function ambi_builder_create
     (context : ambi_context_Pointer;
      rows : Interfaces.Integer_64;
      cols : Interfaces.Integer_64;
      value_type : ambi_type;
      options : Interfaces.C.char_array;
      builder : access ambi_builder_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_builder_create";

   procedure ambi_builder_destroy
     (builder : ambi_builder_Pointer)
   with Import, Convention => C, External_Name => "ambi_builder_destroy";

   function ambi_builder_add
     (builder : ambi_builder_Pointer;
      row : Interfaces.Integer_64;
      column : Interfaces.Integer_64;
      value : Interfaces.C.double)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_builder_add";

   function ambi_builder_add_general
     (builder : ambi_builder_Pointer;
      row : Interfaces.Integer_64;
      column : Interfaces.Integer_64;
      value : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_builder_add_general";

   function ambi_builder_add_elements
     (builder : ambi_builder_Pointer;
      count : Interfaces.Integer_64;
      m : Interfaces.Integer_64;
      n : Interfaces.Integer_64;
      index_type : ambi_type;
      row_indices : System.Address;
      column_indices : System.Address;
      values : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_builder_add_elements";

   function ambi_builder_assemble
     (builder : ambi_builder_Pointer;
      matrix : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_builder_assemble";

   function ambi_builder_clear
     (builder : ambi_builder_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_builder_clear";

   function ambi_builder_reassemble
     (builder : ambi_builder_Pointer;
      matrix : ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_builder_reassemble";

   function ambi_vector_copy
     (x : ambi_array_Pointer;
      y : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_copy";

   function ambi_vector_fill
     (value : Interfaces.C.double;
      x : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_fill";

   function ambi_vector_fill_general
     (value : System.Address;
      x : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_fill_general";

   function ambi_vector_scale
     (alpha : Interfaces.C.double;
      x : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_scale";

   function ambi_vector_scale_general
     (alpha : System.Address;
      x : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_scale_general";

   function ambi_vector_axpby
     (alpha : Interfaces.C.double;
      x : ambi_array_Pointer;
      beta : Interfaces.C.double;
      y : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_axpby";

   function ambi_vector_axpby_general
     (alpha : System.Address;
      x : ambi_array_Pointer;
      beta : System.Address;
      y : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_axpby_general";

   function ambi_vector_multiply
     (x : ambi_array_Pointer;
      y : ambi_array_Pointer;
      z : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_multiply";

   function ambi_vector_dot
     (x : ambi_array_Pointer;
      y : ambi_array_Pointer;
      result : access Interfaces.C.double)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_dot";

   function ambi_vector_dot_general
     (x : ambi_array_Pointer;
      y : ambi_array_Pointer;
      result : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_dot_general";

   type ambi_norm is new Interfaces.C.int;
   AMBI_NORM_MAX : constant ambi_norm := 0;
   AMBI_NORM_1 : constant ambi_norm := 1;
   AMBI_NORM_2 : constant ambi_norm := 2;

   function ambi_vector_norm
     (x : ambi_array_Pointer;
      norm : ambi_norm;
      result : access Interfaces.C.double)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_norm";

   function ambi_context_rank
     (context : ambi_context_Pointer)
      return Interfaces.C.int
   with Import, Convention => C, External_Name => "ambi_context_rank";

   function ambi_context_processes
     (context : ambi_context_Pointer)
      return Interfaces.C.int
   with Import, Convention => C, External_Name => "ambi_context_processes";

   function ambi_context_agree
     (context : ambi_context_Pointer;
      status : ambi_status)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_context_agree";

   function ambi_descriptor_from_blocks
     (context : ambi_context_Pointer;
      total : Interfaces.Integer_64;
      options : Interfaces.C.char_array;
      descriptor : access ambi_descriptor_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_from_blocks";

   function ambi_descriptor_from_count
     (context : ambi_context_Pointer;
      owned : Interfaces.Integer_64;
      options : Interfaces.C.char_array;
      descriptor : access ambi_descriptor_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_from_count";

   function ambi_descriptor_from_owners
     (context : ambi_context_Pointer;
      total : Interfaces.Integer_64;
      owners : access constant Interfaces.C.int;
      options : Interfaces.C.char_array;
      descriptor : access ambi_descriptor_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_from_owners";

   function ambi_descriptor_from_indices
     (context : ambi_context_Pointer;
      owned : Interfaces.Integer_64;
      indices : access constant Interfaces.Integer_64;
      options : Interfaces.C.char_array;
      descriptor : access ambi_descriptor_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_from_indices";

   function ambi_descriptor_from_graph
     (a : ambi_matrix_Pointer;
      descriptor : access ambi_descriptor_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_from_graph";

   function ambi_descriptor_with_ghosts
     (owners : ambi_descriptor_Pointer;
      count : Interfaces.Integer_64;
      indices : access constant Interfaces.Integer_64;
      descriptor : access ambi_descriptor_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_with_ghosts";

   procedure ambi_descriptor_destroy
     (descriptor : ambi_descriptor_Pointer)
   with Import, Convention => C, External_Name => "ambi_descriptor_destroy";

   function ambi_descriptor_total
     (descriptor : ambi_descriptor_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_descriptor_total";

   function ambi_descriptor_owned
     (descriptor : ambi_descriptor_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_descriptor_owned";

   function ambi_descriptor_ghosts
     (descriptor : ambi_descriptor_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_descriptor_ghosts";

   function ambi_descriptor_to_global
     (descriptor : ambi_descriptor_Pointer;
      local : Interfaces.Integer_64)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_descriptor_to_global";

   function ambi_descriptor_to_local
     (descriptor : ambi_descriptor_Pointer;
      global : Interfaces.Integer_64)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_descriptor_to_local";

   function ambi_descriptor_exchange
     (descriptor : ambi_descriptor_Pointer;
      c_array : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_exchange";

   function ambi_descriptor_accumulate
     (descriptor : ambi_descriptor_Pointer;
      c_array : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_accumulate";

   function ambi_descriptor_scatter
     (descriptor : ambi_descriptor_Pointer;
      root : Interfaces.C.int;
      whole : ambi_array_Pointer;
      part : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_scatter";

   function ambi_descriptor_gather
     (descriptor : ambi_descriptor_Pointer;
      root : Interfaces.C.int;
      part : ambi_array_Pointer;
      whole : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_gather";

   function ambi_descriptor_dot
     (descriptor : ambi_descriptor_Pointer;
      x : ambi_array_Pointer;
      y : ambi_array_Pointer;
      result : access Interfaces.C.double)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_dot";

   function ambi_descriptor_dot_general
     (descriptor : ambi_descriptor_Pointer;
      x : ambi_array_Pointer;
      y : ambi_array_Pointer;
      result : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_dot_general";

   function ambi_descriptor_norm
     (descriptor : ambi_descriptor_Pointer;
      x : ambi_array_Pointer;
      norm : ambi_norm;
      result : access Interfaces.C.double)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_norm";

   function ambi_descriptor_read
     (descriptor : ambi_descriptor_Pointer;
      path : Interfaces.C.char_array;
      options : Interfaces.C.char_array;
      part : access ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_read";

   function ambi_descriptor_write
     (descriptor : ambi_descriptor_Pointer;
      part : ambi_array_Pointer;
      path : Interfaces.C.char_array)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_descriptor_write";

   function ambi_builder_create_distributed
     (rows : ambi_descriptor_Pointer;
      cols : ambi_descriptor_Pointer;
      value_type : ambi_type;
      options : Interfaces.C.char_array;
      builder : access ambi_builder_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_builder_create_distributed";

   function ambi_matrix_from_function_distributed
     (rows : ambi_descriptor_Pointer;
      cols : ambi_descriptor_Pointer;
      c_type : ambi_type;
      product : ambi_product_function;
      adjoint : ambi_product_function;
      user : System.Address;
      matrix : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_from_function_distributed";

   function ambi_matrix_row_descriptor
     (matrix : ambi_matrix_Pointer)
      return ambi_descriptor_Pointer
   with Import, Convention => C, External_Name => "ambi_matrix_row_descriptor";

   function ambi_matrix_col_descriptor
     (matrix : ambi_matrix_Pointer)
      return ambi_descriptor_Pointer
   with Import, Convention => C, External_Name => "ambi_matrix_col_descriptor";

   function ambi_matrix_total_nnz
     (matrix : ambi_matrix_Pointer)
      return Interfaces.Integer_64
   with Import, Convention => C, External_Name => "ambi_matrix_total_nnz";

   function ambi_matrix_redistribute
     (a : ambi_matrix_Pointer;
      rows : ambi_descriptor_Pointer;
      cols : ambi_descriptor_Pointer;
      options : Interfaces.C.char_array;
      copy : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_redistribute";

   function ambi_matrix_gather
     (a : ambi_matrix_Pointer;
      root : Interfaces.C.int;
      options : Interfaces.C.char_array;
      whole : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_gather";

   function ambi_matrix_read
     (context : ambi_context_Pointer;
      path : Interfaces.C.char_array;
      options : Interfaces.C.char_array;
      matrix : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_read";

   function ambi_vector_read
     (context : ambi_context_Pointer;
      path : Interfaces.C.char_array;
      options : Interfaces.C.char_array;
      vector : access ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_read";

   function ambi_file_has_rhs
     (path : Interfaces.C.char_array)
      return Interfaces.C.int
   with Import, Convention => C, External_Name => "ambi_file_has_rhs";

   function ambi_matrix_write
     (matrix : ambi_matrix_Pointer;
      path : Interfaces.C.char_array)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_write";

   function ambi_vector_write
     (vector : ambi_array_Pointer;
      path : Interfaces.C.char_array)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_vector_write";

   function ambi_file_write
     (data : System.Address;
      bytes : Interfaces.Integer_64;
      path : Interfaces.C.char_array)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_file_write";

   function ambi_matrix_generate
     (context : ambi_context_Pointer;
      problem : Interfaces.C.char_array;
      options : Interfaces.C.char_array;
      matrix : access ambi_matrix_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_generate";

   type ambi_generator is record
      name : aliased Interfaces.C.Strings.chars_ptr;
      help : aliased Interfaces.C.Strings.chars_ptr;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_generator_at
     (index : Interfaces.C.int)
      return access constant ambi_generator
   with Import, Convention => C, External_Name => "ambi_generator_at";

   type ambi_parameter_kind is new Interfaces.C.int;
   AMBI_PARAMETER_VALUE : constant ambi_parameter_kind := 0;
   AMBI_PARAMETER_POINTER : constant ambi_parameter_kind := 1;
   AMBI_PARAMETER_CONST_POINTER : constant ambi_parameter_kind := 2;
   AMBI_PARAMETER_UNTYPED : constant ambi_parameter_kind := 3;

   type ambi_parameter is record
      name : aliased Interfaces.C.Strings.chars_ptr;
      kind : aliased ambi_parameter_kind;
      c_type : aliased ambi_type;
      bytes : aliased Interfaces.Integer_64;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_kernel_name
     (kernel : ambi_kernel_Pointer)
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_kernel_name";

   function ambi_kernel_parameter
     (kernel : ambi_kernel_Pointer;
      index : Interfaces.C.int)
      return access constant ambi_parameter
   with Import, Convention => C, External_Name => "ambi_kernel_parameter";

   function ambi_kernel_parameter_rank
     (kernel : ambi_kernel_Pointer;
      index : Interfaces.C.int)
      return Interfaces.C.int
   with Import, Convention => C, External_Name => "ambi_kernel_parameter_rank";

   function ambi_kernel_allow_shared
     (kernel : ambi_kernel_Pointer;
      bytes : Interfaces.Integer_64)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_kernel_allow_shared";

   type ambi_dim3 is record
      x : aliased Interfaces.Integer_64;
      y : aliased Interfaces.Integer_64;
      z : aliased Interfaces.Integer_64;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   type ambi_geometry is record
      grid : aliased ambi_dim3;
      block : aliased ambi_dim3;
      shared_bytes : aliased Interfaces.Integer_64;
      stream : aliased ambi_stream_Pointer;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_dim
     (x : Interfaces.Integer_64;
      y : Interfaces.Integer_64;
      z : Interfaces.Integer_64)
      return ambi_dim3
   with Import, Convention => C, External_Name => "ambi_dim";

   function ambi_grid
     (blocks : Interfaces.Integer_64;
      threads : Interfaces.Integer_64)
      return ambi_geometry
   with Import, Convention => C, External_Name => "ambi_grid";

   function ambi_grid_3d
     (blocks : ambi_dim3;
      threads : ambi_dim3)
      return ambi_geometry
   with Import, Convention => C, External_Name => "ambi_grid_3d";

   function ambi_cover
     (count : Interfaces.Integer_64;
      threads : Interfaces.Integer_64)
      return ambi_geometry
   with Import, Convention => C, External_Name => "ambi_cover";

   function ambi_cover_3d
     (count : ambi_dim3;
      threads : ambi_dim3)
      return ambi_geometry
   with Import, Convention => C, External_Name => "ambi_cover_3d";

   type ambi_argument_kind is new Interfaces.C.int;
   AMBI_ARGUMENT_INTEGER_Value : constant ambi_argument_kind := 0;
   AMBI_ARGUMENT_UNSIGNED_Value : constant ambi_argument_kind := 1;
   AMBI_ARGUMENT_REAL_Value : constant ambi_argument_kind := 2;
   AMBI_ARGUMENT_ARRAY_Value : constant ambi_argument_kind := 3;
   AMBI_ARGUMENT_POINTER_Value : constant ambi_argument_kind := 4;
   AMBI_ARGUMENT_STRUCT_Value : constant ambi_argument_kind := 5;

   type ambi_argument_value (Variant : Natural := 0) is record
      case Variant is
         when 0 =>
            integer : aliased Interfaces.Integer_64;
         when 1 =>
            natural : aliased Interfaces.Unsigned_64;
         when 2 =>
            real : aliased Interfaces.C.double;
         when 3 =>
            c_array : aliased ambi_array_Pointer;
         when others =>
            pointer : aliased System.Address;
      end case;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8, Unchecked_Union;

   type ambi_argument is record
      kind : aliased ambi_argument_kind;
      bytes : aliased Interfaces.Unsigned_32;
      value : aliased ambi_argument_value;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_argument_integer
     (value : Interfaces.Integer_64)
      return ambi_argument
   with Import, Convention => C, External_Name => "ambi_argument_integer";

   function ambi_argument_unsigned
     (value : Interfaces.Unsigned_64)
      return ambi_argument
   with Import, Convention => C, External_Name => "ambi_argument_unsigned";

   function ambi_argument_real
     (value : Interfaces.C.double)
      return ambi_argument
   with Import, Convention => C, External_Name => "ambi_argument_real";

   function ambi_argument_array
     (c_array : ambi_array_Pointer)
      return ambi_argument
   with Import, Convention => C, External_Name => "ambi_argument_array";

   function ambi_argument_pointer
     (pointer : System.Address)
      return ambi_argument
   with Import, Convention => C, External_Name => "ambi_argument_pointer";

   function ambi_argument_struct
     (value : System.Address;
      bytes : Interfaces.Integer_64)
      return ambi_argument
   with Import, Convention => C, External_Name => "ambi_argument_struct";

   function ambi_launch
     (kernel : ambi_kernel_Pointer;
      geometry : ambi_geometry;
      count : Interfaces.C.int;
      arguments : access constant ambi_argument)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_launch";

   type ambi_memory_kind is new Interfaces.C.int;
   AMBI_MEMORY_DEVICE : constant ambi_memory_kind := 0;
   AMBI_MEMORY_PINNED : constant ambi_memory_kind := 1;
   AMBI_MEMORY_UNIFIED : constant ambi_memory_kind := 2;

   function ambi_memory_allocate
     (context : ambi_context_Pointer;
      kind : ambi_memory_kind;
      bytes : Interfaces.Integer_64;
      pointer : access System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_memory_allocate";

   function ambi_memory_free
     (context : ambi_context_Pointer;
      pointer : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_memory_free";

   type ambi_direction is new Interfaces.C.int;
   AMBI_HOST_TO_DEVICE : constant ambi_direction := 0;
   AMBI_DEVICE_TO_HOST : constant ambi_direction := 1;
   AMBI_DEVICE_TO_DEVICE : constant ambi_direction := 2;

   function ambi_memory_copy
     (context : ambi_context_Pointer;
      direction : ambi_direction;
      to : System.Address;
      from : System.Address;
      bytes : Interfaces.Integer_64)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_memory_copy";

   function ambi_memory_set
     (context : ambi_context_Pointer;
      to : System.Address;
      byte : Interfaces.C.int;
      bytes : Interfaces.Integer_64)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_memory_set";

   function ambi_memory_queue_copy
     (context : ambi_context_Pointer;
      direction : ambi_direction;
      to : System.Address;
      from : System.Address;
      bytes : Interfaces.Integer_64;
      stream : ambi_stream_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_memory_queue_copy";

   function ambi_memory_queue_set
     (context : ambi_context_Pointer;
      to : System.Address;
      byte : Interfaces.C.int;
      bytes : Interfaces.Integer_64;
      stream : ambi_stream_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_memory_queue_set";

   function ambi_memory_trim
     (context : ambi_context_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_memory_trim";

   type ambi_allocator_allocate is access function
     (kind : ambi_memory_kind;
      bytes : Interfaces.Integer_64;
      user : System.Address)
      return System.Address
   with Convention => C;

   type ambi_allocator_release is access procedure
     (kind : ambi_memory_kind;
      pointer : System.Address;
      bytes : Interfaces.Integer_64;
      user : System.Address)
   with Convention => C;

   type ambi_allocator is record
      allocate : aliased ambi_allocator_allocate;
      release : aliased ambi_allocator_release;
      user : aliased System.Address;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_memory_set_allocator
     (context : ambi_context_Pointer;
      allocator : access constant ambi_allocator)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_memory_set_allocator";

   type ambi_image is record
      data : aliased System.Address;
      bytes : aliased Interfaces.Integer_64;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_module_load
     (context : ambi_context_Pointer;
      path : Interfaces.C.char_array;
      options : Interfaces.C.char_array;
      module : access ambi_module_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_module_load";

   function ambi_module_from_source
     (context : ambi_context_Pointer;
      name : Interfaces.C.char_array;
      text : Interfaces.C.char_array;
      options : Interfaces.C.char_array;
      module : access ambi_module_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_module_from_source";

   function ambi_module_from_image
     (context : ambi_context_Pointer;
      image : access constant ambi_image;
      module : access ambi_module_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_module_from_image";

   procedure ambi_module_destroy
     (module : ambi_module_Pointer)
   with Import, Convention => C, External_Name => "ambi_module_destroy";

   function ambi_module_kernel
     (module : ambi_module_Pointer;
      name : Interfaces.C.char_array;
      kernel : access ambi_kernel_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_module_kernel";

   function ambi_module_kernel_name
     (module : ambi_module_Pointer;
      index : Interfaces.C.int)
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_module_kernel_name";

   function ambi_module_variable_bytes
     (module : ambi_module_Pointer;
      name : Interfaces.C.char_array;
      bytes : access Interfaces.Integer_64)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_module_variable_bytes";

   function ambi_module_read
     (module : ambi_module_Pointer;
      name : Interfaces.C.char_array;
      offset : Interfaces.Integer_64;
      bytes : Interfaces.Integer_64;
      values : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_module_read";

   function ambi_module_write
     (module : ambi_module_Pointer;
      name : Interfaces.C.char_array;
      offset : Interfaces.Integer_64;
      bytes : Interfaces.Integer_64;
      values : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_module_write";

   type ambi_compile_report is record
      bytes : aliased Interfaces.Integer_64;
      targets : aliased Interfaces.C.char_array (0 .. 511);
      reserved : aliased Integer_64_Array (0 .. 7);
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_compile
     (path : Interfaces.C.char_array;
      options : Interfaces.C.char_array;
      output : Interfaces.C.char_array;
      report : access ambi_compile_report)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_compile";

   type ambi_scope is new Interfaces.C.int;
   AMBI_SCOPE_CONTEXT : constant ambi_scope := 1;
   AMBI_SCOPE_VALUES : constant ambi_scope := 2;
   AMBI_SCOPE_MATRIX : constant ambi_scope := 4;
   AMBI_SCOPE_INDICES : constant ambi_scope := 8;
   AMBI_SCOPE_SOLVER : constant ambi_scope := 16;
   AMBI_SCOPE_ARRAY : constant ambi_scope := 32;
   AMBI_SCOPE_SOURCE : constant ambi_scope := 64;
   AMBI_SCOPE_COMPILE : constant ambi_scope := 128;
   AMBI_SCOPE_BUILDER : constant ambi_scope := 256;
   AMBI_SCOPE_PARTITION : constant ambi_scope := 512;
   AMBI_SCOPE_FILE : constant ambi_scope := 1024;
   AMBI_SCOPE_FILE_INDICES : constant ambi_scope := 2048;

   type ambi_option is record
      key : aliased Interfaces.C.Strings.chars_ptr;
      scope : aliased ambi_scope;
      values : aliased Interfaces.C.Strings.chars_ptr;
      fallback : aliased Interfaces.C.Strings.chars_ptr;
      help : aliased Interfaces.C.Strings.chars_ptr;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_option_at
     (index : Interfaces.C.int)
      return access constant ambi_option
   with Import, Convention => C, External_Name => "ambi_option_at";

   function ambi_options_check
     (options : Interfaces.C.char_array;
      scopes : Interfaces.C.int)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_options_check";

   function ambi_program_build
     (words : access constant Interfaces.C.Strings.chars_ptr)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_program_build";

   function ambi_program_execute
     (device : Interfaces.C.char_array;
      words : access constant Interfaces.C.Strings.chars_ptr;
      arguments : access constant Interfaces.C.Strings.chars_ptr)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_program_execute";

   function ambi_recording_begin
     (context : ambi_context_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_recording_begin";

   function ambi_recording_end
     (context : ambi_context_Pointer;
      recording : access ambi_recording_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_recording_end";

   function ambi_recording_replay
     (recording : ambi_recording_Pointer;
      stream : ambi_stream_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_recording_replay";

   procedure ambi_recording_destroy
     (recording : ambi_recording_Pointer)
   with Import, Convention => C, External_Name => "ambi_recording_destroy";

   type ambi_reason is new Interfaces.C.int;
   AMBI_REASON_NONE : constant ambi_reason := 0;
   AMBI_REASON_CONVERGED : constant ambi_reason := 1;
   AMBI_REASON_MAX_ITER : constant ambi_reason := 2;
   AMBI_REASON_STAGNATED : constant ambi_reason := 3;
   AMBI_REASON_INDEFINITE : constant ambi_reason := 4;
   AMBI_REASON_DIVERGED : constant ambi_reason := 5;
   AMBI_REASON_NOT_FINITE : constant ambi_reason := 6;
   AMBI_REASON_BREAKDOWN : constant ambi_reason := 7;
   AMBI_REASON_ZERO_PIVOT : constant ambi_reason := 8;
   AMBI_REASON_STOPPED : constant ambi_reason := 9;
   AMBI_REASON_LEAST_SQUARES : constant ambi_reason := 10;
   AMBI_REASON_SLOW : constant ambi_reason := 11;
   AMBI_REASON_UNAVAILABLE : constant ambi_reason := 12;

   function ambi_reason_name
     (reason : ambi_reason)
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_reason_name";

   type ambi_report is record
      method : aliased Interfaces.C.Strings.chars_ptr;
      precond : aliased Interfaces.C.Strings.chars_ptr;
      reason : aliased ambi_reason;
      iterations : aliased Interfaces.Integer_64;
      residual : aliased Interfaces.C.double;
      setup_seconds : aliased Interfaces.C.double;
      solve_seconds : aliased Interfaces.C.double;
      incompatible : aliased Interfaces.C.double;
      grid_complexity : aliased Interfaces.C.double;
      operator_complexity : aliased Interfaces.C.double;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   type ambi_try is record
      method : aliased Interfaces.C.Strings.chars_ptr;
      precond : aliased Interfaces.C.Strings.chars_ptr;
      why : aliased Interfaces.C.Strings.chars_ptr;
      reason : aliased ambi_reason;
      cause : aliased Interfaces.C.Strings.chars_ptr;
      iterations : aliased Interfaces.Integer_64;
      residual : aliased Interfaces.C.double;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   type ambi_level is record
      rows : aliased Interfaces.Integer_64;
      nnz : aliased Interfaces.Integer_64;
      format : aliased Interfaces.C.Strings.chars_ptr;
      c_type : aliased ambi_type;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_solver_create
     (a : ambi_matrix_Pointer;
      options : Interfaces.C.char_array;
      solver : access ambi_solver_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_solver_create";

   function ambi_solver_create_with
     (a : ambi_matrix_Pointer;
      inverse : ambi_matrix_Pointer;
      options : Interfaces.C.char_array;
      solver : access ambi_solver_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_solver_create_with";

   procedure ambi_solver_destroy
     (solver : ambi_solver_Pointer)
   with Import, Convention => C, External_Name => "ambi_solver_destroy";

   function ambi_solver_predict
     (a : ambi_matrix_Pointer;
      options : Interfaces.C.char_array;
      method_name : access Interfaces.C.Strings.chars_ptr;
      precond_name : access Interfaces.C.Strings.chars_ptr;
      why : access Interfaces.C.Strings.chars_ptr)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_solver_predict";

   function ambi_solve
     (solver : ambi_solver_Pointer;
      b : ambi_array_Pointer;
      x : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_solve";

   function ambi_solver_precondition
     (solver : ambi_solver_Pointer;
      r : ambi_array_Pointer;
      z : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_solver_precondition";

   function ambi_solver_reset
     (solver : ambi_solver_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_solver_reset";

   type ambi_monitor_function is access function
     (iterations : Interfaces.Integer_64;
      residual : Interfaces.C.double;
      user : System.Address)
      return Interfaces.C.int
   with Convention => C;

   function ambi_solver_set_monitor
     (solver : ambi_solver_Pointer;
      monitor : ambi_monitor_function;
      user : System.Address)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_solver_set_monitor";

   function ambi_solver_stop
     (solver : ambi_solver_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_solver_stop";

   function ambi_solver_report
     (solver : ambi_solver_Pointer)
      return access constant ambi_report
   with Import, Convention => C, External_Name => "ambi_solver_report";

   function ambi_solver_try
     (solver : ambi_solver_Pointer;
      index : Interfaces.C.int)
      return access constant ambi_try
   with Import, Convention => C, External_Name => "ambi_solver_try";

   function ambi_solver_level
     (solver : ambi_solver_Pointer;
      index : Interfaces.C.int)
      return access constant ambi_level
   with Import, Convention => C, External_Name => "ambi_solver_level";

   function ambi_solver_history
     (solver : ambi_solver_Pointer;
      count : access Interfaces.Integer_64)
      return access constant Interfaces.C.double
   with Import, Convention => C, External_Name => "ambi_solver_history";

   function ambi_matrix_set_null_space
     (a : ambi_matrix_Pointer;
      vectors : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_set_null_space";

   function ambi_matrix_set_near_null_space
     (a : ambi_matrix_Pointer;
      block_size : Interfaces.C.int;
      vectors : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_set_near_null_space";

   function ambi_matrix_set_coordinates
     (a : ambi_matrix_Pointer;
      dimensions : Interfaces.C.int;
      coordinates : ambi_array_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_matrix_set_coordinates";

   function ambi_stream_create
     (context : ambi_context_Pointer;
      stream : access ambi_stream_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_stream_create";

   procedure ambi_stream_destroy
     (stream : ambi_stream_Pointer)
   with Import, Convention => C, External_Name => "ambi_stream_destroy";

   function ambi_stream_synchronize
     (stream : ambi_stream_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_stream_synchronize";

   function ambi_stream_handle
     (stream : ambi_stream_Pointer)
      return System.Address
   with Import, Convention => C, External_Name => "ambi_stream_handle";

   function ambi_event_create
     (context : ambi_context_Pointer;
      event : access ambi_event_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_event_create";

   procedure ambi_event_destroy
     (event : ambi_event_Pointer)
   with Import, Convention => C, External_Name => "ambi_event_destroy";

   function ambi_event_record
     (event : ambi_event_Pointer;
      stream : ambi_stream_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_event_record";

   function ambi_stream_wait_event
     (stream : ambi_stream_Pointer;
      event : ambi_event_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_stream_wait_event";

   function ambi_event_synchronize
     (event : ambi_event_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_event_synchronize";

   function ambi_event_query
     (event : ambi_event_Pointer;
      happened : access Interfaces.C.int)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_event_query";

   function ambi_event_seconds
     (from : ambi_event_Pointer;
      to : ambi_event_Pointer;
      seconds : access Interfaces.C.double)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_event_seconds";

   procedure ambi_range_push
     (name : Interfaces.C.char_array)
   with Import, Convention => C, External_Name => "ambi_range_push";

   procedure ambi_range_pop
   with Import, Convention => C, External_Name => "ambi_range_pop";

   function ambi_version
      return Interfaces.C.Strings.chars_ptr
   with Import, Convention => C, External_Name => "ambi_version";

   AMBI_BACKEND_VERSION : constant := 1;

   AMBI_BACKEND_TALLY_Value : constant := 32;

   type ambi_reduction is new Interfaces.C.int;
   AMBI_REDUCE_SUM : constant ambi_reduction := 0;
   AMBI_REDUCE_MAX : constant ambi_reduction := 1;

   type ambi_parcel is record
      rank : aliased Interfaces.C.int;
      c_out : aliased System.Address;
      out_bytes : aliased Interfaces.Integer_64;
      c_in : aliased System.Address;
      in_bytes : aliased Interfaces.Integer_64;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   type ambi_backend_tally is access function
     (state : System.Address;
      values : access Interfaces.C.double;
      refuses : Interfaces.C.int)
      return ambi_status
   with Convention => C;

   type ambi_backend_reduce is access function
     (state : System.Address;
      how : ambi_reduction;
      values : access Interfaces.C.double;
      count : Interfaces.C.int)
      return ambi_status
   with Convention => C;

   type ambi_backend_broadcast is access function
     (state : System.Address;
      root : Interfaces.C.int;
      data : System.Address;
      bytes : Interfaces.C.int)
      return ambi_status
   with Convention => C;

   type ambi_backend_all_to_all is access function
     (state : System.Address;
      to_each : access constant Interfaces.Integer_64;
      from_each : access Interfaces.Integer_64)
      return ambi_status
   with Convention => C;

   type ambi_backend_start is access function
     (state : System.Address;
      parcels : access constant ambi_parcel;
      count : Interfaces.C.int)
      return ambi_status
   with Convention => C;

   type ambi_backend_finish is access function
     (state : System.Address;
      was_refused : access Interfaces.C.int)
      return ambi_status
   with Convention => C;

   type ambi_backend_destroy is access procedure
     (state : System.Address)
   with Convention => C;

   type ambi_backend is record
      version : aliased Interfaces.C.int;
      rank : aliased Interfaces.C.int;
      processes : aliased Interfaces.C.int;
      rank_in_node : aliased Interfaces.C.int;
      processes_in_node : aliased Interfaces.C.int;
      cores : aliased Interfaces.C.int;
      takes_device_memory : aliased Interfaces.C.int;
      state : aliased System.Address;
      tally : aliased ambi_backend_tally;
      reduce : aliased ambi_backend_reduce;
      broadcast : aliased ambi_backend_broadcast;
      all_to_all : aliased ambi_backend_all_to_all;
      start : aliased ambi_backend_start;
      finish : aliased ambi_backend_finish;
      destroy : aliased ambi_backend_destroy;
   end record
   with Convention => C_Pass_By_Copy, Alignment => 8;

   function ambi_context_create_with
     (backend : access constant ambi_backend;
      name : Interfaces.C.char_array;
      context : access ambi_context_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_context_create_with";

   function ambi_backend_fail
     (status : ambi_status;
      message : Interfaces.C.char_array)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_backend_fail";

   function ambi_mpi_context_create_fortran
     (communicator : Interfaces.C.int;
      name : Interfaces.C.char_array;
      context : access ambi_context_Pointer)
      return ambi_status
   with Import, Convention => C, External_Name => "ambi_mpi_context_create_fortran";

private
   type ambi_array is null record with Convention => C;
   type ambi_builder is null record with Convention => C;
   type ambi_context is null record with Convention => C;
   type ambi_descriptor is null record with Convention => C;
   type ambi_event is null record with Convention => C;
   type ambi_kernel is null record with Convention => C;
   type ambi_matrix is null record with Convention => C;
   type ambi_module is null record with Convention => C;
   type ambi_recording is null record with Convention => C;
   type ambi_solver is null record with Convention => C;
   type ambi_stream is null record with Convention => C;
end Ambi.Thin;
