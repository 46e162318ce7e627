! Raw memory, as with cudaMalloc and cudaMemcpy: addresses are type(c_ptr), sizes are in bytes, and
! nothing tracks what it holds.
module ambi_raw_memory
  use, intrinsic :: iso_c_binding, only: c_int, c_null_ptr, c_ptr
  use ambi_c, only: AMBI_OK, c_memory_allocate => ambi_memory_allocate, &
      c_memory_copy => ambi_memory_copy, c_memory_free => ambi_memory_free, &
      c_memory_queue_copy => ambi_memory_queue_copy, c_memory_queue_set => ambi_memory_queue_set, &
      c_memory_set => ambi_memory_set, c_memory_trim => ambi_memory_trim
  use ambi_contexts, only: ambi_context
  use ambi_errors, only: conclude
  use ambi_numbers, only: whole
  use ambi_streams, only: ambi_stream, find_stream
  implicit none (type, external)
  private
  public :: ambi_memory_allocate, ambi_memory_free, ambi_memory_trim, ambi_memory_copy
  public :: ambi_memory_set, ambi_memory_queue_copy, ambi_memory_queue_set

  interface ambi_memory_allocate
    module procedure memory_allocate
  end interface ambi_memory_allocate

  interface ambi_memory_free
    module procedure memory_free
  end interface ambi_memory_free

  interface ambi_memory_trim
    module procedure memory_trim
  end interface ambi_memory_trim

  interface ambi_memory_copy
    module procedure memory_copy
  end interface ambi_memory_copy

  interface ambi_memory_set
    module procedure memory_set
  end interface ambi_memory_set

  interface ambi_memory_queue_copy
    module procedure memory_queue_copy
  end interface ambi_memory_queue_copy

  interface ambi_memory_queue_set
    module procedure memory_queue_set
  end interface ambi_memory_queue_set

contains

  !> `kind` is AMBI_MEMORY_DEVICE, _PINNED or _UNIFIED. The memory is not cleared.
  subroutine memory_allocate(context, kind, bytes, address, stat, errmsg)
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: kind
    class(*), intent(in) :: bytes
    type(c_ptr), intent(out) :: address
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    address = c_null_ptr
    call conclude(c_memory_allocate(context%handle(), kind, whole(bytes), address), stat, errmsg)
  end subroutine memory_allocate

  !> The address becomes NULL, and freeing that does nothing.
  subroutine memory_free(context, address, stat, errmsg)
    type(ambi_context), intent(in) :: context
    type(c_ptr), intent(inout) :: address
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    status = c_memory_free(context%handle(), address)
    if (status == AMBI_OK) address = c_null_ptr
    call conclude(status, stat, errmsg)
  end subroutine memory_free

  !> Returns to the system the freed memory that the context keeps for reuse.
  subroutine memory_trim(context, stat, errmsg)
    type(ambi_context), intent(in) :: context
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(c_memory_trim(context%handle()), stat, errmsg)
  end subroutine memory_trim

  subroutine memory_copy(context, direction, to, from, bytes, stat, errmsg)
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: direction
    type(c_ptr), value :: to, from
    class(*), intent(in) :: bytes
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(c_memory_copy(context%handle(), direction, to, from, whole(bytes)), stat, errmsg)
  end subroutine memory_copy

  subroutine memory_set(context, to, byte, bytes, stat, errmsg)
    type(ambi_context), intent(in) :: context
    type(c_ptr), value :: to
    integer, intent(in) :: byte
    class(*), intent(in) :: bytes
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(c_memory_set(context%handle(), to, byte, whole(bytes)), stat, errmsg)
  end subroutine memory_set

  !> Leave its host memory alone until you have waited for it.
  subroutine memory_queue_copy(context, direction, to, from, bytes, stream, stat, errmsg)
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: direction
    type(c_ptr), value :: to, from
    class(*), intent(in) :: bytes
    type(ambi_stream), intent(in), optional :: stream
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: queue
    integer(c_int) :: status

    call find_stream(stream, queue, status)
    if (status == AMBI_OK) then
      status = c_memory_queue_copy(context%handle(), direction, to, from, whole(bytes), queue)
    end if
    call conclude(status, stat, errmsg)
  end subroutine memory_queue_copy

  subroutine memory_queue_set(context, to, byte, bytes, stream, stat, errmsg)
    type(ambi_context), intent(in) :: context
    type(c_ptr), value :: to
    integer, intent(in) :: byte
    class(*), intent(in) :: bytes
    type(ambi_stream), intent(in), optional :: stream
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: queue
    integer(c_int) :: status

    call find_stream(stream, queue, status)
    if (status == AMBI_OK) then
      status = c_memory_queue_set(context%handle(), to, byte, whole(bytes), queue)
    end if
    call conclude(status, stat, errmsg)
  end subroutine memory_queue_set

end module ambi_raw_memory
