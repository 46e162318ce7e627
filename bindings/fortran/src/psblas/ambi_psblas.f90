! PSBLAS's calls, on ambi. This one module stands for psb_base_mod, psb_prec_mod, psb_krylov_mod,
! psb_util_mod and psb_cuda_mod. docs/psblas.md says what it has, and where it differs.
module ambi_psblas
  ! allow(use-all)
  use ambi_psblas_constants
  use ambi_psblas_transport, only: psb_ctxt_type
  use ambi_psblas_environment, only: psb_init, psb_info, psb_exit, psb_barrier, psb_wtime, &
      psb_get_mpi_comm, psb_bcast
  use ambi_psblas_errors, only: psb_errpush, psb_errpop, psb_error, psb_error_handler, &
      psb_check_error, psb_abort, psb_clean_errstack, psb_get_numerr, psb_get_errstatus, &
      psb_errstatus_fatal, psb_errstatus_ok, psb_erractionsave, psb_erractionrestore, &
      psb_get_erraction, psb_set_erraction, psb_set_erract_return, psb_set_erract_print, &
      psb_set_erract_abort, psb_get_errverbosity, psb_set_errverbosity
  use ambi_psblas_text, only: psb_toupper, psb_tolower
  use ambi_psblas_cuda, only: psb_cuda_init, psb_cuda_exit, psb_cuda_DeviceSync, &
      psb_cuda_getDeviceCount, psb_cuda_getDevice, psb_cuda_setDevice, psb_cuda_DeviceName, &
      psb_cuda_DeviceHasUVA, psb_cuda_WarpSize, psb_cuda_MultiProcessors, &
      psb_cuda_MaxThreadsPerMP, psb_cuda_MaxRegistersPerBlock, psb_cuda_MemoryClockRate, &
      psb_cuda_MemoryBusWidth, psb_cuda_MemoryPeakBandwidth
  use ambi_psblas_grid, only: idx2ijk, ijk2idx, dist1Didx
  use ambi_psblas_descriptor, only: psb_desc_type, psb_cdall, psb_cdins, psb_cdasb, psb_cdcpy, &
      psb_cdfree, psb_is_owned, psb_is_local
  use ambi_psblas_matrix, only: psb_spall, psb_spasb, psb_sprn, psb_spfree
  use ambi_psblas_preconditioner, only: psb_precinit, psb_precbld, psb_precfree
  use ambi_psblas_i_numbers, only: psb_amn, psb_amx, psb_bcast, psb_realloc, psb_sum, psb_max, &
      psb_min
  use ambi_psblas_l_numbers, only: psb_amn, psb_amx, psb_bcast, psb_realloc, psb_sum, psb_max, &
      psb_min
  use ambi_psblas_s_numbers, only: psb_amn, psb_amx, psb_bcast, psb_realloc, psb_sum, psb_max, &
      psb_min
  use ambi_psblas_d_numbers, only: psb_amn, psb_amx, psb_bcast, psb_realloc, psb_sum, psb_max, &
      psb_min
  use ambi_psblas_c_numbers, only: psb_amn, psb_amx, psb_bcast, psb_realloc, psb_sum
  use ambi_psblas_z_numbers, only: psb_amn, psb_amx, psb_bcast, psb_realloc, psb_sum
  use ambi_psblas_molds, only: psb_i_base_vect_type => vector_mold, &
      psb_i_vect_gpu => gpu_vector_mold, psb_i_vect_cuda => gpu_vector_mold, &
      psb_l_base_vect_type => vector_mold, psb_l_vect_gpu => gpu_vector_mold, &
      psb_l_vect_cuda => gpu_vector_mold

  use ambi_psblas_s_vectors, only: psb_s_vect_type, psb_geall, psb_geins, psb_geasb, psb_gefree
  use ambi_psblas_s, only: psb_sspmat_type, psb_sprec_type, psb_spins, psb_spmm, psb_geaxpby, &
      psb_gedot, psb_genrm2, psb_geamax, psb_spnrmi, psb_halo, psb_gather, psb_krylov, &
      psb_richardson
  use ambi_psblas_molds, only: psb_s_base_vect_type => vector_mold, &
      psb_s_vect_gpu => gpu_vector_mold, psb_s_vect_cuda => gpu_vector_mold, &
      psb_s_base_sparse_mat => matrix_mold, psb_s_coo_sparse_mat => coo_mold, &
      psb_s_csc_sparse_mat => csc_mold, psb_s_csr_sparse_mat => csr_mold, &
      psb_s_ell_sparse_mat => ell_mold, psb_s_hll_sparse_mat => hll_mold, &
      psb_s_hyb_sparse_mat => hyb_mold, psb_s_dia_sparse_mat => dia_mold, &
      psb_s_hdia_sparse_mat => hdia_mold, psb_s_csrg_sparse_mat => csrg_mold, &
      psb_s_elg_sparse_mat => elg_mold, psb_s_hlg_sparse_mat => hlg_mold, &
      psb_s_hybg_sparse_mat => hybg_mold, psb_s_diag_sparse_mat => diag_mold, &
      psb_s_hdiag_sparse_mat => hdiag_mold, psb_s_cuda_csrg_sparse_mat => csrg_mold, &
      psb_s_cuda_elg_sparse_mat => elg_mold, psb_s_cuda_hlg_sparse_mat => hlg_mold, &
      psb_s_cuda_hybg_sparse_mat => hybg_mold, psb_s_cuda_diag_sparse_mat => diag_mold, &
      psb_s_cuda_hdiag_sparse_mat => hdiag_mold

  use ambi_psblas_d_vectors, only: psb_d_vect_type, psb_geall, psb_geins, psb_geasb, psb_gefree
  use ambi_psblas_d, only: psb_dspmat_type, psb_dprec_type, psb_spins, psb_spmm, psb_geaxpby, &
      psb_gedot, psb_genrm2, psb_geamax, psb_spnrmi, psb_halo, psb_gather, psb_krylov, &
      psb_richardson
  use ambi_psblas_molds, only: psb_d_base_vect_type => vector_mold, &
      psb_d_vect_gpu => gpu_vector_mold, psb_d_vect_cuda => gpu_vector_mold, &
      psb_d_base_sparse_mat => matrix_mold, psb_d_coo_sparse_mat => coo_mold, &
      psb_d_csc_sparse_mat => csc_mold, psb_d_csr_sparse_mat => csr_mold, &
      psb_d_ell_sparse_mat => ell_mold, psb_d_hll_sparse_mat => hll_mold, &
      psb_d_hyb_sparse_mat => hyb_mold, psb_d_dia_sparse_mat => dia_mold, &
      psb_d_hdia_sparse_mat => hdia_mold, psb_d_csrg_sparse_mat => csrg_mold, &
      psb_d_elg_sparse_mat => elg_mold, psb_d_hlg_sparse_mat => hlg_mold, &
      psb_d_hybg_sparse_mat => hybg_mold, psb_d_diag_sparse_mat => diag_mold, &
      psb_d_hdiag_sparse_mat => hdiag_mold, psb_d_cuda_csrg_sparse_mat => csrg_mold, &
      psb_d_cuda_elg_sparse_mat => elg_mold, psb_d_cuda_hlg_sparse_mat => hlg_mold, &
      psb_d_cuda_hybg_sparse_mat => hybg_mold, psb_d_cuda_diag_sparse_mat => diag_mold, &
      psb_d_cuda_hdiag_sparse_mat => hdiag_mold

  use ambi_psblas_c_vectors, only: psb_c_vect_type, psb_geall, psb_geins, psb_geasb, psb_gefree
  use ambi_psblas_c, only: psb_cspmat_type, psb_cprec_type, psb_spins, psb_spmm, psb_geaxpby, &
      psb_gedot, psb_genrm2, psb_geamax, psb_spnrmi, psb_halo, psb_gather, psb_krylov, &
      psb_richardson
  use ambi_psblas_molds, only: psb_c_base_vect_type => vector_mold, &
      psb_c_vect_gpu => gpu_vector_mold, psb_c_vect_cuda => gpu_vector_mold, &
      psb_c_base_sparse_mat => matrix_mold, psb_c_coo_sparse_mat => coo_mold, &
      psb_c_csc_sparse_mat => csc_mold, psb_c_csr_sparse_mat => csr_mold, &
      psb_c_ell_sparse_mat => ell_mold, psb_c_hll_sparse_mat => hll_mold, &
      psb_c_hyb_sparse_mat => hyb_mold, psb_c_dia_sparse_mat => dia_mold, &
      psb_c_hdia_sparse_mat => hdia_mold, psb_c_csrg_sparse_mat => csrg_mold, &
      psb_c_elg_sparse_mat => elg_mold, psb_c_hlg_sparse_mat => hlg_mold, &
      psb_c_hybg_sparse_mat => hybg_mold, psb_c_diag_sparse_mat => diag_mold, &
      psb_c_hdiag_sparse_mat => hdiag_mold, psb_c_cuda_csrg_sparse_mat => csrg_mold, &
      psb_c_cuda_elg_sparse_mat => elg_mold, psb_c_cuda_hlg_sparse_mat => hlg_mold, &
      psb_c_cuda_hybg_sparse_mat => hybg_mold, psb_c_cuda_diag_sparse_mat => diag_mold, &
      psb_c_cuda_hdiag_sparse_mat => hdiag_mold

  use ambi_psblas_z_vectors, only: psb_z_vect_type, psb_geall, psb_geins, psb_geasb, psb_gefree
  use ambi_psblas_z, only: psb_zspmat_type, psb_zprec_type, psb_spins, psb_spmm, psb_geaxpby, &
      psb_gedot, psb_genrm2, psb_geamax, psb_spnrmi, psb_halo, psb_gather, psb_krylov, &
      psb_richardson
  use ambi_psblas_molds, only: psb_z_base_vect_type => vector_mold, &
      psb_z_vect_gpu => gpu_vector_mold, psb_z_vect_cuda => gpu_vector_mold, &
      psb_z_base_sparse_mat => matrix_mold, psb_z_coo_sparse_mat => coo_mold, &
      psb_z_csc_sparse_mat => csc_mold, psb_z_csr_sparse_mat => csr_mold, &
      psb_z_ell_sparse_mat => ell_mold, psb_z_hll_sparse_mat => hll_mold, &
      psb_z_hyb_sparse_mat => hyb_mold, psb_z_dia_sparse_mat => dia_mold, &
      psb_z_hdia_sparse_mat => hdia_mold, psb_z_csrg_sparse_mat => csrg_mold, &
      psb_z_elg_sparse_mat => elg_mold, psb_z_hlg_sparse_mat => hlg_mold, &
      psb_z_hybg_sparse_mat => hybg_mold, psb_z_diag_sparse_mat => diag_mold, &
      psb_z_hdiag_sparse_mat => hdiag_mold, psb_z_cuda_csrg_sparse_mat => csrg_mold, &
      psb_z_cuda_elg_sparse_mat => elg_mold, psb_z_cuda_hlg_sparse_mat => hlg_mold, &
      psb_z_cuda_hybg_sparse_mat => hybg_mold, psb_z_cuda_diag_sparse_mat => diag_mold, &
      psb_z_cuda_hdiag_sparse_mat => hdiag_mold
  implicit none (type, external)
  public
end module ambi_psblas
