! Preconditioners. The library sets one up within a solver, for a method and a tolerance. So `build`
! only checks, and psb_krylov makes the solver, which the preconditioner keeps for the next solve.
module ambi_psblas_preconditioner
  use, intrinsic :: iso_c_binding, only: c_associated, c_null_char, c_null_ptr, c_ptr
  use ambi_c, only: AMBI_OK, ambi_solver_create, ambi_solver_destroy
  use ambi_psblas_constants, only: psb_dpk_, psb_epk_, psb_err_invalid_input_, psb_ipk_, &
      psb_out_unit, psb_root_, psb_spk_
  use ambi_psblas_descriptor, only: check_descriptor, psb_desc_type
  use ambi_psblas_environment, only: check_context, psb_info
  use ambi_psblas_errors, only: conclude, refuse
  use ambi_psblas_handle, only: reference
  use ambi_psblas_matrix, only: check_matrix, sparse_matrix
  use ambi_psblas_molds, only: matrix_mold, vector_mold
  use ambi_psblas_text, only: decimal, keyword, or_else
  use ambi_psblas_transport, only: psb_ctxt_type
  implicit none (type, external)
  private
  public :: preconditioner, psb_precinit, psb_precbld, psb_precfree
  public :: check_built, solver_for

  type, abstract :: preconditioner
    private
    type(psb_ctxt_type) :: ctxt
    character(len=9) :: name = "" ! the library's
    character(len=200) :: objection = "" ! to a setting, which `build` repeats
    logical :: is_built = .false.
    type(reference) :: solver
    type(c_ptr) :: matrix = c_null_ptr ! the solver's, which that keeps alive
    character(len=200) :: options = ""
  contains
    procedure :: init, build, descr, free
    procedure, nopass :: sizeof => bytes
    procedure, private :: set_text, set_integer, set_single, set_double, assign
    generic :: set => set_text, set_integer, set_single, set_double
    generic :: assignment(=) => assign
  end type preconditioner

