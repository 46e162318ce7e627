! `make bindings` writes this file from the headers in include/ambi, which document it.
!
! Handles and `void *` are type(c_ptr), and enumerations integer(c_int). Text ends in c_null_char,
! and an optional argument that is left out is NULL. A union is plain storage. Fortran ignores
! letter case, so a constant that would be spelt like a function ends in _CONSTANT.
module ambi_constants
  use, intrinsic :: iso_c_binding, only: c_int
  implicit none (type, external)
  public
  private :: c_int

  character(len=*), parameter :: AMBI_VERSION_CONSTANT = "0.1.0"

  ! ambi_status
  integer(c_int), parameter :: AMBI_OK = 0
  integer(c_int), parameter :: AMBI_NOT_CONVERGED = 1
  integer(c_int), parameter :: AMBI_ERROR_ARGUMENT = 2
  integer(c_int), parameter :: AMBI_ERROR_FILE = 3
  integer(c_int), parameter :: AMBI_ERROR_LIMIT = 4
  integer(c_int), parameter :: AMBI_ERROR_LENT = 5
  integer(c_int), parameter :: AMBI_ERROR_MEMORY = 6
  integer(c_int), parameter :: AMBI_ERROR_DEVICE = 7
  integer(c_int), parameter :: AMBI_ERROR_SYSTEM = 8
  integer(c_int), parameter :: AMBI_ERROR_COMPILE = 9
  integer(c_int), parameter :: AMBI_ERROR_CHECK = 10

  ! ambi_type
  integer(c_int), parameter :: AMBI_F32 = 0
  integer(c_int), parameter :: AMBI_F64 = 1
  integer(c_int), parameter :: AMBI_C64 = 2
  integer(c_int), parameter :: AMBI_C128 = 3
  integer(c_int), parameter :: AMBI_I8 = 4
  integer(c_int), parameter :: AMBI_I16 = 5
  integer(c_int), parameter :: AMBI_I32 = 6
  integer(c_int), parameter :: AMBI_I64 = 7
  integer(c_int), parameter :: AMBI_U8 = 8
  integer(c_int), parameter :: AMBI_U16 = 9
  integer(c_int), parameter :: AMBI_U32 = 10
  integer(c_int), parameter :: AMBI_U64 = 11
  integer(c_int), parameter :: AMBI_RECORD = 12

  ! ambi_operation
  integer(c_int), parameter :: AMBI_NO_TRANSPOSE = 0
  integer(c_int), parameter :: AMBI_TRANSPOSE = 1
  integer(c_int), parameter :: AMBI_CONJUGATE_TRANSPOSE = 2

  ! ambi_counter
  integer(c_int), parameter :: AMBI_COUNT_UPLOADS = 0
  integer(c_int), parameter :: AMBI_COUNT_UPLOAD_BYTES = 1
  integer(c_int), parameter :: AMBI_COUNT_DOWNLOADS = 2
  integer(c_int), parameter :: AMBI_COUNT_DOWNLOAD_BYTES = 3
  integer(c_int), parameter :: AMBI_COUNT_LAUNCHES = 4
  integer(c_int), parameter :: AMBI_COUNT_WAITS = 5
  integer(c_int), parameter :: AMBI_COUNT_COMPILES = 6
  integer(c_int), parameter :: AMBI_COUNT_ALLOCATIONS = 7

  ! ambi_stage
  integer(c_int), parameter :: AMBI_STAGE_READ = 0
  integer(c_int), parameter :: AMBI_STAGE_SOLVE = 1

  ! ambi_side
  integer(c_int), parameter :: AMBI_HOST = 0
  integer(c_int), parameter :: AMBI_DEVICE = 1

  ! ambi_access
  integer(c_int), parameter :: AMBI_READ = 1
  integer(c_int), parameter :: AMBI_WRITE = 2
  integer(c_int), parameter :: AMBI_READ_WRITE = 3

  integer(c_int), parameter :: AMBI_MAX_RANK = 8

  ! ambi_order
  integer(c_int), parameter :: AMBI_ROW_MAJOR = 0
  integer(c_int), parameter :: AMBI_COLUMN_MAJOR = 1

  ! ambi_matrix_norm_kind
  integer(c_int), parameter :: AMBI_MATRIX_NORM_MAX = 0
  integer(c_int), parameter :: AMBI_MATRIX_NORM_1 = 1
  integer(c_int), parameter :: AMBI_MATRIX_NORM_INFINITY = 3
  integer(c_int), parameter :: AMBI_MATRIX_NORM_FROBENIUS = 4

  ! ambi_dirichlet_kind
  integer(c_int), parameter :: AMBI_DIRICHLET_ROWS_AND_COLUMNS = 0
  integer(c_int), parameter :: AMBI_DIRICHLET_ROWS = 1

  ! ambi_norm
  integer(c_int), parameter :: AMBI_NORM_MAX = 0
  integer(c_int), parameter :: AMBI_NORM_1 = 1
  integer(c_int), parameter :: AMBI_NORM_2 = 2

  ! ambi_parameter_kind
  integer(c_int), parameter :: AMBI_PARAMETER_VALUE = 0
  integer(c_int), parameter :: AMBI_PARAMETER_POINTER = 1
  integer(c_int), parameter :: AMBI_PARAMETER_CONST_POINTER = 2
  integer(c_int), parameter :: AMBI_PARAMETER_UNTYPED = 3

  ! ambi_argument_kind
  integer(c_int), parameter :: AMBI_ARGUMENT_INTEGER_CONSTANT = 0
  integer(c_int), parameter :: AMBI_ARGUMENT_UNSIGNED_CONSTANT = 1
  integer(c_int), parameter :: AMBI_ARGUMENT_REAL_CONSTANT = 2
  integer(c_int), parameter :: AMBI_ARGUMENT_ARRAY_CONSTANT = 3
  integer(c_int), parameter :: AMBI_ARGUMENT_POINTER_CONSTANT = 4
  integer(c_int), parameter :: AMBI_ARGUMENT_STRUCT_CONSTANT = 5

  ! ambi_memory_kind
  integer(c_int), parameter :: AMBI_MEMORY_DEVICE = 0
  integer(c_int), parameter :: AMBI_MEMORY_PINNED = 1
  integer(c_int), parameter :: AMBI_MEMORY_UNIFIED = 2

  ! ambi_direction
  integer(c_int), parameter :: AMBI_HOST_TO_DEVICE = 0
  integer(c_int), parameter :: AMBI_DEVICE_TO_HOST = 1
  integer(c_int), parameter :: AMBI_DEVICE_TO_DEVICE = 2

  ! ambi_scope
  integer(c_int), parameter :: AMBI_SCOPE_CONTEXT = 1
  integer(c_int), parameter :: AMBI_SCOPE_VALUES = 2
  integer(c_int), parameter :: AMBI_SCOPE_MATRIX = 4
  integer(c_int), parameter :: AMBI_SCOPE_INDICES = 8
  integer(c_int), parameter :: AMBI_SCOPE_SOLVER = 16
  integer(c_int), parameter :: AMBI_SCOPE_ARRAY = 32
  integer(c_int), parameter :: AMBI_SCOPE_SOURCE = 64
  integer(c_int), parameter :: AMBI_SCOPE_COMPILE = 128
  integer(c_int), parameter :: AMBI_SCOPE_BUILDER = 256
  integer(c_int), parameter :: AMBI_SCOPE_PARTITION = 512
  integer(c_int), parameter :: AMBI_SCOPE_FILE = 1024
  integer(c_int), parameter :: AMBI_SCOPE_FILE_INDICES = 2048

  ! ambi_reason
  integer(c_int), parameter :: AMBI_REASON_NONE = 0
  integer(c_int), parameter :: AMBI_REASON_CONVERGED = 1
  integer(c_int), parameter :: AMBI_REASON_MAX_ITER = 2
  integer(c_int), parameter :: AMBI_REASON_STAGNATED = 3
  integer(c_int), parameter :: AMBI_REASON_INDEFINITE = 4
  integer(c_int), parameter :: AMBI_REASON_DIVERGED = 5
  integer(c_int), parameter :: AMBI_REASON_NOT_FINITE = 6
  integer(c_int), parameter :: AMBI_REASON_BREAKDOWN = 7
  integer(c_int), parameter :: AMBI_REASON_ZERO_PIVOT = 8
  integer(c_int), parameter :: AMBI_REASON_STOPPED = 9
  integer(c_int), parameter :: AMBI_REASON_LEAST_SQUARES = 10
  integer(c_int), parameter :: AMBI_REASON_SLOW = 11
  integer(c_int), parameter :: AMBI_REASON_UNAVAILABLE = 12

  integer(c_int), parameter :: AMBI_BACKEND_VERSION = 1

  integer(c_int), parameter :: AMBI_BACKEND_TALLY_CONSTANT = 32

  ! ambi_reduction
  integer(c_int), parameter :: AMBI_REDUCE_SUM = 0
  integer(c_int), parameter :: AMBI_REDUCE_MAX = 1

