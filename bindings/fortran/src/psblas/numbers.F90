! The modules for plain variables of each type, from one source. fpm orders files by the `use` lines
! that it sees without preprocessing, so the last to be needed stands here.

#define NUMBER integer(psb_ipk_)
#define ELEMENT AMBI_I32
module ambi_psblas_i_numbers
  use ambi_psblas_environment, only: broadcast, check_root, reduce
#include "numbers.def"
contains
#include "numbers.inc"
end module ambi_psblas_i_numbers

#define NUMBER integer(psb_epk_)
#define ELEMENT AMBI_I64
module ambi_psblas_l_numbers
  use ambi_psblas_environment, only: broadcast, check_root, reduce
#include "numbers.def"
contains
#include "numbers.inc"
end module ambi_psblas_l_numbers

#define NUMBER real(psb_spk_)
#define ELEMENT AMBI_F32
module ambi_psblas_s_numbers
  use ambi_psblas_environment, only: broadcast, check_root, reduce
#include "numbers.def"
contains
#include "numbers.inc"
end module ambi_psblas_s_numbers

#define NUMBER real(psb_dpk_)
#define ELEMENT AMBI_F64
module ambi_psblas_d_numbers
  use ambi_psblas_environment, only: broadcast, check_root, reduce
#include "numbers.def"
contains
#include "numbers.inc"
end module ambi_psblas_d_numbers

#define NUMBER complex(psb_spk_)
#define ELEMENT AMBI_C64
#define IS_COMPLEX
module ambi_psblas_c_numbers
  use ambi_psblas_environment, only: broadcast, check_root, reduce
#include "numbers.def"
contains
#include "numbers.inc"
end module ambi_psblas_c_numbers

#define NUMBER complex(psb_dpk_)
#define ELEMENT AMBI_C128
#define IS_COMPLEX
module ambi_psblas_z_numbers
  use ambi_psblas_environment, only: broadcast, check_root, reduce
#include "numbers.def"
contains
#include "numbers.inc"
end module ambi_psblas_z_numbers
