module test_types
  use, intrinsic :: iso_fortran_env, only: int64, real32, real64
  use ambi
  use checks, only: check, context
  implicit none (type, external)
  private
  public :: run_types

  real(real32), parameter :: NEAR = 1e-3_real32

contains

  subroutine run_types()
    call in_f32()
    call in_f64()
    call in_c64()
    call in_c128()
  end subroutine run_types

#define UNIT 1
#define TEST in_f32
#define ELEMENT real(real32)
#define ELEMENT_TYPE AMBI_F32
#include "types.inc"

#define TEST in_f64
#define ELEMENT real(real64)
#define ELEMENT_TYPE AMBI_F64
#include "types.inc"

#undef UNIT
#define UNIT (0, 1)
#define TEST in_c64
#define ELEMENT complex(real32)
#define ELEMENT_TYPE AMBI_C64
#include "types.inc"

#define TEST in_c128
#define ELEMENT complex(real64)
#define ELEMENT_TYPE AMBI_C128
#include "types.inc"

end module test_types
