! Arrays with a host side and a device side. They keep their rank and bounds, lie in Fortran's
! order, and are copied between the sides only when something reads a stale part.
module ambi_arrays
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_int, c_loc, c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use ambi_c, only: AMBI_C128, AMBI_C64, AMBI_ERROR_MEMORY, AMBI_F32, AMBI_F64, AMBI_HOST, &
      AMBI_I16, AMBI_I32, AMBI_I64, AMBI_I8, AMBI_OK, AMBI_RECORD, ambi_array_context, &
      ambi_array_copy, ambi_array_count, ambi_array_create, ambi_array_create_records, &
      ambi_array_create_with, ambi_array_destroy, ambi_array_element_bytes, ambi_array_export, &
      ambi_array_fill, ambi_array_from_host, ambi_array_give_back, ambi_array_lend, &
      ambi_array_length, ambi_array_read, ambi_array_set_name, ambi_array_sync, ambi_array_type, &
      ambi_array_view, ambi_array_wrap, ambi_array_write, ambi_type_size, ambi_vector_read, &
      ambi_vector_write
  use ambi_contexts, only: ambi_context
  use ambi_errors, only: ambi_fail, conclude, refusal
  use ambi_numbers, only: cell, encode, wholes
  use ambi_objects, only: adopt, ambi_object, belong_to, check_exists, exchange, needed
  use ambi_shapes, only: find_run, find_slabs, layout, layout_of, new_layout, set_layout
  use ambi_text, only: bracketed, c_text, decimal
  use ambi_transfers, only: bytes_between, find_bounds, find_values, sized
  implicit none (type, external)
  private
  public :: ambi_array

  type, extends(ambi_object) :: ambi_array
  contains
    procedure :: create
    procedure :: view
    procedure :: load
    procedure :: save
    procedure :: reshape => set_shape
    procedure :: swap
    procedure :: set_name
    procedure :: fill
    procedure :: copy
    procedure :: sync
    procedure :: type => element_type_of
    procedure :: context => context_of
    procedure :: size => size_of
    procedure :: rank => rank_of
    procedure :: shape => shape_of
    procedure :: lbound => lower_bound
    procedure :: ubound => upper_bound
    procedure :: count => counted
    procedure, private :: assign_array, wrap_address
    procedure, private :: lend_address, export_address, give_back_address
    generic :: assignment(=) => assign_array
    generic :: wrap => wrap_address
    generic :: lend => lend_address
    generic :: export => export_address
    generic :: give_back => give_back_address
#define TEMPLATE "array_bindings.def"
#include "generic/each_element.def"
#undef TEMPLATE
#define TEMPLATE "bounded_bindings.def"
#include "generic/each_rank.def"
#undef TEMPLATE
  end type ambi_array

  character(len=*), parameter :: THIS = "the array"

