! An ambi_matrix from and to Fortran's own arrays, of one ELEMENT type and one INDEX_KIND.

  !> From compressed rows. A row may be unsorted, and duplicates are summed.
  subroutine from_csr_typed(self, context, rows, cols, offsets, columns, values, options, &
      stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    class(*), intent(in) :: rows, cols
    integer(INDEX_KIND), intent(in), contiguous, target :: offsets(:), columns(:)
    type(ELEMENT), intent(in), contiguous, target :: values(:)
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = check_offsets(whole(rows), size(offsets, kind=int64))
    if (status == AMBI_OK) then
      status = check_entries(int(offsets(size(offsets, kind=int64)), int64) - offsets(1), &
          size(columns, kind=int64), size(values, kind=int64))
    end if
    if (status == AMBI_OK) then
      status = ambi_matrix_from_csr(context%handle(), whole(rows), whole(cols), INDEX_TYPE, &
          c_loc(offsets), c_loc(columns), ELEMENT_TYPE, c_loc(values), &
          c_text(options, FROM_ONE), made)
    end if
    call take(self, made, status, stat, errmsg)
  end subroutine from_csr_typed

  !> From compressed columns.
  subroutine from_csc_typed(self, context, rows, cols, offsets, row_indices, values, options, &
      stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    class(*), intent(in) :: rows, cols
    integer(INDEX_KIND), intent(in), contiguous, target :: offsets(:), row_indices(:)
    type(ELEMENT), intent(in), contiguous, target :: values(:)
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = check_offsets(whole(cols), size(offsets, kind=int64))
    if (status == AMBI_OK) then
      status = check_entries(int(offsets(size(offsets, kind=int64)), int64) - offsets(1), &
          size(row_indices, kind=int64), size(values, kind=int64))
    end if
    if (status == AMBI_OK) then
      status = ambi_matrix_from_csc(context%handle(), whole(rows), whole(cols), INDEX_TYPE, &
          c_loc(offsets), c_loc(row_indices), ELEMENT_TYPE, c_loc(values), &
          c_text(options, FROM_ONE), made)
    end if
    call take(self, made, status, stat, errmsg)
  end subroutine from_csc_typed

  subroutine from_triplets_typed(self, context, rows, cols, row_indices, column_indices, values, &
      options, stat, errmsg)
    class(ambi_matrix), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    class(*), intent(in) :: rows, cols
    integer(INDEX_KIND), intent(in), contiguous, target :: row_indices(:), column_indices(:)
    type(ELEMENT), intent(in), contiguous, target :: values(:)
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = check_triplets(shape(row_indices, int64), shape(column_indices, int64), &
        shape(values, int64))
    if (status == AMBI_OK) then
      status = ambi_matrix_from_triplets(context%handle(), whole(rows), whole(cols), &
          size(values, kind=int64), INDEX_TYPE, c_loc(row_indices), c_loc(column_indices), &
          ELEMENT_TYPE, c_loc(values), c_text(options, FROM_ONE), made)
    end if
    call take(self, made, status, stat, errmsg)
  end subroutine from_triplets_typed

  !> Allocates compressed rows, each sorted.
  subroutine to_csr_typed(self, offsets, columns, values, options, stat, errmsg)
    class(ambi_matrix), intent(in) :: self
    integer(INDEX_KIND), allocatable, intent(out), target :: offsets(:), columns(:)
    type(ELEMENT), allocatable, intent(out), target :: values(:)
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    status = check_exists(self, "the matrix")
    if (status == AMBI_OK) status = check_type(ELEMENT_TYPE, self%type(), "the matrix")
    if (status == AMBI_OK) then
      allocate (offsets(self%rows() + 1_int64), stat=status)
      if (status == 0) allocate (columns(self%nnz()), stat=status)
      if (status == 0) allocate (values(self%nnz()), stat=status)
      if (status /= 0) status = ambi_fail(AMBI_ERROR_MEMORY, "to_csr: the host is out of memory")
    end if
    if (status == AMBI_OK) then
      status = ambi_matrix_export_csr(self%handle(), INDEX_TYPE, c_loc(offsets), c_loc(columns), &
          c_loc(values), c_text(options, FROM_ONE))
    end if
    call conclude(status, stat, errmsg)
  end subroutine to_csr_typed
