! Solves -nu Laplacian u + w . grad u = f in the unit cube with PSBLAS's calls, on any number of
! processes. The answer is u = x + 2y + 3z, for which central differences are exact.
!
!     mpirun -n 4 ./pde3d [POINTS_AN_AXIS [METHOD [PRECONDITIONER]]]
module convection
  use ambi_psblas, only: dist1Didx, idx2ijk, ijk2idx, psb_cdall, psb_cdasb, psb_ctxt_type, &
      psb_d_hlg_sparse_mat, psb_d_vect_gpu, psb_d_vect_type, psb_desc_type, psb_dpk_, &
      psb_dspmat_type, psb_geall, psb_geasb, psb_geins, psb_info, psb_ipk_, psb_lpk_, psb_spall, &
      psb_spasb, psb_spins
  implicit none (type, external)
  private
  public :: assemble, exact

  real(psb_dpk_), parameter :: NU = 0.25_psb_dpk_
  real(psb_dpk_), parameter :: WIND(3) = [1.0_psb_dpk_, 0.5_psb_dpk_, 0.25_psb_dpk_]
  real(psb_dpk_), parameter :: SLOPE(3) = [1, 2, 3]

contains

  ! The inner points are 1 to n on each axis, and the boundary is at 0 and n + 1.
  pure real(psb_dpk_) function exact(n, point)
    integer(psb_ipk_), intent(in) :: n, point(3)
    exact = dot_product(SLOPE, real(point, psb_dpk_))/(n + 1)
  end function exact

  ! Neighbours on the boundary go to the right-hand side f. Their column is -1, which is left out.
  pure subroutine stencil(n, row, columns, values, f)
    integer(psb_ipk_), intent(in) :: n
    integer(psb_lpk_), intent(in) :: row
    integer(psb_lpk_), intent(out) :: columns(7)
    real(psb_dpk_), intent(out) :: values(7), f
    integer(psb_ipk_) :: point(3), next(3), axis, side, k
    call idx2ijk(point(1), point(2), point(3), row, n, n, n)
    f = dot_product(WIND, SLOPE)
    columns(1) = row
    values(1) = 6*NU*(n + 1)**2
    k = 1
    do axis = 1, 3
      do side = -1, 1, 2
        k = k + 1
        next = point
        next(axis) = point(axis) + side
        call ijk2idx(columns(k), next(1), next(2), next(3), n, n, n)
        values(k) = -NU*(n + 1)**2 + side*WIND(axis)*(n + 1)/2
        if (columns(k) < 0) f = f - values(k)*exact(n, next)
      end do
    end do
  end subroutine stencil

  ! Each process takes a slab of planes. A failure ends the program, as is PSBLAS's default.
  subroutine assemble(ctxt, n, desc, a, b, x)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer(psb_ipk_), intent(in) :: n
    type(psb_desc_type), intent(out) :: desc
    type(psb_dspmat_type), intent(out) :: a
    type(psb_d_vect_type), intent(out) :: b, x
    type(psb_d_hlg_sparse_mat) :: amold
    type(psb_d_vect_gpu) :: vmold
    integer(psb_ipk_), allocatable :: planes(:)
    integer(psb_lpk_), allocatable :: rows(:)
    integer(psb_lpk_) :: columns(7)
    integer(psb_ipk_) :: iam, np, info, i
    real(psb_dpk_) :: values(7), f
    call psb_info(ctxt, iam, np)
    allocate (planes(0:np))
    call dist1Didx(planes, n, np)

    call psb_cdall(ctxt, desc, info, nl=(planes(iam + 1) - planes(iam))*n*n)
    call psb_spall(a, desc, info, nnz=7*desc%get_local_rows())
    call psb_geall(b, desc, info)
    allocate (rows, source=desc%get_global_indices())
    do i = 1, size(rows)
      call stencil(n, rows(i), columns, values, f)
      call psb_spins(7, spread(rows(i), 1, 7), columns, values, a, desc, info)
      call psb_geins(1, rows(i:i), [f], b, desc, info)
    end do
    call psb_cdasb(desc, info)
    call psb_spasb(a, desc, info, mold=amold)
    call psb_geasb(b, desc, info, mold=vmold)
    call psb_geasb(x, desc, info, mold=vmold, scratch=.true.)
  end subroutine assemble