contains

  !> An array of zeros. `extents` is a length or a shape. `lower` has the lower bounds, or one for
  !> all dimensions, and is 1 by default. Options: storage, record_bytes.
  subroutine create(self, context, type, extents, lower, options, stat, errmsg)
    class(ambi_array), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: type
    class(*), intent(in) :: extents(..)
    class(*), intent(in), optional :: lower(..)
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(layout) :: wanted
    type(c_ptr) :: made
    integer(c_int) :: status

    call new_layout(wholes(extents), lower, wanted, status)
    if (status == AMBI_OK) then
      status = ambi_array_create_with(context%handle(), type, product(wanted%extents), &
          c_text(options), made)
    end if
    call adopt_shaped(self, made, wanted, status)
    call conclude(status, stat, errmsg)
  end subroutine create

  !> Makes the memory at `address` one `side` of an array, with no copy.
  subroutine wrap_address(self, context, type, extents, side, address, lower, options, stat, errmsg)
    class(ambi_array), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: type, side
    class(*), intent(in) :: extents(..)
    type(c_ptr), value :: address
    class(*), intent(in), optional :: lower(..)
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(layout) :: wanted
    type(c_ptr) :: made
    integer(c_int) :: status

    call new_layout(wholes(extents), lower, wanted, status)
    if (status == AMBI_OK) then
      status = ambi_array_wrap(context%handle(), type, product(wanted%extents), side, address, &
          c_text(options), made)
    end if
    call adopt_shaped(self, made, wanted, status)
    call conclude(status, stat, errmsg)
  end subroutine wrap_address

  !> parent(:, ..., :, first:last), sharing its memory and its state. Like any section it counts
  !> from 1, unless `lower` is given.
  subroutine view(self, parent, first, last, lower, stat, errmsg)
    class(ambi_array), intent(inout) :: self
    type(ambi_array), intent(in) :: parent
    class(*), intent(in), optional :: first, last, lower(..)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(layout) :: wanted
    integer(int64), allocatable :: extents(:)
    integer(int64) :: offset
    type(c_ptr) :: made
    integer(c_int) :: status

    status = check_exists(parent, "'parent'")
    if (status == AMBI_OK) then
      call find_slabs(layout_of(parent%handle()), first, last, extents, offset, status)
    end if
    if (status == AMBI_OK) call new_layout(extents, lower, wanted, status)
    if (status == AMBI_OK) status = ambi_array_view(parent%handle(), offset, product(extents), made)
    call adopt_shaped(self, made, wanted, status)
    call conclude(status, stat, errmsg)
  end subroutine view

  !> Reads a file of one row or column. Option: type.
  subroutine load(self, context, path, options, stat, errmsg)
    class(ambi_array), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    character(len=*), intent(in) :: path
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_vector_read(context%handle(), c_text(path), c_text(options), made)
    call adopt(self, made, ambi_array_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine load

  subroutine save(self, path, stat, errmsg)
    class(ambi_array), intent(in) :: self
    character(len=*), intent(in) :: path
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_vector_write(self%handle(), c_text(path)), stat, errmsg)
  end subroutine save

  subroutine adopt_shaped(self, made, wanted, status)
    class(ambi_array), intent(inout) :: self
    type(c_ptr), intent(in) :: made
    type(layout), intent(in) :: wanted
    integer(c_int), intent(inout) :: status

    if (status /= AMBI_OK) return
    status = set_layout(made, wanted)
    if (status /= AMBI_OK) call ambi_array_destroy(made)
    call adopt(self, made, ambi_array_destroy, status)
  end subroutine adopt_shaped

  !> Other extents and bounds for the same elements. None of them moves.
  subroutine set_shape(self, extents, lower, stat, errmsg)
    class(ambi_array), intent(in) :: self
    class(*), intent(in) :: extents(..)
    class(*), intent(in), optional :: lower(..)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(layout) :: wanted
    integer(c_int) :: status

    call new_layout(wholes(extents), lower, wanted, status)
    if (status == AMBI_OK) status = set_layout(self%handle(), wanted)
    call conclude(status, stat, errmsg)
  end subroutine set_shape

  !> Each variable gets the other's array, and nothing is copied.
  subroutine swap(self, other)
    class(ambi_array), intent(inout) :: self, other

    call exchange(self, other)
  end subroutine swap

  !> What AMBI_TRACE and AMBI_CHECK call it.
  subroutine set_name(self, name, stat, errmsg)
    class(ambi_array), intent(in) :: self
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_array_set_name(self%handle(), c_text(name)), stat, errmsg)
  end subroutine set_name

  !> self(:, ..., :, first:last) = value, on the device.
  subroutine fill(self, value, first, last, stat, errmsg)
    class(ambi_array), intent(in) :: self
    class(*), intent(in) :: value
    class(*), intent(in), optional :: first, last
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: element
    integer(int64), allocatable :: extents(:)
    integer(int64) :: offset
    integer(c_int) :: status

    status = check_exists(self, THIS)
    if (status == AMBI_OK) then
      if (self%type() == AMBI_RECORD) status = refusal("an array of records takes no number")
    end if
    if (status == AMBI_OK) status = encode(value, self%type(), element)
    if (status == AMBI_OK) then
      call find_slabs(layout_of(self%handle()), first, last, extents, offset, status)
    end if
    if (status == AMBI_OK) then
      status = ambi_array_fill(self%handle(), offset, product(extents), c_loc(element))
    end if
    call conclude(status, stat, errmsg)
  end subroutine fill

  !> Takes the values of `from`, on the device. If it does not exist, it is first created with the
  !> type and bounds of `from`.
  subroutine copy(self, from, stat, errmsg)
    class(ambi_array), intent(inout) :: self
    type(ambi_array), intent(in) :: from
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(int64) :: offset
    integer(c_int) :: status

    status = check_exists(from, "the array to copy")
    if (status == AMBI_OK .and. self%exists()) then
      call find_run(layout_of(self%handle()), from%shape(), offset=offset, status=status)
      if (status == AMBI_OK) status = ambi_array_copy(from%handle(), self%handle())
    else if (status == AMBI_OK) then
      call duplicate(from%handle(), made, status)
      call adopt_shaped(self, made, layout_of(from%handle()), status)
    end if
    call conclude(status, stat, errmsg)
  end subroutine copy

  subroutine duplicate(from, made, status)
    type(c_ptr), intent(in) :: from
    type(c_ptr), intent(out) :: made
    integer(c_int), intent(out) :: status

    associate (context => ambi_array_context(from), length => ambi_array_length(from))
      if (ambi_array_type(from) == AMBI_RECORD) then
        status = ambi_array_create_records(context, ambi_array_element_bytes(from), length, made)
      else
        status = ambi_array_create(context, ambi_array_type(from), length, made)
      end if
    end associate
    if (status /= AMBI_OK) return
    status = ambi_array_copy(from, made)
    if (status /= AMBI_OK) call ambi_array_destroy(made)
  end subroutine duplicate

  !> Fortran also calls this for the components of a derived type, which may be unused on both
  !> sides.
  impure elemental subroutine assign_array(self, from)
    class(ambi_array), intent(inout) :: self
    type(ambi_array), intent(in) :: from

    if (self%exists() .or. from%exists()) call copy(self, from)
  end subroutine assign_array

  !> Brings AMBI_HOST or AMBI_DEVICE up to date now.
  subroutine sync(self, side, stat, errmsg)
    class(ambi_array), intent(in) :: self
    integer, intent(in) :: side
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_array_sync(self%handle(), side), stat, errmsg)
  end subroutine sync

  !> Lends either side by its address, as to OpenMP, to OpenACC, or to c_f_pointer for records.
  subroutine lend_address(self, address, side, access, stat, errmsg)
    class(ambi_array), intent(in) :: self
    type(c_ptr), intent(out) :: address
    integer, intent(in) :: side, access
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    address = c_null_ptr
    call conclude(ambi_array_lend(self%handle(), side, access, address), stat, errmsg)
  end subroutine lend_address

  subroutine export_address(self, address, side, stat, errmsg)
    class(ambi_array), intent(in) :: self
    type(c_ptr), intent(out) :: address
    integer, intent(in) :: side
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    address = c_null_ptr
    call conclude(ambi_array_export(self%handle(), side, address), stat, errmsg)
  end subroutine export_address

  subroutine give_back_address(self, address, stat, errmsg)
    class(ambi_array), intent(in) :: self
    type(c_ptr), intent(inout) :: address
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    status = ambi_array_give_back(self%handle(), address)
    if (status == AMBI_OK) address = c_null_ptr
    call conclude(status, stat, errmsg)
  end subroutine give_back_address

  pure integer function element_type_of(self)
    class(ambi_array), intent(in) :: self

    element_type_of = ambi_array_type(needed(self, THIS))
  end function element_type_of

  !> It can be used for as long as the array exists, and needs no `destroy`.
  function context_of(self) result(context)
    class(ambi_array), intent(in) :: self
    type(ambi_context) :: context

    call belong_to(context, self, ambi_array_context(needed(self, THIS)))
  end function context_of

  pure integer(int64) function size_of(self)
    class(ambi_array), intent(in) :: self

    size_of = ambi_array_length(needed(self, THIS))
  end function size_of

  integer function rank_of(self)
    class(ambi_array), intent(in) :: self

    rank_of = size(shape_of(self))
  end function rank_of

  function shape_of(self) result(extents)
    class(ambi_array), intent(in) :: self
    integer(int64), allocatable :: extents(:)
    type(layout) :: found

    found = layout_of(needed(self, THIS))
    call move_alloc(found%extents, extents)
  end function shape_of

  integer(int64) function lower_bound(self, dim)
    class(ambi_array), intent(in) :: self
    integer, intent(in) :: dim
    type(layout) :: found

    found = layout_of(needed(self, THIS))
    if (dim < 1 .or. dim > size(found%lower)) then
      error stop "ambi: an array of shape " // bracketed(found%extents) // " has no dimension " // &
          decimal(int(dim, int64))
    end if
    lower_bound = found%lower(dim)
  end function lower_bound

  integer(int64) function upper_bound(self, dim)
    class(ambi_array), intent(in) :: self
    integer, intent(in) :: dim

    upper_bound = lower_bound(self, dim)
    associate (extents => shape_of(self))
      upper_bound = upper_bound + (extents(dim) - 1)
    end associate
  end function upper_bound

  !> The copies made for this array, its parent and its views, such as AMBI_COUNT_UPLOADS.
  pure integer(int64) function counted(self, counter)
    class(ambi_array), intent(in) :: self
    integer, intent(in) :: counter

    counted = ambi_array_count(needed(self, THIS), counter)
  end function counted

#define TEMPLATE "array.inc"
#include "generic/each_element.def"
#undef TEMPLATE
#define TEMPLATE "bounded.inc"
#include "generic/each_rank.def"

end module ambi_arrays
