! The stack of errors, and what is done about one.
!
! Inside this layer a function gives a *status*: one of ambi's, which are under 10, or one of
! PSBLAS's codes from there on, among which a kernel's failed check is 10. Its message is
! ambi_last_error's. A public routine ends by handing its status to `conclude`.
module ambi_psblas_errors
  use, intrinsic :: iso_c_binding, only: c_associated, c_null_char, c_ptr
  use ambi_c, only: AMBI_ERROR_ARGUMENT, AMBI_ERROR_COMPILE, AMBI_ERROR_DEVICE, AMBI_ERROR_MEMORY, &
      AMBI_ERROR_SYSTEM, AMBI_OK, ambi_backend_fail, ambi_context_agree, ambi_last_error
  use ambi_psblas_constants, only: psb_act_abort_, psb_act_print_, psb_act_ret_, psb_epk_, &
      psb_err_alloc_dealloc_, psb_err_alloc_request_, psb_err_fatal_, psb_err_from_subroutine_, &
      psb_err_from_subroutine_ai_, psb_err_internal_error_, psb_err_invalid_input_, psb_err_unit, &
      psb_ipk_, psb_lpk_, psb_max_errmsg_len_, psb_mpk_, psb_no_err_, psb_out_unit
  use ambi_psblas_text, only: decimal, from_c, or_else
  use ambi_psblas_transport, only: ambi_psblas_abort, psb_ctxt_type
  implicit none (type, external)
  private
  public :: refuse, out_of_memory, agreed, conclude
  public :: psb_errpush, psb_errpop, psb_error, psb_error_handler, psb_check_error, psb_abort, &
      psb_clean_errstack, psb_get_numerr, psb_get_errstatus, psb_errstatus_fatal, &
      psb_errstatus_ok, psb_erractionsave, psb_erractionrestore, psb_get_erraction, &
      psb_set_erraction, psb_set_erract_return, psb_set_erract_print, psb_set_erract_abort, &
      psb_get_errverbosity, psb_set_errverbosity

  interface psb_error_handler
    module procedure handle_alone, handle_in_context
  end interface psb_error_handler

  type :: error
    character(len=:), allocatable :: message
    type(error), pointer :: below => null()
  end type error

  type(error), pointer :: top => null()
  integer :: depth = 0
  integer :: action = psb_act_abort_
  integer :: verbosity = 1

