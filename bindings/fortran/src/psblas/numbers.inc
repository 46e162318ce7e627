! Collectives and psb_realloc for plain variables of the type NUMBER, whose ambi_type is ELEMENT.
! Complex ones, which IS_COMPLEX marks, have no order.

#ifndef IS_COMPLEX
  subroutine greatest(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    type(NUMBER), intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call reduce("psb_max", ctxt, BY_MAX, ELEMENT, c_loc(dat), size(dat), root)
  end subroutine greatest

  subroutine least(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    type(NUMBER), intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call reduce("psb_min", ctxt, BY_MIN, ELEMENT, c_loc(dat), size(dat), root)
  end subroutine least
#endif

  subroutine total(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    type(NUMBER), intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call reduce("psb_sum", ctxt, BY_SUM, ELEMENT, c_loc(dat), size(dat), root)
  end subroutine total

  subroutine from_root(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    type(NUMBER), intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call broadcast(ctxt, ELEMENT, c_loc(dat), size(dat), root)
  end subroutine from_root

  subroutine largest_modulus(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    type(NUMBER), intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call by_modulus("psb_amx", ctxt, 1, dat, root)
  end subroutine largest_modulus

  subroutine least_modulus(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    type(NUMBER), intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call by_modulus("psb_amn", ctxt, -1, dat, root)
  end subroutine least_modulus

  ! Each element becomes that of the first process at which `direction` times its modulus is
  ! greatest. It keeps its sign, and a NaN wins.
  subroutine by_modulus(routine, ctxt, direction, dat, root)
    character(len=*), intent(in) :: routine
    type(psb_ctxt_type), intent(in) :: ctxt
    integer, intent(in) :: direction
    type(NUMBER), intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    type(NUMBER), pointer :: values(:)
    real(psb_dpk_), allocatable, target :: scores(:), best(:)
    integer, allocatable, target :: winners(:)
    integer :: status
    status = check_root(ctxt, or_else(root, -1), lowest=-1)
    call conclude(status, routine)
    if (status /= AMBI_OK) return
    call c_f_pointer(c_loc(dat), values, [size(dat)])
    allocate (scores, source=direction*real(abs(values), psb_dpk_))
    where (ieee_is_nan(scores)) scores = huge(scores)
    allocate (best, source=scores)
    call reduce(routine, ctxt, BY_MAX, AMBI_F64, c_loc(best), size(best))
    allocate (winners, source=merge(ctxt%team%rank, huge(0), scores >= best))
    call reduce(routine, ctxt, BY_MIN, AMBI_I32, c_loc(winners), size(winners))
    where (winners /= ctxt%team%rank) values = 0
    call reduce(routine, ctxt, BY_SUM, ELEMENT, c_loc(dat), size(dat))
  end subroutine by_modulus

  ! Keeps the elements that fit, and the lower bound. New ones are `pad`, or zero.
  subroutine resize(length, array, info, pad)
    integer(psb_ipk_), intent(in) :: length
    type(NUMBER), allocatable, intent(inout) :: array(:)
    integer(psb_ipk_), intent(out) :: info
    type(NUMBER), intent(in), optional :: pad
    type(NUMBER), allocatable :: resized(:)
    integer :: status, first, kept
    first = 1
    kept = 0
    if (allocated(array)) first = lbound(array, 1)
    if (allocated(array)) kept = min(length, size(array))
    allocate (resized(first:first + length - 1), stat=status)
    if (status /= 0) status = out_of_memory()
    if (length < 0) status = refuse(psb_err_iarg_neg_, "the length is "//decimal(length))
    if (status == AMBI_OK) then
      resized = 0
      if (present(pad)) resized = pad
      if (kept > 0) resized(:first + kept - 1) = array(:first + kept - 1)
      call move_alloc(resized, array)
    end if
    call conclude(status, "psb_realloc", info)
  end subroutine resize
#undef NUMBER
#undef ELEMENT
#undef IS_COMPLEX
