! Descriptors: who owns which index, and which of the others' a process has in its halo.
module ambi_psblas_descriptor
  use, intrinsic :: iso_c_binding, only: c_null_char, c_null_ptr, c_ptr
  use ambi_c, only: AMBI_OK, ambi_descriptor_destroy, ambi_descriptor_from_count, &
      ambi_descriptor_from_indices, ambi_descriptor_from_owners, ambi_descriptor_ghosts, &
      ambi_descriptor_owned, ambi_descriptor_to_global, ambi_descriptor_to_local, &
      ambi_descriptor_total, ambi_descriptor_with_ghosts
  use ambi_psblas_constants, only: psb_epk_, psb_err_iarray_outside_bounds_, &
      psb_err_input_asize_small_i_, psb_err_invalid_cd_state_, psb_err_invalid_input_, &
      psb_err_no_optional_arg_, psb_ipk_, psb_lpk_
  use ambi_psblas_entries, only: index_list
  use ambi_psblas_environment, only: follow_device, on_any
  use ambi_psblas_errors, only: agreed, conclude, out_of_memory, refuse
  use ambi_psblas_handle, only: reference
  use ambi_psblas_molds, only: vector_mold
  use ambi_psblas_text, only: decimal, or_else
  use ambi_psblas_transport, only: psb_ctxt_type
  implicit none (type, external)
  private
  public :: psb_desc_type, psb_cdall, psb_cdins, psb_cdasb, psb_cdcpy, psb_cdfree, psb_is_owned, &
      psb_is_local
  public :: check_descriptor, check_count, to_global, own_place, note_halo, widen_halo, &
      device_of, owners_of

  character(len=*), parameter :: FROM_ONE = "base=1"//c_null_char

  type :: psb_desc_type
    private
    type(psb_ctxt_type) :: ctxt
    type(c_ptr) :: device = c_null_ptr ! the ambi_context, which `owners` keeps alive
    type(reference) :: owners
    type(reference) :: whole ! the same with the halo, once it is assembled
    type(index_list) :: wanted ! for the halo, until then
    logical :: is_assembled = .false.
  contains
    procedure :: get_context, get_local_rows, get_local_cols, get_global_rows, get_global_indices
    procedure :: get_global_cols => get_global_rows
    procedure :: is_ok, is_bld, is_asb, handle, set_p_adjcncy, cnv, free, l2gv1, g2lv1
    procedure, nopass :: get_fmt
    procedure, nopass :: sizeof => bytes
    procedure, private :: l2gs2, g2ls2, assign
    generic :: l2g => l2gs2
    generic :: l2gip => l2gv1
    generic :: g2l => g2ls2
    generic :: g2lip => g2lv1
    generic :: assignment(=) => assign
  end type psb_desc_type

  abstract interface
    subroutine partition(glob_index, mg, np, pv, nv)
      import :: psb_ipk_, psb_lpk_
      implicit none (type, external)
      integer(psb_lpk_), intent(in) :: glob_index, mg
      integer(psb_ipk_), intent(in) :: np
      ! allow(assumed-size)
      integer(psb_ipk_), intent(out) :: pv(*), nv
    end subroutine partition
  end interface

  interface psb_cdall
    module procedure allocate_any, allocate_short_list
  end interface psb_cdall

  interface psb_cdins
    module procedure insert_edges, insert_indices
  end interface psb_cdins