contains

  integer function refuse(code, message) result(status)
    integer, intent(in) :: code
    character(len=*), intent(in) :: message
    status = ambi_backend_fail(AMBI_ERROR_ARGUMENT, message//c_null_char)
    if (code > AMBI_ERROR_COMPILE) status = code
  end function refuse

  integer function out_of_memory() result(status)
    status = ambi_backend_fail(AMBI_ERROR_MEMORY, "the host is out of memory"//c_null_char)
  end function out_of_memory

  ! Collective: a failure on any process becomes everyone's. A process that has failed may also call
  ! it in place of the library's next collective call, which then fails on the others.
  integer function agreed(context, own) result(status)
    type(c_ptr), intent(in) :: context
    integer, intent(in) :: own
    status = own
    if (.not. c_associated(context)) return
    status = ambi_context_agree(context, merge(AMBI_ERROR_ARGUMENT, own, own > AMBI_ERROR_COMPILE))
    if (own > AMBI_ERROR_COMPILE) status = own
  end function agreed

  subroutine conclude(status, routine, info)
    integer, intent(in) :: status
    character(len=*), intent(in) :: routine
    integer(psb_ipk_), intent(out), optional :: info
    integer :: code
    select case (status)
    case (AMBI_OK, AMBI_ERROR_COMPILE + 1:)
      code = status
    case (AMBI_ERROR_MEMORY)
      code = psb_err_alloc_dealloc_
    case (AMBI_ERROR_DEVICE, AMBI_ERROR_SYSTEM)
      code = psb_err_internal_error_
    case default
      code = psb_err_invalid_input_
    end select
    if (present(info)) info = code
    if (status == AMBI_OK) return
    call push(code, routine, from_c(ambi_last_error()))
    call handle_alone((action))
  end subroutine conclude

  subroutine push(code, routine, detail)
    integer, intent(in) :: code
    character(len=*), intent(in) :: routine, detail
    type(error), pointer :: latest
    allocate (latest)
    latest%message = "error "//decimal(code)//" in "//trim(routine)
    if (detail /= "") latest%message = latest%message//": "//trim(adjustl(detail))
    latest%below => top
    top => latest
    depth = depth + 1
  end subroutine push

  function popped() result(message)
    character(len=:), allocatable :: message
    type(error), pointer :: latest
    latest => top
    top => latest%below
    depth = depth - 1
    message = latest%message
    deallocate (latest)
  end function popped

  subroutine psb_errpush(err_c, r_name, a_err, i_err, l_err, m_err, e_err)
    integer(psb_ipk_), intent(in) :: err_c
    character(len=*), intent(in) :: r_name
    character(len=*), intent(in), optional :: a_err
    integer(psb_ipk_), intent(in), optional :: i_err(:)
    integer(psb_lpk_), intent(in), optional :: l_err(:)
    integer(psb_mpk_), intent(in), optional :: m_err(:)
    integer(psb_epk_), intent(in), optional :: e_err(:)
    character(len=:), allocatable :: detail
    select case (err_c)
    case (psb_err_alloc_dealloc_, psb_err_alloc_request_)
      detail = "an allocation has failed"
    case (psb_err_from_subroutine_:psb_err_from_subroutine_ai_)
      detail = "a call has failed:"
    case default
      detail = ""
    end select
    if (present(a_err)) detail = detail//" "//trim(a_err)
    if (present(i_err)) detail = detail//listed(int(i_err, psb_epk_))
    if (present(l_err)) detail = detail//listed(l_err)
    if (present(m_err)) detail = detail//listed(int(m_err, psb_epk_))
    if (present(e_err)) detail = detail//listed(e_err)
    call push(err_c, r_name, detail)
  end subroutine psb_errpush

  function listed(numbers) result(text)
    integer(psb_epk_), intent(in) :: numbers(:)
    character(len=:), allocatable :: text
    character(len=21*size(numbers) + 1) :: line
    write (line, "(*(1x, i0))") numbers
    text = trim(line)
  end function listed

  ! The latest error, cut into lines; or no lines, if there is none.
  subroutine psb_errpop(achmsg)
    character(len=psb_max_errmsg_len_), allocatable, intent(out) :: achmsg(:)
    character(len=:), allocatable :: message
    integer :: i
    message = ""
    if (depth > 0) message = popped()
    allocate (achmsg((len(message) + len(achmsg) - 1)/len(achmsg)))
    do i = 1, size(achmsg)
      achmsg(i) = message((i - 1)*len(achmsg) + 1:)
    end do
  end subroutine psb_errpop

  subroutine psb_clean_errstack()
    character(len=:), allocatable :: message
    do while (depth > 0)
      message = popped()
    end do
  end subroutine psb_clean_errstack

  ! Prints and empties the stack. With a context it then aborts, unless `abrt` is false.
  subroutine psb_error(ctxt, abrt)
    type(psb_ctxt_type), intent(in), optional :: ctxt
    logical, intent(in), optional :: abrt
    character(len=:), allocatable :: message
    do while (depth > 0)
      message = popped()
      write (psb_err_unit, "(a)") message
    end do
    if (present(ctxt) .and. or_else(abrt, .true.)) call psb_abort(ctxt)
  end subroutine psb_error

  subroutine psb_check_error(ctxt, abrt)
    type(psb_ctxt_type), intent(in) :: ctxt
    logical, intent(in), optional :: abrt
    if (depth > 0) call psb_error(ctxt, abrt)
  end subroutine psb_check_error

  subroutine psb_abort(ctxt, errc)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer(psb_ipk_), intent(in), optional :: errc
    integer :: code, ignored
    code = or_else(errc, 1)
    if (associated(ctxt%team)) write (psb_err_unit, "(a, i0)") "aborted by process ", ctxt%team%rank
    ! allow(unchecked-stat)
    flush (psb_out_unit, iostat=ignored)
    ! allow(unchecked-stat)
    flush (psb_err_unit, iostat=ignored)
    call ambi_psblas_abort(code)
    stop code, quiet=.true.
  end subroutine psb_abort

  subroutine handle_in_context(ctxt, err_act)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer(psb_ipk_), intent(in) :: err_act
    action = err_act
    if (action /= psb_act_ret_) call psb_error(ctxt, abrt=action /= psb_act_print_)
  end subroutine handle_in_context

  subroutine handle_alone(err_act)
    integer(psb_ipk_), intent(in) :: err_act
    call handle_in_context(psb_ctxt_type(), err_act)
  end subroutine handle_alone

  pure integer(psb_ipk_) function psb_get_numerr()
    psb_get_numerr = depth
  end function psb_get_numerr

  pure integer(psb_ipk_) function psb_get_errstatus()
    psb_get_errstatus = merge(psb_err_fatal_, psb_no_err_, depth > 0)
  end function psb_get_errstatus

  pure logical function psb_errstatus_fatal()
    psb_errstatus_fatal = depth > 0
  end function psb_errstatus_fatal

  pure logical function psb_errstatus_ok()
    psb_errstatus_ok = depth == 0
  end function psb_errstatus_ok

  ! Until the action is restored, errors return to the caller.
  subroutine psb_erractionsave(err_act)
    integer(psb_ipk_), intent(out) :: err_act
    err_act = action
    action = psb_act_ret_
  end subroutine psb_erractionsave

  subroutine psb_erractionrestore(err_act)
    integer(psb_ipk_), intent(in) :: err_act
    action = err_act
  end subroutine psb_erractionrestore

  subroutine psb_get_erraction(err_act)
    integer(psb_ipk_), intent(out) :: err_act
    err_act = action
  end subroutine psb_get_erraction

  subroutine psb_set_erraction(err_act)
    integer(psb_ipk_), intent(in) :: err_act
    action = err_act
  end subroutine psb_set_erraction

  subroutine psb_set_erract_return()
    action = psb_act_ret_
  end subroutine psb_set_erract_return

  subroutine psb_set_erract_print()
    action = psb_act_print_
  end subroutine psb_set_erract_print

  subroutine psb_set_erract_abort()
    action = psb_act_abort_
  end subroutine psb_set_erract_abort

  ! The level is only kept: the whole stack is printed at each, since its bottom has the cause.
  subroutine psb_set_errverbosity(v)
    integer(psb_ipk_), intent(in) :: v
    verbosity = v
  end subroutine psb_set_errverbosity

  pure integer(psb_ipk_) function psb_get_errverbosity()
    psb_get_errverbosity = verbosity
  end function psb_get_errverbosity
end module ambi_psblas_errors
