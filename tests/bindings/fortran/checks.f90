! What the Fortran tests share. A failed check is printed and counted, and the test goes on.
module checks
  use, intrinsic :: iso_fortran_env, only: real64
  use ambi
  implicit none (type, external)
  private
  public :: context, stat, errmsg, open_context, check, check_close, check_failure, verdict
  public :: build_chain

  type(ambi_context) :: context
  integer :: stat
  character(len=500) :: errmsg
  integer :: made = 0, failed = 0

contains

  !> Opens the device that AMBI_DEVICE names, or skips the test if it is not there.
  subroutine open_context()
    integer :: is_optional

    call context%create(stat=stat, errmsg=errmsg)
    call get_environment_variable("AMBI_REQUIRE_DEVICE", status=is_optional)
    if (stat == AMBI_ERROR_DEVICE .and. is_optional == 1) then
      print "(2a)", "skipped: ", trim(errmsg)
      stop 77, quiet=.true.
    end if
    if (stat /= AMBI_OK) error stop trim(errmsg)
  end subroutine open_context

  subroutine check(holds, claim)
    logical, intent(in) :: holds
    character(len=*), intent(in) :: claim

    made = made + 1
    if (holds) return
    failed = failed + 1
    print "(2a)", "FAILED: ", claim
  end subroutine check

  !> The whole numbers `expected`, as a solve or a few products round them.
  subroutine check_close(array, expected, claim)
    type(ambi_array), intent(in) :: array
    integer, intent(in) :: expected(:)
    character(len=*), intent(in) :: claim
    real(real64) :: values(size(expected))

    values = array
    call check(all(abs(values - expected) <= 1e-6_real64), claim)
  end subroutine check_close

  !> The latest call has set `stat` to `status`, and put `words` in `errmsg`.
  subroutine check_failure(status, words)
    integer, intent(in) :: status
    character(len=*), intent(in) :: words

    call check(stat == status .and. index(errmsg, words) > 0, "'" // words // "' is not in " // &
        ambi_status_name(stat) // ": " // trim(errmsg))
    stat = AMBI_OK
    errmsg = ""
  end subroutine check_failure

  !> The n by n matrix with 2 on its diagonal and -1 beside it.
  subroutine build_chain(a, n)
    type(ambi_matrix), intent(inout) :: a
    integer, intent(in) :: n
    integer :: i

    call a%from_triplets(context, n, n, [(i, i = 1, n), (i, i = 2, n), (i - 1, i = 2, n)], &
        [(i, i = 1, n), (i - 1, i = 2, n), (i, i = 2, n)], &
        [(2.0_real64, i = 1, n), (-1.0_real64, i = 1, 2 * n - 2)])
  end subroutine build_chain

  subroutine verdict()
    print "(i0, a, i0, a)", made - failed, " of ", made, " checks hold"
    if (failed > 0 .or. made == 0) error stop 1, quiet=.true.
  end subroutine verdict

end module checks