end module ambi_constants

module ambi_c
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_funptr, c_int, c_int32_t, c_int64_t, &
      c_ptr
  use ambi_constants
  implicit none (type, external)
  public
  private :: c_char, c_double, c_funptr, c_int, c_int32_t, c_int64_t, c_ptr

  interface
    pure function ambi_last_error() bind(c)
      import
      implicit none (type, external)
      type(c_ptr) :: ambi_last_error
    end function ambi_last_error
  end interface

  interface
    pure function ambi_status_name(status) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: status
      type(c_ptr) :: ambi_status_name
    end function ambi_status_name
  end interface

  type, bind(c) :: ambi_device_info
    character(kind=c_char) :: name(256)
    integer(c_int64_t) :: memory_bytes
    integer(c_int64_t) :: peak_bandwidth_mb_per_s
    integer(c_int) :: compute_major
    integer(c_int) :: compute_minor
    integer(c_int) :: unified_addressing
    integer(c_int) :: warp_size
    integer(c_int) :: multiprocessors
    integer(c_int) :: threads_per_multiprocessor
    integer(c_int) :: registers_per_block
    integer(c_int) :: memory_clock_khz
    integer(c_int) :: memory_bus_bits
    character(kind=c_char) :: instruction_set(20)
    integer(c_int64_t) :: reserved(16)
  end type ambi_device_info

  interface
    pure function ambi_device_kind(index) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: index
      type(c_ptr) :: ambi_device_kind
    end function ambi_device_kind
  end interface

  interface
    function ambi_device_count(kind, count) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: kind(*)
      integer(c_int), intent(inout) :: count
      integer(c_int) :: ambi_device_count
    end function ambi_device_count
  end interface

  interface
    function ambi_device_describe(kind, index, info) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: kind(*)
      integer(c_int), value :: index
      type(ambi_device_info), intent(inout), optional :: info
      integer(c_int) :: ambi_device_describe
    end function ambi_device_describe
  end interface

  interface
    function ambi_device_get(kind, index) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: kind(*)
      integer(c_int), intent(inout) :: index
      integer(c_int) :: ambi_device_get
    end function ambi_device_get
  end interface

  interface
    function ambi_device_set(kind, index) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: kind(*)
      integer(c_int), value :: index
      integer(c_int) :: ambi_device_set
    end function ambi_device_set
  end interface

  interface
    pure function ambi_type_name(type) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: type
      type(c_ptr) :: ambi_type_name
    end function ambi_type_name
  end interface

  interface
    pure function ambi_type_size(type) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: type
      integer(c_int64_t) :: ambi_type_size
    end function ambi_type_size
  end interface

  interface
    function ambi_context_create(name, context) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: name(*)
      type(c_ptr), intent(inout) :: context
      integer(c_int) :: ambi_context_create
    end function ambi_context_create
  end interface

  interface
    subroutine ambi_context_destroy(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
    end subroutine ambi_context_destroy
  end interface

  interface
    function ambi_context_synchronize(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int) :: ambi_context_synchronize
    end function ambi_context_synchronize
  end interface

  interface
    pure function ambi_context_kind(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr) :: ambi_context_kind
    end function ambi_context_kind
  end interface

  interface
    pure function ambi_context_index(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int) :: ambi_context_index
    end function ambi_context_index
  end interface

  interface
    pure function ambi_context_info(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr) :: ambi_context_info
    end function ambi_context_info
  end interface

  interface
    pure function ambi_context_stream(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr) :: ambi_context_stream
    end function ambi_context_stream
  end interface

  interface
    function ambi_context_set_stream(context, stream) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr), value :: stream
      integer(c_int) :: ambi_context_set_stream
    end function ambi_context_set_stream
  end interface

  interface
    pure function ambi_context_count(context, counter) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: counter
      integer(c_int64_t) :: ambi_context_count
    end function ambi_context_count
  end interface

  type, bind(c) :: ambi_progress
    integer(c_int) :: stage
    integer(c_int64_t) :: done
    integer(c_int64_t) :: total
    real(c_double) :: residual
  end type ambi_progress

  abstract interface
    subroutine ambi_progress_function(progress, user) bind(c)
      import
      implicit none (type, external)
      type(ambi_progress), intent(in) :: progress
      type(c_ptr), value :: user
    end subroutine ambi_progress_function
  end interface

  interface
    function ambi_context_set_progress(context, function, user) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_funptr), value :: function
      type(c_ptr), value :: user
      integer(c_int) :: ambi_context_set_progress
    end function ambi_context_set_progress
  end interface

  interface
    function ambi_array_create(context, type, length, array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: type
      integer(c_int64_t), value :: length
      type(c_ptr), intent(inout) :: array
      integer(c_int) :: ambi_array_create
    end function ambi_array_create
  end interface

  interface
    function ambi_array_create_records(context, record_bytes, length, array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int64_t), value :: record_bytes
      integer(c_int64_t), value :: length
      type(c_ptr), intent(inout) :: array
      integer(c_int) :: ambi_array_create_records
    end function ambi_array_create_records
  end interface

  interface
    function ambi_array_create_with(context, type, length, options, array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: type
      integer(c_int64_t), value :: length
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: array
      integer(c_int) :: ambi_array_create_with
    end function ambi_array_create_with
  end interface

  interface
    function ambi_array_from_host(context, type, length, values, options, array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: type
      integer(c_int64_t), value :: length
      type(c_ptr), value :: values
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: array
      integer(c_int) :: ambi_array_from_host
    end function ambi_array_from_host
  end interface

  interface
    function ambi_array_wrap(context, type, length, side, pointer, options, array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: type
      integer(c_int64_t), value :: length
      integer(c_int), value :: side
      type(c_ptr), value :: pointer
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: array
      integer(c_int) :: ambi_array_wrap
    end function ambi_array_wrap
  end interface

  interface
    function ambi_array_view(parent, first, count, view) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: parent
      integer(c_int64_t), value :: first
      integer(c_int64_t), value :: count
      type(c_ptr), intent(inout) :: view
      integer(c_int) :: ambi_array_view
    end function ambi_array_view
  end interface

  interface
    subroutine ambi_array_destroy(array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
    end subroutine ambi_array_destroy
  end interface

  interface
    pure function ambi_array_context(array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      type(c_ptr) :: ambi_array_context
    end function ambi_array_context
  end interface

  interface
    pure function ambi_array_type(array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int) :: ambi_array_type
    end function ambi_array_type
  end interface

  interface
    pure function ambi_array_length(array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int64_t) :: ambi_array_length
    end function ambi_array_length
  end interface

  interface
    pure function ambi_array_element_bytes(array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int64_t) :: ambi_array_element_bytes
    end function ambi_array_element_bytes
  end interface

  interface
    function ambi_array_set_name(array, name) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      character(kind=c_char), intent(in), optional :: name(*)
      integer(c_int) :: ambi_array_set_name
    end function ambi_array_set_name
  end interface

  interface
    function ambi_array_read(array, first, count, values) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int64_t), value :: first
      integer(c_int64_t), value :: count
      type(c_ptr), value :: values
      integer(c_int) :: ambi_array_read
    end function ambi_array_read
  end interface

  interface
    function ambi_array_write(array, first, count, values) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int64_t), value :: first
      integer(c_int64_t), value :: count
      type(c_ptr), value :: values
      integer(c_int) :: ambi_array_write
    end function ambi_array_write
  end interface

  interface
    function ambi_array_fill(array, first, count, value) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int64_t), value :: first
      integer(c_int64_t), value :: count
      type(c_ptr), value :: value
      integer(c_int) :: ambi_array_fill
    end function ambi_array_fill
  end interface

  interface
    function ambi_array_copy(from, to) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: from
      type(c_ptr), value :: to
      integer(c_int) :: ambi_array_copy
    end function ambi_array_copy
  end interface

  interface
    function ambi_array_sync(array, side) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int), value :: side
      integer(c_int) :: ambi_array_sync
    end function ambi_array_sync
  end interface

  interface
    function ambi_array_lend(array, side, access, pointer) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int), value :: side
      integer(c_int), value :: access
      type(c_ptr), intent(inout) :: pointer
      integer(c_int) :: ambi_array_lend
    end function ambi_array_lend
  end interface

  interface
    function ambi_array_export(array, side, pointer) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int), value :: side
      type(c_ptr), intent(inout) :: pointer
      integer(c_int) :: ambi_array_export
    end function ambi_array_export
  end interface

  interface
    function ambi_array_give_back(array, pointer) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      type(c_ptr), value :: pointer
      integer(c_int) :: ambi_array_give_back
    end function ambi_array_give_back
  end interface

  interface
    pure function ambi_array_count(array, counter) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      integer(c_int), value :: counter
      integer(c_int64_t) :: ambi_array_count
    end function ambi_array_count
  end interface

  type, bind(c) :: ambi_shape
    integer(c_int) :: rank
    integer(c_int) :: order
    integer(c_int64_t) :: extents(8)
    integer(c_int64_t) :: lower_bounds(8)
  end type ambi_shape

  interface
    function ambi_array_set_shape(array, shape) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      type(ambi_shape), intent(in), optional :: shape
      integer(c_int) :: ambi_array_set_shape
    end function ambi_array_set_shape
  end interface

  interface
    pure function ambi_array_shape(array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      type(c_ptr) :: ambi_array_shape
    end function ambi_array_shape
  end interface

  interface
    function ambi_matrix_from_csr(context, rows, cols, index_type, offsets, columns, value_type, &
        values, options, matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int64_t), value :: rows
      integer(c_int64_t), value :: cols
      integer(c_int), value :: index_type
      type(c_ptr), value :: offsets
      type(c_ptr), value :: columns
      integer(c_int), value :: value_type
      type(c_ptr), value :: values
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: matrix
      integer(c_int) :: ambi_matrix_from_csr
    end function ambi_matrix_from_csr
  end interface

  abstract interface
    function ambi_product_function(x, y, user) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: x
      type(c_ptr), value :: y
      type(c_ptr), value :: user
      integer(c_int) :: ambi_product_function
    end function ambi_product_function
  end interface

  interface
    function ambi_matrix_from_function(context, type, rows, cols, product, adjoint, user, matrix) &
        bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: type
      integer(c_int64_t), value :: rows
      integer(c_int64_t), value :: cols
      type(c_funptr), value :: product
      type(c_funptr), value :: adjoint
      type(c_ptr), value :: user
      type(c_ptr), intent(inout) :: matrix
      integer(c_int) :: ambi_matrix_from_function
    end function ambi_matrix_from_function
  end interface

  interface
    function ambi_matrix_to_csr(matrix, offsets, columns, values) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int64_t), intent(inout) :: offsets(*)
      integer(c_int64_t), intent(inout) :: columns(*)
      type(c_ptr), value :: values
      integer(c_int) :: ambi_matrix_to_csr
    end function ambi_matrix_to_csr
  end interface

  interface
    subroutine ambi_matrix_destroy(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
    end subroutine ambi_matrix_destroy
  end interface

  interface
    pure function ambi_matrix_context(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      type(c_ptr) :: ambi_matrix_context
    end function ambi_matrix_context
  end interface

  interface
    pure function ambi_matrix_type(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int) :: ambi_matrix_type
    end function ambi_matrix_type
  end interface

  interface
    pure function ambi_matrix_rows(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int64_t) :: ambi_matrix_rows
    end function ambi_matrix_rows
  end interface

  interface
    pure function ambi_matrix_cols(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int64_t) :: ambi_matrix_cols
    end function ambi_matrix_cols
  end interface

  interface
    pure function ambi_matrix_nnz(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int64_t) :: ambi_matrix_nnz
    end function ambi_matrix_nnz
  end interface

  interface
    pure function ambi_matrix_format(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      type(c_ptr) :: ambi_matrix_format
    end function ambi_matrix_format
  end interface

  interface
    pure function ambi_matrix_format_reason(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      type(c_ptr) :: ambi_matrix_format_reason
    end function ambi_matrix_format_reason
  end interface

  interface
    pure function ambi_matrix_block_size(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int) :: ambi_matrix_block_size
    end function ambi_matrix_block_size
  end interface

  interface
    pure function ambi_matrix_has_dictionary(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int) :: ambi_matrix_has_dictionary
    end function ambi_matrix_has_dictionary
  end interface

  interface
    pure function ambi_matrix_bytes(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int64_t) :: ambi_matrix_bytes
    end function ambi_matrix_bytes
  end interface

  interface
    pure function ambi_matrix_product_bytes(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int64_t) :: ambi_matrix_product_bytes
    end function ambi_matrix_product_bytes
  end interface

  interface
    function ambi_matrix_diagonal(a, diagonal) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      type(c_ptr), value :: diagonal
      integer(c_int) :: ambi_matrix_diagonal
    end function ambi_matrix_diagonal
  end interface

  interface
    function ambi_spmv(alpha, a, x, beta, y) bind(c)
      import
      implicit none (type, external)
      real(c_double), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: x
      real(c_double), value :: beta
      type(c_ptr), value :: y
      integer(c_int) :: ambi_spmv
    end function ambi_spmv
  end interface

  interface
    function ambi_spmv_general(alpha, a, x, beta, y) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: x
      type(c_ptr), value :: beta
      type(c_ptr), value :: y
      integer(c_int) :: ambi_spmv_general
    end function ambi_spmv_general
  end interface

  interface
    function ambi_spmv_op(operation, alpha, a, x, beta, y) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: operation
      real(c_double), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: x
      real(c_double), value :: beta
      type(c_ptr), value :: y
      integer(c_int) :: ambi_spmv_op
    end function ambi_spmv_op
  end interface

  interface
    function ambi_spmv_op_general(operation, alpha, a, x, beta, y) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: operation
      type(c_ptr), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: x
      type(c_ptr), value :: beta
      type(c_ptr), value :: y
      integer(c_int) :: ambi_spmv_op_general
    end function ambi_spmv_op_general
  end interface

  interface
    function ambi_spmm(operation, alpha, a, x, beta, y) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: operation
      real(c_double), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: x
      real(c_double), value :: beta
      type(c_ptr), value :: y
      integer(c_int) :: ambi_spmm
    end function ambi_spmm
  end interface

  interface
    function ambi_spmm_general(operation, alpha, a, x, beta, y) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: operation
      type(c_ptr), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: x
      type(c_ptr), value :: beta
      type(c_ptr), value :: y
      integer(c_int) :: ambi_spmm_general
    end function ambi_spmm_general
  end interface

  interface
    function ambi_matrix_convert(a, options, copy) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: copy
      integer(c_int) :: ambi_matrix_convert
    end function ambi_matrix_convert
  end interface

  interface
    function ambi_matrix_transpose(operation, a, options, t) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: operation
      type(c_ptr), value :: a
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: t
      integer(c_int) :: ambi_matrix_transpose
    end function ambi_matrix_transpose
  end interface

  interface
    function ambi_matrix_sum(alpha, a, beta, b, options, c) bind(c)
      import
      implicit none (type, external)
      real(c_double), value :: alpha
      type(c_ptr), value :: a
      real(c_double), value :: beta
      type(c_ptr), value :: b
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: c
      integer(c_int) :: ambi_matrix_sum
    end function ambi_matrix_sum
  end interface

  interface
    function ambi_matrix_sum_general(alpha, a, beta, b, options, c) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: beta
      type(c_ptr), value :: b
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: c
      integer(c_int) :: ambi_matrix_sum_general
    end function ambi_matrix_sum_general
  end interface

  interface
    function ambi_matrix_product(a, b, options, c) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      type(c_ptr), value :: b
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: c
      integer(c_int) :: ambi_matrix_product
    end function ambi_matrix_product
  end interface

  interface
    function ambi_matrix_product_values(a, b, c) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      type(c_ptr), value :: b
      type(c_ptr), value :: c
      integer(c_int) :: ambi_matrix_product_values
    end function ambi_matrix_product_values
  end interface

  interface
    function ambi_matrix_scale(alpha, a) bind(c)
      import
      implicit none (type, external)
      real(c_double), value :: alpha
      type(c_ptr), value :: a
      integer(c_int) :: ambi_matrix_scale
    end function ambi_matrix_scale
  end interface

  interface
    function ambi_matrix_scale_general(alpha, a) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: alpha
      type(c_ptr), value :: a
      integer(c_int) :: ambi_matrix_scale_general
    end function ambi_matrix_scale_general
  end interface

  interface
    function ambi_matrix_scale_rows_cols(left, a, right) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: left
      type(c_ptr), value :: a
      type(c_ptr), value :: right
      integer(c_int) :: ambi_matrix_scale_rows_cols
    end function ambi_matrix_scale_rows_cols
  end interface

  interface
    function ambi_matrix_add_diagonal(alpha, d, a) bind(c)
      import
      implicit none (type, external)
      real(c_double), value :: alpha
      type(c_ptr), value :: d
      type(c_ptr), value :: a
      integer(c_int) :: ambi_matrix_add_diagonal
    end function ambi_matrix_add_diagonal
  end interface

  interface
    function ambi_matrix_add_diagonal_general(alpha, d, a) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: alpha
      type(c_ptr), value :: d
      type(c_ptr), value :: a
      integer(c_int) :: ambi_matrix_add_diagonal_general
    end function ambi_matrix_add_diagonal_general
  end interface

  interface
    function ambi_matrix_norm(a, norm, result) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      integer(c_int), value :: norm
      real(c_double), intent(inout) :: result
      integer(c_int) :: ambi_matrix_norm
    end function ambi_matrix_norm
  end interface

  interface
    function ambi_matrix_dirichlet(kind, indices, g, diagonal, options, a, b) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: kind
      type(c_ptr), value :: indices
      type(c_ptr), value :: g
      real(c_double), value :: diagonal
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), value :: a
      type(c_ptr), value :: b
      integer(c_int) :: ambi_matrix_dirichlet
    end function ambi_matrix_dirichlet
  end interface

  interface
    function ambi_matrix_from_csc(context, rows, cols, index_type, offsets, row_indices, &
        value_type, values, options, matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int64_t), value :: rows
      integer(c_int64_t), value :: cols
      integer(c_int), value :: index_type
      type(c_ptr), value :: offsets
      type(c_ptr), value :: row_indices
      integer(c_int), value :: value_type
      type(c_ptr), value :: values
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: matrix
      integer(c_int) :: ambi_matrix_from_csc
    end function ambi_matrix_from_csc
  end interface

  interface
    function ambi_matrix_from_triplets(context, rows, cols, count, index_type, row_indices, &
        column_indices, value_type, values, options, matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int64_t), value :: rows
      integer(c_int64_t), value :: cols
      integer(c_int64_t), value :: count
      integer(c_int), value :: index_type
      type(c_ptr), value :: row_indices
      type(c_ptr), value :: column_indices
      integer(c_int), value :: value_type
      type(c_ptr), value :: values
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: matrix
      integer(c_int) :: ambi_matrix_from_triplets
    end function ambi_matrix_from_triplets
  end interface

  interface
    pure function ambi_matrix_value_count(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int64_t) :: ambi_matrix_value_count
    end function ambi_matrix_value_count
  end interface

  interface
    function ambi_matrix_set_values(matrix, values) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      type(c_ptr), value :: values
      integer(c_int) :: ambi_matrix_set_values
    end function ambi_matrix_set_values
  end interface

  interface
    function ambi_matrix_export_csr(matrix, index_type, offsets, columns, values, options) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int), value :: index_type
      type(c_ptr), value :: offsets
      type(c_ptr), value :: columns
      type(c_ptr), value :: values
      character(kind=c_char), intent(in), optional :: options(*)
      integer(c_int) :: ambi_matrix_export_csr
    end function ambi_matrix_export_csr
  end interface

  interface
    function ambi_builder_create(context, rows, cols, value_type, options, builder) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int64_t), value :: rows
      integer(c_int64_t), value :: cols
      integer(c_int), value :: value_type
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: builder
      integer(c_int) :: ambi_builder_create
    end function ambi_builder_create
  end interface

  interface
    subroutine ambi_builder_destroy(builder) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: builder
    end subroutine ambi_builder_destroy
  end interface

  interface
    function ambi_builder_add(builder, row, column, value) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: builder
      integer(c_int64_t), value :: row
      integer(c_int64_t), value :: column
      real(c_double), value :: value
      integer(c_int) :: ambi_builder_add
    end function ambi_builder_add
  end interface

  interface
    function ambi_builder_add_general(builder, row, column, value) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: builder
      integer(c_int64_t), value :: row
      integer(c_int64_t), value :: column
      type(c_ptr), value :: value
      integer(c_int) :: ambi_builder_add_general
    end function ambi_builder_add_general
  end interface

  interface
    function ambi_builder_add_elements(builder, count, m, n, index_type, row_indices, &
        column_indices, values) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: builder
      integer(c_int64_t), value :: count
      integer(c_int64_t), value :: m
      integer(c_int64_t), value :: n
      integer(c_int), value :: index_type
      type(c_ptr), value :: row_indices
      type(c_ptr), value :: column_indices
      type(c_ptr), value :: values
      integer(c_int) :: ambi_builder_add_elements
    end function ambi_builder_add_elements
  end interface

  interface
    function ambi_builder_assemble(builder, matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: builder
      type(c_ptr), intent(inout) :: matrix
      integer(c_int) :: ambi_builder_assemble
    end function ambi_builder_assemble
  end interface

  interface
    function ambi_builder_clear(builder) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: builder
      integer(c_int) :: ambi_builder_clear
    end function ambi_builder_clear
  end interface

  interface
    function ambi_builder_reassemble(builder, matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: builder
      type(c_ptr), value :: matrix
      integer(c_int) :: ambi_builder_reassemble
    end function ambi_builder_reassemble
  end interface

  interface
    function ambi_vector_copy(x, y) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: x
      type(c_ptr), value :: y
      integer(c_int) :: ambi_vector_copy
    end function ambi_vector_copy
  end interface

  interface
    function ambi_vector_fill(value, x) bind(c)
      import
      implicit none (type, external)
      real(c_double), value :: value
      type(c_ptr), value :: x
      integer(c_int) :: ambi_vector_fill
    end function ambi_vector_fill
  end interface

  interface
    function ambi_vector_fill_general(value, x) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: value
      type(c_ptr), value :: x
      integer(c_int) :: ambi_vector_fill_general
    end function ambi_vector_fill_general
  end interface

  interface
    function ambi_vector_scale(alpha, x) bind(c)
      import
      implicit none (type, external)
      real(c_double), value :: alpha
      type(c_ptr), value :: x
      integer(c_int) :: ambi_vector_scale
    end function ambi_vector_scale
  end interface

  interface
    function ambi_vector_scale_general(alpha, x) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: alpha
      type(c_ptr), value :: x
      integer(c_int) :: ambi_vector_scale_general
    end function ambi_vector_scale_general
  end interface

  interface
    function ambi_vector_axpby(alpha, x, beta, y) bind(c)
      import
      implicit none (type, external)
      real(c_double), value :: alpha
      type(c_ptr), value :: x
      real(c_double), value :: beta
      type(c_ptr), value :: y
      integer(c_int) :: ambi_vector_axpby
    end function ambi_vector_axpby
  end interface

  interface
    function ambi_vector_axpby_general(alpha, x, beta, y) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: alpha
      type(c_ptr), value :: x
      type(c_ptr), value :: beta
      type(c_ptr), value :: y
      integer(c_int) :: ambi_vector_axpby_general
    end function ambi_vector_axpby_general
  end interface

  interface
    function ambi_vector_multiply(x, y, z) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: x
      type(c_ptr), value :: y
      type(c_ptr), value :: z
      integer(c_int) :: ambi_vector_multiply
    end function ambi_vector_multiply
  end interface

  interface
    function ambi_vector_dot(x, y, result) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: x
      type(c_ptr), value :: y
      real(c_double), intent(inout) :: result
      integer(c_int) :: ambi_vector_dot
    end function ambi_vector_dot
  end interface

  interface
    function ambi_vector_dot_general(x, y, result) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: x
      type(c_ptr), value :: y
      type(c_ptr), value :: result
      integer(c_int) :: ambi_vector_dot_general
    end function ambi_vector_dot_general
  end interface

  interface
    function ambi_vector_norm(x, norm, result) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: x
      integer(c_int), value :: norm
      real(c_double), intent(inout) :: result
      integer(c_int) :: ambi_vector_norm
    end function ambi_vector_norm
  end interface

  interface
    pure function ambi_context_rank(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int) :: ambi_context_rank
    end function ambi_context_rank
  end interface

  interface
    pure function ambi_context_processes(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int) :: ambi_context_processes
    end function ambi_context_processes
  end interface

  interface
    function ambi_context_agree(context, status) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: status
      integer(c_int) :: ambi_context_agree
    end function ambi_context_agree
  end interface

  interface
    function ambi_descriptor_from_blocks(context, total, options, descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int64_t), value :: total
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: descriptor
      integer(c_int) :: ambi_descriptor_from_blocks
    end function ambi_descriptor_from_blocks
  end interface

  interface
    function ambi_descriptor_from_count(context, owned, options, descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int64_t), value :: owned
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: descriptor
      integer(c_int) :: ambi_descriptor_from_count
    end function ambi_descriptor_from_count
  end interface

  interface
    function ambi_descriptor_from_owners(context, total, owners, options, descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int64_t), value :: total
      integer(c_int), intent(in) :: owners(*)
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: descriptor
      integer(c_int) :: ambi_descriptor_from_owners
    end function ambi_descriptor_from_owners
  end interface

  interface
    function ambi_descriptor_from_indices(context, owned, indices, options, descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int64_t), value :: owned
      integer(c_int64_t), intent(in) :: indices(*)
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: descriptor
      integer(c_int) :: ambi_descriptor_from_indices
    end function ambi_descriptor_from_indices
  end interface

  interface
    function ambi_descriptor_from_graph(a, descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      type(c_ptr), intent(inout) :: descriptor
      integer(c_int) :: ambi_descriptor_from_graph
    end function ambi_descriptor_from_graph
  end interface

  interface
    function ambi_descriptor_with_ghosts(owners, count, indices, descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: owners
      integer(c_int64_t), value :: count
      integer(c_int64_t), intent(in) :: indices(*)
      type(c_ptr), intent(inout) :: descriptor
      integer(c_int) :: ambi_descriptor_with_ghosts
    end function ambi_descriptor_with_ghosts
  end interface

  interface
    subroutine ambi_descriptor_destroy(descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
    end subroutine ambi_descriptor_destroy
  end interface

  interface
    pure function ambi_descriptor_total(descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      integer(c_int64_t) :: ambi_descriptor_total
    end function ambi_descriptor_total
  end interface

  interface
    pure function ambi_descriptor_owned(descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      integer(c_int64_t) :: ambi_descriptor_owned
    end function ambi_descriptor_owned
  end interface

  interface
    pure function ambi_descriptor_ghosts(descriptor) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      integer(c_int64_t) :: ambi_descriptor_ghosts
    end function ambi_descriptor_ghosts
  end interface

  interface
    pure function ambi_descriptor_to_global(descriptor, local) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      integer(c_int64_t), value :: local
      integer(c_int64_t) :: ambi_descriptor_to_global
    end function ambi_descriptor_to_global
  end interface

  interface
    pure function ambi_descriptor_to_local(descriptor, global) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      integer(c_int64_t), value :: global
      integer(c_int64_t) :: ambi_descriptor_to_local
    end function ambi_descriptor_to_local
  end interface

  interface
    function ambi_descriptor_exchange(descriptor, array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      type(c_ptr), value :: array
      integer(c_int) :: ambi_descriptor_exchange
    end function ambi_descriptor_exchange
  end interface

  interface
    function ambi_descriptor_accumulate(descriptor, array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      type(c_ptr), value :: array
      integer(c_int) :: ambi_descriptor_accumulate
    end function ambi_descriptor_accumulate
  end interface

  interface
    function ambi_descriptor_scatter(descriptor, root, whole, part) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      integer(c_int), value :: root
      type(c_ptr), value :: whole
      type(c_ptr), value :: part
      integer(c_int) :: ambi_descriptor_scatter
    end function ambi_descriptor_scatter
  end interface

  interface
    function ambi_descriptor_gather(descriptor, root, part, whole) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      integer(c_int), value :: root
      type(c_ptr), value :: part
      type(c_ptr), value :: whole
      integer(c_int) :: ambi_descriptor_gather
    end function ambi_descriptor_gather
  end interface

  interface
    function ambi_descriptor_dot(descriptor, x, y, result) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      type(c_ptr), value :: x
      type(c_ptr), value :: y
      real(c_double), intent(inout) :: result
      integer(c_int) :: ambi_descriptor_dot
    end function ambi_descriptor_dot
  end interface

  interface
    function ambi_descriptor_dot_general(descriptor, x, y, result) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      type(c_ptr), value :: x
      type(c_ptr), value :: y
      type(c_ptr), value :: result
      integer(c_int) :: ambi_descriptor_dot_general
    end function ambi_descriptor_dot_general
  end interface

  interface
    function ambi_descriptor_norm(descriptor, x, norm, result) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      type(c_ptr), value :: x
      integer(c_int), value :: norm
      real(c_double), intent(inout) :: result
      integer(c_int) :: ambi_descriptor_norm
    end function ambi_descriptor_norm
  end interface

  interface
    function ambi_descriptor_read(descriptor, path, options, part) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      character(kind=c_char), intent(in), optional :: path(*)
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: part
      integer(c_int) :: ambi_descriptor_read
    end function ambi_descriptor_read
  end interface

  interface
    function ambi_descriptor_write(descriptor, part, path) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: descriptor
      type(c_ptr), value :: part
      character(kind=c_char), intent(in), optional :: path(*)
      integer(c_int) :: ambi_descriptor_write
    end function ambi_descriptor_write
  end interface

  interface
    function ambi_builder_create_distributed(rows, cols, value_type, options, builder) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: rows
      type(c_ptr), value :: cols
      integer(c_int), value :: value_type
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: builder
      integer(c_int) :: ambi_builder_create_distributed
    end function ambi_builder_create_distributed
  end interface

  interface
    function ambi_matrix_from_function_distributed(rows, cols, type, product, adjoint, user, &
        matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: rows
      type(c_ptr), value :: cols
      integer(c_int), value :: type
      type(c_funptr), value :: product
      type(c_funptr), value :: adjoint
      type(c_ptr), value :: user
      type(c_ptr), intent(inout) :: matrix
      integer(c_int) :: ambi_matrix_from_function_distributed
    end function ambi_matrix_from_function_distributed
  end interface

  interface
    pure function ambi_matrix_row_descriptor(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      type(c_ptr) :: ambi_matrix_row_descriptor
    end function ambi_matrix_row_descriptor
  end interface

  interface
    pure function ambi_matrix_col_descriptor(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      type(c_ptr) :: ambi_matrix_col_descriptor
    end function ambi_matrix_col_descriptor
  end interface

  interface
    pure function ambi_matrix_total_nnz(matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      integer(c_int64_t) :: ambi_matrix_total_nnz
    end function ambi_matrix_total_nnz
  end interface

  interface
    function ambi_matrix_redistribute(a, rows, cols, options, copy) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      type(c_ptr), value :: rows
      type(c_ptr), value :: cols
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: copy
      integer(c_int) :: ambi_matrix_redistribute
    end function ambi_matrix_redistribute
  end interface

  interface
    function ambi_matrix_gather(a, root, options, whole) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      integer(c_int), value :: root
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: whole
      integer(c_int) :: ambi_matrix_gather
    end function ambi_matrix_gather
  end interface

  interface
    function ambi_matrix_read(context, path, options, matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      character(kind=c_char), intent(in), optional :: path(*)
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: matrix
      integer(c_int) :: ambi_matrix_read
    end function ambi_matrix_read
  end interface

  interface
    function ambi_vector_read(context, path, options, vector) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      character(kind=c_char), intent(in), optional :: path(*)
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: vector
      integer(c_int) :: ambi_vector_read
    end function ambi_vector_read
  end interface

  interface
    pure function ambi_file_has_rhs(path) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: path(*)
      integer(c_int) :: ambi_file_has_rhs
    end function ambi_file_has_rhs
  end interface

  interface
    function ambi_matrix_write(matrix, path) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: matrix
      character(kind=c_char), intent(in), optional :: path(*)
      integer(c_int) :: ambi_matrix_write
    end function ambi_matrix_write
  end interface

  interface
    function ambi_vector_write(vector, path) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: vector
      character(kind=c_char), intent(in), optional :: path(*)
      integer(c_int) :: ambi_vector_write
    end function ambi_vector_write
  end interface

  interface
    function ambi_file_write(data, bytes, path) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: data
      integer(c_int64_t), value :: bytes
      character(kind=c_char), intent(in), optional :: path(*)
      integer(c_int) :: ambi_file_write
    end function ambi_file_write
  end interface

  interface
    function ambi_matrix_generate(context, problem, options, matrix) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      character(kind=c_char), intent(in), optional :: problem(*)
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: matrix
      integer(c_int) :: ambi_matrix_generate
    end function ambi_matrix_generate
  end interface

  type, bind(c) :: ambi_generator
    type(c_ptr) :: name
    type(c_ptr) :: help
  end type ambi_generator

  interface
    pure function ambi_generator_at(index) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: index
      type(c_ptr) :: ambi_generator_at
    end function ambi_generator_at
  end interface

  type, bind(c) :: ambi_parameter
    type(c_ptr) :: name
    integer(c_int) :: kind
    integer(c_int) :: type
    integer(c_int64_t) :: bytes
  end type ambi_parameter

  interface
    pure function ambi_kernel_name(kernel) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: kernel
      type(c_ptr) :: ambi_kernel_name
    end function ambi_kernel_name
  end interface

  interface
    pure function ambi_kernel_parameter(kernel, index) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: kernel
      integer(c_int), value :: index
      type(c_ptr) :: ambi_kernel_parameter
    end function ambi_kernel_parameter
  end interface

  interface
    pure function ambi_kernel_parameter_rank(kernel, index) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: kernel
      integer(c_int), value :: index
      integer(c_int) :: ambi_kernel_parameter_rank
    end function ambi_kernel_parameter_rank
  end interface

  interface
    function ambi_kernel_allow_shared(kernel, bytes) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: kernel
      integer(c_int64_t), value :: bytes
      integer(c_int) :: ambi_kernel_allow_shared
    end function ambi_kernel_allow_shared
  end interface

  type, bind(c) :: ambi_dim3
    integer(c_int64_t) :: x
    integer(c_int64_t) :: y
    integer(c_int64_t) :: z
  end type ambi_dim3

  type, bind(c) :: ambi_geometry
    type(ambi_dim3) :: grid
    type(ambi_dim3) :: block
    integer(c_int64_t) :: shared_bytes
    type(c_ptr) :: stream
  end type ambi_geometry

  interface
    pure function ambi_dim(x, y, z) bind(c)
      import
      implicit none (type, external)
      integer(c_int64_t), value :: x
      integer(c_int64_t), value :: y
      integer(c_int64_t), value :: z
      type(ambi_dim3) :: ambi_dim
    end function ambi_dim
  end interface

  interface
    pure function ambi_grid(blocks, threads) bind(c)
      import
      implicit none (type, external)
      integer(c_int64_t), value :: blocks
      integer(c_int64_t), value :: threads
      type(ambi_geometry) :: ambi_grid
    end function ambi_grid
  end interface

  interface
    pure function ambi_grid_3d(blocks, threads) bind(c)
      import
      implicit none (type, external)
      type(ambi_dim3), value :: blocks
      type(ambi_dim3), value :: threads
      type(ambi_geometry) :: ambi_grid_3d
    end function ambi_grid_3d
  end interface

  interface
    pure function ambi_cover(count, threads) bind(c)
      import
      implicit none (type, external)
      integer(c_int64_t), value :: count
      integer(c_int64_t), value :: threads
      type(ambi_geometry) :: ambi_cover
    end function ambi_cover
  end interface

  interface
    pure function ambi_cover_3d(count, threads) bind(c)
      import
      implicit none (type, external)
      type(ambi_dim3), value :: count
      type(ambi_dim3), value :: threads
      type(ambi_geometry) :: ambi_cover_3d
    end function ambi_cover_3d
  end interface

  type, bind(c) :: ambi_argument_value
    integer(c_int64_t) :: bits(1)
  end type ambi_argument_value

  type, bind(c) :: ambi_argument
    integer(c_int) :: kind
    integer(c_int32_t) :: bytes
    type(ambi_argument_value) :: value
  end type ambi_argument

  interface
    pure function ambi_argument_integer(value) bind(c)
      import
      implicit none (type, external)
      integer(c_int64_t), value :: value
      type(ambi_argument) :: ambi_argument_integer
    end function ambi_argument_integer
  end interface

  interface
    pure function ambi_argument_unsigned(value) bind(c)
      import
      implicit none (type, external)
      integer(c_int64_t), value :: value
      type(ambi_argument) :: ambi_argument_unsigned
    end function ambi_argument_unsigned
  end interface

  interface
    pure function ambi_argument_real(value) bind(c)
      import
      implicit none (type, external)
      real(c_double), value :: value
      type(ambi_argument) :: ambi_argument_real
    end function ambi_argument_real
  end interface

  interface
    function ambi_argument_array(array) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: array
      type(ambi_argument) :: ambi_argument_array
    end function ambi_argument_array
  end interface

  interface
    pure function ambi_argument_pointer(pointer) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: pointer
      type(ambi_argument) :: ambi_argument_pointer
    end function ambi_argument_pointer
  end interface

  interface
    pure function ambi_argument_struct(value, bytes) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: value
      integer(c_int64_t), value :: bytes
      type(ambi_argument) :: ambi_argument_struct
    end function ambi_argument_struct
  end interface

  interface
    function ambi_launch(kernel, geometry, count, arguments) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: kernel
      type(ambi_geometry), value :: geometry
      integer(c_int), value :: count
      type(ambi_argument), intent(in), optional :: arguments(*)
      integer(c_int) :: ambi_launch
    end function ambi_launch
  end interface

  interface
    function ambi_memory_allocate(context, kind, bytes, pointer) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: kind
      integer(c_int64_t), value :: bytes
      type(c_ptr), intent(inout) :: pointer
      integer(c_int) :: ambi_memory_allocate
    end function ambi_memory_allocate
  end interface

  interface
    function ambi_memory_free(context, pointer) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr), value :: pointer
      integer(c_int) :: ambi_memory_free
    end function ambi_memory_free
  end interface

  interface
    function ambi_memory_copy(context, direction, to, from, bytes) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: direction
      type(c_ptr), value :: to
      type(c_ptr), value :: from
      integer(c_int64_t), value :: bytes
      integer(c_int) :: ambi_memory_copy
    end function ambi_memory_copy
  end interface

  interface
    function ambi_memory_set(context, to, byte, bytes) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr), value :: to
      integer(c_int), value :: byte
      integer(c_int64_t), value :: bytes
      integer(c_int) :: ambi_memory_set
    end function ambi_memory_set
  end interface

  interface
    function ambi_memory_queue_copy(context, direction, to, from, bytes, stream) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int), value :: direction
      type(c_ptr), value :: to
      type(c_ptr), value :: from
      integer(c_int64_t), value :: bytes
      type(c_ptr), value :: stream
      integer(c_int) :: ambi_memory_queue_copy
    end function ambi_memory_queue_copy
  end interface

  interface
    function ambi_memory_queue_set(context, to, byte, bytes, stream) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr), value :: to
      integer(c_int), value :: byte
      integer(c_int64_t), value :: bytes
      type(c_ptr), value :: stream
      integer(c_int) :: ambi_memory_queue_set
    end function ambi_memory_queue_set
  end interface

  interface
    function ambi_memory_trim(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int) :: ambi_memory_trim
    end function ambi_memory_trim
  end interface

  abstract interface
    function ambi_allocator_allocate(kind, bytes, user) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: kind
      integer(c_int64_t), value :: bytes
      type(c_ptr), value :: user
      type(c_ptr) :: ambi_allocator_allocate
    end function ambi_allocator_allocate
  end interface

  abstract interface
    subroutine ambi_allocator_release(kind, pointer, bytes, user) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: kind
      type(c_ptr), value :: pointer
      integer(c_int64_t), value :: bytes
      type(c_ptr), value :: user
    end subroutine ambi_allocator_release
  end interface

  type, bind(c) :: ambi_allocator
    type(c_funptr) :: allocate
    type(c_funptr) :: release
    type(c_ptr) :: user
  end type ambi_allocator

  interface
    function ambi_memory_set_allocator(context, allocator) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(ambi_allocator), intent(in), optional :: allocator
      integer(c_int) :: ambi_memory_set_allocator
    end function ambi_memory_set_allocator
  end interface

  type, bind(c) :: ambi_image
    type(c_ptr) :: data
    integer(c_int64_t) :: bytes
  end type ambi_image

  interface
    function ambi_module_load(context, path, options, module) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      character(kind=c_char), intent(in), optional :: path(*)
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: module
      integer(c_int) :: ambi_module_load
    end function ambi_module_load
  end interface

  interface
    function ambi_module_from_source(context, name, text, options, module) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      character(kind=c_char), intent(in), optional :: name(*)
      character(kind=c_char), intent(in), optional :: text(*)
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: module
      integer(c_int) :: ambi_module_from_source
    end function ambi_module_from_source
  end interface

  interface
    function ambi_module_from_image(context, image, module) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(ambi_image), intent(in), optional :: image
      type(c_ptr), intent(inout) :: module
      integer(c_int) :: ambi_module_from_image
    end function ambi_module_from_image
  end interface

  interface
    subroutine ambi_module_destroy(module) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: module
    end subroutine ambi_module_destroy
  end interface

  interface
    function ambi_module_kernel(module, name, kernel) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: module
      character(kind=c_char), intent(in), optional :: name(*)
      type(c_ptr), intent(inout) :: kernel
      integer(c_int) :: ambi_module_kernel
    end function ambi_module_kernel
  end interface

  interface
    pure function ambi_module_kernel_name(module, index) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: module
      integer(c_int), value :: index
      type(c_ptr) :: ambi_module_kernel_name
    end function ambi_module_kernel_name
  end interface

  interface
    function ambi_module_variable_bytes(module, name, bytes) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: module
      character(kind=c_char), intent(in), optional :: name(*)
      integer(c_int64_t), intent(inout) :: bytes
      integer(c_int) :: ambi_module_variable_bytes
    end function ambi_module_variable_bytes
  end interface

  interface
    function ambi_module_read(module, name, offset, bytes, values) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: module
      character(kind=c_char), intent(in), optional :: name(*)
      integer(c_int64_t), value :: offset
      integer(c_int64_t), value :: bytes
      type(c_ptr), value :: values
      integer(c_int) :: ambi_module_read
    end function ambi_module_read
  end interface

  interface
    function ambi_module_write(module, name, offset, bytes, values) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: module
      character(kind=c_char), intent(in), optional :: name(*)
      integer(c_int64_t), value :: offset
      integer(c_int64_t), value :: bytes
      type(c_ptr), value :: values
      integer(c_int) :: ambi_module_write
    end function ambi_module_write
  end interface

  type, bind(c) :: ambi_compile_report
    integer(c_int64_t) :: bytes
    character(kind=c_char) :: targets(512)
    integer(c_int64_t) :: reserved(8)
  end type ambi_compile_report

  interface
    function ambi_compile(path, options, output, report) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: path(*)
      character(kind=c_char), intent(in), optional :: options(*)
      character(kind=c_char), intent(in), optional :: output(*)
      type(ambi_compile_report), intent(inout), optional :: report
      integer(c_int) :: ambi_compile
    end function ambi_compile
  end interface

  type, bind(c) :: ambi_option
    type(c_ptr) :: key
    integer(c_int) :: scope
    type(c_ptr) :: values
    type(c_ptr) :: fallback
    type(c_ptr) :: help
  end type ambi_option

  interface
    pure function ambi_option_at(index) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: index
      type(c_ptr) :: ambi_option_at
    end function ambi_option_at
  end interface

  interface
    function ambi_options_check(options, scopes) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: options(*)
      integer(c_int), value :: scopes
      integer(c_int) :: ambi_options_check
    end function ambi_options_check
  end interface

  interface
    function ambi_program_build(words) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), intent(in) :: words(*)
      integer(c_int) :: ambi_program_build
    end function ambi_program_build
  end interface

  interface
    function ambi_program_execute(device, words, arguments) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: device(*)
      type(c_ptr), intent(in) :: words(*)
      type(c_ptr), intent(in) :: arguments(*)
      integer(c_int) :: ambi_program_execute
    end function ambi_program_execute
  end interface

  interface
    function ambi_recording_begin(context) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      integer(c_int) :: ambi_recording_begin
    end function ambi_recording_begin
  end interface

  interface
    function ambi_recording_end(context, recording) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr), intent(inout) :: recording
      integer(c_int) :: ambi_recording_end
    end function ambi_recording_end
  end interface

  interface
    function ambi_recording_replay(recording, stream) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: recording
      type(c_ptr), value :: stream
      integer(c_int) :: ambi_recording_replay
    end function ambi_recording_replay
  end interface

  interface
    subroutine ambi_recording_destroy(recording) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: recording
    end subroutine ambi_recording_destroy
  end interface

  interface
    pure function ambi_reason_name(reason) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: reason
      type(c_ptr) :: ambi_reason_name
    end function ambi_reason_name
  end interface

  type, bind(c) :: ambi_report
    type(c_ptr) :: method
    type(c_ptr) :: precond
    integer(c_int) :: reason
    integer(c_int64_t) :: iterations
    real(c_double) :: residual
    real(c_double) :: setup_seconds
    real(c_double) :: solve_seconds
    real(c_double) :: incompatible
    real(c_double) :: grid_complexity
    real(c_double) :: operator_complexity
  end type ambi_report

  type, bind(c) :: ambi_try
    type(c_ptr) :: method
    type(c_ptr) :: precond
    type(c_ptr) :: why
    integer(c_int) :: reason
    type(c_ptr) :: cause
    integer(c_int64_t) :: iterations
    real(c_double) :: residual
  end type ambi_try

  type, bind(c) :: ambi_level
    integer(c_int64_t) :: rows
    integer(c_int64_t) :: nnz
    type(c_ptr) :: format
    integer(c_int) :: type
  end type ambi_level

  interface
    function ambi_solver_create(a, options, solver) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: solver
      integer(c_int) :: ambi_solver_create
    end function ambi_solver_create
  end interface

  interface
    function ambi_solver_create_with(a, inverse, options, solver) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      type(c_ptr), value :: inverse
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: solver
      integer(c_int) :: ambi_solver_create_with
    end function ambi_solver_create_with
  end interface

  interface
    subroutine ambi_solver_destroy(solver) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
    end subroutine ambi_solver_destroy
  end interface

  interface
    function ambi_solver_predict(a, options, method_name, precond_name, why) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      character(kind=c_char), intent(in), optional :: options(*)
      type(c_ptr), intent(inout) :: method_name
      type(c_ptr), intent(inout) :: precond_name
      type(c_ptr), intent(inout) :: why
      integer(c_int) :: ambi_solver_predict
    end function ambi_solver_predict
  end interface

  interface
    function ambi_solve(solver, b, x) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
      type(c_ptr), value :: b
      type(c_ptr), value :: x
      integer(c_int) :: ambi_solve
    end function ambi_solve
  end interface

  interface
    function ambi_solver_precondition(solver, r, z) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
      type(c_ptr), value :: r
      type(c_ptr), value :: z
      integer(c_int) :: ambi_solver_precondition
    end function ambi_solver_precondition
  end interface

  interface
    function ambi_solver_reset(solver) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
      integer(c_int) :: ambi_solver_reset
    end function ambi_solver_reset
  end interface

  abstract interface
    function ambi_monitor_function(iterations, residual, user) bind(c)
      import
      implicit none (type, external)
      integer(c_int64_t), value :: iterations
      real(c_double), value :: residual
      type(c_ptr), value :: user
      integer(c_int) :: ambi_monitor_function
    end function ambi_monitor_function
  end interface

  interface
    function ambi_solver_set_monitor(solver, monitor, user) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
      type(c_funptr), value :: monitor
      type(c_ptr), value :: user
      integer(c_int) :: ambi_solver_set_monitor
    end function ambi_solver_set_monitor
  end interface

  interface
    function ambi_solver_stop(solver) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
      integer(c_int) :: ambi_solver_stop
    end function ambi_solver_stop
  end interface

  interface
    pure function ambi_solver_report(solver) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
      type(c_ptr) :: ambi_solver_report
    end function ambi_solver_report
  end interface

  interface
    pure function ambi_solver_try(solver, index) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
      integer(c_int), value :: index
      type(c_ptr) :: ambi_solver_try
    end function ambi_solver_try
  end interface

  interface
    pure function ambi_solver_level(solver, index) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
      integer(c_int), value :: index
      type(c_ptr) :: ambi_solver_level
    end function ambi_solver_level
  end interface

  interface
    function ambi_solver_history(solver, count) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: solver
      integer(c_int64_t), intent(inout) :: count
      type(c_ptr) :: ambi_solver_history
    end function ambi_solver_history
  end interface

  interface
    function ambi_matrix_set_null_space(a, vectors) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      type(c_ptr), value :: vectors
      integer(c_int) :: ambi_matrix_set_null_space
    end function ambi_matrix_set_null_space
  end interface

  interface
    function ambi_matrix_set_near_null_space(a, block_size, vectors) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      integer(c_int), value :: block_size
      type(c_ptr), value :: vectors
      integer(c_int) :: ambi_matrix_set_near_null_space
    end function ambi_matrix_set_near_null_space
  end interface

  interface
    function ambi_matrix_set_coordinates(a, dimensions, coordinates) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: a
      integer(c_int), value :: dimensions
      type(c_ptr), value :: coordinates
      integer(c_int) :: ambi_matrix_set_coordinates
    end function ambi_matrix_set_coordinates
  end interface

  interface
    function ambi_stream_create(context, stream) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr), intent(inout) :: stream
      integer(c_int) :: ambi_stream_create
    end function ambi_stream_create
  end interface

  interface
    subroutine ambi_stream_destroy(stream) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: stream
    end subroutine ambi_stream_destroy
  end interface

  interface
    function ambi_stream_synchronize(stream) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: stream
      integer(c_int) :: ambi_stream_synchronize
    end function ambi_stream_synchronize
  end interface

  interface
    pure function ambi_stream_handle(stream) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: stream
      type(c_ptr) :: ambi_stream_handle
    end function ambi_stream_handle
  end interface

  interface
    function ambi_event_create(context, event) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: context
      type(c_ptr), intent(inout) :: event
      integer(c_int) :: ambi_event_create
    end function ambi_event_create
  end interface

  interface
    subroutine ambi_event_destroy(event) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: event
    end subroutine ambi_event_destroy
  end interface

  interface
    function ambi_event_record(event, stream) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: event
      type(c_ptr), value :: stream
      integer(c_int) :: ambi_event_record
    end function ambi_event_record
  end interface

  interface
    function ambi_stream_wait_event(stream, event) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: stream
      type(c_ptr), value :: event
      integer(c_int) :: ambi_stream_wait_event
    end function ambi_stream_wait_event
  end interface

  interface
    function ambi_event_synchronize(event) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: event
      integer(c_int) :: ambi_event_synchronize
    end function ambi_event_synchronize
  end interface

  interface
    function ambi_event_query(event, happened) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: event
      integer(c_int), intent(inout) :: happened
      integer(c_int) :: ambi_event_query
    end function ambi_event_query
  end interface

  interface
    function ambi_event_seconds(from, to, seconds) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: from
      type(c_ptr), value :: to
      real(c_double), intent(inout) :: seconds
      integer(c_int) :: ambi_event_seconds
    end function ambi_event_seconds
  end interface

  interface
    subroutine ambi_range_push(name) bind(c)
      import
      implicit none (type, external)
      character(kind=c_char), intent(in), optional :: name(*)
    end subroutine ambi_range_push
  end interface

  interface
    subroutine ambi_range_pop() bind(c)
      import
      implicit none (type, external)
    end subroutine ambi_range_pop
  end interface

  interface
    pure function ambi_version() bind(c)
      import
      implicit none (type, external)
      type(c_ptr) :: ambi_version
    end function ambi_version
  end interface

  type, bind(c) :: ambi_parcel
    integer(c_int) :: rank
    type(c_ptr) :: out
    integer(c_int64_t) :: out_bytes
    type(c_ptr) :: in
    integer(c_int64_t) :: in_bytes
  end type ambi_parcel

  abstract interface
    function ambi_backend_tally(state, values, refuses) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: state
      real(c_double), intent(inout) :: values(*)
      integer(c_int), value :: refuses
      integer(c_int) :: ambi_backend_tally
    end function ambi_backend_tally
  end interface

  abstract interface
    function ambi_backend_reduce(state, how, values, count) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: state
      integer(c_int), value :: how
      real(c_double), intent(inout) :: values(*)
      integer(c_int), value :: count
      integer(c_int) :: ambi_backend_reduce
    end function ambi_backend_reduce
  end interface

  abstract interface
    function ambi_backend_broadcast(state, root, data, bytes) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: state
      integer(c_int), value :: root
      type(c_ptr), value :: data
      integer(c_int), value :: bytes
      integer(c_int) :: ambi_backend_broadcast
    end function ambi_backend_broadcast
  end interface

  abstract interface
    function ambi_backend_all_to_all(state, to_each, from_each) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: state
      integer(c_int64_t), intent(in) :: to_each(*)
      integer(c_int64_t), intent(inout) :: from_each(*)
      integer(c_int) :: ambi_backend_all_to_all
    end function ambi_backend_all_to_all
  end interface

  abstract interface
    function ambi_backend_start(state, parcels, count) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: state
      type(ambi_parcel), intent(in) :: parcels(*)
      integer(c_int), value :: count
      integer(c_int) :: ambi_backend_start
    end function ambi_backend_start
  end interface

  abstract interface
    function ambi_backend_finish(state, was_refused) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: state
      integer(c_int), intent(inout) :: was_refused
      integer(c_int) :: ambi_backend_finish
    end function ambi_backend_finish
  end interface

  abstract interface
    subroutine ambi_backend_destroy(state) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: state
    end subroutine ambi_backend_destroy
  end interface

  type, bind(c) :: ambi_backend
    integer(c_int) :: version
    integer(c_int) :: rank
    integer(c_int) :: processes
    integer(c_int) :: rank_in_node
    integer(c_int) :: processes_in_node
    integer(c_int) :: cores
    integer(c_int) :: takes_device_memory
    type(c_ptr) :: state
    type(c_funptr) :: tally
    type(c_funptr) :: reduce
    type(c_funptr) :: broadcast
    type(c_funptr) :: all_to_all
    type(c_funptr) :: start
    type(c_funptr) :: finish
    type(c_funptr) :: destroy
  end type ambi_backend

  interface
    function ambi_context_create_with(backend, name, context) bind(c)
      import
      implicit none (type, external)
      type(ambi_backend), intent(in), optional :: backend
      character(kind=c_char), intent(in), optional :: name(*)
      type(c_ptr), intent(inout) :: context
      integer(c_int) :: ambi_context_create_with
    end function ambi_context_create_with
  end interface

  interface
    function ambi_backend_fail(status, message) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: status
      character(kind=c_char), intent(in), optional :: message(*)
      integer(c_int) :: ambi_backend_fail
    end function ambi_backend_fail
  end interface

  interface
    function ambi_mpi_context_create_fortran(communicator, name, context) bind(c)
      import
      implicit none (type, external)
      integer(c_int), value :: communicator
      character(kind=c_char), intent(in), optional :: name(*)
      type(c_ptr), intent(inout) :: context
      integer(c_int) :: ambi_mpi_context_create_fortran
    end function ambi_mpi_context_create_fortran
  end interface

end module ambi_c
