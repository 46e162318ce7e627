! A string sags under a load. A kernel makes the right-hand side on the device, and the solve takes
! it from there. The argument is the path of load.cu, unless that is in the working folder.
program kernel_then_solve
  use, intrinsic :: iso_fortran_env, only: real64
  use ambi
  implicit none (type, external)
  integer, parameter :: n = 300
  real(real64), parameter :: g = 9.81_real64
  character(len=4096) :: path
  type(ambi_context) :: context
  type(ambi_builder) :: builder
  type(ambi_matrix) :: a
  type(ambi_array) :: b, x
  type(ambi_module) :: kernels
  type(ambi_kernel) :: load
  type(ambi_solver) :: solver
  real(real64) :: sag(n), exact(n)
  integer :: i, copies

  path = "load.cu"
  if (command_argument_count() > 0) call get_command_argument(1, path)

  call context%create()
  call builder%create(context, AMBI_F64, n, n)
  do i = 1, n
    call builder%add(i, i, 2)
    if (i > 1) call builder%add(i, i - 1, -1)
    if (i < n) call builder%add(i, i + 1, -1)
  end do
  call builder%assemble(a)

  call b%create(context, AMBI_F64, n)
  call x%create(context, AMBI_F64, n)
  call kernels%load(context, path)
  load = kernels%kernel("load")
  call load%launch(ambi_cover(n, 256), n, g, b)

  call solver%create(a, "rtol=1e-9")
  call solver%solve(b, x)
  sag = x

  copies = int(b%count(AMBI_COUNT_UPLOADS) + b%count(AMBI_COUNT_DOWNLOADS))
  exact = [(g * i * ((n + 1)**2 - i**2) / (6 * n), i = 1, n)]
  print "(a, es12.5, 3a, i0, a)", "the deepest sag is", maxval(sag), " on ", context%kind(), &
      "; b was copied ", copies, " times"

  call solver%destroy()
  call kernels%destroy()
  call x%destroy()
  call b%destroy()
  call a%destroy()
  call builder%destroy()
  call context%destroy()
  if (copies /= 0 .or. .not. norm2(sag - exact) < 1e-7_real64 * norm2(exact)) error stop "wrong"
end program kernel_then_solve
