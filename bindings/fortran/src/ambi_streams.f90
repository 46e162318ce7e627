! Streams, whose work may overlap; events, which order and time it; and recordings, which replay it.
! Where `stream` is left out, it is the context's.
module ambi_streams
  use, intrinsic :: iso_c_binding, only: c_int, c_ptr
  use, intrinsic :: iso_fortran_env, only: real64
  use ambi_c, only: AMBI_OK, ambi_event_create, ambi_event_destroy, ambi_event_query, &
      ambi_event_record, ambi_event_seconds, ambi_event_synchronize, ambi_recording_begin, &
      ambi_recording_destroy, ambi_recording_end, ambi_recording_replay, ambi_stream_create, &
      ambi_stream_destroy, ambi_stream_handle, ambi_stream_synchronize, ambi_stream_wait_event
  use ambi_contexts, only: ambi_context
  use ambi_errors, only: conclude
  use ambi_numbers, only: NOT_A_NUMBER
  use ambi_objects, only: adopt, ambi_object, needed, optional_handle
  implicit none (type, external)
  private
  public :: ambi_stream, ambi_event, ambi_recording, find_stream

  type, extends(ambi_object) :: ambi_stream
  contains
    procedure :: create => create_stream
    procedure :: synchronize => synchronize_stream
    procedure :: native
  end type ambi_stream

  type, extends(ambi_object) :: ambi_event
  contains
    procedure :: create => create_event
    procedure :: record
    procedure :: hold_back
    procedure :: synchronize => synchronize_event
    procedure :: has_happened
    procedure :: seconds_since
  end type ambi_event

  type, extends(ambi_object) :: ambi_recording
  contains
    procedure, nopass :: begin
    procedure :: end => finish
    procedure :: replay
  end type ambi_recording

contains

  subroutine create_stream(self, context, stat, errmsg)
    class(ambi_stream), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_stream_create(context%handle(), made)
    call adopt(self, made, ambi_stream_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine create_stream

  subroutine synchronize_stream(self, stat, errmsg)
    class(ambi_stream), intent(in) :: self
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_stream_synchronize(self%handle()), stat, errmsg)
  end subroutine synchronize_stream

  !> A cudaStream_t on cuda. On every device, a context's `set_stream` takes it.
  pure type(c_ptr) function native(self)
    class(ambi_stream), intent(in) :: self

    native = ambi_stream_handle(needed(self, "the stream"))
  end function native

  subroutine create_event(self, context, stat, errmsg)
    class(ambi_event), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_event_create(context%handle(), made)
    call adopt(self, made, ambi_event_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine create_event

  !> The event happens when the work queued so far on `stream` is done.
  subroutine record(self, stream, stat, errmsg)
    class(ambi_event), intent(in) :: self
    type(ambi_stream), intent(in), optional :: stream
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: queue
    integer(c_int) :: status

    call find_stream(stream, queue, status)
    if (status == AMBI_OK) status = ambi_event_record(self%handle(), queue)
    call conclude(status, stat, errmsg)
  end subroutine record

  !> Later work on `stream` waits for the event. The host does not.
  subroutine hold_back(self, stream, stat, errmsg)
    class(ambi_event), intent(in) :: self
    type(ambi_stream), intent(in), optional :: stream
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: queue
    integer(c_int) :: status

    call find_stream(stream, queue, status)
    if (status == AMBI_OK) status = ambi_stream_wait_event(queue, self%handle())
    call conclude(status, stat, errmsg)
  end subroutine hold_back

  subroutine synchronize_event(self, stat, errmsg)
    class(ambi_event), intent(in) :: self
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_event_synchronize(self%handle()), stat, errmsg)
  end subroutine synchronize_event

  !> It does not wait.
  logical function has_happened(self, stat, errmsg)
    class(ambi_event), intent(in) :: self
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: happened

    happened = 0
    call conclude(ambi_event_query(self%handle(), happened), stat, errmsg)
    has_happened = happened /= 0
  end function has_happened

  !> It waits for both events.
  real(real64) function seconds_since(self, earlier, stat, errmsg) result(seconds)
    class(ambi_event), intent(in) :: self
    type(ambi_event), intent(in) :: earlier
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    seconds = NOT_A_NUMBER
    call conclude(ambi_event_seconds(earlier%handle(), self%handle(), seconds), stat, errmsg)
  end function seconds_since

  !> Until `end`, the context's launches, products and vector updates are noted, and not run.
  subroutine begin(context, stat, errmsg)
    type(ambi_context), intent(in) :: context
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_recording_begin(context%handle()), stat, errmsg)
  end subroutine begin

  subroutine finish(self, context, stat, errmsg)
    class(ambi_recording), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_recording_end(context%handle(), made)
    call adopt(self, made, ambi_recording_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine finish

  subroutine replay(self, stream, stat, errmsg)
    class(ambi_recording), intent(in) :: self
    type(ambi_stream), intent(in), optional :: stream
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: queue
    integer(c_int) :: status

    call find_stream(stream, queue, status)
    if (status == AMBI_OK) status = ambi_recording_replay(self%handle(), queue)
    call conclude(status, stat, errmsg)
  end subroutine replay

  subroutine find_stream(stream, queue, status)
    type(ambi_stream), intent(in), optional :: stream
    type(c_ptr), intent(out) :: queue
    integer(c_int), intent(out) :: status

    status = AMBI_OK
    call optional_handle(stream, "the stream", queue, status)
  end subroutine find_stream

end module ambi_streams
