! Fortran's kernels, which ambi_add_kernels embeds, launched from Fortran and called as ordinary
! subroutines.
module embedded
  use ambi, only: ambi_image
  implicit none (type, external)
  private

  type(ambi_image), public, bind(c, name="fortran_kernels") :: image
end module embedded

program fortran_host
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use ambi
  use ambi_threads, only: ambi_run_as
  use checks, only: check, check_failure, context, errmsg, open_context, stat, verdict
  use embedded, only: image
  use kernels, only: add, arithmetic
  implicit none (type, external)
  type(ambi_module) :: compiled
  real :: total(2) = 0

  call open_context()
  call compiled%from_image(context, image)
  call add([1.0, 2.0], [3.0, 4.0], total)
  call check(nint(total(1)) == 4, "a kernel is an ordinary subroutine")
  call arithmetic_is_as_on_the_host()
  call a_failed_check_is_a_status()
  call compiled%from_source(context, "module empty; end module", name="empty.f90", stat=stat, &
      errmsg=errmsg)
  if (stat == AMBI_ERROR_SYSTEM .and. index(errmsg, "which is not there") > 0) then
    print "(2a)", "skipped the check of a source: ", trim(errmsg)
  else
    call check_failure(AMBI_ERROR_COMPILE, "empty.f90 has no kernel")
  end if
  call compiled%destroy()
  call context%destroy()
  call verdict()

contains

  subroutine arithmetic_is_as_on_the_host()
    integer, parameter :: n = 64
    integer :: i, p(n)
    real(real64) :: x(n), reals(38, n), errors(38, n)
    integer(int64) :: wholes(27, n)
    real(real64), allocatable :: device_reals(:, :)
    integer(int64), allocatable :: device_wholes(:, :)
    type(ambi_array) :: on_p, on_x, on_wholes, on_reals
    type(ambi_kernel) :: kernel

    p = [(int(modulo(i * 2654435761_int64, 2_int64**32) - 2_int64**31), i = 1, n)]
    x = [((i - 30) * 1.75_real64, i = 1, n)]
    wholes = 0
    reals = 0
    call on_p%from_host(context, p)
    call on_x%from_host(context, x)
    call on_wholes%from_host(context, wholes)
    call on_reals%from_host(context, reals)
    kernel = compiled%kernel("arithmetic")
    call kernel%launch(ambi_grid(2, n / 2), on_p, on_x, on_wholes, on_reals)
    call on_wholes%get(device_wholes)
    call on_reals%get(device_reals)
    do i = 1, n
      call ambi_run_as([i, 1, 1], [1, 1, 1], [n, 1, 1], [1, 1, 1])
      call arithmetic(p, x, wholes, reals)
    end do
    call check(all(device_wholes == wholes), "whole numbers are the host's")
    errors = abs(device_reals - reals) / (1 + abs(reals))
    call check(all(errors(:36, :) <= 1e-13_real64), "so are reals")
    call check(all(errors(37:, :) <= 5e-12_real64), "and Bessel functions, within CUDA's bound")
    call on_p%destroy()
    call on_x%destroy()
    call on_wholes%destroy()
    call on_reals%destroy()
  end subroutine arithmetic_is_as_on_the_host

  subroutine a_failed_check_is_a_status()
    type(ambi_array) :: values
    type(ambi_kernel) :: pick

    call values%from_host(context, [1.0, 2.0])
    pick = compiled%kernel("pick")
    call pick%launch(ambi_grid(2, 32), 7, values, values, stat=stat, errmsg=errmsg)
    if (stat == AMBI_OK) call context%synchronize(stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_CHECK, "'7' of dimension 1 of array 'values' above upper")
    call values%destroy()
  end subroutine a_failed_check_is_a_status
end program fortran_host
