! The processes of a context, and the functions of transport.c by which they meet.
module ambi_psblas_transport
  use, intrinsic :: iso_c_binding, only: c_char, c_int, c_null_ptr, c_ptr
  implicit none (type, external)
  private
  public :: psb_ctxt_type, team, BY_SUM, BY_MAX, BY_MIN
  public :: ambi_psblas_start, ambi_psblas_split, ambi_psblas_open, ambi_psblas_reduce, &
      ambi_psblas_broadcast, ambi_psblas_leave, ambi_psblas_abort

  integer(c_int), parameter :: BY_SUM = 0, BY_MAX = 1, BY_MIN = 2

  ! Its few bytes outlive psb_exit, so that a stale copy of a context gets an error.
  type :: team
    integer(c_int) :: communicator = 0
    integer(c_int) :: rank = -1
    integer(c_int) :: processes = -1
    integer(c_int) :: wanted_device = -1
    logical :: has_ended = .false.
    type(c_ptr) :: context = c_null_ptr
  end type team

  type :: psb_ctxt_type
    type(team), pointer :: team => null()
  contains
    procedure :: handle
  end type psb_ctxt_type

  interface
    integer(c_int) function ambi_psblas_start(base, parent, rank, processes) bind(c)
      import :: c_int
      implicit none (type, external)
      integer(c_int), intent(in), optional :: base
      integer(c_int), intent(out) :: parent, rank, processes
    end function ambi_psblas_start

    integer(c_int) function ambi_psblas_split(parent, rank) bind(c)
      import :: c_int
      implicit none (type, external)
      integer(c_int), value :: parent, rank
    end function ambi_psblas_split

    integer(c_int) function ambi_psblas_open(communicator, device, context) bind(c)
      import :: c_char, c_int, c_ptr
      implicit none (type, external)
      integer(c_int), value :: communicator
      ! allow(assumed-size)
      character(kind=c_char), intent(in) :: device(*)
      type(c_ptr), intent(out) :: context
    end function ambi_psblas_open

    subroutine ambi_psblas_reduce(communicator, how, element, values, count) bind(c)
      import :: c_int, c_ptr
      implicit none (type, external)
      integer(c_int), value :: communicator, how, element, count
      type(c_ptr), value :: values
    end subroutine ambi_psblas_reduce

    subroutine ambi_psblas_broadcast(communicator, root, element, values, count) bind(c)
      import :: c_int, c_ptr
      implicit none (type, external)
      integer(c_int), value :: communicator, root, element, count
      type(c_ptr), value :: values
    end subroutine ambi_psblas_broadcast

    subroutine ambi_psblas_leave(communicator, ends_mpi) bind(c)
      import :: c_int
      implicit none (type, external)
      integer(c_int), value :: communicator, ends_mpi
    end subroutine ambi_psblas_leave

    subroutine ambi_psblas_abort(code) bind(c)
      import :: c_int
      implicit none (type, external)
      integer(c_int), value :: code
    end subroutine ambi_psblas_abort
  end interface

contains

  ! The ambi_context, for ambi_c. It is null unless this process is in an open context.
  pure type(c_ptr) function handle(ctxt)
    class(psb_ctxt_type), intent(in) :: ctxt
    handle = c_null_ptr
    if (associated(ctxt%team)) handle = ctxt%team%context
  end function handle
end module ambi_psblas_transport
