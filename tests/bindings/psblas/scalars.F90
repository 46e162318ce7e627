! The tests of scalars.inc, for each scalar type.

#define SCALAR real(wp)
module scalar_s
  use ambi_psblas, wp => psb_spk_, psb_Tspmat_type => psb_sspmat_type, &
      psb_Tprec_type => psb_sprec_type, psb_T_vect_type => psb_s_vect_type, &
      psb_T_base_vect_type => psb_s_base_vect_type, psb_T_vect_gpu => psb_s_vect_gpu, &
      psb_T_base_sparse_mat => psb_s_base_sparse_mat, &
      psb_T_csr_sparse_mat => psb_s_csr_sparse_mat, &
      psb_T_csrg_sparse_mat => psb_s_csrg_sparse_mat, &
      psb_T_elg_sparse_mat => psb_s_elg_sparse_mat, psb_T_hlg_sparse_mat => psb_s_hlg_sparse_mat, &
      psb_T_hdiag_sparse_mat => psb_s_hdiag_sparse_mat, &
      psb_T_hybg_sparse_mat => psb_s_hybg_sparse_mat
#include "scalars.def"
contains
#include "scalars.inc"
end module scalar_s

#define SCALAR real(wp)
module scalar_d
  use ambi_psblas, wp => psb_dpk_, psb_Tspmat_type => psb_dspmat_type, &
      psb_Tprec_type => psb_dprec_type, psb_T_vect_type => psb_d_vect_type, &
      psb_T_base_vect_type => psb_d_base_vect_type, psb_T_vect_gpu => psb_d_vect_gpu, &
      psb_T_base_sparse_mat => psb_d_base_sparse_mat, &
      psb_T_csr_sparse_mat => psb_d_csr_sparse_mat, &
      psb_T_csrg_sparse_mat => psb_d_csrg_sparse_mat, &
      psb_T_elg_sparse_mat => psb_d_elg_sparse_mat, psb_T_hlg_sparse_mat => psb_d_hlg_sparse_mat, &
      psb_T_hdiag_sparse_mat => psb_d_hdiag_sparse_mat, &
      psb_T_hybg_sparse_mat => psb_d_hybg_sparse_mat
#include "scalars.def"
contains
#include "scalars.inc"
end module scalar_d

#define SCALAR complex(wp)
#define IS_COMPLEX
module scalar_c
  use ambi_psblas, wp => psb_spk_, psb_Tspmat_type => psb_cspmat_type, &
      psb_Tprec_type => psb_cprec_type, psb_T_vect_type => psb_c_vect_type, &
      psb_T_base_vect_type => psb_c_base_vect_type, psb_T_vect_gpu => psb_c_vect_gpu, &
      psb_T_base_sparse_mat => psb_c_base_sparse_mat, &
      psb_T_csr_sparse_mat => psb_c_csr_sparse_mat, &
      psb_T_csrg_sparse_mat => psb_c_csrg_sparse_mat, &
      psb_T_elg_sparse_mat => psb_c_elg_sparse_mat, psb_T_hlg_sparse_mat => psb_c_hlg_sparse_mat, &
      psb_T_hdiag_sparse_mat => psb_c_hdiag_sparse_mat, &
      psb_T_hybg_sparse_mat => psb_c_hybg_sparse_mat
#include "scalars.def"
contains
#include "scalars.inc"
end module scalar_c

#define SCALAR complex(wp)
#define IS_COMPLEX
module scalar_z
  use ambi_psblas, wp => psb_dpk_, psb_Tspmat_type => psb_zspmat_type, &
      psb_Tprec_type => psb_zprec_type, psb_T_vect_type => psb_z_vect_type, &
      psb_T_base_vect_type => psb_z_base_vect_type, psb_T_vect_gpu => psb_z_vect_gpu, &
      psb_T_base_sparse_mat => psb_z_base_sparse_mat, &
      psb_T_csr_sparse_mat => psb_z_csr_sparse_mat, &
      psb_T_csrg_sparse_mat => psb_z_csrg_sparse_mat, &
      psb_T_elg_sparse_mat => psb_z_elg_sparse_mat, psb_T_hlg_sparse_mat => psb_z_hlg_sparse_mat, &
      psb_T_hdiag_sparse_mat => psb_z_hdiag_sparse_mat, &
      psb_T_hybg_sparse_mat => psb_z_hybg_sparse_mat
#include "scalars.def"
contains
#include "scalars.inc"
end module scalar_z
