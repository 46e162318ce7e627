! Checks, and the ways in which the tests share out their N indices.
module support
  use ambi_psblas
  implicit none (type, external)
  private
  public :: N, ctxt, iam, np, failures, check, expect_error, share_out

  integer, parameter :: N = 17
  type(psb_ctxt_type) :: ctxt
  integer :: iam, np
  integer :: failures = 0

contains

  ! It also fails if a call since the latest check has left an error.
  subroutine check(holds, claim)
    logical, intent(in) :: holds
    character(len=*), intent(in) :: claim
    if (holds .and. psb_errstatus_ok()) return
    failures = failures + 1
    write (psb_err_unit, "(a, i0, 2a)") "process ", iam, " finds it false that ", claim
    call psb_error()
  end subroutine check

  ! One error is on the stack, and it says `text`. With `code`, that is what `info` is.
  subroutine expect_error(info, text, code)
    integer, intent(in) :: info
    character(len=*), intent(in) :: text
    integer, intent(in), optional :: code
    character(len=psb_max_errmsg_len_), allocatable :: lines(:)
    character(len=1000) :: message
    call psb_errpop(lines)
    write (message, "(*(a))") lines
    call check(info /= 0 .and. index(message, text) > 0, "'"//trim(message)//"' says "//text)
    if (present(code)) call check(info == code, "the code is right for "//text)
  end subroutine expect_error

  ! `own` is worked out here, and not asked of the descriptor. With nl, a middle process owns none.
  subroutine share_out(way, desc, own)
    character(len=*), intent(in) :: way
    type(psb_desc_type), intent(out) :: desc
    integer(psb_lpk_), allocatable, intent(out) :: own(:)
    integer(psb_lpk_) :: every(N), i
    integer :: info
    every = [(i, i=1, N)]
    own = pack(every, mod(every, int(np, psb_lpk_)) == iam)
    select case (way)
    case ("nl")
      own = pack(every, merge(0, np - 1, every <= 7) == iam)
      call psb_cdall(ctxt, desc, info, nl=size(own))
    case ("vg")
      call psb_cdall(ctxt, desc, info, vg=mod(int(every), np))
    case ("vg from 1")
      call psb_cdall(ctxt, desc, info, vg=[mod(int(every), np) + 1, -5], mg=1_psb_lpk_*N, flag=1)
    case ("vl")
      own = own(size(own):1:-1)
      call psb_cdall(ctxt, desc, info, vl=own)
    case ("short vl")
      call psb_cdall(ctxt, desc, info, vl=[int(own), -5], nl=size(own))
    case default
      call psb_cdall(ctxt, desc, info, mg=1_psb_lpk_*N, parts=in_turn)
    end select
  end subroutine share_out

  subroutine in_turn(row, rows, processes, owners, sharers)
    integer(psb_lpk_), intent(in) :: row, rows
    integer(psb_ipk_), intent(in) :: processes
    ! allow(assumed-size)
    integer(psb_ipk_), intent(out) :: owners(*), sharers
    sharers = merge(1, 0, rows == N)
    owners(1) = mod(int(row), processes)
  end subroutine in_turn
end module support
