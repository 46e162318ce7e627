! Whether Fortran's own arrays fit an ambi_array, whatever their type and rank.
module ambi_transfers
  use, intrinsic :: iso_c_binding, only: c_associated, c_int, c_ptr
  use, intrinsic :: iso_fortran_env, only: compiler_version, int64
  use ambi_c, only: AMBI_OK, ambi_array_length, ambi_array_type
  use ambi_errors, only: refusal
  use ambi_numbers, only: check_type
  use ambi_objects, only: ambi_object, check_exists
  use ambi_shapes, only: find_run, layout, layout_of
  use ambi_text, only: bracketed, decimal
  implicit none (type, external)
  private
  public :: find_values, find_bounds, sized, bytes_between

contains

  integer(c_int) function check_array(array, type) result(status)
    class(ambi_object), intent(in) :: array
    integer(c_int), intent(in) :: type

    status = check_exists(array, "the array")
    if (status == AMBI_OK) status = check_type(type, ambi_array_type(array%handle()), "the array")
  end function check_array

  !> Where in the array the Fortran values at `address` go, or come from.
  subroutine find_values(array, type, extents, address, first, offset, count, status)
    class(ambi_object), intent(in) :: array
    integer(c_int), intent(in) :: type
    integer(int64), intent(in) :: extents(:)
    type(c_ptr), intent(in) :: address
    class(*), intent(in), optional :: first(..)
    integer(int64), intent(out) :: offset, count
    integer(c_int), intent(out) :: status

    offset = 0
    count = product(sized(extents))
    status = check_array(array, type)
    if (status /= AMBI_OK) return
    if (.not. (c_associated(address) .or. present(first)) .and. &
        ambi_array_length(array%handle()) > 0) then
      status = refusal("the Fortran array is not allocated; `call array%get(values)` allocates it")
    else if (any(sized(extents) < 0)) then
      status = refusal("the size of the values is not known; give a section, such as values(:n)")
    else
      call find_run(layout_of(array%handle()), sized(extents), first, offset, status)
    end if
  end subroutine find_values

  !> An extent of -1 marks an assumed size. gfortran does not compile such a call, but gives -1 for
  !> an empty expression.
  elemental integer(int64) function sized(extent)
    integer(int64), intent(in) :: extent
    logical, parameter :: IS_GFORTRAN = index(compiler_version(), "GCC") == 1

    sized = merge(max(extent, 0_int64), extent, IS_GFORTRAN)
  end function sized

  integer(int64) function bytes_between(first, last)
    type(c_ptr), value :: first, last

    bytes_between = transfer(last, 0_int64) - transfer(first, 0_int64)
  end function bytes_between

  !> The bounds for a pointer or an allocatable: the array's own, or from 1 if that alone is flat.
  subroutine find_bounds(array, type, lower, upper, status)
    class(ambi_object), intent(in) :: array
    integer(c_int), intent(in) :: type
    integer(int64), intent(out) :: lower(:), upper(:)
    integer(c_int), intent(out) :: status
    type(layout) :: found

    status = check_array(array, type)
    if (status /= AMBI_OK) return
    found = layout_of(array%handle())
    if (size(lower) == size(found%lower)) then
      lower = found%lower
      upper = found%lower + (found%extents - 1)
    else if (size(lower) == 1) then
      lower = 1
      upper = product(found%extents)
    else
      status = refusal("a Fortran array of rank " // decimal(size(lower, kind=int64)) // &
          " cannot have the shape " // bracketed(found%extents) // "; one of rank 1 always can")
    end if
  end subroutine find_bounds

end module ambi_transfers
