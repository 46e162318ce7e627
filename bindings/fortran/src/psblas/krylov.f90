! psb_krylov for all scalar types, with PSBLAS's three measures of the error, where r = b - A x:
!
!     istop=1   |r| / (|A| |x| + |b|), in the infinity norm
!     istop=2   |r| / |b|, in the 2-norm
!     istop=3   |r| / |r| at the start, in the 2-norm
module ambi_psblas_krylov
  use, intrinsic :: iso_c_binding, only: c_double, c_f_pointer, c_funloc, c_funptr, c_int, &
      c_int64_t, c_loc, c_null_funptr, c_null_ptr, c_ptr
  use ambi_c, only: AMBI_NORM_2, AMBI_NORM_MAX, AMBI_NOT_CONVERGED, AMBI_OK, AMBI_REASON_MAX_ITER, &
      AMBI_REASON_STAGNATED, ambi_array_copy, ambi_array_create, ambi_array_destroy, &
      ambi_array_length, ambi_array_type, ambi_context_rank, ambi_descriptor_norm, &
      ambi_last_error, ambi_report, ambi_solve, ambi_solver_report, ambi_solver_set_monitor, &
      ambi_spmv
  use ambi_psblas_constants, only: psb_err_iarg_invalid_value_, psb_err_invalid_input_, &
      psb_err_invalid_istop_, psb_out_unit, psb_root_
  use ambi_psblas_descriptor, only: device_of, psb_desc_type
  use ambi_psblas_errors, only: agreed, refuse
  use ambi_psblas_handle, only: reference
  use ambi_psblas_matrix, only: check_matrix, infinity_norm, sparse_matrix
  use ambi_psblas_preconditioner, only: check_built, preconditioner, solver_for
  use ambi_psblas_text, only: decimal, from_c, keyword, or_else
  use ambi_psblas_vector, only: dense_vector, owned_pair
  implicit none (type, external)
  private
  public :: course, solve

  integer, parameter :: BACKWARD = 1, RELATIVE = 2, REDUCTION = 3
  integer, parameter :: DEFAULT_ITMAX = 1000

  ! How far a solve has come.
  type :: course
    integer :: iterations = 0
    real(c_double) :: error = huge(0.0_c_double)
    character(len=:), allocatable, private :: method ! in the library's options
    character(len=:), allocatable, private :: shortfall ! why the latest run ended early
    integer, private :: itmax = DEFAULT_ITMAX
    integer, private :: itrace = 0
    type(reference), private :: sides(2) ! b and x
  end type course

