! The body of a module for plain variables of the type NUMBER, whose ambi_type is ELEMENT. Complex
! ones, which IS_COMPLEX marks, have no order. numbers.F90 includes it.
  use, intrinsic :: ieee_arithmetic, only: ieee_is_nan
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_loc
  use ambi_c, only: AMBI_C128, AMBI_C64, AMBI_F32, AMBI_F64, AMBI_I32, AMBI_I64, AMBI_OK
  use ambi_psblas_constants, only: psb_dpk_, psb_epk_, psb_err_iarg_neg_, psb_ipk_, psb_mpk_, &
      psb_spk_
  use ambi_psblas_errors, only: allocation, conclude, refuse
  use ambi_psblas_text, only: decimal, or_else
  use ambi_psblas_transport, only: BY_MAX, BY_MIN, BY_SUM, psb_ctxt_type
  implicit none (type, external)
  private
  public :: psb_sum, psb_amx, psb_amn, psb_bcast, psb_realloc

  interface psb_sum
    module procedure total
  end interface psb_sum

  interface psb_amx
    module procedure largest_modulus
  end interface psb_amx

  interface psb_amn
    module procedure least_modulus
  end interface psb_amn

  interface psb_bcast
    module procedure from_root
  end interface psb_bcast

  interface psb_realloc
    module procedure resize
  end interface psb_realloc

#ifndef IS_COMPLEX
  public :: psb_max, psb_min

  interface psb_max
    module procedure greatest
  end interface psb_max

  interface psb_min
    module procedure least
  end interface psb_min
#endif

contains

#ifndef IS_COMPLEX
  subroutine greatest(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    NUMBER, intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call reduce("psb_max", ctxt, BY_MAX, ELEMENT, c_loc(dat), size(dat), root)
  end subroutine greatest

  subroutine least(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    NUMBER, intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call reduce("psb_min", ctxt, BY_MIN, ELEMENT, c_loc(dat), size(dat), root)
  end subroutine least
#endif

  subroutine total(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    NUMBER, intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call reduce("psb_sum", ctxt, BY_SUM, ELEMENT, c_loc(dat), size(dat), root)
  end subroutine total

  subroutine from_root(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    NUMBER, intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call broadcast(ctxt, ELEMENT, c_loc(dat), size(dat), root)
  end subroutine from_root

  subroutine largest_modulus(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    NUMBER, intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call by_modulus("psb_amx", ctxt, 1, dat, root)
  end subroutine largest_modulus

  subroutine least_modulus(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    NUMBER, intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) > 0) call by_modulus("psb_amn", ctxt, -1, dat, root)
  end subroutine least_modulus

  ! Each element becomes that of the first process at which `direction` times its modulus is
  ! greatest. It keeps its sign, and a NaN wins.
  subroutine by_modulus(routine, ctxt, direction, dat, root)
    character(len=*), intent(in) :: routine
    type(psb_ctxt_type), intent(in) :: ctxt
    integer, intent(in) :: direction
    NUMBER, intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    NUMBER, pointer :: values(:)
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
    NUMBER, allocatable, intent(inout) :: array(:)
    integer(psb_ipk_), intent(out) :: info
    NUMBER, intent(in), optional :: pad
    NUMBER, allocatable :: resized(:)
    integer :: status, first, kept
    first = 1
    kept = 0
    if (allocated(array)) first = lbound(array, 1)
    if (allocated(array)) kept = min(length, size(array))
    allocate (resized(first:first + length - 1), stat=status)
    status = allocation(status)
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
