! Adds two vectors with a kernel whose source is in the program.
program vector_add
  use, intrinsic :: iso_fortran_env, only: real32
  use ambi
  implicit none (type, external)
  character(len=*), parameter :: source = &
      "__global__ void add(int n, const float *a, const float *b, float *total) {" // &
      "    int i = blockIdx.x * blockDim.x + threadIdx.x;" // &
      "    if (i < n) total[i] = a[i] + b[i];" // &
      "}"
  integer, parameter :: n = 10000
  type(ambi_context) :: context
  type(ambi_module) :: kernels
  type(ambi_kernel) :: add
  type(ambi_array) :: a, b, total
  real(real32), allocatable :: values(:)
  integer :: i

  call context%create()
  call kernels%from_source(context, source)
  add = kernels%kernel("add")

  call a%from_host(context, [(real(i, real32), i = 1, n)])
  call b%from_host(context, [(real(2 * i, real32), i = 1, n)])
  call total%create(context, AMBI_F32, n)
  call add%launch(ambi_cover(n, 256), n, a, b, total)
  call total%get(values)

  print "(a, i0, 2a)", "added ", n, " pairs on ", context%kind()
  call a%destroy()
  call b%destroy()
  call total%destroy()
  call kernels%destroy()
  call context%destroy()
  if (any(nint(values) /= [(3 * i, i = 1, n)])) error stop "wrong"
end program vector_add
