! Contexts, devices, copies between host and device, and the helpers for grids.
module environment
  use, intrinsic :: iso_c_binding, only: c_f_pointer
  use ambi_c, only: AMBI_COUNT_LAUNCHES, AMBI_COUNT_DOWNLOADS, AMBI_COUNT_UPLOADS, &
      ambi_array_count, ambi_context_count, ambi_context_index, ambi_context_info, &
      ambi_context_kind, ambi_device_info
  use ambi_psblas
  use ambi_psblas_text, only: from_c
  use assembly, only: diagonal
  use support, only: check, ctxt, expect_error, iam, np
  implicit none (type, external)
  private
  public :: test

contains

  subroutine test()
    call results_stay_on_the_device()
    call the_device_is_described()
    call some_processes_make_a_context()
    call other_types_are_combined()
    call grids_are_numbered()
  end subroutine test

  integer function copies(x)
    type(psb_d_vect_type), intent(in) :: x
    copies = int(100*ambi_array_count(x%handle(), AMBI_COUNT_UPLOADS) + &
        ambi_array_count(x%handle(), AMBI_COUNT_DOWNLOADS))
  end function copies

  subroutine results_stay_on_the_device()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a
    type(psb_d_vect_type) :: ones, b, x
    type(psb_dprec_type) :: prec
    integer(psb_epk_) :: launches(3)
    integer :: info, round
    call diagonal(desc, a)
    call ones%bld(spread(done, 1, desc%get_local_rows()))
    call psb_geasb(b, desc, info, scratch=.true., mold=psb_d_vect_gpu())
    call psb_geasb(x, desc, info, scratch=.true., mold=psb_d_vect_cuda())
    call prec%init(ctxt, "BJAC", info)
    call prec%build(a, desc, info)
    do round = 1, 3
      launches(round) = -ambi_context_count(ctxt%handle(), AMBI_COUNT_LAUNCHES)
      call psb_spmm(2*done, a, ones, dzero, b, desc, info)
      call x%zero()
      call psb_krylov("CG", a, prec, b, x, 1e-12_psb_dpk_, desc, info)
      call psb_geaxpby(done, ones, done, x, desc, info)
      launches(round) = launches(round) + ambi_context_count(ctxt%handle(), AMBI_COUNT_LAUNCHES)
    end do
    call psb_cuda_DeviceSync()
    if (from_c(ambi_context_kind(ctxt%handle())) /= "cpu") then
      call check(all([copies(ones), copies(b), copies(x)] == [100, 0, 0]), "one upload is all")
      call check(launches(2) < launches(1), "the preconditioner is set up once")
      call x%sync()
      call check(copies(x) == 1, "sync downloads")
      if (size(x%get_vect()) > 0) call check(copies(x) == 1, "and get_vect then does not")
    end if
    call check(all(abs(x%get_vect() - 3) < 1e-10_psb_dpk_), "x is 2 + 1")
  end subroutine results_stay_on_the_device

  subroutine the_device_is_described()
    type(ambi_device_info), pointer :: device
    integer :: devices, info
    call c_f_pointer(ambi_context_info(ctxt%handle()), device)
    call check(psb_cuda_getDevice() == ambi_context_index(ctxt%handle()), "the device is in use")
    call check(all([psb_cuda_WarpSize(), psb_cuda_MaxThreadsPerMP(), &
        psb_cuda_MaxRegistersPerBlock(), psb_cuda_MemoryClockRate(), psb_cuda_MemoryBusWidth(), &
        psb_cuda_MultiProcessors()] == [32, device%threads_per_multiprocessor, &
        device%registers_per_block, device%memory_clock_khz, device%memory_bus_bits, &
        device%multiprocessors]), "the properties are the device's")
    call check(psb_cuda_DeviceHasUVA() .eqv. device%unified_addressing == 1, "and so is UVA")
    call check(abs(psb_cuda_MemoryPeakBandwidth() - &
        2*(device%memory_clock_khz/1e3_psb_dpk_)*(device%memory_bus_bits/8)) < 2, "MB/s is right")
    call check(psb_cuda_DeviceName() /= "", "it has a name")
    devices = psb_cuda_getDeviceCount()
    call check(psb_cuda_setDevice(devices) /= 0, "one past the last device is refused")
    call check(psb_cuda_setDevice(devices - 1) == 0, "the last is taken")
    call check(psb_cuda_getDevice() == devices - 1, "and told")
    call psb_cuda_init(ctxt, merge(devices, 0, iam == 0))
    info = psb_get_errstatus()
    call expect_error(info, "psb_cuda_init")
    call psb_cuda_init(ctxt, device=0)
    call check(ambi_context_index(ctxt%handle()) == 0, "psb_cuda_init picks a device")
  end subroutine the_device_is_described

  ! All but the first, in reverse.
  subroutine some_processes_make_a_context()
    type(psb_ctxt_type) :: some, stale
    type(psb_desc_type) :: desc
    integer :: members, rank, processes, info, i
    members = max(1, np - 1)
    call psb_init(some, np=members, basectxt=ctxt, ids=[(np - i, i=1, members)])
    call psb_info(some, rank, processes)
    call check(rank == merge(-1, np - 1 - iam, iam == 0 .and. np > 1), "ids give the ranks")
    if (rank >= 0) then
      call psb_cdall(some, desc, info, nl=2)
      call check(desc%get_global_rows() == 2*members .and. processes == members, "np holds")
    end if
    stale = some
    call psb_exit(some, close=.false.)
    call psb_barrier(stale)
    info = psb_get_errstatus()
    call expect_error(info, "no open context")
    call psb_init(some, np=np + 1)
    info = psb_get_errstatus()
    call expect_error(info, "different processes")
    call check(psb_cuda_getDevice() >= 0, "the first context is current again")
  end subroutine some_processes_make_a_context

  subroutine other_types_are_combined()
    integer(psb_lpk_), parameter :: LARGE = 2_psb_lpk_**60
    integer(psb_lpk_) :: long
    integer, allocatable :: ranks(:)
    character(len=4) :: word, words(2)
    real(psb_dpk_) :: began
    logical :: flag
    integer :: info
    began = psb_wtime()
    long = LARGE + iam
    call psb_sum(ctxt, long)
    call check(long == np*LARGE + np*(np - 1)/2, "long integers are summed exactly")
    call psb_realloc(2, ranks, info, pad=iam)
    call psb_max(ctxt, ranks(1))
    call psb_min(ctxt, ranks(2:))
    call psb_realloc(3, ranks, info)
    call check(all(ranks == [np - 1, 0, 0]), "extremes are found, and outlast psb_realloc")
    word = merge("root", "else", iam == 0)
    words = word
    flag = iam == 0
    call psb_bcast(ctxt, word)
    call psb_bcast(ctxt, words)
    call psb_bcast(ctxt, flag)
    call check(all([word, words] == "root") .and. flag, "text and truth are broadcast")
    call psb_bcast(ctxt, flag, root=np)
    info = psb_get_errstatus()
    call expect_error(info, "the root is")
    call psb_barrier(ctxt)
    call check(psb_wtime() > began, "time passes")
  end subroutine other_types_are_combined

  subroutine grids_are_numbered()
    integer(psb_lpk_) :: long
    integer :: i, j, k, short, bounds(4)
    call ijk2idx(short, 2, 3, 4, 5, 6, 7)
    call check(short == 42 + 14 + 4, "the last coordinate runs fastest")
    call ijk2idx(long, 1999, 1999, 1999, 2000, 2000, 2000, base=0)
    call check(long == 7999999999_psb_lpk_, "long indices do not wrap")
    call idx2ijk(i, j, k, long - 2001, 2000, 2000, 2000, base=0)
    call check(all([i, j, k] == [1999, 1998, 1998]), "they give their points")
    call idx2ijk(i, j, 8, 2, 5)
    call ijk2idx(short, 2, 6, 2, 5)
    call check(all([i, j, short] == [2, 3, -1]), "planes are numbered too")
    call dist1Didx(bounds, 8, 3)
    call check(all(bounds == [1, 4, 7, 9]), "an axis is shared out")
  end subroutine grids_are_numbered
end module environment
