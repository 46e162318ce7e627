! What an ambi_array does with Fortran's own arrays of one ELEMENT type. `contiguous` has the
! compiler pack and unpack a section, and costs nothing otherwise.

  !> Creates a copy of `values`, with their shape.
  subroutine from_host_typed(self, context, values, lower, options, stat, errmsg)
    class(ambi_array), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    type(ELEMENT), intent(in), contiguous, target :: values(..)
    class(*), intent(in), optional :: lower(..)
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(layout) :: wanted
    type(c_ptr) :: made
    integer(c_int) :: status

    call new_layout(sized(shape(values, int64)), lower, wanted, status)
    if (status == AMBI_OK) then
      status = ambi_array_from_host(context%handle(), ELEMENT_TYPE, product(wanted%extents), &
          c_loc(values), c_text(options), made)
    end if
    call adopt_shaped(self, made, wanted, status)
    call conclude(status, stat, errmsg)
  end subroutine from_host_typed

  !> Copies out the whole array, or as many elements as `values` has, from the subscripts `first`.
  subroutine read_typed(self, values, first, stat, errmsg)
    class(ambi_array), intent(in) :: self
    type(ELEMENT), intent(inout), contiguous, target :: values(..)
    class(*), intent(in), optional :: first(..)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(int64) :: offset, count
    integer(c_int) :: status

    call find_values(self, ELEMENT_TYPE, shape(values, int64), c_loc(values), first, offset, &
        count, status)
    if (status == AMBI_OK) status = ambi_array_read(self%handle(), offset, count, c_loc(values))
    call conclude(status, stat, errmsg)
  end subroutine read_typed

  subroutine write_typed(self, values, first, stat, errmsg)
    class(ambi_array), intent(in) :: self
    type(ELEMENT), intent(in), contiguous, target :: values(..)
    class(*), intent(in), optional :: first(..)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(int64) :: offset, count
    integer(c_int) :: status

    call find_values(self, ELEMENT_TYPE, shape(values, int64), c_loc(values), first, offset, &
        count, status)
    if (status == AMBI_OK) status = ambi_array_write(self%handle(), offset, count, c_loc(values))
    call conclude(status, stat, errmsg)
  end subroutine write_typed

  !> One number goes to every element, as in Fortran's own assignment.
  subroutine assign_typed(self, values)
    class(ambi_array), intent(inout) :: self
    type(ELEMENT), intent(in), contiguous, target :: values(..)
    type(ELEMENT), pointer :: value

    if (rank(values) == 0) then
      call c_f_pointer(c_loc(values), value)
      call fill(self, value)
    else
      call write_typed(self, values)
    end if
  end subroutine assign_typed

  subroutine assign_to_typed(values, self)
    type(ELEMENT), intent(inout), contiguous :: values(..)
    class(ambi_array), intent(in) :: self

    call read_typed(self, values)
  end subroutine assign_to_typed
