! A context is one device and the stream on which its work is queued.
module ambi_contexts
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_f_procpointer, c_funloc, c_int, &
      c_null_funptr, c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use ambi_c, only: ambi_context_agree, ambi_context_count, ambi_context_create, &
      ambi_context_destroy, ambi_context_index, ambi_context_info, ambi_context_kind, &
      ambi_context_processes, ambi_context_rank, ambi_context_set_progress, &
      ambi_context_set_stream, ambi_context_stream, ambi_context_synchronize, &
      c_device_info => ambi_device_info, c_progress => ambi_progress
  use ambi_devices, only: ambi_device_info, described
  use ambi_errors, only: conclude
  use ambi_objects, only: adopt, ambi_object, needed
  use ambi_text, only: c_text, from_c
  implicit none (type, external)
  private
  public :: ambi_context, ambi_progress

  abstract interface
    !> `done` of `total` entries are read, or iterations made. It must not call into the context.
    subroutine ambi_progress(stage, done, total, residual)
      import
      implicit none (type, external)
      integer, intent(in) :: stage
      integer(int64), intent(in) :: done, total
      real(real64), intent(in) :: residual
    end subroutine ambi_progress
  end interface

  type, extends(ambi_object) :: ambi_context
  contains
    procedure :: create
    procedure :: synchronize
    procedure :: kind => device_kind
    procedure :: index => device_index
    procedure :: info
    procedure :: count => counted
    procedure :: stream
    procedure :: set_stream
    procedure :: set_progress
    procedure :: rank => process_rank
    procedure :: processes
    procedure :: agree
  end type ambi_context

  character(len=*), parameter :: THIS = "the context"

contains

  !> `name` is "cuda", "cuda:1", "cpu", "sim" or "auto", the default. Options may follow it.
  subroutine create(self, name, stat, errmsg)
    class(ambi_context), intent(inout) :: self
    character(len=*), intent(in), optional :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    if (present(name)) then
      status = ambi_context_create(c_text(name), made)
    else
      status = ambi_context_create(context=made)
    end if
    call adopt(self, made, ambi_context_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine create

  !> Waits for all queued work, and reports a fault in any of it.
  subroutine synchronize(self, stat, errmsg)
    class(ambi_context), intent(in) :: self
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_context_synchronize(self%handle()), stat, errmsg)
  end subroutine synchronize

  function device_kind(self) result(name)
    class(ambi_context), intent(in) :: self
    character(len=:), allocatable :: name

    name = from_c(ambi_context_kind(needed(self, THIS)))
  end function device_kind

  pure integer function device_index(self)
    class(ambi_context), intent(in) :: self

    device_index = ambi_context_index(needed(self, THIS))
  end function device_index

  function info(self)
    class(ambi_context), intent(in) :: self
    type(ambi_device_info) :: info
    type(c_device_info), pointer :: given

    call c_f_pointer(ambi_context_info(needed(self, THIS)), given)
    info = described(given)
  end function info

  !> A total since the context was made, such as that of AMBI_COUNT_UPLOADS.
  pure integer(int64) function counted(self, counter)
    class(ambi_context), intent(in) :: self
    integer, intent(in) :: counter

    counted = ambi_context_count(needed(self, THIS), counter)
  end function counted

  !> The current stream: a cudaStream_t on cuda.
  pure type(c_ptr) function stream(self)
    class(ambi_context), intent(in) :: self

    stream = ambi_context_stream(needed(self, THIS))
  end function stream

  !> Queues later work on a cudaStream_t, or on an ambi_stream's `native()`.
  subroutine set_stream(self, native, stat, errmsg)
    class(ambi_context), intent(in) :: self
    type(c_ptr), intent(in) :: native
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_context_set_stream(self%handle(), native), stat, errmsg)
  end subroutine set_stream

  !> Has long calls report now and then. With no `progress` they stop that.
  subroutine set_progress(self, progress, stat, errmsg)
    class(ambi_context), intent(in) :: self
    procedure(ambi_progress), optional :: progress
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    if (present(progress)) then
      status = ambi_context_set_progress(self%handle(), c_funloc(relay_progress), &
          transfer(c_funloc(progress), c_null_ptr))
    else
      status = ambi_context_set_progress(self%handle(), c_null_funptr, c_null_ptr)
    end if
    call conclude(status, stat, errmsg)
  end subroutine set_progress

  recursive subroutine relay_progress(now, user) bind(c, name="")
    type(c_progress), intent(in) :: now
    type(c_ptr), value :: user
    procedure(ambi_progress), pointer :: progress

    call c_f_procpointer(transfer(user, c_null_funptr), progress)
    call progress(now%stage, now%done, now%total, now%residual)
  end subroutine relay_progress

  !> From 0, as in MPI.
  pure integer function process_rank(self)
    class(ambi_context), intent(in) :: self

    process_rank = ambi_context_rank(needed(self, THIS))
  end function process_rank

  pure integer function processes(self)
    class(ambi_context), intent(in) :: self

    processes = ambi_context_processes(needed(self, THIS))
  end function processes

  !> Collective. Fails on all processes if the `outcome` of any is a failure, with its message.
  subroutine agree(self, outcome, stat, errmsg)
    class(ambi_context), intent(in) :: self
    integer, value :: outcome
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_context_agree(self%handle(), outcome), stat, errmsg)
  end subroutine agree

end module ambi_contexts
