! The psb_cuda_ routines. They act on the current context's device, of whichever kind that is.
module ambi_psblas_cuda
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_int, c_loc, c_null_char
  use ambi_c, only: AMBI_OK, ambi_context_index, ambi_context_info, ambi_context_kind, &
      ambi_context_synchronize, ambi_device_count, ambi_device_describe, ambi_device_info
  use ambi_psblas_constants, only: psb_dpk_, psb_ipk_
  use ambi_psblas_environment, only: check_context, current_context, follow_device, make_current
  use ambi_psblas_errors, only: agreed, conclude
  use ambi_psblas_text, only: from_c
  use ambi_psblas_transport, only: psb_ctxt_type
  implicit none (type, external)
  private
  public :: psb_cuda_init, psb_cuda_exit, psb_cuda_DeviceSync, psb_cuda_getDeviceCount, &
      psb_cuda_getDevice, psb_cuda_setDevice, psb_cuda_DeviceName, psb_cuda_DeviceHasUVA, &
      psb_cuda_WarpSize, psb_cuda_MultiProcessors, psb_cuda_MaxThreadsPerMP, &
      psb_cuda_MaxRegistersPerBlock, psb_cuda_MemoryClockRate, psb_cuda_MemoryBusWidth, &
      psb_cuda_MemoryPeakBandwidth

  type(ambi_device_info), parameter :: NO_DEVICE = &
      ambi_device_info(c_null_char, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, c_null_char, 0)

