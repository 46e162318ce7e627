! A builder collects entries and dense elements on the host, and assembles matrices of them.
module ambi_builders
  use, intrinsic :: iso_c_binding, only: c_int, c_loc, c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int32, int64, real32, real64
  use ambi_c, only: AMBI_C128, AMBI_C64, AMBI_F32, AMBI_F64, AMBI_I32, AMBI_I64, AMBI_OK, &
      AMBI_RECORD, ambi_builder_add_elements, ambi_builder_add_general, ambi_builder_assemble, &
      ambi_builder_clear, ambi_builder_create, ambi_builder_create_distributed, &
      ambi_builder_destroy, ambi_builder_reassemble, ambi_matrix_destroy, &
      c_last_error => ambi_last_error
  use ambi_contexts, only: ambi_context
  use ambi_descriptors, only: descriptor_handle
  use ambi_entries, only: check_elements, check_triplets, FROM_ONE
  use ambi_errors, only: conclude, refusal
  use ambi_matrices, only: ambi_matrix
  use ambi_numbers, only: cell, check_type, encode, is_whole, whole
  use ambi_objects, only: adopt, ambi_object, check_exists, is_owner
  use ambi_text, only: c_text, from_c
  implicit none (type, external)
  private
  public :: ambi_builder

  type, extends(ambi_object) :: ambi_builder
    private
    integer(c_int) :: value_type = AMBI_RECORD
  contains
    procedure :: create
    procedure :: assemble
    procedure :: reassemble
    procedure :: clear
    procedure, private :: add_entry
    generic :: add => add_entry
#define TEMPLATE "builder_bindings.def"
#include "generic/each_index.def"
#undef TEMPLATE
  end type ambi_builder

contains

  !> `rows` and `cols` are numbers; or descriptors, and then it is collective, and any process adds
  !> any entry by its global indices. Options: those of a matrix, and below_base.
  subroutine create(self, context, type, rows, cols, options, stat, errmsg)
    class(ambi_builder), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: type
    class(*), intent(in) :: rows, cols
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    character(len=*), parameter :: BY_COLUMNS = "element_order=column"
    type(c_ptr) :: made
    integer(c_int) :: status

    if (is_whole(rows)) then
      status = ambi_builder_create(context%handle(), whole(rows), whole(cols), type, &
          c_text(options, FROM_ONE // " " // BY_COLUMNS), made)
    else
      status = ambi_builder_create_distributed(descriptor_handle(rows), descriptor_handle(cols), &
          type, c_text(options, BY_COLUMNS), made)
    end if
    call adopt(self, made, ambi_builder_destroy, status)
    if (status == AMBI_OK) self%value_type = type
    call conclude(status, stat, errmsg)
  end subroutine create

  !> A(row, column) gains value.
  subroutine add_entry(self, row, column, value, stat, errmsg)
    class(ambi_builder), intent(in) :: self
    class(*), intent(in) :: row, column, value
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: element
    integer(c_int) :: status

    status = check_builder(self)
    if (status == AMBI_OK) status = encode(value, self%value_type, element)
    if (status == AMBI_OK) then
      status = ambi_builder_add_general(self%handle(), whole(row), whole(column), c_loc(element))
    else
      call note_failure(self, status)
    end if
    call conclude(status, stat, errmsg)
  end subroutine add_entry

  !> `extents` has an element's rows and columns, and the number of elements.
  subroutine add_blocks(self, extents, index_type, rows, columns, value_type, values, status)
    class(ambi_builder), intent(in) :: self
    integer(int64), intent(in) :: extents(3)
    integer(c_int), intent(in) :: index_type, value_type
    type(c_ptr), value :: rows, columns, values
    integer(c_int), intent(inout) :: status

    if (status == AMBI_OK) status = check_builder(self)
    if (status == AMBI_OK) status = check_type(value_type, self%value_type, "the builder")
    if (status == AMBI_OK) then
      status = ambi_builder_add_elements(self%handle(), extents(3), extents(1), extents(2), &
          index_type, rows, columns, values)
    else
      call note_failure(self, status)
    end if
  end subroutine add_blocks

  integer(c_int) function check_builder(self) result(status)
    class(ambi_builder), intent(in) :: self

    status = check_exists(self, "the builder")
    if (status == AMBI_OK .and. .not. is_owner(self)) then
      status = refusal("the type of a borrowed builder is not known; add to it through ambi_c")
    end if
  end function check_builder

  !> A distributed builder refuses to assemble once any process has failed to add. The library
  !> learns of a failure that was found here by being given no indices.
  subroutine note_failure(self, status)
    class(ambi_builder), intent(in) :: self
    integer(c_int), intent(inout) :: status
    character(len=:), allocatable :: message

    message = from_c(c_last_error())
    status = ambi_builder_add_elements(self%handle(), 1_int64, 1_int64, 1_int64, AMBI_I32, &
        c_null_ptr, c_null_ptr, c_null_ptr)
    status = refusal(message)
  end subroutine note_failure

  !> Creates a matrix of what the builder holds, and leaves the builder as it is.
  subroutine assemble(self, matrix, stat, errmsg)
    class(ambi_builder), intent(in) :: self
    type(ambi_matrix), intent(inout) :: matrix
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_builder_assemble(self%handle(), made)
    call adopt(matrix, made, ambi_matrix_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine assemble

  !> Gives `matrix` the builder's values. The indices must be those that it was assembled from.
  subroutine reassemble(self, matrix, stat, errmsg)
    class(ambi_builder), intent(in) :: self
    type(ambi_matrix), intent(in) :: matrix
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_builder_reassemble(self%handle(), matrix%handle()), stat, errmsg)
  end subroutine reassemble

  !> Forgets all that was added, and keeps the memory for the next round.
  subroutine clear(self, stat, errmsg)
    class(ambi_builder), intent(in) :: self
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_builder_clear(self%handle()), stat, errmsg)
  end subroutine clear

#define TEMPLATE "builder.inc"
#include "generic/each_index.def"

end module ambi_builders
