! How calls fail. The library holds each thread's latest message, also for failures found here.
module ambi_errors
  use, intrinsic :: iso_c_binding, only: c_int
  use ambi_c, only: AMBI_ERROR_ARGUMENT, AMBI_OK, ambi_backend_fail, &
      c_last_error => ambi_last_error, c_status_name => ambi_status_name
  use ambi_text, only: c_text, from_c
  implicit none (type, external)
  private
  public :: ambi_last_error, ambi_status_name, ambi_fail
  public :: conclude, refusal, NOT_THERE

  character(len=*), parameter :: NOT_THERE = " has not been created, or has been destroyed"

  interface ambi_last_error
    module procedure last_error
  end interface ambi_last_error

  interface ambi_status_name
    module procedure status_name
  end interface ambi_status_name

contains

  !> This thread's latest message, however long.
  function last_error() result(message)
    character(len=:), allocatable :: message

    message = from_c(c_last_error())
  end function last_error

  function status_name(status) result(name)
    integer, intent(in) :: status
    character(len=:), allocatable :: name

    name = from_c(c_status_name(status))
  end function status_name

  !> Makes `message` the latest, and gives `status` back: how a callback reports its own failure.
  integer function ambi_fail(status, message)
    integer, intent(in) :: status
    character(len=*), intent(in) :: message

    ambi_fail = ambi_backend_fail(status, c_text(message))
  end function ambi_fail

  integer(c_int) function refusal(message)
    character(len=*), intent(in) :: message

    refusal = ambi_fail(AMBI_ERROR_ARGUMENT, message)
  end function refusal

  !> Ends a public call: hands its outcome to a caller who asked for it, or stops on a failure.
  !> An object that is not there goes to the library as NULL, so that a collective call fails on
  !> all processes; here that gets Fortran's words.
  subroutine conclude(status, stat, errmsg)
    integer(c_int), intent(in) :: status
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    character(len=*), parameter :: IS_NULL = " is NULL"
    character(len=:), allocatable :: message
    integer :: outcome, tail

    outcome = status
    if (present(errmsg)) errmsg = ""
    if (status /= AMBI_OK) then
      message = from_c(c_last_error())
      tail = index(message, IS_NULL, back=.true.)
      if (tail > 0 .and. tail + len(IS_NULL) > len(message)) then
        message = message(:tail - 1) // NOT_THERE
        outcome = ambi_fail(status, message)
      end if
      if (.not. (present(stat) .or. present(errmsg))) error stop "ambi: " // message
      if (present(errmsg)) errmsg = message
    end if
    if (present(stat)) stat = outcome
  end subroutine conclude

end module ambi_errors
