! Contexts: their beginning and end, their device, and what their processes do together.
module ambi_psblas_environment
  use, intrinsic :: iso_c_binding, only: c_associated, c_int, c_loc, c_null_char, c_ptr
  use ambi_c, only: AMBI_I32, AMBI_OK, AMBI_U8, ambi_context_destroy, ambi_context_index, &
      ambi_context_kind, ambi_context_synchronize
  use ambi_psblas_constants, only: psb_dpk_, psb_epk_, psb_err_context_error_, &
      psb_err_iarg_invalid_value_, psb_ipk_, psb_mpk_, psb_root_
  use ambi_psblas_errors, only: conclude, refuse
  use ambi_psblas_text, only: decimal, from_c, or_else
  use ambi_psblas_transport, only: BY_MAX, ambi_psblas_broadcast, ambi_psblas_leave, &
      ambi_psblas_open, ambi_psblas_reduce, ambi_psblas_split, ambi_psblas_start, psb_ctxt_type, &
      team
  implicit none (type, external)
  private
  public :: psb_init, psb_info, psb_exit, psb_barrier, psb_wtime, psb_get_mpi_comm, psb_bcast
  public :: check_context, check_root, current_context, make_current, follow_device, on_any, &
      reduce, broadcast

  interface psb_bcast
    module procedure broadcast_text, broadcast_logical
  end interface psb_bcast

  ! Those that are open, for the calls that name none. The last is the current one.
  type(psb_ctxt_type), allocatable :: contexts(:)