contains

  subroutine psb_cuda_init(ctxt, device)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer(psb_ipk_), intent(in), optional :: device
    integer :: status
    status = check_context(ctxt)
    if (status == AMBI_OK) call make_current(ctxt)
    if (status == AMBI_OK .and. present(device)) status = want(ctxt, device)
    status = agreed(ctxt%handle(), status)
    if (status == AMBI_OK) status = follow_device(ctxt)
    call conclude(status, "psb_cuda_init")
  end subroutine psb_cuda_init

  ! The device stays open until psb_exit, which may also come first.
  subroutine psb_cuda_exit(ctxt)
    type(psb_ctxt_type), intent(in), optional :: ctxt
    type(psb_ctxt_type) :: ending
    ending = current_context()
    if (present(ctxt)) ending = ctxt
    if (check_context(ending) /= AMBI_OK) return
    call conclude(ambi_context_synchronize(ending%handle()), "psb_cuda_exit")
  end subroutine psb_cuda_exit

  subroutine psb_cuda_DeviceSync()
    type(psb_ctxt_type) :: ctxt
    integer :: status
    ctxt = current_context()
    status = check_context(ctxt)
    if (status == AMBI_OK) status = ambi_context_synchronize(ctxt%handle())
    call conclude(status, "psb_cuda_DeviceSync")
  end subroutine psb_cuda_DeviceSync

  function kind_of(ctxt) result(name)
    type(psb_ctxt_type), intent(in) :: ctxt
    character(len=:), allocatable :: name
    name = from_c(ambi_context_kind(ctxt%handle()))//c_null_char
  end function kind_of

  integer function want(ctxt, device) result(status)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer, intent(in) :: device
    type(ambi_device_info) :: info
    status = check_context(ctxt)
    if (status == AMBI_OK) status = ambi_device_describe(kind_of(ctxt), device, info)
    if (status == AMBI_OK) ctxt%team%wanted_device = device
  end function want

  ! One process may call it alone, so it takes hold at the next psb_cdall or psb_cuda_init. As in
  ! CUDA, a failure only sets the result.
  integer(psb_ipk_) function psb_cuda_setDevice(dev) result(info)
    integer(psb_ipk_), intent(in) :: dev
    info = want(current_context(), dev)
  end function psb_cuda_setDevice

  integer(psb_ipk_) function psb_cuda_getDevice() result(device)
    type(psb_ctxt_type) :: ctxt
    ctxt = current_context()
    device = -1
    if (associated(ctxt%team)) device = ctxt%team%wanted_device
    call conclude(check_context(ctxt), "psb_cuda_getDevice")
  end function psb_cuda_getDevice

  ! Before psb_init, it counts the GPUs.
  integer(psb_ipk_) function psb_cuda_getDeviceCount() result(devices)
    type(psb_ctxt_type) :: ctxt
    character(len=:), allocatable :: name
    integer(c_int) :: status
    ctxt = current_context()
    name = "cuda"//c_null_char
    if (associated(ctxt%team)) name = kind_of(ctxt)
    devices = 0
    status = ambi_device_count(name, devices)
    call conclude(status, "psb_cuda_getDeviceCount")
  end function psb_cuda_getDeviceCount

  type(ambi_device_info) function described(routine) result(info)
    character(len=*), intent(in) :: routine
    type(psb_ctxt_type) :: ctxt
    type(ambi_device_info), pointer :: in_use
    integer :: status
    ctxt = current_context()
    info = NO_DEVICE
    status = check_context(ctxt)
    if (status /= AMBI_OK) then
      continue
    else if (ctxt%team%wanted_device == ambi_context_index(ctxt%handle())) then
      call c_f_pointer(ambi_context_info(ctxt%handle()), in_use)
      info = in_use
    else
      status = ambi_device_describe(kind_of(ctxt), ctxt%team%wanted_device, info)
    end if
    call conclude(status, routine)
  end function described

  character(len=256) function psb_cuda_DeviceName() result(name)
    type(ambi_device_info), target :: info
    info = described("psb_cuda_DeviceName")
    name = from_c(c_loc(info%name))
  end function psb_cuda_DeviceName

  logical function psb_cuda_DeviceHasUVA() result(has)
    type(ambi_device_info) :: info
    info = described("psb_cuda_DeviceHasUVA")
    has = info%unified_addressing /= 0
  end function psb_cuda_DeviceHasUVA

  integer(psb_ipk_) function psb_cuda_WarpSize() result(threads)
    type(ambi_device_info) :: info
    info = described("psb_cuda_WarpSize")
    threads = info%warp_size
  end function psb_cuda_WarpSize

  integer(psb_ipk_) function psb_cuda_MultiProcessors() result(number)
    type(ambi_device_info) :: info
    info = described("psb_cuda_MultiProcessors")
    number = info%multiprocessors
  end function psb_cuda_MultiProcessors

  integer(psb_ipk_) function psb_cuda_MaxThreadsPerMP() result(threads)
    type(ambi_device_info) :: info
    info = described("psb_cuda_MaxThreadsPerMP")
    threads = info%threads_per_multiprocessor
  end function psb_cuda_MaxThreadsPerMP

  integer(psb_ipk_) function psb_cuda_MaxRegistersPerBlock() result(registers)
    type(ambi_device_info) :: info
    info = described("psb_cuda_MaxRegistersPerBlock")
    registers = info%registers_per_block
  end function psb_cuda_MaxRegistersPerBlock

  integer(psb_ipk_) function psb_cuda_MemoryClockRate() result(kilohertz)
    type(ambi_device_info) :: info
    info = described("psb_cuda_MemoryClockRate")
    kilohertz = info%memory_clock_khz
  end function psb_cuda_MemoryClockRate

  integer(psb_ipk_) function psb_cuda_MemoryBusWidth() result(bits)
    type(ambi_device_info) :: info
    info = described("psb_cuda_MemoryBusWidth")
    bits = info%memory_bus_bits
  end function psb_cuda_MemoryBusWidth

  real(psb_dpk_) function psb_cuda_MemoryPeakBandwidth() result(megabytes_a_second)
    type(ambi_device_info) :: info
    info = described("psb_cuda_MemoryPeakBandwidth")
    megabytes_a_second = real(info%peak_bandwidth_mb_per_s, psb_dpk_)
  end function psb_cuda_MemoryPeakBandwidth
end module ambi_psblas_cuda
