! The __device__ and __constant__ variables of an ambi_module, as values of one ELEMENT type.

  !> Copies the whole variable out, once all queued work is done.
  subroutine read_typed(self, name, values, stat, errmsg)
    class(ambi_module), intent(in) :: self
    character(len=*), intent(in) :: name
    type(ELEMENT), intent(inout), contiguous, target :: values(..)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(int64) :: bytes
    integer(c_int) :: status

    bytes = size(values, kind=int64) * ambi_type_size(ELEMENT_TYPE)
    status = check_variable(self, name, bytes)
    if (status == AMBI_OK) then
      status = ambi_module_read(self%handle(), c_text(name), 0_int64, bytes, c_loc(values))
    end if
    call conclude(status, stat, errmsg)
  end subroutine read_typed

  !> Replaces the whole variable, once all queued work is done.
  subroutine write_typed(self, name, values, stat, errmsg)
    class(ambi_module), intent(in) :: self
    character(len=*), intent(in) :: name
    type(ELEMENT), intent(in), contiguous, target :: values(..)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(int64) :: bytes
    integer(c_int) :: status

    bytes = size(values, kind=int64) * ambi_type_size(ELEMENT_TYPE)
    status = check_variable(self, name, bytes)
    if (status == AMBI_OK) then
      status = ambi_module_write(self%handle(), c_text(name), 0_int64, bytes, c_loc(values))
    end if
    call conclude(status, stat, errmsg)
  end subroutine write_typed
