! Solves -u'' = 2 on (0, 1), with u = 0 at both ends, on any number of MPI's processes.
program processes
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use mpi_f08, only: MPI_COMM_WORLD, MPI_Finalize, MPI_Init
  use ambi
  use ambi_mpi, only: ambi_mpi_create
  implicit none (type, external)
  integer, parameter :: n = 500
  real(real64), parameter :: h = 1.0_real64 / (n + 1)
  type(ambi_context) :: context
  type(ambi_descriptor) :: rows
  type(ambi_builder) :: builder
  type(ambi_matrix) :: a
  type(ambi_array) :: b, u
  type(ambi_solver) :: solver
  real(real64) :: largest
  integer(int64) :: i, k

  call MPI_Init()
  call ambi_mpi_create(context, MPI_COMM_WORLD)
  call rows%from_blocks(context, n)
  call builder%create(context, AMBI_F64, rows, rows)
  do k = 1, rows%owned()
    i = rows%to_global(k)
    call builder%add(i, i, 2)
    if (i > 1) call builder%add(i, i - 1, -1)
    if (i < n) call builder%add(i, i + 1, -1)
  end do
  call builder%assemble(a)

  call b%create(context, AMBI_F64, rows%owned())
  call u%create(context, AMBI_F64, rows%owned())
  b = 2 * h**2
  call solver%create(a)
  call solver%solve(b, u)
  largest = ambi_norm(u, AMBI_NORM_MAX, over=rows)

  if (context%rank() == 0) then
    print "(a, f8.6, a, i0, a)", "u rises to ", largest, " on ", context%processes(), " processes"
  end if
  call solver%destroy()
  call u%destroy()
  call b%destroy()
  call a%destroy()
  call builder%destroy()
  call rows%destroy()
  call context%destroy()
  call MPI_Finalize()
  if (.not. abs(largest - (1 - h**2) / 4) < 1e-7_real64) error stop "wrong"
end program processes
