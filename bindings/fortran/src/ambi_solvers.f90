! Solving A x = b. For a distributed matrix, creating, solving and resetting are collective.
module ambi_solvers
  use, intrinsic :: iso_c_binding, only: c_associated, c_double, c_f_pointer, c_f_procpointer, &
      c_funloc, c_int, c_int64_t, c_null_funptr, c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use ambi_arrays, only: ambi_array
  use ambi_c, only: AMBI_F64, AMBI_OK, AMBI_REASON_NONE, ambi_solve, ambi_solver_create, &
      ambi_solver_create_with, ambi_solver_destroy, ambi_solver_history, ambi_solver_level, &
      ambi_solver_report, ambi_solver_reset, ambi_solver_set_monitor, ambi_solver_try, &
      c_level => ambi_level, c_reason_name => ambi_reason_name, c_report => ambi_report, &
      c_try => ambi_try
  use ambi_errors, only: conclude
  use ambi_matrices, only: ambi_matrix
  use ambi_objects, only: adopt, ambi_object, needed, share_attachments
  use ambi_text, only: c_text, from_c
  implicit none (type, external)
  private
  public :: ambi_solver, ambi_report, ambi_try, ambi_level, ambi_monitor, ambi_reason_name

  abstract interface
    !> Gets the method's own estimate of the relative residual, and may set `halt` to end the
    !> solve. It must not use the solver, b or x.
    subroutine ambi_monitor(iterations, residual, halt)
      import
      implicit none (type, external)
      integer(int64), intent(in) :: iterations
      real(real64), intent(in) :: residual
      logical, intent(inout) :: halt
    end subroutine ambi_monitor
  end interface

  !> One method with one preconditioner: `why` they were chosen, and the `cause` of a failure.
  type :: ambi_try
    character(len=:), allocatable :: method, precond, why, cause
    integer :: reason = AMBI_REASON_NONE
    integer(int64) :: iterations = 0
    real(real64) :: residual = 0
  end type ambi_try

  !> One level of multigrid.
  type :: ambi_level
    integer(int64) :: rows = 0, nnz = 0
    character(len=:), allocatable :: format
    integer :: type = AMBI_F64
  end type ambi_level

  !> The latest solve. `residual` is |b - A x| / |b|, recomputed from x. With the option history=1,
  !> history(k) is its estimate after k iterations, from 0.
  type :: ambi_report
    character(len=:), allocatable :: method, precond
    integer :: reason = AMBI_REASON_NONE
    integer(int64) :: iterations = 0
    real(real64) :: residual = 0, setup_seconds = 0, solve_seconds = 0, incompatible = 0
    real(real64) :: grid_complexity = 0, operator_complexity = 0
    type(ambi_try), allocatable :: tries(:)
    type(ambi_level), allocatable :: levels(:)
    real(real64), allocatable :: history(:)
  end type ambi_report

  type, extends(ambi_object) :: ambi_solver
  contains
    procedure :: create
    procedure :: solve
    procedure :: reset
    procedure :: set_monitor
    procedure :: report => report_of
  end type ambi_solver

  interface ambi_reason_name
    module procedure reason_name
  end interface ambi_reason_name

