! What the matrices of all four scalar types share. One is a list of entries while it is built, and
! then an ambi_matrix. That never changes, so copies share it.
module ambi_psblas_matrix
  use, intrinsic :: iso_c_binding, only: c_int, c_loc, c_null_char, c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int32, int64, real32, real64
  use ambi_c, only: AMBI_C64, AMBI_CONJUGATE_TRANSPOSE, AMBI_F32, AMBI_F64, AMBI_I64, &
      AMBI_MATRIX_NORM_INFINITY, AMBI_NO_TRANSPOSE, AMBI_OK, AMBI_TRANSPOSE, &
      ambi_builder_add_elements, ambi_builder_assemble, ambi_builder_create_distributed, &
      ambi_builder_destroy, ambi_context_processes, ambi_descriptor_ghosts, &
      ambi_descriptor_to_global, ambi_matrix_bytes, ambi_matrix_col_descriptor, &
      ambi_matrix_context, ambi_matrix_destroy, ambi_matrix_format, ambi_matrix_nnz, &
      ambi_matrix_norm, ambi_matrix_redistribute, ambi_matrix_row_descriptor, ambi_matrix_to_csr, &
      ambi_matrix_total_nnz, ambi_spmv_op_general, ambi_type_size
  use ambi_psblas_constants, only: psb_dupl_add_, psb_dupl_def_, psb_dupl_err_, psb_dupl_ovwrt_, &
      psb_epk_, psb_err_duplicate_coo, psb_err_format_unknown_, psb_err_iarg_invalid_value_, &
      psb_err_invalid_mat_state_, psb_ipk_, psb_lpk_, psb_matbld_noremote_, psb_matbld_remote_
  use ambi_psblas_descriptor, only: check_count, check_descriptor, device_of, note_halo, &
      own_place, owners_of, psb_desc_type, to_global, widen_halo
  use ambi_psblas_entries, only: entry_list
  use ambi_psblas_environment, only: reduce
  use ambi_psblas_errors, only: agreed, conclude, out_of_memory, refuse
  use ambi_psblas_handle, only: reference
  use ambi_psblas_molds, only: matrix_mold, mold_name
  use ambi_psblas_text, only: decimal, from_c, keyword, or_else
  use ambi_psblas_transport, only: BY_MAX, BY_SUM
  use ambi_psblas_vector, only: dense_vector, owned_pair
  implicit none (type, external)
  private
  public :: sparse_matrix, psb_spall, psb_spasb, psb_sprn, psb_spfree
  public :: check_modes, check_matrix, insert, copy_matrix, multiply, infinity_norm

  integer, parameter :: EMPTY = 0, BUILDING = 1, UPDATING = 2, FINISHED = 3

  type, abstract :: sparse_matrix
    private
    integer :: state = EMPTY
    integer :: rows = 0
    integer :: dupl = psb_dupl_def_
    logical :: takes_remote = .false.
    character(len=5) :: afmt = "" ! blank lets the library choose
    type(entry_list) :: entries
    type(reference) :: matrix
  contains
    procedure(element_type), deferred, nopass :: element
    procedure :: get_nrows, get_ncols, get_nzeros, get_fmt, is_null, is_bld, is_upd, is_asb, &
        handle, free
    procedure :: sizeof => bytes
    procedure, private :: convert_in_place, convert_into
    generic :: cscnv => convert_in_place, convert_into
  end type sparse_matrix

  abstract interface
    pure integer(c_int) function element_type()
      import :: c_int
      implicit none (type, external)
    end function element_type
  end interface

