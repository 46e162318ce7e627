module test_solvers
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use ambi
  use checks, only: build_chain, check, check_close, check_failure, context, errmsg, stat
  implicit none (type, external)
  private
  public :: run_solvers

  !> y = factor x, and for the adjoint minus that, so that a test can tell which one ran.
  type, extends(ambi_operator_with_adjoint) :: scaling
    real(real64) :: factor = 1
    integer :: calls = 0
  contains
    procedure :: apply => scale_up
    procedure :: apply_adjoint => scale_and_turn
  end type scaling

  type(ambi_matrix) :: chain
  type(ambi_array) :: b, x
  type(ambi_array), allocatable :: escaped
  integer(int64) :: progress_total = 0

contains

  subroutine run_solvers()
    call build_chain(chain, 4)
    call b%from_host(context, real([0, 0, 0, 5], real64))
    call x%create(context, AMBI_F64, 4)
    call a_report_tells_all()
    call multigrid_lists_its_levels()
    call a_monitor_can_halt()
    call a_procedure_can_be_the_matrix()
    call an_operator_keeps_its_data()
    call a_products_failure_comes_out()
    call a_null_space_is_ignored()
    call chain%destroy()
    call b%destroy()
    call x%destroy()
  end subroutine run_solvers

  subroutine a_report_tells_all()
    type(ambi_solver) :: solver
    type(ambi_report) :: report

    call solver%create(chain, "method=cg precond=none history=1")
    report = solver%report()
    call check(report%reason == AMBI_REASON_NONE, "there is a report before any solve")
    call solver%solve(b, x)
    report = solver%report()
    call check_close(x, [1, 2, 3, 4], "the solution")
    call check(report%method == "cg" .and. report%precond == "none", "the method")
    call check(ambi_reason_name(report%reason) == "converged", "the reason")
    call check(report%iterations == 4 .and. report%residual < 1e-8_real64, "CG takes n steps")
    call check(size(report%tries) == 1 .and. report%tries(1)%method == "cg", "one try")
    call check(lbound(report%history, 1) == 0 .and. ubound(report%history, 1) == 4, "the history")
    call check(abs(report%history(1) - 0.5_real64) < 1e-12_real64, "after one step it is 1/2")
    call solver%reset()
    call solver%destroy()
    call solver%create(chain, "method=cg precond=none max_iter=1")
    x = 0
    call solver%solve(b, x, stat, errmsg)
    call check_failure(AMBI_NOT_CONVERGED, "max_iter")
    call solver%destroy()
  end subroutine a_report_tells_all

  subroutine multigrid_lists_its_levels()
    type(ambi_matrix) :: a
    type(ambi_array) :: ones, u
    type(ambi_solver) :: solver
    type(ambi_report) :: report

    call a%generate(context, "poisson2d:40")
    call ones%create(context, AMBI_F64, a%rows())
    call u%create(context, AMBI_F64, a%rows())
    ones = 1
    call a%set_near_null_space(1, ones)
    call a%set_coordinates(4, ones, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "4")
    call solver%create(a, "precond=amg")
    call solver%solve(ones, u)
    report = solver%report()
    call check(size(report%levels) > 1 .and. report%levels(1)%rows == 1600, "the levels")
    call check(report%grid_complexity > 1 .and. size(report%history) == 0, "and their cost")
    call ambi_spmv(-1, a, u, 1, ones)
    call check(ambi_norm(ones) <= 40 * 1e-8_real64, "the true residual is small")
    call solver%destroy()
    call a%destroy()
    call ones%destroy()
    call u%destroy()
  end subroutine multigrid_lists_its_levels

  subroutine halt_at_two(iterations, residual, halt)
    integer(int64), intent(in) :: iterations
    real(real64), intent(in) :: residual
    logical, intent(inout) :: halt

    halt = iterations >= 2 .and. residual < 1
  end subroutine halt_at_two

  subroutine note_progress(stage, done, total, residual)
    integer, intent(in) :: stage
    integer(int64), intent(in) :: done, total
    real(real64), intent(in) :: residual

    if (stage == AMBI_STAGE_SOLVE .and. done <= total .and. residual >= 0) progress_total = total
  end subroutine note_progress

  subroutine a_monitor_can_halt()
    type(ambi_solver) :: solver
    type(ambi_report) :: report

    call solver%create(chain, "method=cg precond=none max_iter=77")
    call solver%set_monitor(halt_at_two)
    call context%set_progress(note_progress)
    x = 0
    call solver%solve(b, x, stat)
    report = solver%report()
    call check(report%reason == AMBI_REASON_STOPPED .and. report%iterations == 2, "it halts")
    call solver%set_monitor()
    call solver%solve(b, x)
    call check_close(x, [1, 2, 3, 4], "and can be taken away")
    call context%set_progress()
    call check(progress_total == 77, "progress is reported")
    call solver%destroy()
  end subroutine a_monitor_can_halt

  subroutine apply_chain(x, y, stat)
    type(ambi_array), intent(in) :: x
    type(ambi_array), intent(inout) :: y
    integer, intent(inout) :: stat

    call ambi_spmv(1, chain, x, 0, y, stat=stat)
  end subroutine apply_chain

  subroutine negate_on_the_host(x, y, stat)
    type(ambi_array), intent(in) :: x
    type(ambi_array), intent(inout) :: y
    integer, intent(inout) :: stat
    real(real64) :: values(4)

    call x%read(values, first=1, stat=stat)
    y = -values
    allocate (escaped, source=x)
  end subroutine negate_on_the_host

  subroutine a_procedure_can_be_the_matrix()
    type(ambi_matrix) :: a
    type(ambi_solver) :: solver

    call a%from_function(context, AMBI_F64, 4, 4, apply_chain, negate_on_the_host)
    call ambi_spmv(1, a, b, 0, x, AMBI_TRANSPOSE)
    call check_close(x, [0, 0, 0, -5], "the adjoint is the second procedure")
    call check(.not. escaped%exists(), "its arguments end when it returns")
    deallocate (escaped)
    call solver%create(a, "method=cg")
    call a%destroy()
    call a%from_function(context, AMBI_F64, 4, 4, negate_on_the_host)
    call solver%solve(b, x)
    call check_close(x, [1, 2, 3, 4], "a solver keeps its procedure after the matrix is destroyed")
    call ambi_spmv(1, a, b, 0, x, AMBI_TRANSPOSE, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "a function without one")
    call solver%destroy()
    call a%destroy()
  end subroutine a_procedure_can_be_the_matrix

  subroutine scale_up(self, x, y, stat)
    class(scaling), intent(inout) :: self
    type(ambi_array), intent(in) :: x
    type(ambi_array), intent(inout) :: y
    integer, intent(inout) :: stat

    self%calls = self%calls + 1
    call ambi_axpby(self%factor, x, 0, y, stat)
  end subroutine scale_up

  subroutine scale_and_turn(self, x, y, stat)
    class(scaling), intent(inout) :: self
    type(ambi_array), intent(in) :: x
    type(ambi_array), intent(inout) :: y
    integer, intent(inout) :: stat

    call ambi_axpby(-self%factor, x, 0, y, stat)
  end subroutine scale_and_turn

  subroutine an_operator_keeps_its_data()
    type(scaling), target :: halving
    type(ambi_matrix) :: inverse
    type(ambi_solver) :: solver

    halving%factor = 0.5_real64
    call inverse%from_operator(context, AMBI_F64, 4, 4, halving)
    call solver%create(chain, inverse=inverse)
    x = 0
    call solver%solve(b, x)
    call check_close(x, [1, 2, 3, 4], "an operator can precondition")
    call check(halving%calls >= 4, "and is not a copy")
    call ambi_spmv(2, inverse, b, 0, x, AMBI_CONJUGATE_TRANSPOSE)
    call check_close(x, [0, 0, 0, -5], "its adjoint is found")
    call inverse%destroy()
    call solver%destroy()
  end subroutine an_operator_keeps_its_data

  subroutine give_up(x, y, stat)
    type(ambi_array), intent(in) :: x
    type(ambi_array), intent(inout) :: y
    integer, intent(inout) :: stat

    y = x
    stat = ambi_fail(AMBI_ERROR_LIMIT, "the mesh has tangled")
  end subroutine give_up

  subroutine lose_y(x, y, stat)
    type(ambi_array), intent(in) :: x
    type(ambi_array), intent(inout) :: y
    integer, intent(inout) :: stat

    call y%copy(x, stat)
    call y%swap(escaped)
  end subroutine lose_y

  subroutine a_products_failure_comes_out()
    type(ambi_matrix) :: a
    type(ambi_solver) :: solver

    call a%from_function(context, AMBI_F64, 4, 4, give_up)
    call solver%create(a, "method=cg")
    call solver%solve(b, x, stat, errmsg)
    call check_failure(AMBI_ERROR_LIMIT, "the mesh has tangled")
    call solver%destroy()
    call a%destroy()
    call a%from_function(context, AMBI_F64, 4, 4, lose_y)
    allocate (escaped)
    call ambi_spmv(1, a, b, 0, x, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "must set the y that it is given")
    call check(.not. escaped%exists(), "and the y that was taken ends with the call")
    call a%destroy()
  end subroutine a_products_failure_comes_out

  subroutine a_null_space_is_ignored()
    type(ambi_matrix) :: a
    type(ambi_array) :: ones, u, f
    type(ambi_solver) :: solver

    call a%from_csr(context, 2, 2, [1, 3, 5], [1, 2, 1, 2], real([1, -1, -1, 1], real64))
    call ones%from_host(context, real([1, 1], real64))
    call f%from_host(context, real([7, 3], real64))
    call u%create(context, AMBI_F64, 2)
    call a%set_null_space(ones)
    call solver%create(a)
    call solver%solve(f, u)
    call check_close(u, [1, -1], "the solution has no part along the null space")
    call solver%destroy()
    call a%destroy()
    call ones%destroy()
    call f%destroy()
    call u%destroy()
  end subroutine a_null_space_is_ignored

end module test_solvers