contains

  ! A list is always checked, whatever `globalcheck` says.
  subroutine allocate_any(ctxt, desc_a, info, mg, parts, vg, vl, flag, nl, globalcheck)
    type(psb_ctxt_type), intent(in) :: ctxt
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_lpk_), intent(in), optional :: mg, vl(:)
    procedure(partition), optional :: parts
    integer(psb_ipk_), intent(in), optional :: vg(:), flag, nl
    logical, intent(in), optional :: globalcheck
    type(c_ptr) :: made
    integer :: status
    if (present(globalcheck)) continue
    call desc_a%free(info)
    made = c_null_ptr
    status = follow_device(ctxt)
    if (status /= AMBI_OK) then
      continue
    else if (count([present(parts), present(vg), present(vl) .or. present(nl)]) /= 1 .or. &
        (present(parts) .and. .not. present(mg))) then
      status = agreed(ctxt%handle(), &
          refuse(psb_err_no_optional_arg_, "give just one of nl, vg, vl, and parts with mg"))
    else if (present(parts)) then
      status = from_function(ctxt, mg, parts, made)
    else if (present(vg)) then
      status = from_owners(ctxt%handle(), vg, or_else(flag, 0), mg, made)
    else if (present(vl)) then
      status = from_list(ctxt%handle(), vl, or_else(nl, size(vl)), made)
    else
      status = ambi_descriptor_from_count(ctxt%handle(), int(nl, psb_lpk_), FROM_ONE, made)
    end if
    if (status == AMBI_OK) then
      desc_a%ctxt = ctxt
      desc_a%device = ctxt%handle()
      call desc_a%owners%adopt(made, ambi_descriptor_destroy)
      call desc_a%whole%share(desc_a%owners)
    end if
    call conclude(status, "psb_cdall", info)
  end subroutine allocate_any

  subroutine allocate_short_list(ctxt, desc_a, info, vl, nl, globalcheck)
    type(psb_ctxt_type), intent(in) :: ctxt
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in) :: vl(:)
    integer(psb_ipk_), intent(in), optional :: nl
    logical, intent(in), optional :: globalcheck
    call allocate_any(ctxt, desc_a, info, vl=int(vl, psb_lpk_), nl=nl, globalcheck=globalcheck)
  end subroutine allocate_short_list

  integer function from_list(device, list, owned, made) result(status)
    type(c_ptr), intent(in) :: device
    integer(psb_lpk_), intent(in) :: list(:)
    integer, intent(in) :: owned
    type(c_ptr), intent(inout) :: made
    status = agreed(device, check_count("nl", int(owned, psb_lpk_), size(list)))
    if (status /= AMBI_OK) return
    status = ambi_descriptor_from_indices(device, int(owned, psb_lpk_), list, FROM_ONE, made)
  end function from_list

  integer function from_owners(device, owners, first_rank, mg, made) result(status)
    type(c_ptr), intent(in) :: device
    integer, intent(in) :: owners(:), first_rank
    integer(psb_lpk_), intent(in), optional :: mg
    type(c_ptr), intent(inout) :: made
    integer(psb_lpk_) :: total
    total = size(owners)
    if (present(mg)) total = mg
    status = agreed(device, check_count("mg", total, size(owners)))
    if (status /= AMBI_OK) return
    status = ambi_descriptor_from_owners(device, total, owners(:total) - first_rank, FROM_ONE, made)
  end function from_owners

  integer function from_function(ctxt, total, parts, made) result(status)
    type(psb_ctxt_type), intent(in) :: ctxt
    integer(psb_lpk_), intent(in) :: total
    procedure(partition) :: parts
    type(c_ptr), intent(inout) :: made
    type(index_list) :: own
    integer(psb_lpk_) :: i
    integer :: owners(ctxt%team%processes), sharers
    status = own%append([integer(psb_lpk_) ::])
    do i = 1, total
      call parts(i, total, size(owners), owners, sharers)
      if (sharers /= 1 .or. owners(1) < 0 .or. owners(1) >= size(owners)) then
        status = refuse(psb_err_invalid_input_, &
            "parts does not give index "//decimal(i)//" to just one of the processes")
      else if (owners(1) == ctxt%team%rank) then
        status = own%append([i])
      end if
      if (status /= AMBI_OK) exit
    end do
    status = agreed(ctxt%handle(), status)
    if (status /= AMBI_OK) return
    status = ambi_descriptor_from_indices(ctxt%handle(), own%count, own%items, FROM_ONE, made)
  end function from_function

  ! The argument `name` says how many elements to take from arrays that have `room`.
  integer function check_count(name, given, room) result(status)
    character(len=*), intent(in) :: name
    integer(psb_lpk_), intent(in) :: given
    integer, intent(in) :: room
    status = AMBI_OK
    if (given < 0 .or. given > room) then
      status = refuse(psb_err_input_asize_small_i_, &
          name//" is "//decimal(given)//", and an array has "//decimal(room)//" elements")
    end if
  end function check_count

  integer function check_descriptor(desc, assembled) result(status)
    type(psb_desc_type), intent(in) :: desc
    logical, intent(in), optional :: assembled
    status = AMBI_OK
    if (.not. desc%is_ok()) then
      status = refuse(psb_err_invalid_cd_state_, "the descriptor needs psb_cdall first")
    else if (desc%ctxt%team%has_ended) then
      status = refuse(psb_err_invalid_cd_state_, "psb_exit has ended the descriptor's context")
    else if (or_else(assembled, .false.) .and. .not. desc%is_assembled) then
      status = refuse(psb_err_invalid_cd_state_, "the descriptor needs psb_cdasb first")
    end if
  end function check_descriptor

  ! The ambi_context in which failures are shared; null if there is none.
  pure type(c_ptr) function device_of(desc)
    type(psb_desc_type), intent(in) :: desc
    device_of = c_null_ptr
    if (.not. desc%is_ok()) return
    if (.not. desc%ctxt%team%has_ended) device_of = desc%device
  end function device_of

  pure type(c_ptr) function owners_of(desc)
    type(psb_desc_type), intent(in) :: desc
    owners_of = desc%owners%get()
  end function owners_of

  ! Checks the first `count` indices of the argument `name`, and makes them global if they are
  ! local. Negative ones, which stand for nothing, become -1.
  integer function to_global(desc, name, indices, count, local, global) result(status)
    type(psb_desc_type), intent(in) :: desc
    character(len=*), intent(in) :: name
    integer(psb_lpk_), intent(in) :: indices(:)
    integer, intent(in) :: count
    logical, intent(in), optional :: local
    integer(psb_lpk_), allocatable, intent(out) :: global(:)
    integer(psb_lpk_) :: last
    integer :: k
    status = check_descriptor(desc)
    if (status == AMBI_OK) status = check_count("the count", int(count, psb_lpk_), size(indices))
    if (status /= AMBI_OK) return
    allocate (global(count), stat=status)
    if (status /= 0) status = out_of_memory()
    if (status /= AMBI_OK) return
    last = desc%get_global_rows()
    if (or_else(local, .false.)) last = desc%get_local_cols()
    do k = 1, count
      if (indices(k) == 0 .or. indices(k) > last) then
        status = refuse(psb_err_iarray_outside_bounds_, name//"("//decimal(k)//") is "// &
            decimal(indices(k))//", and the indices are 1 to "//decimal(last))
        return
      end if
      global(k) = max(indices(k), -1_psb_lpk_)
    end do
    if (or_else(local, .false.)) call desc%l2gv1(global, status)
  end function to_global

  ! The local index of one that this process owns, else -1.
  pure integer function own_place(desc, global)
    type(psb_desc_type), intent(in) :: desc
    integer(psb_lpk_), intent(in) :: global
    own_place = int(ambi_descriptor_to_local(desc%owners%get(), global))
  end function own_place

  ! Until the descriptor is assembled, a valid global index that others own joins its halo.
  integer function note_halo(desc, global) result(status)
    type(psb_desc_type), intent(inout) :: desc
    integer(psb_lpk_), intent(in) :: global
    status = AMBI_OK
    if (desc%is_assembled .or. global < 0) return
    if (own_place(desc, global) < 0) status = desc%wanted%append([global])
  end function note_halo

  subroutine insert_indices(nz, ja, desc_a, info)
    integer(psb_ipk_), intent(in) :: nz
    integer(psb_lpk_), intent(in) :: ja(:)
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_lpk_), allocatable :: columns(:)
    integer :: status, k
    status = to_global(desc_a, "ja", ja, nz, .false., columns)
    if (status == AMBI_OK .and. desc_a%is_assembled) then
      status = refuse(psb_err_invalid_cd_state_, "the descriptor is already assembled")
    end if
    do k = 1, nz
      if (status == AMBI_OK) status = note_halo(desc_a, columns(k))
    end do
    call conclude(status, "psb_cdins", info)
  end subroutine insert_indices

  subroutine insert_edges(nz, ia, ja, desc_a, info)
    integer(psb_ipk_), intent(in) :: nz
    integer(psb_lpk_), intent(in) :: ia(:), ja(:)
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_lpk_), allocatable :: rows(:), columns(:)
    integer :: status, k
    status = to_global(desc_a, "ia", ia, nz, .false., rows)
    if (status == AMBI_OK) status = to_global(desc_a, "ja", ja, nz, .false., columns)
    call conclude(status, "psb_cdins", info)
    if (status /= AMBI_OK) return
    do k = 1, nz
      if (own_place(desc_a, rows(k)) < 0) columns(k) = -1
    end do
    call insert_indices(nz, columns, desc_a, info)
  end subroutine insert_edges

  subroutine psb_cdasb(desc_a, info, mold)
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    class(vector_mold), intent(in), optional :: mold
    integer :: status
    if (present(mold)) continue
    status = check_descriptor(desc_a)
    if (status == AMBI_OK .and. .not. desc_a%is_assembled) status = settle_halo(desc_a)
    call conclude(status, "psb_cdasb", info)
  end subroutine psb_cdasb

  integer function settle_halo(desc) result(status)
    type(psb_desc_type), intent(inout) :: desc
    type(c_ptr) :: made
    made = c_null_ptr
    status = desc%wanted%append([integer(psb_lpk_) ::])
    status = ambi_descriptor_with_ghosts(desc%owners%get(), desc%wanted%count, desc%wanted%items, &
        made)
    if (status /= AMBI_OK) return
    call desc%whole%adopt(made, ambi_descriptor_destroy)
    desc%wanted = index_list()
    desc%is_assembled = .true.
  end function settle_halo

  function ghosts_of(descriptor) result(indices)
    type(c_ptr), intent(in) :: descriptor
    integer(psb_lpk_), allocatable :: indices(:)
    integer(psb_lpk_) :: owned, k
    owned = ambi_descriptor_owned(descriptor)
    indices = [(ambi_descriptor_to_global(descriptor, owned + k), &
        k=1, ambi_descriptor_ghosts(descriptor))]
  end function ghosts_of

  ! Collective. Adds the ghosts of an ambi_descriptor to the halo of an assembled descriptor.
  integer function widen_halo(desc, other) result(status)
    type(psb_desc_type), intent(inout) :: desc
    type(c_ptr), intent(in) :: other
    integer(psb_lpk_), allocatable :: more(:)
    integer :: k
    status = AMBI_OK
    allocate (more, source=ghosts_of(other))
    if (.not. on_any(desc%ctxt, .not. all([(psb_is_local(more(k), desc), k=1, size(more))]))) return
    status = agreed(desc%device, desc%wanted%append([ghosts_of(desc%whole%get()), more]))
    if (status == AMBI_OK) status = settle_halo(desc)
  end function widen_halo

  impure elemental subroutine assign(copy, desc)
    class(psb_desc_type), intent(inout) :: copy
    type(psb_desc_type), intent(in) :: desc
    copy%ctxt = desc%ctxt
    copy%device = desc%device
    call copy%owners%share(desc%owners)
    call copy%whole%share(desc%whole)
    copy%wanted = desc%wanted
    copy%is_assembled = desc%is_assembled
  end subroutine assign

  subroutine psb_cdcpy(desc_in, desc_out, info)
    type(psb_desc_type), intent(in) :: desc_in
    type(psb_desc_type), intent(inout) :: desc_out
    integer(psb_ipk_), intent(out) :: info
    desc_out = desc_in
    call conclude(check_descriptor(desc_in), "psb_cdcpy", info)
  end subroutine psb_cdcpy

  subroutine free(desc, info)
    class(psb_desc_type), intent(inout) :: desc
    integer(psb_ipk_), intent(out) :: info
    type(psb_desc_type) :: none
    call assign(desc, none)
    info = AMBI_OK
  end subroutine free

  subroutine psb_cdfree(desc_a, info)
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    call desc_a%free(info)
  end subroutine psb_cdfree

  type(psb_ctxt_type) function get_context(desc)
    class(psb_desc_type), intent(in) :: desc
    get_context = desc%ctxt
  end function get_context

  ! The ambi_descriptor, for ambi_c. Its indices count from 1.
  pure type(c_ptr) function handle(desc)
    class(psb_desc_type), intent(in) :: desc
    handle = desc%whole%get()
  end function handle

  pure logical function is_ok(desc)
    class(psb_desc_type), intent(in) :: desc
    is_ok = desc%owners%exists() .and. desc%whole%exists()
  end function is_ok

  pure logical function is_bld(desc)
    class(psb_desc_type), intent(in) :: desc
    is_bld = desc%is_ok() .and. .not. desc%is_assembled
  end function is_bld

  pure logical function is_asb(desc)
    class(psb_desc_type), intent(in) :: desc
    is_asb = desc%is_ok() .and. desc%is_assembled
  end function is_asb

  ! These three give -1 before psb_cdall.
  pure integer(psb_ipk_) function get_local_rows(desc)
    class(psb_desc_type), intent(in) :: desc
    get_local_rows = int(ambi_descriptor_owned(desc%handle()))
  end function get_local_rows

  pure integer(psb_ipk_) function get_local_cols(desc)
    class(psb_desc_type), intent(in) :: desc
    get_local_cols = desc%get_local_rows() + max(0, int(ambi_descriptor_ghosts(desc%handle())))
  end function get_local_cols

  pure integer(psb_lpk_) function get_global_rows(desc)
    class(psb_desc_type), intent(in) :: desc
    get_global_rows = ambi_descriptor_total(desc%handle())
  end function get_global_rows

  ! Of the local indices in their order; with owned=.false., the halo's too.
  function get_global_indices(desc, owned) result(indices)
    class(psb_desc_type), intent(in) :: desc
    logical, intent(in), optional :: owned
    integer(psb_lpk_), allocatable :: indices(:)
    integer(psb_lpk_) :: k
    allocate (indices(merge(desc%get_local_rows(), desc%get_local_cols(), or_else(owned, .true.))))
    do k = 1, size(indices)
      indices(k) = ambi_descriptor_to_global(desc%handle(), k)
    end do
  end function get_global_indices

  ! These four give -1 for an index that this process does not have.
  subroutine l2gs2(desc, idxin, idxout, info)
    class(psb_desc_type), intent(in) :: desc
    integer(psb_ipk_), intent(in) :: idxin
    integer(psb_lpk_), intent(out) :: idxout
    integer(psb_ipk_), intent(out) :: info
    idxout = ambi_descriptor_to_global(desc%handle(), int(idxin, psb_lpk_))
    call conclude(check_descriptor(desc), "l2g", info)
  end subroutine l2gs2

  subroutine g2ls2(desc, idxin, idxout, info)
    class(psb_desc_type), intent(in) :: desc
    integer(psb_lpk_), intent(in) :: idxin
    integer(psb_ipk_), intent(out) :: idxout, info
    idxout = int(ambi_descriptor_to_local(desc%handle(), idxin))
    call conclude(check_descriptor(desc), "g2l", info)
  end subroutine g2ls2

  subroutine l2gv1(desc, idx, info)
    class(psb_desc_type), intent(in) :: desc
    integer(psb_lpk_), intent(inout) :: idx(:)
    integer(psb_ipk_), intent(out) :: info
    integer :: k
    do k = 1, size(idx)
      idx(k) = ambi_descriptor_to_global(desc%handle(), idx(k))
    end do
    call conclude(check_descriptor(desc), "l2gip", info)
  end subroutine l2gv1

  subroutine g2lv1(desc, idx, info)
    class(psb_desc_type), intent(in) :: desc
    integer(psb_lpk_), intent(inout) :: idx(:)
    integer(psb_ipk_), intent(out) :: info
    integer :: k
    do k = 1, size(idx)
      idx(k) = ambi_descriptor_to_local(desc%handle(), idx(k))
    end do
    call conclude(check_descriptor(desc), "g2lip", info)
  end subroutine g2lv1

  pure logical function psb_is_owned(x, desc_a)
    integer(psb_lpk_), intent(in) :: x
    type(psb_desc_type), intent(in) :: desc_a
    psb_is_owned = own_place(desc_a, x) > 0
  end function psb_is_owned

  pure logical function psb_is_local(x, desc_a)
    integer(psb_lpk_), intent(in) :: x
    type(psb_desc_type), intent(in) :: desc_a
    psb_is_local = ambi_descriptor_to_local(desc_a%handle(), x) > 0
  end function psb_is_local

  ! The next two are hints that change no result, and that the library does without.
  subroutine set_p_adjcncy(desc, list)
    class(psb_desc_type), intent(in) :: desc
    integer(psb_ipk_), intent(in) :: list(:)
    if (size(list) >= 0) call conclude(check_descriptor(desc), "set_p_adjcncy")
  end subroutine set_p_adjcncy

  subroutine cnv(desc, mold)
    class(psb_desc_type), intent(in) :: desc
    class(vector_mold), intent(in), optional :: mold
    if (present(mold)) call conclude(check_descriptor(desc), "cnv")
  end subroutine cnv

  character(len=5) function get_fmt()
    get_fmt = "AMBI"
  end function get_fmt

  ! The library does not count a descriptor's bytes.
  pure integer(psb_epk_) function bytes()
    bytes = 0
  end function bytes
end module ambi_psblas_descriptor
