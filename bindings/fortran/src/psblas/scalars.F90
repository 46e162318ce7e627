! The two modules of each scalar type, from one source. fpm orders files by the `use` lines that it
! sees without preprocessing, so the last to be needed stands here.

#define SCALAR real(wp)
#define PRECISION psb_spk_
#define ELEMENT AMBI_F32
#define VECTOR psb_s_vect_type
#define MATRIX psb_sspmat_type
#define PRECONDITIONER_TYPE psb_sprec_type
module ambi_psblas_s_vectors
#include "vectors.def"
contains
#include "vectors.inc"
end module ambi_psblas_s_vectors

module ambi_psblas_s
  use ambi_psblas_s_vectors, only: VECTOR, wrap_array
  use ambi_psblas_krylov, only: course, solve
#include "operations.def"
contains
#include "operations.inc"
end module ambi_psblas_s

#define SCALAR real(wp)
#define PRECISION psb_dpk_
#define ELEMENT AMBI_F64
#define VECTOR psb_d_vect_type
#define MATRIX psb_dspmat_type
#define PRECONDITIONER_TYPE psb_dprec_type
module ambi_psblas_d_vectors
#include "vectors.def"
contains
#include "vectors.inc"
end module ambi_psblas_d_vectors

module ambi_psblas_d
  use ambi_psblas_d_vectors, only: VECTOR, wrap_array
  use ambi_psblas_krylov, only: course, solve
#include "operations.def"
contains
#include "operations.inc"
end module ambi_psblas_d

#define SCALAR complex(wp)
#define PRECISION psb_spk_
#define ELEMENT AMBI_C64
#define VECTOR psb_c_vect_type
#define MATRIX psb_cspmat_type
#define PRECONDITIONER_TYPE psb_cprec_type
module ambi_psblas_c_vectors
#include "vectors.def"
contains
#include "vectors.inc"
end module ambi_psblas_c_vectors

module ambi_psblas_c
  use ambi_psblas_c_vectors, only: VECTOR, wrap_array
  use ambi_psblas_krylov, only: course, solve
#include "operations.def"
contains
#include "operations.inc"
end module ambi_psblas_c

#define SCALAR complex(wp)
#define PRECISION psb_dpk_
#define ELEMENT AMBI_C128
#define VECTOR psb_z_vect_type
#define MATRIX psb_zspmat_type
#define PRECONDITIONER_TYPE psb_zprec_type
module ambi_psblas_z_vectors
#include "vectors.def"
contains
#include "vectors.inc"
end module ambi_psblas_z_vectors

module ambi_psblas_z
  use ambi_psblas_z_vectors, only: VECTOR, wrap_array
  use ambi_psblas_krylov, only: course, solve
#include "operations.def"
contains
#include "operations.inc"
end module ambi_psblas_z
