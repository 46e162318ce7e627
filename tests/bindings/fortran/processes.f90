! Descriptors and distributed matrices on three processes, of which one often has nothing.
module test_processes
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use mpi_f08, only: MPI_COMM_NULL, MPI_COMM_SELF, MPI_COMM_WORLD
  use ambi
  use ambi_mpi, only: ambi_mpi_create
  use checks, only: check, check_close, check_failure, context, errmsg, stat
  implicit none (type, external)
  private
  public :: run_processes

  integer, parameter :: OWNERS(5) = [2, 0, 2, 0, 0]
  type(ambi_descriptor) :: rows
  integer, allocatable :: mine(:)

contains

  subroutine run_processes()
    integer :: k

    call both_sorts_of_communicator_work()
    mine = pack([(k, k = 1, 5)], OWNERS == context%rank())
    call rows%from_owners(context, OWNERS)
    call descriptors_count_from_one()
    call halos_go_both_ways()
    call any_process_adds_any_entry()
    call generated_matrices_count_from_one()
    call a_failure_on_one_reaches_all()
    call rows%destroy()
    call context%destroy()
  end subroutine run_processes

  subroutine both_sorts_of_communicator_work()
    call ambi_mpi_create(context, MPI_COMM_NULL, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "MPI_COMM_NULL")
    call ambi_mpi_create(context, MPI_COMM_SELF, "cpu")
    call check(context%processes() == 1, "a communicator of mpi_f08")
    call context%destroy()
    call ambi_mpi_create(context, MPI_COMM_WORLD%MPI_VAL)
    call check(context%processes() == 3, "an integer handle")
  end subroutine both_sorts_of_communicator_work

  subroutine descriptors_count_from_one()
    type(ambi_descriptor) :: other
    integer :: k

    call check(rows%total() == 5 .and. rows%owned() == size(mine), "the counts")
    call check(all(rows%to_global([(k, k = 1, size(mine))]) == mine), "local to global")
    call check(rows%to_local(3) == merge(2, -1, context%rank() == 2), "global to local")
    call other%from_indices(context, mine(size(mine):1:-1))
    call check(other%to_local(5_int64) == merge(1, -1, context%rank() == 0), "a list's order")
    call other%destroy()
    call other%from_indices(context, 6 - mine)
    call check(other%to_local(3) == merge(2, -1, context%rank() == 2), "a list may be computed")
    call other%destroy()
    call other%from_count(context, context%rank())
    call check(other%to_local(3) == merge(2, -1, context%rank() == 2), "counts follow by rank")
    call other%destroy()
  end subroutine descriptors_count_from_one

  subroutine halos_go_both_ways()
    type(ambi_descriptor) :: nodes
    type(ambi_array) :: u, owned, entire
    integer :: k

    call nodes%with_ghosts(rows, [1, 2])
    call u%create(context, AMBI_F64, nodes%owned() + nodes%ghosts())
    call owned%view(u, last=nodes%owned())
    if (context%rank() == 1) call entire%from_host(context, real([10, 20, 30, 40, 50], real64))
    call rows%scatter(1, entire, owned)
    call nodes%exchange(u)
    call check_close(u, int(10 * nodes%to_global([(k, k = 1, int(u%size()))])), "ghosts are filled")
    call nodes%accumulate(u)
    call rows%gather(1, owned, entire)
    if (context%rank() == 1) call check_close(entire, [30, 60, 30, 40, 50], "and are added back")
    call rows%save(context%kind() // ".mtx", owned)
    call owned%destroy()
    call rows%load(context%kind() // ".mtx", owned)
    call check(nint(ambi_norm(owned, AMBI_NORM_1, over=rows)) == 210, "a file holds all parts")
    call check(nint(ambi_dot(owned, owned, over=rows)) == 9500, "a dot product over all")
    call nodes%destroy()
    call u%destroy()
    call owned%destroy()
    call entire%destroy()
  end subroutine halos_go_both_ways

  subroutine double(x, y, stat)
    type(ambi_array), intent(in) :: x
    type(ambi_array), intent(inout) :: y
    integer, intent(inout) :: stat

    call ambi_axpby(2, x, 0, y, stat)
  end subroutine double

  subroutine any_process_adds_any_entry()
    real(real64), parameter :: SPRING(2, 2) = reshape([1, -1, -1, 1], [2, 2])
    type(ambi_builder) :: builder
    type(ambi_matrix) :: a, whole
    type(ambi_array) :: b, x
    type(ambi_solver) :: solver
    integer :: k

    call builder%create(context, AMBI_F64, rows, rows, "below_base=skip")
    do k = 1 + context%rank(), 5, 3
      call builder%add([k - 1, k], [k - 1, k], SPRING)
    end do
    call builder%assemble(a)
    call b%from_host(context, real(merge(1, 0, mine == 5), real64))
    call x%create(context, AMBI_F64, a%rows())
    call solver%create(a)
    call solver%solve(b, x)
    call check_close(x, mine, "a chain of springs stretches evenly")
    call whole%gather(a, 1)
    call check(whole%exists() .eqv. context%rank() == 1, "the root alone gets the whole")
    if (whole%exists()) call check(whole%nnz() == 13 .and. a%total_nnz() == 13, "all of it")
    call a%destroy()
    call a%from_function(context, AMBI_F64, rows, rows, double)
    call ambi_spmv(1, a, x, 0, b)
    call check_close(b, 2 * mine, "a function can be distributed")
    call solver%destroy()
    call builder%destroy()
    call a%destroy()
    call whole%destroy()
    call b%destroy()
    call x%destroy()
  end subroutine any_process_adds_any_entry

  subroutine generated_matrices_count_from_one()
    type(ambi_matrix) :: a, moved
    type(ambi_descriptor) :: own, parts

    call a%generate(context, "poisson2d:6")
    call check_grid(a, "a generated matrix")
    call a%partition(parts, stat, errmsg)
    if (stat /= AMBI_OK) then
      call check(index(errmsg, "METIS") > 0, "only a missing METIS is an excuse")
      call parts%from_blocks(context, 36)
    end if
    call moved%redistribute(a, parts, parts)
    call check_grid(moved, "a matrix that has moved")
    call a%destroy()
    call a%generate(context, "poisson2d:6", "partition=none")
    call a%row_descriptor(own, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "not distributed")
    call parts%destroy()
    call moved%destroy()
    call a%destroy()
  end subroutine generated_matrices_count_from_one

  !> By the matrix's descriptors, each entry joins a point of a 6 by 6 grid to itself or the next.
  subroutine check_grid(a, claim)
    type(ambi_matrix), intent(in) :: a
    character(len=*), intent(in) :: claim
    type(ambi_descriptor) :: own, needed
    integer, allocatable :: offsets(:), columns(:)
    real(real64), allocatable :: values(:)
    integer :: row, k, i, j, wrong

    call a%row_descriptor(own)
    call a%col_descriptor(needed)
    call a%to_csr(offsets, columns, values)
    wrong = 0
    do row = 1, a%rows()
      do k = offsets(row), offsets(row + 1) - 1
        i = int(own%to_global(row)) - 1
        j = int(needed%to_global(columns(k))) - 1
        if (min(i, j) < 0 .or. abs(i / 6 - j / 6) + abs(mod(i, 6) - mod(j, 6)) /= &
            merge(0, 1, values(k) > 0)) wrong = wrong + 1
      end do
    end do
    call check(wrong == 0 .and. own%total() == 36, claim)
    call own%destroy()
    call needed%destroy()
  end subroutine check_grid

  subroutine a_failure_on_one_reaches_all()
    type(ambi_matrix) :: a
    type(ambi_array) :: b, x
    type(ambi_solver) :: solver
    type(ambi_builder) :: builder
    integer :: outcome

    call a%generate(context, "poisson2d:6")
    call solver%create(a)
    call b%create(context, AMBI_F64, a%rows())
    if (context%rank() /= 1) call x%create(context, AMBI_F64, a%rows())
    call solver%solve(b, x, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "has not been created")
    call ambi_spmv(1, a, b, 0, x, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "process 1")
    call ambi_add_diagonal(1, a, x, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "process 1")
    call x%fill(0, stat=outcome)
    call context%agree(outcome, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "process 1: the array has not been created")
    call a%destroy()
    call builder%create(context, AMBI_F64, rows, rows)
    if (context%rank() == 2) call builder%add([1, 2], [1], [1.0_real64], stat)
    call builder%assemble(a, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "process 2")
    call builder%destroy()
    call solver%destroy()
    call b%destroy()
    call x%destroy()
  end subroutine a_failure_on_one_reaches_all

end module test_processes

program processes
  use mpi_f08, only: MPI_Finalize, MPI_Init
  use checks, only: verdict
  use test_processes, only: run_processes
  implicit none (type, external)

  call MPI_Init()
  call run_processes()
  call MPI_Finalize()
  call verdict()
end program processes