contains

  !> `inverse` is your own preconditioner: a matrix or a function that stands for A^-1.
  recursive subroutine create(self, a, options, inverse, stat, errmsg)
    class(ambi_solver), intent(inout) :: self
    type(ambi_matrix), intent(in) :: a
    character(len=*), intent(in), optional :: options
    type(ambi_matrix), intent(in), optional :: inverse
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    if (present(inverse)) then
      status = ambi_solver_create_with(a%handle(), inverse%handle(), c_text(options), made)
    else
      status = ambi_solver_create(a%handle(), c_text(options), made)
    end if
    call adopt(self, made, ambi_solver_destroy, status)
    if (status == AMBI_OK) then
      call share_attachments(self, a)
      if (present(inverse)) call share_attachments(self, inverse)
    end if
    call conclude(status, stat, errmsg)
  end subroutine create

  !> Improves x, which holds the first guess. Falling short is the failure AMBI_NOT_CONVERGED.
  recursive subroutine solve(self, b, x, stat, errmsg)
    class(ambi_solver), intent(in) :: self
    type(ambi_array), intent(in) :: b, x
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_solve(self%handle(), b%handle(), x%handle()), stat, errmsg)
  end subroutine solve

  !> Sets up anew for the matrix as it is now, reusing nothing.
  recursive subroutine reset(self, stat, errmsg)
    class(ambi_solver), intent(in) :: self
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_solver_reset(self%handle()), stat, errmsg)
  end subroutine reset

  !> Has `monitor` called after each iteration, or with none stops that.
  subroutine set_monitor(self, monitor, stat, errmsg)
    class(ambi_solver), intent(in) :: self
    procedure(ambi_monitor), optional :: monitor
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    if (present(monitor)) then
      status = ambi_solver_set_monitor(self%handle(), c_funloc(relay_monitor), &
          transfer(c_funloc(monitor), c_null_ptr))
    else
      status = ambi_solver_set_monitor(self%handle(), c_null_funptr, c_null_ptr)
    end if
    call conclude(status, stat, errmsg)
  end subroutine set_monitor

  recursive integer(c_int) function relay_monitor(iterations, residual, user) bind(c, name="")
    integer(c_int64_t), value :: iterations
    real(c_double), value :: residual
    type(c_ptr), value :: user
    procedure(ambi_monitor), pointer :: monitor
    logical :: halt

    call c_f_procpointer(transfer(user, c_null_funptr), monitor)
    halt = .false.
    call monitor(iterations, residual, halt)
    relay_monitor = merge(1, 0, halt)
  end function relay_monitor

  function report_of(self) result(report)
    class(ambi_solver), intent(in) :: self
    type(ambi_report) :: report
    type(c_report), pointer :: given

    call c_f_pointer(ambi_solver_report(needed(self, "the solver")), given)
    report%method = from_c(given%method)
    report%precond = from_c(given%precond)
    report%reason = given%reason
    report%iterations = given%iterations
    report%residual = given%residual
    report%setup_seconds = given%setup_seconds
    report%solve_seconds = given%solve_seconds
    report%incompatible = given%incompatible
    report%grid_complexity = given%grid_complexity
    report%operator_complexity = given%operator_complexity
    call list_tries(self%handle(), report%tries)
    call list_levels(self%handle(), report%levels)
    call list_history(self%handle(), report%history)
  end function report_of

  subroutine list_tries(solver, tries)
    type(c_ptr), intent(in) :: solver
    type(ambi_try), allocatable, intent(out) :: tries(:)
    type(c_try), pointer :: given
    integer :: k

    k = 0
    do while (c_associated(ambi_solver_try(solver, k)))
      k = k + 1
    end do
    allocate (tries(k))
    do k = 1, size(tries)
      call c_f_pointer(ambi_solver_try(solver, k - 1), given)
      tries(k)%method = from_c(given%method)
      tries(k)%precond = from_c(given%precond)
      tries(k)%why = from_c(given%why)
      tries(k)%cause = from_c(given%cause)
      tries(k)%reason = given%reason
      tries(k)%iterations = given%iterations
      tries(k)%residual = given%residual
    end do
  end subroutine list_tries

  subroutine list_levels(solver, levels)
    type(c_ptr), intent(in) :: solver
    type(ambi_level), allocatable, intent(out) :: levels(:)
    type(c_level), pointer :: given
    integer :: k

    k = 0
    do while (c_associated(ambi_solver_level(solver, k)))
      k = k + 1
    end do
    allocate (levels(k))
    do k = 1, size(levels)
      call c_f_pointer(ambi_solver_level(solver, k - 1), given)
      levels(k)%rows = given%rows
      levels(k)%nnz = given%nnz
      levels(k)%format = from_c(given%format)
      levels(k)%type = given%type
    end do
  end subroutine list_levels

  subroutine list_history(solver, history)
    type(c_ptr), intent(in) :: solver
    real(real64), allocatable, intent(out) :: history(:)
    real(c_double), pointer :: given(:)
    integer(int64) :: count
    type(c_ptr) :: address

    address = ambi_solver_history(solver, count)
    allocate (history(0:count - 1))
    if (count == 0) return
    call c_f_pointer(address, given, [count])
    history(:) = given
  end subroutine list_history

  function reason_name(reason) result(name)
    integer, intent(in) :: reason
    character(len=:), allocatable :: name

    name = from_c(c_reason_name(reason))
  end function reason_name

end module ambi_solvers
