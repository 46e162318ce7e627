! Molds, which name a way of storing and hold nothing. The four scalar types share them.
module ambi_psblas_molds
  implicit none (type, external)
  public

  type :: vector_mold
  end type vector_mold

  type, extends(vector_mold) :: gpu_vector_mold
  end type gpu_vector_mold

  type :: matrix_mold
  end type matrix_mold

  type, extends(matrix_mold) :: coo_mold
  end type coo_mold

  type, extends(matrix_mold) :: csc_mold
  end type csc_mold

  type, extends(matrix_mold) :: csr_mold
  end type csr_mold

  type, extends(matrix_mold) :: ell_mold
  end type ell_mold

  type, extends(matrix_mold) :: hll_mold
  end type hll_mold

  type, extends(matrix_mold) :: hyb_mold
  end type hyb_mold

  type, extends(matrix_mold) :: dia_mold
  end type dia_mold

  type, extends(matrix_mold) :: hdia_mold
  end type hdia_mold

  type, extends(matrix_mold) :: csrg_mold
  end type csrg_mold

  type, extends(matrix_mold) :: elg_mold
  end type elg_mold

  type, extends(matrix_mold) :: hlg_mold
  end type hlg_mold

  type, extends(matrix_mold) :: hybg_mold
  end type hybg_mold

  type, extends(matrix_mold) :: diag_mold
  end type diag_mold

  type, extends(matrix_mold) :: hdiag_mold
  end type hdiag_mold

contains

  ! As the argument afmt spells it; blank for the base type.
  pure function mold_name(mold) result(name)
    class(matrix_mold), intent(in) :: mold
    character(len=5) :: name
    select type (mold)
    class is (coo_mold)
      name = "COO"
    class is (csc_mold)
      name = "CSC"
    class is (csr_mold)
      name = "CSR"
    class is (ell_mold)
      name = "ELL"
    class is (hll_mold)
      name = "HLL"
    class is (hyb_mold)
      name = "HYB"
    class is (dia_mold)
      name = "DIA"
    class is (hdia_mold)
      name = "HDIA"
    class is (csrg_mold)
      name = "CSRG"
    class is (elg_mold)
      name = "ELG"
    class is (hlg_mold)
      name = "HLG"
    class is (hybg_mold)
      name = "HYBG"
    class is (diag_mold)
      name = "DIAG"
    class is (hdiag_mold)
      name = "HDIAG"
    class default
      name = ""
    end select
  end function mold_name
end module ambi_psblas_molds
