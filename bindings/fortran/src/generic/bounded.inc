! What an ambi_array does with pointers and allocatables, which have bounds of their own, of one
! ELEMENT type and one rank. SELECT RANK would serve all ranks, but in gfortran 12 it finds none
! for an array whose last upper bound is -1.

  !> Makes `values` the host side, with their bounds and no copy. They must outlive the array.
  !> Results reach them by `sync`, and when the array and its views are destroyed.
  subroutine wrap_ranked(self, context, values, stat, errmsg)
    class(ambi_array), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    type(ELEMENT), pointer, intent(in) :: values(COLONS)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(int64) :: u(DIMENSIONS)
    logical :: is_packed

    if (.not. associated(values)) then
      call conclude(refusal("wrap: the pointer is not associated"), stat, errmsg)
      return
    end if
    ! gfortran 12 takes a section such as points%x for contiguous, so the addresses have a say too.
    is_packed = is_contiguous(values) .or. size(values, kind=int64) < 2
    if (is_packed .and. size(values, kind=int64) > 1) then
      u = ubound(values, kind=int64)
      is_packed = bytes_between(c_loc(values), c_loc(values(UPPERMOST))) == &
          (size(values, kind=int64) - 1) * ambi_type_size(ELEMENT_TYPE)
    end if
    if (is_packed) then
      call wrap_address(self, context, ELEMENT_TYPE, shape(values, int64), AMBI_HOST, &
          c_loc(values), lbound(values, kind=int64), stat=stat, errmsg=errmsg)
    else
      call conclude(refusal("wrap: the values are not contiguous"), stat, errmsg)
    end if
  end subroutine wrap_ranked

  !> Allocates `values` with the array's bounds, or flat, and copies it out.
  subroutine get_ranked(self, values, stat, errmsg)
    class(ambi_array), intent(in) :: self
    type(ELEMENT), allocatable, intent(out), target :: values(COLONS)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(int64) :: l(DIMENSIONS), u(DIMENSIONS)
    integer(c_int) :: status

    call find_bounds(self, ELEMENT_TYPE, l, u, status)
    if (status == AMBI_OK) then
      allocate (values(BOUNDS), stat=status)
      if (status /= 0) status = ambi_fail(AMBI_ERROR_MEMORY, "get: the host is out of memory")
    end if
    if (status == AMBI_OK) then
      status = ambi_array_read(self%handle(), 0_int64, self%size(), c_loc(values))
    end if
    call conclude(status, stat, errmsg)
  end subroutine get_ranked

  !> Points `values` at the host side, with the array's bounds or flat, until `give_back`.
  !> `access` is AMBI_READ, AMBI_WRITE or AMBI_READ_WRITE.
  subroutine lend_ranked(self, values, access, stat, errmsg)
    class(ambi_array), intent(in) :: self
    type(ELEMENT), pointer, intent(out) :: values(COLONS)
    integer, intent(in) :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(int64) :: l(DIMENSIONS), u(DIMENSIONS)
    type(ELEMENT), pointer, contiguous :: flat(:)
    type(c_ptr) :: address
    integer(c_int) :: status

    nullify (values)
    call find_bounds(self, ELEMENT_TYPE, l, u, status)
    if (status == AMBI_OK) status = ambi_array_lend(self%handle(), AMBI_HOST, access, address)
    if (status == AMBI_OK) then
      call c_f_pointer(address, flat, [self%size()])
      values(BOUNDS) => flat
    end if
    call conclude(status, stat, errmsg)
  end subroutine lend_ranked

  !> As `lend`, but the array stays usable: each call takes its values from `values`, and leaves
  !> its results there.
  subroutine export_ranked(self, values, stat, errmsg)
    class(ambi_array), intent(in) :: self
    type(ELEMENT), pointer, intent(out) :: values(COLONS)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(int64) :: l(DIMENSIONS), u(DIMENSIONS)
    type(ELEMENT), pointer, contiguous :: flat(:)
    type(c_ptr) :: address
    integer(c_int) :: status

    nullify (values)
    call find_bounds(self, ELEMENT_TYPE, l, u, status)
    if (status == AMBI_OK) status = ambi_array_export(self%handle(), AMBI_HOST, address)
    if (status == AMBI_OK) then
      call c_f_pointer(address, flat, [self%size()])
      values(BOUNDS) => flat
    end if
    call conclude(status, stat, errmsg)
  end subroutine export_ranked

  !> Ends a loan or an export, and nullifies the pointer.
  subroutine give_back_ranked(self, values, stat, errmsg)
    class(ambi_array), intent(in) :: self
    type(ELEMENT), pointer, intent(inout) :: values(COLONS)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    if (associated(values)) then
      status = ambi_array_give_back(self%handle(), c_loc(values))
    else
      status = refusal("give_back: the pointer is not associated")
    end if
    if (status == AMBI_OK) nullify (values)
    call conclude(status, stat, errmsg)
  end subroutine give_back_ranked