contains

  subroutine init(prec, ctxt, ptype, info)
    class(preconditioner), intent(inout) :: prec
    type(psb_ctxt_type), intent(in) :: ctxt
    character(len=*), intent(in) :: ptype
    integer(psb_ipk_), intent(out) :: info
    integer :: status
    call prec%free(info)
    prec%ctxt = ctxt
    status = check_context(ctxt)
    select case (keyword(ptype))
    case ("NONE", "NOPREC")
      prec%name = "none"
    case ("DIAG", "JACOBI")
      prec%name = "jacobi"
    case ("L1-DIAG", "L1-JACOBI")
      prec%name = "l1_jacobi"
    case ("BJAC")
      prec%name = "ilu0"
    case ("ML")
      prec%name = "amg"
    case default
      status = refuse(psb_err_invalid_input_, "there is no preconditioner '"//trim(ptype)// &
          "'; there are NONE, DIAG, L1-DIAG, BJAC and ML")
    end select
    call conclude(status, "psb_precinit", info)
  end subroutine init

  ! A setting is taken only if it says what is so already: that a block is solved by plain ILU(0).
  subroutine set_text(prec, what, string, info)
    class(preconditioner), intent(inout) :: prec
    character(len=*), intent(in) :: what, string
    integer(psb_ipk_), intent(out) :: info
    select case (keyword(what)//"="//keyword(string))
    case ("SUB_SOLVE=ILU", "SUB_FILLIN=0", "ILU_ALG=NONE", "ILUT_SCALE=NONE")
      info = AMBI_OK
      if (prec%name /= "amg") return
    case default
    end select
    prec%objection = "the setting "//trim(what)//"="//trim(string)//" has no counterpart; "// &
        "BJAC is plain ILU(0), and the others take no settings"
    prec%is_built = .false.
    call conclude(refuse(psb_err_invalid_input_, trim(prec%objection)), "psb_precset", info)
  end subroutine set_text

  subroutine set_integer(prec, what, val, info)
    class(preconditioner), intent(inout) :: prec
    character(len=*), intent(in) :: what
    integer(psb_ipk_), intent(in) :: val
    integer(psb_ipk_), intent(out) :: info
    call prec%set(what, decimal(val), info)
  end subroutine set_integer

  subroutine set_single(prec, what, val, info)
    class(preconditioner), intent(inout) :: prec
    character(len=*), intent(in) :: what
    real(psb_spk_), intent(in) :: val
    integer(psb_ipk_), intent(out) :: info
    call prec%set(what, real(val, psb_dpk_), info)
  end subroutine set_single

  subroutine set_double(prec, what, val, info)
    class(preconditioner), intent(inout) :: prec
    character(len=*), intent(in) :: what
    real(psb_dpk_), intent(in) :: val
    integer(psb_ipk_), intent(out) :: info
    call prec%set(what, decimal(val), info)
  end subroutine set_double

  ! The library picks the formats of its own factors, so the molds are not read.
  subroutine build(prec, a, desc_a, info, amold, vmold, imold)
    class(preconditioner), intent(inout) :: prec
    class(sparse_matrix), intent(in) :: a
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    class(matrix_mold), intent(in), optional :: amold
    class(vector_mold), intent(in), optional :: vmold, imold
    integer :: status
    if (present(amold) .or. present(vmold) .or. present(imold)) continue
    call prec%solver%release()
    if (prec%name == "") then
      status = refuse(psb_err_invalid_input_, "the preconditioner needs init first")
    else if (prec%objection /= "") then
      status = refuse(psb_err_invalid_input_, trim(prec%objection))
    else
      status = check_descriptor(desc_a, assembled=.true.)
    end if
    if (status == AMBI_OK) status = check_matrix(a)
    prec%is_built = status == AMBI_OK
    call conclude(status, "psb_precbld", info)
  end subroutine build

  integer function check_built(prec) result(status)
    class(preconditioner), intent(in) :: prec
    status = AMBI_OK
    if (prec%is_built) return
    status = refuse(psb_err_invalid_input_, "the preconditioner needs build first")
  end function check_built

  ! Collective. An ambi_solver with these options, which is set up unless it is the latest again.
  integer function solver_for(prec, a, options, solver) result(status)
    class(preconditioner), intent(inout) :: prec
    class(sparse_matrix), intent(in) :: a
    character(len=*), intent(in) :: options
    type(c_ptr), intent(out) :: solver
    status = AMBI_OK
    solver = prec%solver%get()
    if (c_associated(prec%matrix, a%handle()) .and. prec%options == options) then
      if (c_associated(solver)) return
    end if
    call prec%solver%release()
    prec%matrix = a%handle()
    prec%options = options
    status = ambi_solver_create(prec%matrix, options//" reuse=none precond="//trim(prec%name)// &
        c_null_char, solver)
    call prec%solver%adopt(solver, ambi_solver_destroy)
  end function solver_for

  ! The process `root` prints, or all if that is -1.
  subroutine descr(prec, info, iout, root)
    class(preconditioner), intent(in) :: prec
    integer(psb_ipk_), intent(out), optional :: info
    integer(psb_ipk_), intent(in), optional :: iout, root
    integer :: status, rank, processes
    status = check_built(prec)
    call psb_info(prec%ctxt, rank, processes)
    if (status == AMBI_OK .and. any(or_else(root, psb_root_) == [rank, -1])) then
      write (or_else(iout, psb_out_unit), "(2a)") "Preconditioner: ambi's ", trim(prec%name)
    end if
    call conclude(status, "psb_precdescr", info)
  end subroutine descr

  impure elemental subroutine assign(copy, prec)
    class(preconditioner), intent(inout) :: copy
    class(preconditioner), intent(in) :: prec
    copy%ctxt = prec%ctxt
    copy%name = prec%name
    copy%objection = prec%objection
    copy%is_built = prec%is_built
    call copy%solver%release()
  end subroutine assign

  subroutine free(prec, info)
    class(preconditioner), intent(inout) :: prec
    integer(psb_ipk_), intent(out) :: info
    call prec%solver%release()
    prec%name = ""
    prec%objection = ""
    prec%is_built = .false.
    info = AMBI_OK
  end subroutine free

  ! The library does not count a solver's bytes.
  pure integer(psb_epk_) function bytes()
    bytes = 0
  end function bytes

  subroutine psb_precinit(ctxt, prec, ptype, info)
    type(psb_ctxt_type), intent(in) :: ctxt
    class(preconditioner), intent(inout) :: prec
    character(len=*), intent(in) :: ptype
    integer(psb_ipk_), intent(out) :: info
    call prec%init(ctxt, ptype, info)
  end subroutine psb_precinit

  subroutine psb_precbld(a, desc_a, prec, info)
    class(sparse_matrix), intent(in) :: a
    type(psb_desc_type), intent(in) :: desc_a
    class(preconditioner), intent(inout) :: prec
    integer(psb_ipk_), intent(out) :: info
    call prec%build(a, desc_a, info)
  end subroutine psb_precbld

  subroutine psb_precfree(prec, info)
    class(preconditioner), intent(inout) :: prec
    integer(psb_ipk_), intent(out) :: info
    call prec%free(info)
  end subroutine psb_precfree
end module ambi_psblas_preconditioner