contains

  subroutine psb_init(ctxt, np, basectxt, ids, extcomm)
    type(psb_ctxt_type), intent(out) :: ctxt
    integer(psb_ipk_), intent(in), optional :: np, ids(:)
    type(psb_ctxt_type), intent(in), optional :: basectxt
    integer(psb_mpk_), intent(in), optional :: extcomm
    integer(c_int) :: parent, rank, processes
    integer :: status
    if (present(basectxt)) then
      status = check_context(basectxt)
      if (status == AMBI_OK) then
        parent = basectxt%team%communicator
        call psb_info(basectxt, rank, processes)
      end if
    else
      status = ambi_psblas_start(extcomm, parent, rank, processes)
    end if
    if (status == AMBI_OK .and. present(np)) status = select_members(rank, processes, np, ids)
    if (status == AMBI_OK) then
      allocate (ctxt%team, source=team(ambi_psblas_split(parent, rank), rank, processes))
      if (rank >= 0) status = open_device(ctxt%team, "auto")
      if (c_associated(ctxt%handle())) call make_current(ctxt)
    end if
    call conclude(status, "psb_init")
  end subroutine psb_init

  ! Turns a rank among `processes` into one among the np chosen, or -1.
  integer function select_members(rank, processes, np, ids) result(status)
    integer(c_int), intent(inout) :: rank, processes
    integer, intent(in) :: np
    integer, intent(in), optional :: ids(:)
    integer :: ranks(0:processes - 1), i, id
    status = AMBI_OK
    ranks = -1
    do i = 1, min(np, processes)
      id = i - 1
      if (present(ids)) then
        if (i > size(ids)) exit
        id = ids(i)
      end if
      if (id >= 0 .and. id < processes) ranks(id) = i - 1
    end do
    if (np < 1 .or. count(ranks >= 0) /= np) then
      status = refuse(psb_err_context_error_, "np and ids do not name "//decimal(np)// &
          " different processes of the "//decimal(processes)//" that there are")
    end if
    rank = ranks(rank)
    processes = np
  end function select_members

  integer function open_device(members, name) result(status)
    type(team), intent(inout) :: members
    character(len=*), intent(in) :: name
    type(c_ptr) :: context
    status = ambi_psblas_open(members%communicator, name//c_null_char, context)
    if (status /= AMBI_OK) return
    call ambi_context_destroy(members%context)
    members%context = context
    members%wanted_device = ambi_context_index(context)
  end function open_device

  ! Collective. Moves the context to the devices that its processes now want, keeping the options in
  ! AMBI_DEVICE. Objects that were made before stay where they are.
  integer function follow_device(ctxt) result(status)
    type(psb_ctxt_type), intent(in) :: ctxt
    character(len=1024) :: setting
    status = check_context(ctxt)
    if (status /= AMBI_OK) return
    if (.not. on_any(ctxt, ctxt%team%wanted_device /= ambi_context_index(ctxt%handle()))) return
    call get_environment_variable("AMBI_DEVICE", setting)
    setting = adjustl(setting)
    status = open_device(ctxt%team, from_c(ambi_context_kind(ctxt%handle()))//":"// &
        decimal(ctxt%team%wanted_device)//trim(setting(max(1, index(setting, " ")):)))
  end function follow_device

  subroutine psb_exit(ctxt, close)
    type(psb_ctxt_type), intent(in) :: ctxt
    logical, intent(in), optional :: close
    if (.not. associated(ctxt%team)) return
    if (ctxt%team%has_ended) return
    call forget(ctxt)
    call ambi_context_destroy(ctxt%team%context)
    call ambi_psblas_leave(ctxt%team%communicator, merge(1, 0, or_else(close, .true.)))
    ctxt%team = team(has_ended=.true.)
  end subroutine psb_exit

  subroutine forget(ctxt)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer :: i
    if (.not. allocated(contexts)) allocate (contexts(0))
    contexts = pack(contexts, &
        [(.not. associated(contexts(i)%team, ctxt%team), i=1, size(contexts))])
  end subroutine forget

  subroutine make_current(ctxt)
    type(psb_ctxt_type), intent(in) :: ctxt
    call forget(ctxt)
    contexts = [contexts, ctxt]
  end subroutine make_current

  type(psb_ctxt_type) function current_context() result(ctxt)
    ctxt = psb_ctxt_type()
    if (.not. allocated(contexts)) return
    if (size(contexts) > 0) ctxt = contexts(size(contexts))
  end function current_context

  integer function check_context(ctxt) result(status)
    type(psb_ctxt_type), intent(in) :: ctxt
    status = AMBI_OK
    if (.not. c_associated(ctxt%handle())) then
      status = refuse(psb_err_context_error_, "this process is in no open context; see psb_init")
    end if
  end function check_context

  ! A root of -1, for all processes, is allowed if `lowest` is that.
  integer function check_root(ctxt, root, lowest) result(status)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer, intent(in) :: root, lowest
    status = check_context(ctxt)
    if (status /= AMBI_OK) return
    if (root < lowest .or. root >= ctxt%team%processes) then
      status = refuse(psb_err_iarg_invalid_value_, "the root is "//decimal(root)// &
          ", and the processes are 0 to "//decimal(ctxt%team%processes - 1))
    end if
  end function check_root

  subroutine psb_info(ctxt, iam, np)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer(psb_ipk_), intent(out) :: iam, np
    iam = -1
    np = -1
    if (associated(ctxt%team)) np = ctxt%team%processes
    if (c_associated(ctxt%handle())) iam = ctxt%team%rank
  end subroutine psb_info

  integer(psb_mpk_) function psb_get_mpi_comm(ctxt) result(communicator)
    type(psb_ctxt_type), intent(in) :: ctxt
    communicator = -1
    call conclude(check_context(ctxt), "psb_get_mpi_comm")
    if (associated(ctxt%team)) communicator = ctxt%team%communicator
  end function psb_get_mpi_comm

  ! It also waits for the device, so that the time between two barriers is that of the work.
  subroutine psb_barrier(ctxt)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer, target :: status, token
    status = check_context(ctxt)
    if (status == AMBI_OK) then
      status = ambi_context_synchronize(ctxt%handle())
      token = 0
      call ambi_psblas_reduce(ctxt%team%communicator, BY_MAX, AMBI_I32, c_loc(token), 1)
    end if
    call conclude(status, "psb_barrier")
  end subroutine psb_barrier

  real(psb_dpk_) function psb_wtime() result(seconds)
    integer(psb_epk_) :: ticks, rate
    call system_clock(ticks, rate)
    seconds = real(ticks, psb_dpk_)/real(rate, psb_dpk_)
  end function psb_wtime

  ! Collective, in an open context.
  logical function on_any(ctxt, holds)
    type(psb_ctxt_type), intent(in) :: ctxt
    logical, intent(in) :: holds
    integer(c_int), target :: votes
    votes = merge(1, 0, holds)
    call ambi_psblas_reduce(ctxt%team%communicator, BY_MAX, AMBI_I32, c_loc(votes), 1)
    on_any = votes > 0
  end function on_any

  ! All processes get the result, whichever is the root.
  subroutine reduce(routine, ctxt, how, element, values, count, root)
    character(len=*), intent(in) :: routine
    type(psb_ctxt_type), intent(in) :: ctxt
    integer(c_int), intent(in) :: how, element, count
    type(c_ptr), intent(in) :: values
    integer, intent(in), optional :: root
    integer :: status
    status = check_root(ctxt, or_else(root, -1), lowest=-1)
    if (status == AMBI_OK) then
      call ambi_psblas_reduce(ctxt%team%communicator, how, element, values, count)
    end if
    call conclude(status, routine)
  end subroutine reduce

  subroutine broadcast(ctxt, element, values, count, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer(c_int), intent(in) :: element, count
    type(c_ptr), intent(in) :: values
    integer, intent(in), optional :: root
    integer :: status, from
    from = or_else(root, psb_root_)
    status = check_root(ctxt, from, lowest=0)
    if (status == AMBI_OK) then
      call ambi_psblas_broadcast(ctxt%team%communicator, from, element, values, count)
    end if
    call conclude(status, "psb_bcast")
  end subroutine broadcast

  subroutine broadcast_text(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    character(len=*), intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (len(dat)*size(dat) > 0) call broadcast(ctxt, AMBI_U8, c_loc(dat), len(dat)*size(dat), root)
  end subroutine broadcast_text

  subroutine broadcast_logical(ctxt, dat, root)
    type(psb_ctxt_type), intent(in) :: ctxt
    logical, intent(inout), contiguous, target :: dat(..)
    integer(psb_mpk_), intent(in), optional :: root
    if (size(dat) == 0) return
    call broadcast(ctxt, AMBI_U8, c_loc(dat), storage_size(dat)/8*size(dat), root)
  end subroutine broadcast_logical
end module ambi_psblas_environment
