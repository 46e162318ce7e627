! From Fortran's shapes and subscripts to the library's ranges of elements, which count from 0.
module ambi_shapes
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_int, c_ptr
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use ambi_c, only: AMBI_COLUMN_MAJOR, AMBI_MAX_RANK, AMBI_OK, AMBI_ROW_MAJOR, &
      ambi_array_set_shape, ambi_array_shape, ambi_shape
  use ambi_errors, only: refusal
  use ambi_numbers, only: whole, wholes
  use ambi_text, only: bracketed, decimal
  implicit none (type, external)
  private
  public :: layout, new_layout, layout_of, set_layout, find_run, find_slabs

  type :: layout
    integer(int64), allocatable :: extents(:), lower(:)
  end type layout

contains

  !> Lower bounds are 1 unless given; one of them serves all dimensions. No extent is under 0.
  subroutine new_layout(extents, lower, made, status)
    integer(int64), intent(in) :: extents(:)
    class(*), intent(in), optional :: lower(..)
    type(layout), intent(out) :: made
    integer(c_int), intent(out) :: status

    made%extents = extents
    made%lower = spread(1_int64, 1, size(extents))
    if (present(lower)) then
      made%lower = wholes(lower)
      if (rank(lower) == 0) made%lower = spread(made%lower(1), 1, size(extents))
    end if
    status = AMBI_OK
    if (size(extents) > AMBI_MAX_RANK) then
      status = refusal("the shape " // bracketed(extents) // " has over " // &
          decimal(int(AMBI_MAX_RANK, int64)) // " dimensions")
    else if (size(made%lower) /= size(extents)) then
      status = refusal("the lower bounds " // bracketed(made%lower) // &
          " are not one for each dimension of the shape " // bracketed(extents))
    else if (any(extents < 0) .or. product(real(extents, real64)) > 2.0_real64**62) then
      status = refusal("no array can have the shape " // bracketed(extents))
    end if
  end subroutine new_layout

  !> An array in C's order, as the library makes them, appears as its transpose and counts from 1.
  function layout_of(array) result(found)
    type(c_ptr), intent(in) :: array
    type(layout) :: found
    type(ambi_shape), pointer :: given

    call c_f_pointer(ambi_array_shape(array), given)
    allocate (found%extents, source=given%extents(:given%rank))
    allocate (found%lower, source=given%lower_bounds(:given%rank))
    if (given%order == AMBI_ROW_MAJOR) then
      found%extents = found%extents(given%rank:1:-1)
      found%lower = 1
    end if
  end function layout_of

  integer(c_int) function set_layout(array, wanted) result(status)
    type(c_ptr), intent(in) :: array
    type(layout), intent(in) :: wanted
    type(ambi_shape) :: given

    given = ambi_shape(size(wanted%extents), AMBI_COLUMN_MAJOR, 0, 0)
    given%extents(:given%rank) = wanted%extents
    given%lower_bounds(:given%rank) = wanted%lower
    status = ambi_array_set_shape(array, given)
  end function set_layout

  !> Where values of shape `extents` go in an array. With no `first` they are all of it: the shapes
  !> are equal, or one is flat and the sizes are. Otherwise they start at those subscripts, or at
  !> that one of the last dimension, and are flat or whole slabs.
  subroutine find_run(within, extents, first, offset, status)
    type(layout), intent(in) :: within
    integer(int64), intent(in) :: extents(:)
    class(*), intent(in), optional :: first(..)
    integer(int64), intent(out) :: offset
    integer(c_int), intent(out) :: status
    integer(int64), allocatable :: start(:)
    integer :: last
    logical :: fits

    last = size(within%extents)
    offset = 0
    status = AMBI_OK
    if (present(first)) then
      start = wholes(first)
      if (rank(first) == 0) start = [within%lower(:last - 1), start]
      if (size(extents) > 0 .and. product(extents) == 0) return
      call find_element(within, start, offset, status)
      if (status /= AMBI_OK) return
      fits = product(extents) <= product(within%extents) - offset
    else
      fits = product(extents) == product(within%extents)
    end if
    if (fits .and. size(extents) > 1 .and. last > 1) then
      fits = size(extents) == last .or. size(extents) == last - 1
      if (fits) fits = all(extents(:last - 1) == within%extents(:last - 1))
      if (fits .and. offset > 0) fits = modulo(offset, product(extents(:last - 1))) == 0
    end if
    if (fits) return
    if (present(first)) then
      status = refusal("values of shape " // bracketed(extents) // " do not fit at " // &
          bracketed(start) // " in an array from " // bracketed(within%lower) // " to " // &
          bracketed(upper(within)))
    else
      status = refusal("the values have the shape " // bracketed(extents) // &
          ", but the array has " // bracketed(within%extents))
    end if
  end subroutine find_run

  subroutine find_element(within, subscripts, offset, status)
    type(layout), intent(in) :: within
    integer(int64), intent(in) :: subscripts(:)
    integer(int64), intent(out) :: offset
    integer(c_int), intent(out) :: status
    logical :: is_inside
    integer :: k

    offset = 0
    status = AMBI_OK
    is_inside = size(subscripts) == size(within%extents)
    if (is_inside) is_inside = all(within%lower <= subscripts .and. subscripts <= upper(within))
    if (.not. is_inside) then
      status = refusal("there is no element " // bracketed(subscripts) // " in an array from " // &
          bracketed(within%lower) // " to " // bracketed(upper(within)))
      return
    end if
    do k = size(subscripts), 1, -1
      offset = offset * within%extents(k) + (subscripts(k) - within%lower(k))
    end do
  end subroutine find_element

  !> The section (:, ..., :, first:last): its extents, and where it starts.
  subroutine find_slabs(within, first, last, extents, offset, status)
    type(layout), intent(in) :: within
    class(*), intent(in), optional :: first, last
    integer(int64), allocatable, intent(out) :: extents(:)
    integer(int64), intent(out) :: offset
    integer(c_int), intent(out) :: status
    integer(int64) :: from(size(within%extents)), to(size(within%extents)), ending
    integer :: outermost

    extents = within%extents
    offset = 0
    status = AMBI_OK
    outermost = size(extents)
    if (.not. (present(first) .or. present(last))) return
    if (outermost == 0) then
      status = refusal("an array of rank 0 has no sections")
      return
    end if
    from = within%lower
    to = upper(within)
    if (present(first)) from(outermost) = whole(first)
    if (present(last)) to(outermost) = whole(last)
    extents(outermost) = 0
    if (to(outermost) < from(outermost)) return
    if (all(within%extents(:outermost - 1) > 0)) then
      call find_element(within, from, offset, status)
      if (status == AMBI_OK) call find_element(within, to, ending, status)
    end if
    if (status == AMBI_OK) extents(outermost) = to(outermost) - from(outermost) + 1
  end subroutine find_slabs

  pure function upper(within)
    type(layout), intent(in) :: within
    integer(int64) :: upper(size(within%extents))

    upper = within%lower + (within%extents - 1)
  end function upper

end module ambi_shapes
