! Sparse matrices on the device: making them, asking about them, and getting their entries back.
! Indices count from 1. Whatever makes a matrix takes the options format, type and dictionary.
module ambi_matrices
  use, intrinsic :: iso_c_binding, only: c_associated, c_int, c_loc, c_ptr
  use, intrinsic :: iso_fortran_env, only: int32, int64, real32, real64
  use ambi_arrays, only: ambi_array
  use ambi_c, only: AMBI_C128, AMBI_C64, AMBI_ERROR_MEMORY, AMBI_F32, AMBI_F64, AMBI_I32, &
      AMBI_I64, AMBI_OK, ambi_context_agree, ambi_descriptor_destroy, ambi_descriptor_from_graph, &
      ambi_matrix_block_size, ambi_matrix_bytes, ambi_matrix_col_descriptor, ambi_matrix_cols, &
      ambi_matrix_context, ambi_matrix_convert, ambi_matrix_destroy, ambi_matrix_export_csr, &
      ambi_matrix_format, ambi_matrix_from_csc, ambi_matrix_from_csr, ambi_matrix_from_triplets, &
      ambi_matrix_gather, ambi_matrix_generate, ambi_matrix_has_dictionary, ambi_matrix_nnz, &
      ambi_matrix_product_bytes, ambi_matrix_read, ambi_matrix_redistribute, &
      ambi_matrix_row_descriptor, ambi_matrix_rows, ambi_matrix_set_coordinates, &
      ambi_matrix_set_near_null_space, ambi_matrix_set_null_space, ambi_matrix_set_values, &
      ambi_matrix_total_nnz, ambi_matrix_type, ambi_matrix_value_count, ambi_matrix_write
  use ambi_contexts, only: ambi_context
  use ambi_descriptors, only: adopt_from_one, ambi_descriptor
  use ambi_entries, only: check_entries, check_offsets, check_triplets, FROM_ONE
  use ambi_errors, only: ambi_fail, conclude, refusal
  use ambi_numbers, only: check_type, whole
  use ambi_objects, only: adopt, ambi_object, belong_to, check_exists, needed, optional_handle
  use ambi_operators, only: adopt_operator, ambi_operator, ambi_product, procedures
  use ambi_text, only: c_text, from_c
  implicit none (type, external)
  private
  public :: ambi_matrix, agree_on

  type, extends(ambi_object) :: ambi_matrix
  contains
    procedure :: load
    procedure :: generate
    procedure :: from_function
    procedure :: from_operator
    procedure :: convert
    procedure :: redistribute
    procedure :: gather
    procedure :: save
    procedure :: set_values
    procedure :: set_null_space
    procedure :: set_near_null_space
    procedure :: set_coordinates
    procedure :: row_descriptor
    procedure :: col_descriptor
    procedure :: partition
    procedure :: context => context_of
    procedure :: type => scalar_type
    procedure :: rows
    procedure :: cols
    procedure :: nnz
    procedure :: total_nnz
    procedure :: value_count
    procedure :: format => format_name
    procedure :: block_size
    procedure :: has_dictionary
    procedure :: bytes
    procedure :: product_bytes
#define TEMPLATE "matrix_bindings.def"
#include "generic/each_index.def"
#undef TEMPLATE
  end type ambi_matrix

  character(len=*), parameter :: THIS = "the matrix"

