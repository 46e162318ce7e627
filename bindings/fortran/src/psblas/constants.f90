! PSBLAS's kinds and named values, as in its usual build: local indices have 32 bits, global 64.
module ambi_psblas_constants
  use, intrinsic :: iso_fortran_env, only: error_unit, input_unit, int32, int64, output_unit, &
      real32, real64
  use ambi_c, only: AMBI_VERSION_CONSTANT
  implicit none (type, external)
  public
  private :: error_unit, input_unit, int32, int64, output_unit, real32, real64
  private :: AMBI_VERSION_CONSTANT

  integer, parameter :: psb_spk_ = real32, psb_dpk_ = real64
  integer, parameter :: psb_ipk_ = int32, psb_mpk_ = int32, psb_lpk_ = int64, psb_epk_ = int64
  integer, parameter :: psb_sizeof_sp = 4, psb_sizeof_dp = 8
  integer, parameter :: psb_sizeof_ip = 4, psb_sizeof_mp = 4, psb_sizeof_lp = 8, psb_sizeof_ep = 8

  character(len=*), parameter :: psb_version_string_ = "ambi "//AMBI_VERSION_CONSTANT
  integer, parameter :: psb_root_ = 0
  integer :: psb_inp_unit = input_unit, psb_out_unit = output_unit, psb_err_unit = error_unit

  integer(psb_ipk_), parameter :: izero = 0, ione = 1, itwo = 2, ithree = 3
  integer(psb_mpk_), parameter :: mzero = 0, mone = 1
  integer(psb_lpk_), parameter :: lzero = 0, lone = 1
  integer(psb_epk_), parameter :: ezero = 0, eone = 1
  real(psb_spk_), parameter :: szero = 0, sone = 1
  real(psb_dpk_), parameter :: dzero = 0, done = 1
  complex(psb_spk_), parameter :: czero = 0, cone = 1
  complex(psb_dpk_), parameter :: zzero = 0, zone = 1

  integer, parameter :: psb_dupl_ovwrt_ = 0, psb_dupl_add_ = 1, psb_dupl_err_ = 2
  integer, parameter :: psb_dupl_def_ = psb_dupl_add_
  integer, parameter :: psb_upd_srch_ = 98764, psb_upd_perm_ = 98765, psb_upd_dflt_ = psb_upd_srch_
  integer, parameter :: psb_matbld_noremote_ = 0, psb_matbld_remote_ = 1

  integer, parameter :: psb_act_ret_ = 0, psb_act_print_ = 1, psb_act_abort_ = 2
  integer, parameter :: psb_no_err_ = 0, psb_err_warning_ = 1, psb_err_fatal_ = 2
  integer, parameter :: psb_max_errmsg_len_ = 132

  integer, parameter :: psb_success_ = 0
  integer, parameter :: psb_err_pivot_too_small_ = 2
  integer, parameter :: psb_err_invalid_input_ = 5
  integer, parameter :: psb_err_iarg_neg_ = 10
  integer, parameter :: psb_err_input_value_invalid_i_ = 30
  integer, parameter :: psb_err_input_asize_invalid_i_ = 35
  integer, parameter :: psb_err_input_asize_small_i_ = 36
  integer, parameter :: psb_err_iarg_invalid_value_ = 70
  integer, parameter :: psb_err_duplicate_coo = 130
  integer, parameter :: psb_err_format_unknown_ = 136
  integer, parameter :: psb_err_iarray_outside_bounds_ = 140
  integer, parameter :: psb_err_mpi_error_ = 400
  integer, parameter :: psb_err_no_optional_arg_ = 581
  integer, parameter :: psb_err_missing_override_method_ = 700
  integer, parameter :: psb_err_invalid_mat_state_ = 1121
  integer, parameter :: psb_err_invalid_cd_state_ = 1122
  integer, parameter :: psb_err_invalid_vect_state_ = 1124
  integer, parameter :: psb_err_context_error_ = 2010
  integer, parameter :: psb_err_alloc_dealloc_ = 4000
  integer, parameter :: psb_err_internal_error_ = 4001
  integer, parameter :: psb_err_from_subroutine_ = 4010
  integer, parameter :: psb_err_from_subroutine_non_ = 4011
  integer, parameter :: psb_err_from_subroutine_i_ = 4012
  integer, parameter :: psb_err_from_subroutine_ai_ = 4013
  integer, parameter :: psb_err_alloc_request_ = 4025
  integer, parameter :: psb_err_invalid_istop_ = 5001
end module ambi_psblas_constants
