! Bad input gets an error through `info` and the stack, and leaves no process waiting.
module faults
  use, intrinsic :: ieee_arithmetic, only: ieee_is_nan, ieee_quiet_nan, ieee_value
  use ambi_psblas
  use assembly, only: diagonal, same
  use support, only: N, check, ctxt, expect_error, iam, np, share_out
  implicit none (type, external)
  private
  public :: test

contains

  subroutine test()
    call bad_partitions_are_refused()
    call calls_out_of_order_are_refused()
    call a_bad_insertion_adds_nothing()
    call a_fault_on_one_process_reaches_all()
    call unknown_names_are_refused()
    call running_out_of_iterations_is_told()
    call a_small_2_norm_does_not_end_istop_1()
    call the_stack_unwinds()
  end subroutine test

  subroutine bad_partitions_are_refused()
    type(psb_desc_type) :: desc
    integer :: info
    call psb_cdall(ctxt, desc, info)
    call expect_error(info, "just one of", psb_err_no_optional_arg_)
    call psb_cdall(ctxt, desc, info, nl=merge(-1, 1, iam == 0))
    call expect_error(info, "-1 indices")
    call psb_cdall(ctxt, desc, info, vg=[0, np])
    call expect_error(info, "the processes are 0 to")
    call psb_cdall(ctxt, desc, info, vl=[1, 1])
    call expect_error(info, "is listed by process")
    call psb_cdall(ctxt, desc, info, vl=[iam + 1], nl=merge(2, 1, iam == 0))
    call expect_error(info, "nl is 2")
    call psb_cdall(psb_ctxt_type(), desc, info, nl=1)
    call expect_error(info, "psb_init", psb_err_context_error_)
    call check(.not. desc%is_ok(), "no descriptor is left")
  end subroutine bad_partitions_are_refused

  subroutine calls_out_of_order_are_refused()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a
    type(psb_d_vect_type) :: x, y
    type(psb_dprec_type) :: prec
    integer(psb_lpk_), allocatable :: own(:)
    integer :: info
    call psb_spall(a, desc, info)
    call expect_error(info, "psb_cdall", psb_err_invalid_cd_state_)
    call share_out("vg", desc, own)
    call psb_spins(1, [1], [1], [done], a, desc, info)
    call expect_error(info, "psb_spall", psb_err_invalid_mat_state_)
    call psb_geins(1, [1], [done], x, desc, info)
    call expect_error(info, "psb_geall", psb_err_invalid_vect_state_)
    call psb_spall(a, desc, info)
    call psb_spasb(a, desc, info)
    call expect_error(info, "psb_cdasb", psb_err_invalid_cd_state_)
    call psb_geall(x, desc, info)
    y = x
    call psb_spmm(done, a, x, dzero, y, desc, info)
    call expect_error(info, "psb_spasb", psb_err_invalid_mat_state_)
    call diagonal(desc, a)
    call psb_spins(1, [1], [1], [done], a, desc, info)
    call expect_error(info, "psb_sprn")
    call prec%build(a, desc, info)
    call expect_error(info, "needs init")
    call psb_krylov("CG", a, prec, x, y, 1e-6_psb_dpk_, desc, info)
    call expect_error(info, "needs build")
  end subroutine calls_out_of_order_are_refused

  subroutine a_bad_insertion_adds_nothing()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a
    type(psb_d_vect_type) :: x
    integer(psb_lpk_), allocatable :: own(:)
    integer :: info
    call share_out("vg", desc, own)
    call psb_spall(a, desc, info)
    call psb_geall(x, desc, info)
    call psb_spins(2, [1, 2], [1, N + 1], [done, done], a, desc, info)
    call expect_error(info, "ja(2) is 18, and the indices are 1 to 17")
    call psb_spins(2, [1, 0], [1, 1], [done, done], a, desc, info)
    call expect_error(info, "ia(2) is 0", psb_err_iarray_outside_bounds_)
    call psb_spins(2, [1, 2], [1, 2], [done], a, desc, info)
    call expect_error(info, "an array has 1 elements")
    call psb_spins(-1, [1], [1], [done], a, desc, info)
    call expect_error(info, "is -1")
    call psb_spins(1, lone, [lone, 3*lone], [lone], [done], a, desc, info)
    call expect_error(info, "irp needs")
    call psb_geins(2, [1, N + 1], [done, done], x, desc, info)
    call expect_error(info, "irw(2) is 18")
    call psb_geins(1, [1], [done], x, desc, info, dupl=7)
    call expect_error(info, "dupl is 7")
    call check(a%get_nzeros() == 0, "the matrix is empty")
    call check(same(x%get_vect(), spread(dzero, 1, size(own))), "the vector is zero")
  end subroutine a_bad_insertion_adds_nothing

  subroutine a_fault_on_one_process_reaches_all()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a
    real(psb_dpk_) :: x(N), y(N), found
    integer :: info, length
    call diagonal(desc, a)
    x = 1
    y = 0
    length = merge(1, N, iam == np - 1)
    call psb_spmm(done, a, x(:length), dzero, y, desc, info)
    call expect_error(info, "x has 1 elements")
    found = psb_gedot(x, y(:length), desc, info)
    call expect_error(info, "y has 1 elements")
    call check(ieee_is_nan(found), "a failed sum is no number")
    found = psb_genrm2(x(:length), desc, info)
    call expect_error(info, "x has 1 elements")
    call psb_halo(x(:length), desc, info)
    call expect_error(info, "x has 1 elements")
    call psb_spmm(done, a, x, dzero, y, desc, info, trans="X")
    call expect_error(info, "trans is 'X'")
    call psb_spmm(done, a, x, dzero, y, desc, info)
    call check(abs(psb_geamax(y, desc, info) - N) <= 0, "the objects still work")
  end subroutine a_fault_on_one_process_reaches_all

  subroutine unknown_names_are_refused()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a
    type(psb_d_vect_type) :: b, x
    type(psb_dprec_type) :: prec
    integer :: info
    call diagonal(desc, a)
    call psb_geall(b, desc, info)
    x = b
    call a%cscnv(info, type="CSR type=f32")
    call expect_error(info, "no format 'CSR type=f32'", psb_err_format_unknown_)
    call prec%init(ctxt, "AS", info)
    call expect_error(info, "no preconditioner 'AS'")
    call prec%init(ctxt, "BJAC", info)
    call prec%set("sub_solve", "ilu", info)
    call prec%set("sub_fillin", 0, info)
    call check(info == 0, "ILU(0) may be asked for")
    call prec%set("sub_fillin", 1, info)
    call expect_error(info, "sub_fillin=1 has no counterpart")
    call prec%build(a, desc, info)
    call expect_error(info, "sub_fillin=1 has no counterpart")
    call psb_precinit(ctxt, prec, "NONE", info)
    call psb_precbld(a, desc, prec, info)
    call psb_krylov("CG rtol=1", a, prec, b, x, 1e-6_psb_dpk_, desc, info)
    call expect_error(info, "no method 'CG rtol=1'")
    call psb_richardson(a, prec, b, x, 1e-6_psb_dpk_, desc, info)
    call expect_error(info, "no method 'RICHARDSON'")
    call psb_krylov("CG", a, prec, b, x, 1e-6_psb_dpk_, desc, info, istop=4)
    call expect_error(info, "istop is 4", psb_err_invalid_istop_)
    call psb_krylov("CG", a, prec, b, x, -done, desc, info)
    call expect_error(info, "eps is -1")
    call b%set(ieee_value(done, ieee_quiet_nan))
    call psb_krylov("CG", a, prec, b, x, 1e-6_psb_dpk_, desc, info)
    call expect_error(info, "NaN")
  end subroutine unknown_names_are_refused

  subroutine running_out_of_iterations_is_told()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a
    type(psb_dprec_type) :: prec
    real(psb_dpk_) :: b(N), x(N), err
    character(len=80) :: lines(4)
    integer :: info, iter, usual_unit
    call diagonal(desc, a)
    b = 1
    x = 0
    call prec%init(ctxt, "NONE", info)
    call prec%build(a, desc, info)
    usual_unit = psb_out_unit
    open (newunit=psb_out_unit, status="scratch", action="readwrite")
    call prec%descr(info)
    call psb_krylov("CG", a, prec, b, x, 1e-9_psb_dpk_, desc, info, itmax=5, iter=iter, err=err, &
        itrace=2)
    call check(info == 0 .and. iter == 5 .and. err > 1e-3_psb_dpk_, "itmax ends a solve")
    rewind (psb_out_unit)
    read (psb_out_unit, "(a)", iostat=info) lines
    close (psb_out_unit)
    psb_out_unit = usual_unit
    call check((info == 0) .eqv. (iam == psb_root_), "the root alone prints")
    if (iam /= psb_root_) return
    call check(index(lines(1), "none") > 0, "the preconditioner is described")
    call check(index(lines(2), "iteration 2,") > 0 .and. index(lines(3), "iteration 4,") > 0, &
        "every second iteration is traced")
    call check(index(lines(4), "psb_krylov: ") > 0, "the shortfall is told")
  end subroutine running_out_of_iterations_is_told

  ! With A = I and b all ones, one element is 3 eps out: |r|_2 / |b|_2 is 0.73 eps, but the backward
  ! error is 1.5 eps.
  subroutine a_small_2_norm_does_not_end_istop_1()
    real(psb_dpk_), parameter :: EPS = 1e-6_psb_dpk_
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a
    type(psb_dprec_type) :: prec
    integer(psb_lpk_), allocatable :: own(:)
    real(psb_dpk_) :: b(N), x(N), err
    integer :: info, iter
    call share_out("vg", desc, own)
    b = 1
    x = 1
    if (iam == 0) x(1) = 1 + 3*EPS
    call psb_spall(a, desc, info)
    call psb_spins(size(own), own, own, b, a, desc, info)
    call psb_cdasb(desc, info)
    call psb_spasb(a, desc, info)
    call prec%init(ctxt, "NONE", info)
    call prec%build(a, desc, info)
    call psb_krylov("CG", a, prec, b, x, EPS, desc, info, iter=iter, err=err, istop=1)
    call check(iter == 1 .and. err < EPS .and. abs(x(1) - 1) < EPS, "the backward error decides")
  end subroutine a_small_2_norm_does_not_end_istop_1

  subroutine the_stack_unwinds()
    character(len=psb_max_errmsg_len_), allocatable :: lines(:)
    type(psb_desc_type) :: desc
    integer :: err_act, info, depth
    call psb_set_erraction(psb_act_abort_)
    call psb_erractionsave(err_act)
    call psb_cdasb(desc, info)
    call psb_errpush(psb_err_from_subroutine_, "mine", a_err="psb_cdasb", i_err=[4, 2])
    depth = merge(psb_get_numerr(), 0, psb_errstatus_fatal())
    call psb_error_handler(ctxt, psb_act_ret_)
    call psb_errpop(lines)
    call expect_error(info, "error 1122 in psb_cdasb")
    call check(lines(1) == "error 4010 in mine: a call has failed: psb_cdasb 4 2", lines(1))
    call check(depth == 2 .and. err_act == psb_act_abort_, "the action was saved")
  end subroutine the_stack_unwinds
end module faults