contains

  ! As in PSBLAS, to run out of iterations or of digits is no failure: the root says so, and the
  ! error tells.
  integer function solve(method, a, prec, b, x, eps, desc, itmax, itrace, irst, istop, self) &
      result(status)
    character(len=*), intent(in) :: method
    class(sparse_matrix), intent(in) :: a
    class(preconditioner), intent(inout) :: prec
    class(dense_vector), intent(in) :: b, x
    real(c_double), intent(in) :: eps
    type(psb_desc_type), intent(in) :: desc
    integer, intent(in), optional :: itmax, itrace, irst, istop
    type(course), intent(inout), target :: self
    logical :: is_root
    status = owned_pair(b, x, "bx", desc, self%sides)
    if (status == AMBI_OK) status = check_matrix(a)
    if (status == AMBI_OK) status = check_built(prec)
    if (status == AMBI_OK) status = choose_method(method, or_else(irst, 0), self%method)
    if (status == AMBI_OK .and. .not. (eps >= 0 .and. eps < 1)) then
      status = refuse(psb_err_iarg_invalid_value_, "eps is "//decimal(eps)//", not from 0 to 1")
    end if
    status = agreed(device_of(desc), status)
    if (status /= AMBI_OK) return
    is_root = ambi_context_rank(device_of(desc)) == psb_root_
    self%itmax = or_else(itmax, DEFAULT_ITMAX)
    if (is_root) self%itrace = or_else(itrace, 0)
    select case (or_else(istop, RELATIVE))
    case (BACKWARD)
      status = to_backward_error(self, a, prec, desc, eps)
    case (RELATIVE)
      status = run(self, a, prec, "rtol="//decimal(eps))
    case (REDUCTION)
      status = to_reduction(self, a, prec, desc, eps)
    case default
      status = refuse(psb_err_invalid_istop_, "istop is "//decimal(istop)//", not 1, 2 or 3")
    end select
    if (status == AMBI_OK .and. is_root .and. self%error > eps .and. allocated(self%shortfall)) then
      write (psb_out_unit, "(2a)") "psb_krylov: ", self%shortfall
    end if
  end function solve

  integer function choose_method(method, irst, options) result(status)
    character(len=*), intent(in) :: method
    integer, intent(in) :: irst
    character(len=:), allocatable, intent(out) :: options
    status = AMBI_OK
    options = "method="//keyword(method)
    select case (keyword(method))
    case ("CG", "FCG", "CGS", "BICG", "BICGSTAB", "MINRES")
    case ("BICGSTABL")
      if (irst > 0) options = options//" ell="//decimal(irst)
    case ("RGMRES", "GMRES", "GCR")
      if (keyword(method) == "RGMRES") options = "method=gmres"
      if (irst > 0) options = options//" restart="//decimal(irst)
    case default
      status = refuse(psb_err_invalid_input_, "there is no method '"//trim(method)// &
          "'; there are CG, FCG, CGS, BICG, BICGSTAB, BICGSTABL, RGMRES, GCR and MINRES")
    end select
  end function choose_method

  ! One solve with the iterations that are left. It leaves the error of istop=2.
  integer function run(self, a, prec, tolerance) result(status)
    type(course), intent(inout), target :: self
    class(sparse_matrix), intent(in) :: a
    class(preconditioner), intent(inout) :: prec
    character(len=*), intent(in) :: tolerance
    type(ambi_report), pointer :: report
    type(c_ptr) :: solver
    type(c_funptr) :: monitor
    status = solver_for(prec, a, self%method//" "//tolerance//" max_iter="// &
        decimal(self%itmax - self%iterations), solver)
    monitor = c_null_funptr
    if (self%itrace > 0) monitor = c_funloc(trace)
    if (status == AMBI_OK) status = ambi_solver_set_monitor(solver, monitor, c_loc(self))
    if (status /= AMBI_OK) return
    status = ambi_solve(solver, self%sides(1)%get(), self%sides(2)%get())
    call c_f_pointer(ambi_solver_report(solver), report)
    self%iterations = self%iterations + int(report%iterations)
    self%error = report%residual
    if (status == AMBI_NOT_CONVERGED .and. &
        any(report%reason == [AMBI_REASON_MAX_ITER, AMBI_REASON_STAGNATED])) then
      self%shortfall = from_c(ambi_last_error())
      status = AMBI_OK
    end if
  end function run

  integer(c_int) function trace(iterations, residual, user) bind(c, name="") result(stops)
    integer(c_int64_t), value :: iterations
    real(c_double), value :: residual
    type(c_ptr), value :: user
    type(course), pointer :: self
    call c_f_pointer(user, self)
    if (mod(self%iterations + int(iterations), self%itrace) == 0) then
      write (psb_out_unit, "(a, i0, a, es10.3)") "psb_krylov: iteration ", &
          self%iterations + iterations, ", relative residual", residual
    end if
    stops = 0
  end function trace

  integer function residual_norm(self, a, desc, which, norm) result(status)
    type(course), intent(in) :: self
    class(sparse_matrix), intent(in) :: a
    type(psb_desc_type), intent(in) :: desc
    integer(c_int), intent(in) :: which
    real(c_double), intent(inout) :: norm
    type(c_ptr) :: b, r
    b = self%sides(1)%get()
    r = c_null_ptr
    status = ambi_array_create(device_of(desc), ambi_array_type(b), ambi_array_length(b), r)
    if (status == AMBI_OK) status = ambi_array_copy(b, r)
    status = agreed(device_of(desc), status)
    if (status == AMBI_OK) then
      status = ambi_spmv(-1.0_c_double, a%handle(), self%sides(2)%get(), 1.0_c_double, r)
    end if
    if (status == AMBI_OK) status = ambi_descriptor_norm(desc%handle(), r, which, norm)
    call ambi_array_destroy(r)
  end function residual_norm

  integer function to_reduction(self, a, prec, desc, eps) result(status)
    type(course), intent(inout), target :: self
    class(sparse_matrix), intent(in) :: a
    class(preconditioner), intent(inout) :: prec
    type(psb_desc_type), intent(in) :: desc
    real(c_double), intent(in) :: eps
    real(c_double) :: first, last
    status = residual_norm(self, a, desc, AMBI_NORM_2, first)
    if (status /= AMBI_OK) return
    ! A residual that is not finite is the solver's to report.
    if (.not. first <= huge(first)) first = 0
    status = run(self, a, prec, "rtol=0 atol="//decimal(eps*first))
    if (status == AMBI_OK) status = residual_norm(self, a, desc, AMBI_NORM_2, last)
    if (status == AMBI_OK) self%error = last/max(first, tiny(first))
  end function to_reduction

  ! The library stops by the 2-norm. A relative residual of eps is nearly always enough, since
  ! |A| |x| is at least |b|. If not, |r|_2 <= eps |b|_inf is.
  integer function to_backward_error(self, a, prec, desc, eps) result(status)
    type(course), intent(inout), target :: self
    class(sparse_matrix), intent(in) :: a
    class(preconditioner), intent(inout) :: prec
    type(psb_desc_type), intent(in) :: desc
    real(c_double), intent(in) :: eps
    real(c_double), target :: a_norm, b_norm
    status = infinity_norm(a, desc, a_norm)
    if (status == AMBI_OK) status = largest(1, b_norm)
    if (status == AMBI_OK) status = run(self, a, prec, "rtol="//decimal(eps))
    if (status == AMBI_OK) status = measure()
    if (status /= AMBI_OK .or. self%error <= eps .or. allocated(self%shortfall)) return
    status = run(self, a, prec, "rtol=0 atol="//decimal(eps*b_norm))
    if (status == AMBI_OK) status = measure()

  contains

    integer function largest(side, norm) result(status)
      integer, intent(in) :: side
      real(c_double), intent(inout) :: norm
      status = ambi_descriptor_norm(desc%handle(), self%sides(side)%get(), AMBI_NORM_MAX, norm)
    end function largest

    integer function measure() result(status)
      real(c_double) :: r_norm, x_norm
      status = residual_norm(self, a, desc, AMBI_NORM_MAX, r_norm)
      if (status == AMBI_OK) status = largest(2, x_norm)
      if (status == AMBI_OK) self%error = r_norm/max(a_norm*x_norm + b_norm, tiny(r_norm))
    end function measure
  end function to_backward_error
end module ambi_psblas_krylov
