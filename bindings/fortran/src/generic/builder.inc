! Adding Fortran's own arrays, of one ELEMENT type and one INDEX_KIND, to an ambi_builder.

  !> A(rows(k), columns(k)) gains values(k).
  subroutine add_triplets_typed(self, rows, columns, values, stat, errmsg)
    class(ambi_builder), intent(in) :: self
    integer(INDEX_KIND), intent(in), contiguous, target :: rows(:), columns(:)
    type(ELEMENT), intent(in), contiguous, target :: values(:)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    status = check_triplets(shape(rows, int64), shape(columns, int64), shape(values, int64))
    call add_blocks(self, [1_int64, 1_int64, shape(values, int64)], INDEX_TYPE, c_loc(rows), &
        c_loc(columns), ELEMENT_TYPE, c_loc(values), status)
    call conclude(status, stat, errmsg)
  end subroutine add_triplets_typed

  !> A(rows(i), columns(j)) gains values(i, j).
  subroutine add_element_typed(self, rows, columns, values, stat, errmsg)
    class(ambi_builder), intent(in) :: self
    integer(INDEX_KIND), intent(in), contiguous, target :: rows(:), columns(:)
    type(ELEMENT), intent(in), contiguous, target :: values(:, :)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    status = check_elements(shape(rows, int64), shape(columns, int64), shape(values, int64))
    call add_blocks(self, [shape(values, int64), 1_int64], INDEX_TYPE, c_loc(rows), &
        c_loc(columns), ELEMENT_TYPE, c_loc(values), status)
    call conclude(status, stat, errmsg)
  end subroutine add_element_typed

  !> A(rows(i, e), columns(j, e)) gains values(i, j, e).
  subroutine add_elements_typed(self, rows, columns, values, stat, errmsg)
    class(ambi_builder), intent(in) :: self
    integer(INDEX_KIND), intent(in), contiguous, target :: rows(:, :), columns(:, :)
    type(ELEMENT), intent(in), contiguous, target :: values(:, :, :)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    status = check_elements(shape(rows, int64), shape(columns, int64), shape(values, int64))
    call add_blocks(self, shape(values, int64), INDEX_TYPE, c_loc(rows), &
        c_loc(columns), ELEMENT_TYPE, c_loc(values), status)
    call conclude(status, stat, errmsg)
  end subroutine add_elements_typed
