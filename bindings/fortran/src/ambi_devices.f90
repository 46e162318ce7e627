! The devices of this machine. Their kinds are "cuda", "cpu" and "sim", and they are numbered from
! 0, as in "cuda:0".
module ambi_devices
  use, intrinsic :: iso_c_binding, only: c_int, c_loc
  use, intrinsic :: iso_fortran_env, only: int64
  use ambi_c, only: AMBI_OK, c_device_count => ambi_device_count, &
      c_device_describe => ambi_device_describe, c_device_get => ambi_device_get, &
      c_device_info => ambi_device_info, c_device_set => ambi_device_set
  use ambi_errors, only: conclude
  use ambi_text, only: c_text, from_c
  implicit none (type, external)
  private
  public :: ambi_device_info, ambi_device_count, ambi_device_describe, ambi_device_get
  public :: ambi_device_set, described

  !> What a device does not have, or the system does not tell, is 0.
  type :: ambi_device_info
    character(len=:), allocatable :: name
    character(len=:), allocatable :: instruction_set
    integer(int64) :: memory_bytes = 0
    integer(int64) :: peak_bandwidth_mb_per_s = 0
    integer :: compute_major = 0
    integer :: compute_minor = 0
    logical :: unified_addressing = .false.
    integer :: warp_size = 0
    integer :: multiprocessors = 0
    integer :: threads_per_multiprocessor = 0
    integer :: registers_per_block = 0
    integer :: memory_clock_khz = 0
    integer :: memory_bus_bits = 0
  end type ambi_device_info

  interface ambi_device_count
    module procedure device_count
  end interface ambi_device_count

  interface ambi_device_describe
    module procedure device_describe
  end interface ambi_device_describe

  interface ambi_device_get
    module procedure device_get
  end interface ambi_device_get

  interface ambi_device_set
    module procedure device_set
  end interface ambi_device_set

contains

  !> With no GPU or no driver it is 0, and no error.
  integer function device_count(kind, stat, errmsg) result(count)
    character(len=*), intent(in) :: kind
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    count = 0
    call conclude(c_device_count(c_text(kind), count), stat, errmsg)
  end function device_count

  !> Describes a device without opening it, or fails with the reason why it cannot be used.
  function device_describe(kind, index, stat, errmsg) result(info)
    character(len=*), intent(in) :: kind
    integer, intent(in) :: index
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(ambi_device_info) :: info
    type(c_device_info) :: given
    integer(c_int) :: status

    status = c_device_describe(c_text(kind), index, given)
    if (status == AMBI_OK) info = described(given)
    call conclude(status, stat, errmsg)
  end function device_describe

  !> The device that this thread's later contexts get when they name no index.
  integer function device_get(kind, stat, errmsg) result(index)
    character(len=*), intent(in) :: kind
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    index = 0
    call conclude(c_device_get(c_text(kind), index), stat, errmsg)
  end function device_get

  subroutine device_set(kind, index, stat, errmsg)
    character(len=*), intent(in) :: kind
    integer, intent(in) :: index
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(c_device_set(c_text(kind), index), stat, errmsg)
  end subroutine device_set

  function described(given) result(info)
    type(c_device_info), intent(in), target :: given
    type(ambi_device_info) :: info

    info%name = from_c(c_loc(given%name))
    info%instruction_set = from_c(c_loc(given%instruction_set))
    info%memory_bytes = given%memory_bytes
    info%peak_bandwidth_mb_per_s = given%peak_bandwidth_mb_per_s
    info%compute_major = given%compute_major
    info%compute_minor = given%compute_minor
    info%unified_addressing = given%unified_addressing /= 0
    info%warp_size = given%warp_size
    info%multiprocessors = given%multiprocessors
    info%threads_per_multiprocessor = given%threads_per_multiprocessor
    info%registers_per_block = given%registers_per_block
    info%memory_clock_khz = given%memory_clock_khz
    info%memory_bus_bits = given%memory_bus_bits
  end function described

end module ambi_devices