end module convection

program pde3d
  use ambi_psblas, only: idx2ijk, psb_abort, psb_amx, psb_barrier, psb_cdfree, psb_ctxt_type, &
      psb_cuda_DeviceName, psb_cuda_exit, psb_cuda_init, psb_d_vect_type, psb_desc_type, psb_dpk_, &
      psb_dprec_type, psb_dspmat_type, psb_exit, psb_gefree, psb_info, psb_init, psb_ipk_, &
      psb_krylov, psb_lpk_, psb_out_unit, psb_root_, psb_spfree, psb_wtime
  use convection, only: assemble, exact
  implicit none (type, external)
  type(psb_ctxt_type) :: ctxt
  type(psb_desc_type) :: desc
  type(psb_dspmat_type) :: a
  type(psb_dprec_type) :: prec
  type(psb_d_vect_type) :: b, x
  real(psb_dpk_), allocatable :: u(:)
  real(psb_dpk_) :: began, seconds, err, worst
  character(len=:), allocatable :: points, method, ptype
  integer(psb_ipk_) :: iam, np, n, info, iter

  points = argument(1, "32")
  method = argument(2, "BICGSTAB")
  ptype = argument(3, "BJAC")
  read (points, *, iostat=info) n
  if (info /= 0) n = 0
  if (n < 1 .or. n > 600) error stop "the points an axis must be from 1 to 600"

  call psb_init(ctxt)
  call psb_cuda_init(ctxt)
  call psb_info(ctxt, iam, np)
  call assemble(ctxt, n, desc, a, b, x)

  call psb_barrier(ctxt)
  began = psb_wtime()
  call prec%init(ctxt, ptype, info)
  call prec%build(a, desc, info)
  call psb_krylov(method, a, prec, b, x, 1e-10_psb_dpk_, desc, info, iter=iter, err=err)
  u = x
  seconds = psb_wtime() - began

  worst = largest_error()
  call psb_amx(ctxt, worst)
  if (iam == psb_root_) then
    write (psb_out_unit, "(i0, a, i0, 2a)") desc%get_global_rows(), " unknowns on ", np, " of ", &
        trim(psb_cuda_DeviceName())
    write (psb_out_unit, "(i0, a, es8.1, a, es8.1, a, es8.1)") iter, " iterations in", seconds, &
        " s, residual", err, ", largest error", worst
  end if
  if (.not. worst < 1e-6_psb_dpk_) call psb_abort(ctxt)

  call prec%free(info)
  call psb_gefree(x, desc, info)
  call psb_gefree(b, desc, info)
  call psb_spfree(a, desc, info)
  call psb_cdfree(desc, info)
  call psb_cuda_exit()
  call psb_exit(ctxt)

contains

  function argument(position, fallback) result(text)
    integer, intent(in) :: position
    character(len=*), intent(in) :: fallback
    character(len=:), allocatable :: text
    character(len=32) :: given
    call get_command_argument(position, given)
    text = trim(given)
    if (text == "") text = fallback
  end function argument

  real(psb_dpk_) function largest_error()
    integer(psb_ipk_) :: i, point(3)
    integer(psb_lpk_) :: row
    largest_error = 0
    do i = 1, desc%get_local_rows()
      call desc%l2g(i, row, info)
      call idx2ijk(point(1), point(2), point(3), row, n, n, n)
      largest_error = max(largest_error, abs(u(i) - exact(n, point)))
    end do
  end function largest_error
end program pde3d
