! Making, filling and reading vectors of the type SCALAR, whose ambi_type is ELEMENT.

  pure integer(c_int) function element()
    element = ELEMENT
  end function element

  ! `values` must outlive x.
  subroutine wrap_array(x, values, desc)
    type(VECTOR), intent(inout) :: x
    type(SCALAR), intent(in), contiguous, target :: values(:)
    type(psb_desc_type), intent(in) :: desc
    type(c_ptr) :: address
    address = c_null_ptr
    if (size(values) > 0) address = c_loc(values)
    call wrap(x, address, size(values), desc)
  end subroutine wrap_array

  subroutine allocate_vector(x, desc_a, info, dupl, bldmode)
    type(VECTOR), intent(inout) :: x
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: dupl, bldmode
    integer :: status
    status = check_descriptor(desc_a)
    if (status == AMBI_OK) status = check_modes(dupl, bldmode)
    if (status == AMBI_OK) status = create(x, device_of(desc_a), desc_a%get_local_cols())
    if (status == AMBI_OK) then
      x%given = insertions(or_else(dupl, psb_dupl_def_), &
          or_else(bldmode, psb_matbld_noremote_) == psb_matbld_remote_)
    end if
    call conclude(status, "psb_geall", info)
  end subroutine allocate_vector

  subroutine allocate_array(x, desc_a, info)
    type(SCALAR), allocatable, intent(out) :: x(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    call conclude(resize(x, desc_a), "psb_geall", info)
  end subroutine allocate_array

  subroutine assemble_array(x, desc_a, info)
    type(SCALAR), allocatable, intent(inout) :: x(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    call conclude(resize(x, desc_a), "psb_geasb", info)
  end subroutine assemble_array

  ! Pads x with zeros, to have an element for each local index.
  integer function resize(x, desc) result(status)
    type(SCALAR), allocatable, intent(inout) :: x(:)
    type(psb_desc_type), intent(in) :: desc
    type(SCALAR), allocatable :: longer(:)
    status = check_descriptor(desc)
    if (status /= AMBI_OK) return
    if (.not. allocated(x)) allocate (x(0))
    if (size(x) >= desc%get_local_cols()) return
    allocate (longer(desc%get_local_cols()), source=NOUGHT, stat=status)
    if (status /= 0) status = out_of_memory()
    if (status /= AMBI_OK) return
    longer(:size(x)) = x
    call move_alloc(longer, x)
  end function resize

  ! The global indices of m insertions, if the arguments are sound.
  integer function check_insertions(m, irw, val, desc, dupl, local, rows) result(status)
    integer, intent(in) :: m
    integer(psb_lpk_), intent(in) :: irw(:)
    type(SCALAR), intent(in) :: val(:)
    type(psb_desc_type), intent(in) :: desc
    integer, intent(in), optional :: dupl
    logical, intent(in), optional :: local
    integer(psb_lpk_), allocatable, intent(out) :: rows(:)
    status = to_global(desc, "irw", irw, m, local, rows)
    if (status == AMBI_OK) status = check_count("m", int(m, int64), size(val))
    if (status == AMBI_OK) status = check_modes(dupl)
    if (status == AMBI_OK .and. or_else(dupl, psb_dupl_def_) == psb_dupl_err_) then
      status = refuse(psb_err_iarg_invalid_value_, "psb_dupl_err_ is for psb_geall or psb_geasb")
    end if
  end function check_insertions

  ! Passes over the rows that this process does not own.
  subroutine place(rows, val, desc, dupl, x, given)
    integer(psb_lpk_), intent(in) :: rows(:)
    type(SCALAR), intent(in) :: val(:)
    type(psb_desc_type), intent(in) :: desc
    integer, intent(in) :: dupl
    type(SCALAR), intent(inout) :: x(:)
    type(insertions), intent(inout), optional :: given
    integer :: k, i
    do k = 1, size(rows)
      i = own_place(desc, rows(k))
      if (i > 0) x(i) = merge(val(k), x(i) + val(k), dupl == psb_dupl_ovwrt_)
      if (.not. present(given)) cycle
      if (i > 0) then
        given%times(i) = min(given%times(i), 1_int8) + 1_int8
        given%latest(i) = val(k)
      else if (given%takes_remote .and. rows(k) > 0) then
        call given%remote%add(rows(k), 1_int64, transfer(val(k), 0_int32, WIDTH))
        if (dupl == psb_dupl_ovwrt_) given%overwrites_remote = .true.
      end if
    end do
  end subroutine place

  subroutine insert_array(m, irw, val, x, desc_a, info, dupl, local)
    integer(psb_ipk_), intent(in) :: m
    integer(psb_lpk_), intent(in) :: irw(:)
    type(SCALAR), intent(in) :: val(:)
    type(SCALAR), intent(inout) :: x(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: dupl
    logical, intent(in), optional :: local
    integer(psb_lpk_), allocatable :: rows(:)
    integer :: status
    status = check_insertions(m, irw, val, desc_a, dupl, local, rows)
    if (status == AMBI_OK) then
      status = check_count("the number of own rows", int(desc_a%get_local_rows(), int64), size(x))
    end if
    if (status == AMBI_OK) call place(rows, val, desc_a, or_else(dupl, psb_dupl_def_), x)
    call conclude(status, "psb_geins", info)
  end subroutine insert_array

  subroutine insert_vector(m, irw, val, x, desc_a, info, dupl, local)
    integer(psb_ipk_), intent(in) :: m
    integer(psb_lpk_), intent(in) :: irw(:)
    type(SCALAR), intent(in) :: val(:)
    type(VECTOR), intent(inout) :: x
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: dupl
    logical, intent(in), optional :: local
    integer(psb_lpk_), allocatable :: rows(:)
    type(SCALAR), pointer :: values(:)
    integer :: status
    status = check_insertions(m, irw, val, desc_a, dupl, local, rows)
    if (status == AMBI_OK) status = check_vector(x, "x", desc_a%get_local_rows())
    if (status == AMBI_OK) status = make_room(x%given, x%get_nrows(), m)
    if (status == AMBI_OK) status = borrow(x, values)
    if (status == AMBI_OK) then
      call place(rows, val, desc_a, or_else(dupl, x%given%dupl), values, x%given)
      status = give_back(x, values)
    end if
    call conclude(status, "psb_geins", info)
  end subroutine insert_vector

  integer function make_room(given, length, more) result(status)
    type(insertions), intent(inout) :: given
    integer, intent(in) :: length, more
    status = 0
    if (.not. allocated(given%latest)) allocate (given%latest(length), stat=status)
    if (status == 0 .and. .not. allocated(given%times)) then
      allocate (given%times(length), source=0_int8, stat=status)
    end if
    if (status /= 0) status = out_of_memory()
    if (status /= AMBI_OK .or. .not. given%takes_remote) return
    status = given%remote%reserve(int(more, int64), WIDTH)
  end function make_room

  ! The host's side, to read and write.
  integer function borrow(x, values) result(status)
    type(VECTOR), intent(in) :: x
    type(SCALAR), pointer, intent(out) :: values(:)
    type(SCALAR), save, target :: none(0)
    type(c_ptr) :: address
    status = AMBI_OK
    values => none
    if (x%get_nrows() == 0) return
    status = ambi_array_lend(x%handle(), AMBI_HOST, AMBI_READ_WRITE, address)
    if (status == AMBI_OK) call c_f_pointer(address, values, [x%get_nrows()])
  end function borrow

  integer function give_back(x, values) result(status)
    type(VECTOR), intent(in) :: x
    type(SCALAR), pointer, intent(in) :: values(:)
    status = AMBI_OK
    if (size(values) > 0) status = ambi_array_give_back(x%handle(), c_loc(values(1)))
  end function give_back

  subroutine insert_vector_short(m, irw, val, x, desc_a, info, dupl, local)
    integer(psb_ipk_), intent(in) :: m, irw(:)
    type(SCALAR), intent(in) :: val(:)
    type(VECTOR), intent(inout) :: x
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: dupl
    logical, intent(in), optional :: local
    call insert_vector(m, int(irw(:min(m, size(irw))), psb_lpk_), val, x, desc_a, info, dupl, local)
  end subroutine insert_vector_short

  subroutine insert_array_short(m, irw, val, x, desc_a, info, dupl, local)
    integer(psb_ipk_), intent(in) :: m, irw(:)
    type(SCALAR), intent(in) :: val(:)
    type(SCALAR), intent(inout) :: x(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: dupl
    logical, intent(in), optional :: local
    call insert_array(m, int(irw(:min(m, size(irw))), psb_lpk_), val, x, desc_a, info, dupl, local)
  end subroutine insert_array_short

  ! It is collective only for a vector that takes other processes' rows.
  subroutine assemble_vector(x, desc_a, info, mold, scratch, dupl)
    type(VECTOR), intent(inout) :: x
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    class(vector_mold), intent(in), optional :: mold
    logical, intent(in), optional :: scratch
    integer(psb_ipk_), intent(in), optional :: dupl
    integer :: status
    status = check_descriptor(desc_a)
    if (status == AMBI_OK) status = check_modes(dupl)
    if (status == AMBI_OK .and. or_else(scratch, .false.)) then
      x%given = insertions()
      status = create(x, device_of(desc_a), desc_a%get_local_cols())
    end if
    if (status == AMBI_OK) status = settle_duplicates(x, dupl)
    if (status == AMBI_OK) status = fit(x, desc_a)
    if (x%given%takes_remote) then
      if (status == AMBI_OK) status = x%given%remote%reserve(0_int64, WIDTH)
      status = agreed(device_of(desc_a), status)
      if (status == AMBI_OK) status = deliver(x, desc_a)
    end if
    if (status == AMBI_OK) then
      x%given = insertions(or_else(dupl, x%given%dupl), x%given%takes_remote)
      call x%cnv(mold)
    end if
    call conclude(status, "psb_geasb", info)
  end subroutine assemble_vector

  integer function settle_duplicates(x, dupl) result(status)
    type(VECTOR), intent(inout) :: x
    integer, intent(in), optional :: dupl
    type(SCALAR), pointer :: values(:)
    integer :: rule
    status = AMBI_OK
    rule = or_else(dupl, x%given%dupl)
    if (.not. allocated(x%given%times)) return
    if (x%given%overwrites_remote .or. (x%given%remote%count > 0 .and. rule /= psb_dupl_add_)) then
      status = refuse(psb_err_duplicate_coo, "other processes' rows need psb_dupl_add_")
    else if (rule == psb_dupl_err_ .and. any(x%given%times > 1)) then
      status = refuse(psb_err_duplicate_coo, "the local row "// &
          decimal(maxloc(x%given%times, dim=1))//" was given twice, which psb_dupl_err_ forbids")
    else if (rule == psb_dupl_ovwrt_ .and. x%given%dupl /= rule) then
      status = borrow(x, values)
      if (status /= AMBI_OK) return
      where (x%given%times > 0) values(:size(x%given%times)) = x%given%latest
      status = give_back(x, values)
    end if
  end function settle_duplicates

  ! Collective. The values for other processes become the ghosts of a zero vector, which their
  ! owners then add up.
  integer function deliver(x, desc) result(status)
    type(VECTOR), intent(in) :: x
    type(psb_desc_type), intent(in) :: desc
    type(VECTOR) :: sums
    type(SCALAR), pointer :: values(:)
    type(SCALAR), target :: one
    type(c_ptr) :: routes
    integer(int64) :: k, i
    associate (remote => x%given%remote)
      status = ambi_descriptor_with_ghosts(owners_of(desc), remote%count, remote%rows, routes)
      if (status /= AMBI_OK) return
      status = create(sums, device_of(desc), &
          desc%get_local_rows() + int(ambi_descriptor_ghosts(routes)))
      if (status == AMBI_OK) status = borrow(sums, values)
      do k = 1, merge(remote%count, 0_int64, status == AMBI_OK)
        i = ambi_descriptor_to_local(routes, remote%rows(k))
        values(i) = values(i) + transfer(remote%words(:, k), one)
      end do
    end associate
    if (status == AMBI_OK) status = give_back(sums, values)
    status = agreed(device_of(desc), status)
    if (status == AMBI_OK) status = ambi_descriptor_accumulate(routes, sums%handle())
    call ambi_descriptor_destroy(routes)
    one = 1
    if (status == AMBI_OK) status = combine(c_loc(one), sums, c_loc(one), x, desc)
  end function deliver

  subroutine free(x, info)
    class(VECTOR), intent(inout) :: x
    integer(psb_ipk_), intent(out) :: info
    call x%array%release()
    x%given = insertions()
    x%has_gpu_mold = .false.
    info = AMBI_OK
  end subroutine free

  subroutine free_vector(x, desc_a, info)
    type(VECTOR), intent(inout) :: x
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    if (desc_a%is_ok()) continue
    call x%free(info)
  end subroutine free_vector

  subroutine free_array(x, desc_a, info)
    type(SCALAR), allocatable, intent(inout) :: x(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    if (desc_a%is_ok()) continue
    if (allocated(x)) deallocate (x)
    info = AMBI_OK
  end subroutine free_array

  ! The first n elements; by default all, with the halo's.
  function get_vect(x, n) result(values)
    class(VECTOR), intent(in) :: x
    integer(psb_ipk_), intent(in), optional :: n
    type(SCALAR), allocatable, target :: values(:)
    allocate (values(min(or_else(n, huge(0)), x%get_nrows())))
    if (size(values) == 0) return
    call conclude(ambi_array_read(x%handle(), 0_int64, size(values, kind=int64), c_loc(values)), &
        "get_vect")
  end function get_vect

  ! These two make x on the current context's device.
  subroutine build_zeros(x, n, mold)
    class(VECTOR), intent(inout) :: x
    integer(psb_ipk_), intent(in) :: n
    class(vector_mold), intent(in), optional :: mold
    type(psb_ctxt_type) :: ctxt
    integer :: status
    ctxt = current_context()
    status = check_context(ctxt)
    if (status == AMBI_OK) status = create(x, ctxt%handle(), n)
    if (status == AMBI_OK) x%given = insertions()
    call x%cnv(mold)
    call conclude(status, "bld")
  end subroutine build_zeros

  subroutine build_from(x, invect, mold)
    class(VECTOR), intent(inout) :: x
    type(SCALAR), intent(in) :: invect(:)
    class(vector_mold), intent(in), optional :: mold
    call x%bld(size(invect), mold)
    if (x%array%exists()) call x%set(invect)
  end subroutine build_from

  ! Values that are set replace those that were inserted.
  subroutine forget_insertions(x)
    class(VECTOR), intent(inout) :: x
    x%given = insertions(x%given%dupl, x%given%takes_remote)
  end subroutine forget_insertions

  subroutine set_all(x, val)
    class(VECTOR), intent(inout) :: x
    type(SCALAR), intent(in), target :: val
    integer :: status
    status = check_vector(x, "x", 0)
    if (status == AMBI_OK) then
      status = ambi_array_fill(x%handle(), 0_int64, int(x%get_nrows(), int64), c_loc(val))
    end if
    call forget_insertions(x)
    call conclude(status, "set")
  end subroutine set_all

  ! Sets as many of the first elements as both have.
  subroutine set_each(x, val)
    class(VECTOR), intent(inout) :: x
    type(SCALAR), intent(in), contiguous, target :: val(:)
    integer(int64) :: length
    integer :: status
    length = min(size(val), x%get_nrows())
    status = check_vector(x, "x", 0)
    if (length > 0) status = ambi_array_write(x%handle(), 0_int64, length, c_loc(val))
    call forget_insertions(x)
    call conclude(status, "set")
  end subroutine set_each

  subroutine zero(x)
    class(VECTOR), intent(inout) :: x
    call x%set(NOUGHT)
  end subroutine zero

  impure elemental subroutine assign(copy, x)
    class(VECTOR), intent(inout) :: copy
    type(VECTOR), intent(in) :: x
    if (x%array%exists()) then
      call conclude(duplicate(x, copy%array), "assignment")
    else
      call copy%array%release()
    end if
    copy%has_gpu_mold = x%has_gpu_mold
    copy%given = x%given
  end subroutine assign

  subroutine assign_value(x, val)
    class(VECTOR), intent(inout) :: x
    type(SCALAR), intent(in) :: val
    call x%set(val)
  end subroutine assign_value

  subroutine assign_values(x, values)
    class(VECTOR), intent(inout) :: x
    type(SCALAR), intent(in) :: values(:)
    call x%bld(values)
  end subroutine assign_values

  subroutine assign_to_array(values, x)
    type(SCALAR), allocatable, intent(out) :: values(:)
    class(VECTOR), intent(in) :: x
    values = x%get_vect()
  end subroutine assign_to_array