contains

  !> Reads a file, whose content tells its format. Another option: partition.
  subroutine load(self, context, path, options, stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    character(len=*), intent(in) :: path
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_matrix_read(context%handle(), c_text(path), c_text(options), made)
    call take(self, made, status, stat, errmsg)
  end subroutine load

  !> A model problem, such as "poisson3d:64". Another option: partition.
  subroutine generate(self, context, problem, options, stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    character(len=*), intent(in) :: problem
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_matrix_generate(context%handle(), c_text(problem), c_text(options), made)
    call take(self, made, status, stat, errmsg)
  end subroutine generate

  !> `product` gives y = A x, and `adjoint` y = A^H x. `rows` and `cols` are numbers or descriptors.
  subroutine from_function(self, context, type, rows, cols, product, adjoint, stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: type
    class(*), intent(in) :: rows, cols
    procedure(ambi_product) :: product
    procedure(ambi_product), optional :: adjoint
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(procedures) :: given
    integer(c_int) :: status

    given%product => product
    if (present(adjoint)) given%adjoint => adjoint
    call adopt_operator(self, context, type, rows, cols, given, status)
    call conclude(status, stat, errmsg)
  end subroutine from_function

  !> The same from a target, which is not copied, and must outlive the matrix and its solvers.
  subroutine from_operator(self, context, type, rows, cols, operator, stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: type
    class(*), intent(in) :: rows, cols
    class(ambi_operator), pointer, intent(in) :: operator
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(procedures) :: given
    integer(c_int) :: status

    if (associated(operator)) then
      given%operator => operator
      call adopt_operator(self, context, type, rows, cols, given, status)
    else
      status = refusal("from_operator: the pointer is not associated")
    end if
    call conclude(status, stat, errmsg)
  end subroutine from_operator

  !> A copy of `a`, perhaps in another format or type.
  subroutine convert(self, a, options, stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_matrix), intent(in) :: a
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_matrix_convert(a%handle(), c_text(options), made)
    call take(self, made, status, stat, errmsg)
  end subroutine convert

  !> Collective. A copy of `a` with other owners.
  subroutine redistribute(self, a, rows, cols, options, stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_matrix), intent(in) :: a
    type(ambi_descriptor), intent(in) :: rows, cols
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_matrix_redistribute(a%handle(), rows%handle(), cols%handle(), c_text(options), &
        made)
    call take(self, made, status, stat, errmsg)
  end subroutine redistribute

  !> Collective. The whole of `a` on the process `root`; on the others it does not come to exist.
  subroutine gather(self, a, root, options, stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_matrix), intent(in) :: a
    integer, intent(in) :: root
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_matrix_gather(a%handle(), root, c_text(options), made)
    call take(self, made, status, stat, errmsg)
  end subroutine gather

  subroutine take(self, made, status, stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(c_ptr), intent(in) :: made
    integer(c_int), intent(inout) :: status
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call adopt(self, made, ambi_matrix_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine take

  subroutine save(self, path, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    character(len=*), intent(in) :: path
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_matrix_write(self%handle(), c_text(path)), stat, errmsg)
  end subroutine save

  !> Replaces all values, which come in the order of the first ones. Its solvers notice.
  subroutine set_values(self, values, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    type(ambi_array), intent(in) :: values
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_matrix_set_values(self%handle(), values%handle()), stat, errmsg)
  end subroutine set_values

  !> Columns v with A v = 0. This and the next two tell solvers that are created afterwards, and
  !> with no array they take that back.
  subroutine set_null_space(self, vectors, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    type(ambi_array), intent(in), optional :: vectors
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: given
    integer(c_int) :: status

    status = AMBI_OK
    call optional_handle(vectors, "'vectors'", given, status)
    call agree_on(self, status)
    if (status == AMBI_OK) then
      status = ambi_matrix_set_null_space(self%handle(), given)
    end if
    call conclude(status, stat, errmsg)
  end subroutine set_null_space

  !> Columns that A nearly annihilates, for multigrid.
  subroutine set_near_null_space(self, block_size, vectors, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    integer, intent(in) :: block_size
    type(ambi_array), intent(in), optional :: vectors
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: given
    integer(c_int) :: status

    status = AMBI_OK
    call optional_handle(vectors, "'vectors'", given, status)
    call agree_on(self, status)
    if (status == AMBI_OK) then
      status = ambi_matrix_set_near_null_space(self%handle(), block_size, given)
    end if
    call conclude(status, stat, errmsg)
  end subroutine set_near_null_space

  !> coordinates(dimensions, nodes), from which multigrid takes an elastic body's rigid modes.
  subroutine set_coordinates(self, dimensions, coordinates, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    integer, intent(in) :: dimensions
    type(ambi_array), intent(in), optional :: coordinates
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: given
    integer(c_int) :: status

    status = AMBI_OK
    call optional_handle(coordinates, "'coordinates'", given, status)
    call agree_on(self, status)
    if (status == AMBI_OK) then
      status = ambi_matrix_set_coordinates(self%handle(), dimensions, given)
    end if
    call conclude(status, stat, errmsg)
  end subroutine set_coordinates

  !> Before a call that is collective if the matrix is distributed: shares a failure found here.
  subroutine agree_on(a, status)
    class(ambi_matrix), intent(in) :: a
    integer(c_int), intent(inout) :: status

    if (c_associated(ambi_matrix_row_descriptor(a%handle()))) then
      status = ambi_context_agree(ambi_matrix_context(a%handle()), status)
    end if
  end subroutine agree_on

  !> Collective. Creates a descriptor of a distributed matrix's rows.
  subroutine row_descriptor(self, descriptor, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    type(ambi_descriptor), intent(inout) :: descriptor
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call describe(self, ambi_matrix_row_descriptor(self%handle()), descriptor, stat, errmsg)
  end subroutine row_descriptor

  !> Collective. The same for its columns, with the ghosts and local indices of `to_csr`.
  subroutine col_descriptor(self, descriptor, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    type(ambi_descriptor), intent(inout) :: descriptor
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call describe(self, ambi_matrix_col_descriptor(self%handle()), descriptor, stat, errmsg)
  end subroutine col_descriptor

  !> Collective. Creates a descriptor as METIS cuts the matrix's graph, for `redistribute`.
  subroutine partition(self, descriptor, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    type(ambi_descriptor), intent(inout) :: descriptor
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: parts
    integer(c_int) :: status

    status = ambi_descriptor_from_graph(self%handle(), parts)
    if (status == AMBI_OK) then
      call adopt_from_one(descriptor, ambi_matrix_context(self%handle()), parts, status)
      call ambi_descriptor_destroy(parts)
    end if
    call conclude(status, stat, errmsg)
  end subroutine partition

  subroutine describe(self, like, descriptor, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    type(c_ptr), intent(in) :: like
    type(ambi_descriptor), intent(inout) :: descriptor
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    status = check_exists(self, THIS)
    if (status == AMBI_OK .and. .not. c_associated(like)) then
      status = refusal("the matrix is not distributed, so it has no descriptors")
    end if
    if (status == AMBI_OK) then
      call adopt_from_one(descriptor, ambi_matrix_context(self%handle()), like, status)
    end if
    call conclude(status, stat, errmsg)
  end subroutine describe

  !> It can be used for as long as the matrix exists, and needs no `destroy`.
  function context_of(self) result(context)
    class(ambi_matrix), intent(in) :: self
    type(ambi_context) :: context

    call belong_to(context, self, ambi_matrix_context(needed(self, THIS)))
  end function context_of

  pure integer function scalar_type(self)
    class(ambi_matrix), intent(in) :: self

    scalar_type = ambi_matrix_type(needed(self, THIS))
  end function scalar_type

  !> This and the next two count what this process owns.
  pure integer function rows(self)
    class(ambi_matrix), intent(in) :: self

    rows = int(ambi_matrix_rows(needed(self, THIS)))
  end function rows

  pure integer function cols(self)
    class(ambi_matrix), intent(in) :: self

    cols = int(ambi_matrix_cols(needed(self, THIS)))
  end function cols

  pure integer(int64) function nnz(self)
    class(ambi_matrix), intent(in) :: self

    nnz = ambi_matrix_nnz(needed(self, THIS))
  end function nnz

  pure integer(int64) function total_nnz(self)
    class(ambi_matrix), intent(in) :: self

    total_nnz = ambi_matrix_total_nnz(needed(self, THIS))
  end function total_nnz

  !> How many values `set_values` takes.
  pure integer(int64) function value_count(self)
    class(ambi_matrix), intent(in) :: self

    value_count = ambi_matrix_value_count(needed(self, THIS))
  end function value_count

  function format_name(self) result(name)
    class(ambi_matrix), intent(in) :: self
    character(len=:), allocatable :: name

    name = from_c(ambi_matrix_format(needed(self, THIS)))
  end function format_name

  pure integer function block_size(self)
    class(ambi_matrix), intent(in) :: self

    block_size = ambi_matrix_block_size(needed(self, THIS))
  end function block_size

  pure logical function has_dictionary(self)
    class(ambi_matrix), intent(in) :: self

    has_dictionary = ambi_matrix_has_dictionary(needed(self, THIS)) /= 0
  end function has_dictionary

  !> The device memory that it takes.
  pure integer(int64) function bytes(self)
    class(ambi_matrix), intent(in) :: self

    bytes = ambi_matrix_bytes(needed(self, THIS))
  end function bytes

  !> What a product reads of that.
  pure integer(int64) function product_bytes(self)
    class(ambi_matrix), intent(in) :: self

    product_bytes = ambi_matrix_product_bytes(needed(self, THIS))
  end function product_bytes

#define TEMPLATE "matrix.inc"
#include "generic/each_index.def"

end module ambi_matrices