contains

  integer function check_modes(dupl, bldmode) result(status)
    integer, intent(in), optional :: dupl, bldmode
    status = AMBI_OK
    if (all(or_else(dupl, psb_dupl_def_) /= [psb_dupl_add_, psb_dupl_ovwrt_, psb_dupl_err_])) then
      status = refuse(psb_err_iarg_invalid_value_, "dupl is "//decimal(dupl)// &
          ", not psb_dupl_add_, psb_dupl_ovwrt_ or psb_dupl_err_")
    else if (all(or_else(bldmode, psb_matbld_remote_) /= &
        [psb_matbld_noremote_, psb_matbld_remote_])) then
      status = refuse(psb_err_iarg_invalid_value_, "bldmode is "//decimal(bldmode)// &
          ", not psb_matbld_noremote_ or psb_matbld_remote_")
    end if
  end function check_modes

  integer function check_matrix(a) result(status)
    class(sparse_matrix), intent(in) :: a
    status = AMBI_OK
    if (a%is_asb()) return
    status = refuse(psb_err_invalid_mat_state_, "the matrix needs psb_spasb first")
  end function check_matrix

  ! A value's size in an entry_list's words.
  pure integer function width(a)
    class(sparse_matrix), intent(in) :: a
    width = int(ambi_type_size(a%element()))/4
  end function width

  ! `nnz` is only a guess, so it is no error if that many do not fit.
  subroutine psb_spall(a, desc_a, info, nnz, dupl, bldmode)
    class(sparse_matrix), intent(inout) :: a
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: nnz, dupl, bldmode
    integer :: status
    status = check_descriptor(desc_a)
    if (status == AMBI_OK) status = check_modes(dupl, bldmode)
    call conclude(status, "psb_spall", info)
    if (status /= AMBI_OK) return
    call a%free()
    a%state = BUILDING
    a%rows = desc_a%get_local_rows()
    a%dupl = or_else(dupl, psb_dupl_def_)
    a%takes_remote = or_else(bldmode, psb_matbld_noremote_) == psb_matbld_remote_
    status = a%entries%reserve(int(or_else(nnz, 0), int64), width(a))
  end subroutine psb_spall

  ! Adds all nz entries, or none. `words` has their values' bits.
  integer function insert(a, desc, nz, ia, ja, words, local) result(status)
    class(sparse_matrix), intent(inout) :: a
    type(psb_desc_type), intent(inout) :: desc
    integer, intent(in) :: nz
    integer(psb_lpk_), intent(in) :: ia(:), ja(:)
    integer(int32), intent(in) :: words(:, :)
    logical, intent(in), optional :: local
    integer(psb_lpk_), allocatable :: rows(:), columns(:)
    integer :: k
    if (a%state == BUILDING .or. a%state == UPDATING) then
      status = to_global(desc, "ia", ia, nz, local, rows)
    else
      status = refuse(psb_err_invalid_mat_state_, "the matrix needs psb_spall or psb_sprn first")
    end if
    if (status == AMBI_OK) status = to_global(desc, "ja", ja, nz, local, columns)
    if (status == AMBI_OK) status = check_count("the count", int(nz, int64), size(words, 2))
    if (status == AMBI_OK) status = a%entries%reserve(int(nz, int64), width(a))
    ! A process that owns all indices has none to look up.
    do k = 1, merge(0, nz, desc%get_local_rows() == desc%get_global_rows())
      if (status /= AMBI_OK) return
      if (own_place(desc, rows(k)) > 0) then
        status = note_halo(desc, columns(k))
      else if (.not. a%takes_remote) then
        rows(k) = -1
      end if
    end do
    if (status /= AMBI_OK) return
    do k = 1, nz
      if (min(rows(k), columns(k)) > 0) call a%entries%add(rows(k), columns(k), words(:, k))
    end do
  end function insert

  ! The library's format for each of PSBLAS's; blank if there is none.
  pure function format_for(afmt) result(name)
    character(len=*), intent(in) :: afmt
    character(len=:), allocatable :: name
    select case (afmt)
    case ("", "AUTO")
      name = "auto"
    case ("JAD")
      name = "jagged"
    case ("CSR", "CSRG", "CSC", "COO")
      name = "csr"
    case ("ELL", "ELG")
      name = "ell"
    case ("HLL", "HLG")
      name = "hll"
    case ("HYB", "HYBG")
      name = "hyb"
    case ("HDIA", "HDIAG", "DIA", "DIAG")
      name = "hdia"
    case default
      name = ""
    end select
  end function format_for

  ! A mold goes before a name, and with neither `chosen` stays.
  integer function choose_format(afmt, mold, chosen) result(status)
    character(len=*), intent(in), optional :: afmt
    class(matrix_mold), intent(in), optional :: mold
    character(len=5), intent(inout) :: chosen
    status = AMBI_OK
    if (present(mold)) then
      chosen = mold_name(mold)
    else if (present(afmt)) then
      chosen = keyword(afmt)
      if (format_for(keyword(afmt)) /= "") return
      status = refuse(psb_err_format_unknown_, "there is no format '"//trim(afmt)// &
          "'; there are AUTO, CSR, CSRG, ELL, ELG, HLL, HLG, HYB, HYBG, HDIA, HDIAG and JAD")
    end if
  end function choose_format

  ! Every matrix can be updated, and overlaps its halo's exchange: `upd` and `bld_and` are not read.
  subroutine psb_spasb(a, desc_a, info, afmt, upd, dupl, mold, bld_and)
    class(sparse_matrix), intent(inout) :: a
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    character(len=*), intent(in), optional :: afmt
    integer(psb_ipk_), intent(in), optional :: upd, dupl
    class(matrix_mold), intent(in), optional :: mold
    logical, intent(in), optional :: bld_and
    character(len=5) :: chosen
    integer :: status
    if (present(upd) .or. present(bld_and)) continue
    if (a%is_asb()) then
      call a%cscnv(info, afmt, mold)
      return
    end if
    chosen = a%afmt
    status = check_descriptor(desc_a, assembled=.true.)
    if (status == AMBI_OK .and. a%is_null()) then
      status = refuse(psb_err_invalid_mat_state_, "the matrix needs psb_spall first")
    end if
    if (status == AMBI_OK) status = check_modes(dupl)
    if (status == AMBI_OK) status = choose_format(afmt, mold, chosen)
    if (status == AMBI_OK) status = a%entries%reserve(0_int64, width(a))
    status = agreed(device_of(desc_a), status)
    if (status == AMBI_OK) status = assemble(a, desc_a, chosen, or_else(dupl, a%dupl))
    call conclude(status, "psb_spasb", info)
  end subroutine psb_spasb

  ! The library sums duplicates. There were some if it stores fewer entries than it was given.
  integer function assemble(a, desc, afmt, dupl) result(status)
    class(sparse_matrix), intent(inout) :: a
    type(psb_desc_type), intent(inout) :: desc
    character(len=*), intent(in) :: afmt
    integer, intent(in) :: dupl
    type(reference) :: made
    integer(int64), target :: repeats
    status = AMBI_OK
    if (dupl == psb_dupl_ovwrt_) status = agreed(device_of(desc), a%entries%keep_latest())
    if (status == AMBI_OK) status = build(a%entries, a%element(), desc, format_for(afmt), made)
    if (status /= AMBI_OK) return
    repeats = a%entries%count
    call reduce("psb_spasb", desc%get_context(), BY_SUM, AMBI_I64, c_loc(repeats), 1)
    repeats = repeats - ambi_matrix_total_nnz(made%get())
    if (repeats > 0 .and. dupl == psb_dupl_ovwrt_) then
      status = refuse(psb_err_duplicate_coo, decimal(repeats)//" of the entries repeat another "// &
          "process's, and psb_dupl_ovwrt_ has no order among processes")
    else if (repeats > 0 .and. dupl == psb_dupl_err_ .and. a%state == BUILDING) then
      status = refuse(psb_err_duplicate_coo, decimal(repeats)//" of the entries repeat a "// &
          "position, which psb_dupl_err_ forbids")
    else if (a%takes_remote) then
      status = widen_halo(desc, ambi_matrix_col_descriptor(made%get()))
    end if
    if (status /= AMBI_OK) return
    call a%matrix%share(made)
    a%entries = entry_list()
    a%state = FINISHED
    a%afmt = afmt
    a%dupl = dupl
  end function assemble

  integer function build(entries, element, desc, format, matrix) result(status)
    type(entry_list), intent(in), target :: entries
    integer(c_int), intent(in) :: element
    type(psb_desc_type), intent(in) :: desc
    character(len=*), intent(in) :: format
    type(reference), intent(inout) :: matrix
    type(c_ptr) :: builder, made
    builder = c_null_ptr
    made = c_null_ptr
    status = ambi_builder_create_distributed(owners_of(desc), owners_of(desc), element, &
        "format="//format//c_null_char, builder)
    if (status /= AMBI_OK) return
    status = agreed(device_of(desc), ambi_builder_add_elements(builder, entries%count, 1_int64, &
        1_int64, AMBI_I64, c_loc(entries%rows), c_loc(entries%columns), c_loc(entries%words)))
    if (status == AMBI_OK) status = ambi_builder_assemble(builder, made)
    call ambi_builder_destroy(builder)
    call matrix%adopt(made, ambi_matrix_destroy)
  end function build

  ! An assembled matrix's own rows, in the order of their local indices, with global ones.
  integer function export(a, entries) result(status)
    class(sparse_matrix), intent(in) :: a
    type(entry_list), intent(out), target :: entries
    integer(int64), allocatable :: offsets(:)
    type(c_ptr) :: indices
    integer(int64) :: row, k
    allocate (offsets(0:a%rows), stat=status)
    if (status /= 0) status = out_of_memory()
    if (status == AMBI_OK) status = entries%reserve(ambi_matrix_nnz(a%handle()), width(a))
    if (status /= AMBI_OK) return
    status = ambi_matrix_to_csr(a%handle(), offsets, entries%columns, c_loc(entries%words))
    if (status /= AMBI_OK) return
    entries%count = offsets(a%rows)
    indices = ambi_matrix_col_descriptor(a%handle())
    do row = 1, a%rows
      entries%rows(offsets(row - 1) + 1:offsets(row)) = ambi_descriptor_to_global(indices, row)
    end do
    do k = 1, entries%count
      entries%columns(k) = ambi_descriptor_to_global(indices, entries%columns(k) + 1)
    end do
  end function export

  ! The old entries become the first of a new build, so psb_spins may also add to the pattern.
  subroutine psb_sprn(a, desc_a, info, clear)
    class(sparse_matrix), intent(inout) :: a
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: clear
    integer :: status
    status = check_descriptor(desc_a)
    if (status == AMBI_OK .and. a%state /= BUILDING .and. a%state /= UPDATING) then
      status = check_matrix(a)
      if (status == AMBI_OK) status = export(a, a%entries)
      if (status == AMBI_OK) then
        if (or_else(clear, .true.)) a%entries%words = 0
        call a%matrix%release()
        a%state = UPDATING
      end if
    end if
    call conclude(status, "psb_sprn", info)
  end subroutine psb_sprn

  subroutine copy_matrix(copy, a)
    class(sparse_matrix), intent(inout) :: copy
    class(sparse_matrix), intent(in) :: a
    copy%state = a%state
    copy%rows = a%rows
    copy%dupl = a%dupl
    copy%takes_remote = a%takes_remote
    copy%afmt = a%afmt
    copy%entries = a%entries
    call copy%matrix%share(a%matrix)
  end subroutine copy_matrix

  ! Unlike PSBLAS's, these two are collective.
  subroutine convert_in_place(a, info, type, mold)
    class(sparse_matrix), intent(inout) :: a
    integer(psb_ipk_), intent(out) :: info
    character(len=*), intent(in), optional :: type
    class(matrix_mold), intent(in), optional :: mold
    character(len=5) :: chosen
    type(c_ptr) :: rows, made
    integer :: status
    chosen = a%afmt
    status = check_matrix(a)
    if (status == AMBI_OK) then
      status = agreed(ambi_matrix_context(a%handle()), choose_format(type, mold, chosen))
    end if
    if (status == AMBI_OK .and. format_for(chosen) /= format_for(a%afmt)) then
      rows = ambi_matrix_row_descriptor(a%handle())
      made = c_null_ptr
      status = ambi_matrix_redistribute(a%handle(), rows, rows, &
          "format="//format_for(chosen)//c_null_char, made)
      call a%matrix%adopt(made, ambi_matrix_destroy)
    end if
    if (status == AMBI_OK) a%afmt = chosen
    call conclude(status, "cscnv", info)
  end subroutine convert_in_place

  subroutine convert_into(a, b, info, type, mold)
    class(sparse_matrix), intent(in) :: a
    class(sparse_matrix), intent(inout) :: b
    integer(psb_ipk_), intent(out) :: info
    character(len=*), intent(in), optional :: type
    class(matrix_mold), intent(in), optional :: mold
    if (a%element() /= b%element()) then
      call conclude(refuse(psb_err_iarg_invalid_value_, "b has another scalar type"), "cscnv", info)
    else
      call copy_matrix(b, a)
      call b%cscnv(info, type, mold)
    end if
  end subroutine convert_into

  subroutine free(a)
    class(sparse_matrix), intent(inout) :: a
    call a%matrix%release()
    a%entries = entry_list()
    a%state = EMPTY
    a%rows = 0
    a%afmt = ""
  end subroutine free

  ! The frees take a descriptor in any state, so their order does not matter.
  subroutine psb_spfree(a, desc_a, info)
    class(sparse_matrix), intent(inout) :: a
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    if (desc_a%is_ok()) continue
    call a%free()
    info = AMBI_OK
  end subroutine psb_spfree

  ! y = alpha op(A) x + beta y, with the scalars by address.
  integer function multiply(alpha, a, x, beta, y, desc, trans) result(status)
    type(c_ptr), intent(in) :: alpha, beta
    class(sparse_matrix), intent(in) :: a
    class(dense_vector), intent(in) :: x, y
    type(psb_desc_type), intent(in) :: desc
    character(len=1), intent(in), optional :: trans
    integer, parameter :: OPERATIONS(3) = &
        [AMBI_NO_TRANSPOSE, AMBI_TRANSPOSE, AMBI_CONJUGATE_TRANSPOSE]
    type(reference) :: parts(2)
    integer :: which
    which = 1
    if (present(trans)) which = findloc(["N", "T", "C"] == keyword(trans), .true., dim=1)
    status = check_matrix(a)
    if (which == 0) then
      status = refuse(psb_err_iarg_invalid_value_, "trans is '"//trans//"', not N, T or C")
    end if
    if (status == AMBI_OK) status = owned_pair(x, y, "xy", desc, parts)
    if (status == AMBI_OK) then
      status = ambi_spmv_op_general(OPERATIONS(which), alpha, a%handle(), parts(1)%get(), beta, &
          parts(2)%get())
    else
      status = agreed(device_of(desc), status)
    end if
  end function multiply

  ! The largest sum of moduli in a row. The library has that for one process alone, so several add
  ! up their rows on the host.
  integer function infinity_norm(a, desc, norm) result(status)
    class(sparse_matrix), intent(in) :: a
    type(psb_desc_type), intent(in) :: desc
    real(real64), intent(inout), target :: norm
    type(entry_list) :: entries
    real(real64) :: row_sum
    integer(int64) :: k
    status = check_descriptor(desc)
    if (status == AMBI_OK) status = check_matrix(a)
    status = agreed(device_of(desc), status)
    if (status /= AMBI_OK) return
    if (ambi_context_processes(device_of(desc)) == 1) then
      status = ambi_matrix_norm(a%handle(), AMBI_MATRIX_NORM_INFINITY, norm)
      return
    end if
    status = agreed(device_of(desc), export(a, entries))
    if (status /= AMBI_OK) return
    norm = 0
    row_sum = 0
    do k = 1, entries%count
      if (entries%rows(k) /= entries%rows(max(1_int64, k - 1))) row_sum = 0
      row_sum = row_sum + modulus(a%element(), entries%words(:, k))
      norm = max(norm, row_sum)
    end do
    call reduce("psb_spnrmi", desc%get_context(), BY_MAX, AMBI_F64, c_loc(norm), 1)
  end function infinity_norm

  pure real(real64) function modulus(element, words)
    integer(c_int), intent(in) :: element
    integer(int32), intent(in) :: words(:)
    select case (element)
    case (AMBI_F32)
      modulus = abs(transfer(words, 0.0_real32))
    case (AMBI_F64)
      modulus = abs(transfer(words, 0.0_real64))
    case (AMBI_C64)
      modulus = abs(transfer(words, (0.0_real32, 0.0_real32)))
    case default
      modulus = abs(transfer(words, (0.0_real64, 0.0_real64)))
    end select
  end function modulus

  ! The ambi_matrix, for ambi_c; null unless it is assembled.
  pure type(c_ptr) function handle(a)
    class(sparse_matrix), intent(in) :: a
    handle = a%matrix%get()
  end function handle

  ! The next four count what this process holds.
  pure integer(psb_ipk_) function get_nrows(a)
    class(sparse_matrix), intent(in) :: a
    get_nrows = a%rows
  end function get_nrows

  pure integer(psb_ipk_) function get_ncols(a)
    class(sparse_matrix), intent(in) :: a
    get_ncols = a%rows + max(0, int(ambi_descriptor_ghosts(ambi_matrix_col_descriptor(a%handle()))))
  end function get_ncols

  pure integer(psb_ipk_) function get_nzeros(a)
    class(sparse_matrix), intent(in) :: a
    get_nzeros = int(min(max(a%entries%count, ambi_matrix_nnz(a%handle())), int(huge(0), int64)))
  end function get_nzeros

  pure integer(psb_epk_) function bytes(a)
    class(sparse_matrix), intent(in) :: a
    bytes = max(a%entries%count*(16 + 4*width(a)), ambi_matrix_bytes(a%handle()))
  end function bytes

  ! The name that was asked for, unless another format stands in for it.
  character(len=6) function get_fmt(a)
    class(sparse_matrix), intent(in) :: a
    get_fmt = a%afmt
    if (.not. a%is_asb()) then
      get_fmt = merge("NULL", "COO ", a%is_null())
    else if (any(a%afmt == [character(len=4) :: "", "AUTO", "COO", "CSC", "DIA", "DIAG"])) then
      get_fmt = keyword(from_c(ambi_matrix_format(a%handle())))
    end if
  end function get_fmt

  pure logical function is_null(a)
    class(sparse_matrix), intent(in) :: a
    is_null = .not. (a%is_bld() .or. a%is_upd() .or. a%is_asb())
  end function is_null

  pure logical function is_bld(a)
    class(sparse_matrix), intent(in) :: a
    is_bld = a%state == BUILDING
  end function is_bld

  pure logical function is_upd(a)
    class(sparse_matrix), intent(in) :: a
    is_upd = a%state == UPDATING
  end function is_upd

  pure logical function is_asb(a)
    class(sparse_matrix), intent(in) :: a
    is_asb = a%matrix%exists()
  end function is_asb
end module ambi_psblas_matrix
