! Duplicates, other processes' rows, updates and copies.
module assembly
  use ambi_c, only: AMBI_COUNT_ALLOCATIONS, ambi_context_count
  use ambi_psblas
  use support, only: N, check, ctxt, expect_error, iam, np, share_out
  implicit none (type, external)
  private
  public :: test, diagonal, same

  integer, private :: k_
  integer(psb_lpk_), parameter :: EVERY(N) = [(k_, k_=1, N)]
  real(psb_dpk_), parameter :: RAMP(N) = EVERY

  type :: model
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a
    type(psb_d_vect_type) :: x, stages(2)
    type(psb_d_vect_type), allocatable :: levels(:)
  end type model

contains

  subroutine test()
    call duplicates_follow_their_rule()
    call vector_duplicates_follow_their_rule()
    call remote_rows_reach_their_owners()
    call rows_and_local_indices_go_in()
    call matrices_take_new_values_and_formats()
    call copies_are_independent()
    call components_are_copied_and_freed()
  end subroutine test

  ! All values here are small whole numbers.
  logical function same(actual, expected)
    real(psb_dpk_), intent(in) :: actual(:), expected(:)
    same = size(actual) == size(expected)
    if (same) same = all(abs(actual - expected) <= 0)
  end function same

  ! A times RAMP, whole.
  function times_ramp(a, desc) result(whole)
    type(psb_dspmat_type), intent(in) :: a
    type(psb_desc_type), intent(in) :: desc
    real(psb_dpk_), allocatable :: whole(:), y(:)
    integer :: info
    call psb_geall(y, desc, info)
    call psb_spmm(done, a, RAMP(desc%get_global_indices()), dzero, y, desc, info)
    call psb_gather(whole, y, desc, info)
  end function times_ramp

  ! diag(1, ..., N)
  subroutine diagonal(desc, a)
    type(psb_desc_type), intent(out) :: desc
    type(psb_dspmat_type), intent(out) :: a
    integer(psb_lpk_), allocatable :: own(:)
    integer :: info
    call share_out("vg", desc, own)
    call psb_spall(a, desc, info, nnz=1)
    call psb_spins(N, EVERY, EVERY, RAMP, a, desc, info)
    call psb_cdasb(desc, info)
    call psb_spasb(a, desc, info, dupl=psb_dupl_err_)
  end subroutine diagonal

  subroutine duplicates_follow_their_rule()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a, b
    integer(psb_lpk_), allocatable :: own(:)
    integer :: info
    call share_out("vl", desc, own)
    call psb_spall(a, desc, info)
    call psb_spins(N, EVERY, EVERY, RAMP, a, desc, info)
    call psb_spins(N, int(EVERY), int(N + 1 - EVERY), 2*RAMP, a, desc, info)
    call psb_spins(N, EVERY, EVERY, 4*RAMP, a, desc, info)
    call psb_spins(2, [-1, 1], [1, -7], RAMP, a, desc, info)
    call psb_cdasb(desc, info)
    call psb_spasb(a, desc, info, dupl=psb_dupl_err_)
    call expect_error(info, "18 of the entries repeat", psb_err_duplicate_coo)
    b = a
    call psb_spasb(a, desc, info)
    call check(same(times_ramp(a, desc), 5*RAMP**2 + 2*RAMP*(N + 1 - RAMP)), "duplicates add")
    call psb_spasb(b, desc, info, dupl=psb_dupl_ovwrt_)
    call check(same(times_ramp(b, desc), 4*RAMP**2 + &
        merge(dzero, 2*RAMP*(N + 1 - RAMP), 2*EVERY == N + 1)), "the latest duplicate stays")
  end subroutine duplicates_follow_their_rule

  subroutine vector_duplicates_follow_their_rule()
    type(psb_desc_type) :: desc
    type(psb_d_vect_type) :: x, y
    integer(psb_lpk_), allocatable :: own(:)
    integer :: info
    call share_out("vl", desc, own)
    call psb_geall(x, desc, info)
    call psb_geins(N, EVERY, RAMP, x, desc, info)
    call psb_geins(N, EVERY, 2*RAMP, x, desc, info)
    call psb_geasb(x, desc, info, dupl=psb_dupl_err_)
    call expect_error(info, "was given twice", psb_err_duplicate_coo)
    y = x
    call psb_geasb(x, desc, info)
    call check(same(x%get_vect(), 3*RAMP(own)), "a vector's duplicates add")
    call psb_geasb(y, desc, info, dupl=psb_dupl_ovwrt_)
    call check(same(y%get_vect(), 2*RAMP(own)), "psb_geasb may ask to overwrite")
    call psb_geins(N, EVERY, RAMP, x, desc, info, dupl=psb_dupl_ovwrt_)
    call check(same(x%get_vect(), RAMP(own)), "and so may psb_geins")
  end subroutine vector_duplicates_follow_their_rule

  ! The last process alone gives the reversal, and each gives the identity and a vector.
  subroutine remote_rows_reach_their_owners()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a, b
    type(psb_d_vect_type) :: x
    integer(psb_lpk_), allocatable :: own(:), local(:)
    integer :: info, i
    call share_out("nl", desc, own)
    call psb_spall(a, desc, info, bldmode=psb_matbld_remote_)
    call psb_geall(x, desc, info, bldmode=psb_matbld_remote_)
    if (iam == np - 1) call psb_spins(N, EVERY, N + 1 - EVERY, RAMP, a, desc, info)
    call psb_spins(N, EVERY, EVERY, spread(done, 1, N), a, desc, info)
    call psb_geins(2*N, [EVERY, EVERY], [RAMP, RAMP], x, desc, info)
    call psb_cdasb(desc, info)
    if (np > 1) then
      b = a
      call psb_spasb(b, desc, info, dupl=psb_dupl_ovwrt_)
      call expect_error(info, "no order among processes")
    end if
    call psb_spasb(a, desc, info)
    call psb_geasb(x, desc, info)
    call check(same(times_ramp(a, desc), np*RAMP + RAMP*(N + 1 - RAMP)), "remote entries add")
    call check(all([(psb_is_local(N + 1 - own(i), desc), i=1, size(own))]), "the halo has grown")
    call psb_halo(x, desc, info)
    allocate (local, source=desc%get_global_indices(owned=.false.))
    call check(same(x%get_vect(), 2*np*RAMP(local)), "remote elements add")
    call psb_geins(N, EVERY, RAMP, x, desc, info, dupl=psb_dupl_ovwrt_)
    call psb_geasb(x, desc, info)
    if (np > 1) call expect_error(info, "need psb_dupl_add_")
  end subroutine remote_rows_reach_their_owners

  subroutine rows_and_local_indices_go_in()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a
    integer(psb_lpk_), allocatable :: own(:)
    integer :: info, first, i
    call share_out("vl", desc, own)
    call psb_cdins(N, EVERY, spread(lone, 1, N), desc, info)
    call psb_cdasb(desc, info, mold=psb_i_vect_gpu())
    call check(desc%get_local_cols() == count([own, lone] /= 1) + 1, "psb_cdins makes the halo")
    call desc%g2l(lone, first, info)
    call psb_spall(a, desc, info)
    call psb_spins(size(own), [(i, i=1, N)], spread(first, 1, N), RAMP(own), a, desc, info, &
        local=.true.)
    call psb_spins(2, 5_psb_lpk_, [2_psb_lpk_, 4_psb_lpk_, 5_psb_lpk_], EVERY, RAMP, a, desc, info)
    call psb_spasb(a, desc, info, afmt="csr")
    call check(same(times_ramp(a, desc), RAMP + merge(2*2 + 3*3, 0, EVERY == 5) + &
        merge(4*4, 0, EVERY == 6)), "local indices and compressed rows go in")
  end subroutine rows_and_local_indices_go_in

  subroutine matrices_take_new_values_and_formats()
    type(psb_desc_type) :: desc
    type(psb_dspmat_type) :: a, b
    integer :: info
    call diagonal(desc, a)
    call a%cscnv(b, info, mold=psb_d_cuda_elg_sparse_mat())
    call psb_sprn(a, desc, info, clear=.false.)
    call psb_spins(N, EVERY, EVERY, RAMP, a, desc, info)
    call psb_spasb(a, desc, info)
    call check(same(times_ramp(a, desc), 2*RAMP**2), "an update adds to the old values")
    call psb_sprn(a, desc, info)
    call psb_spins(1, [3], [3], [done], a, desc, info)
    call psb_spasb(a, desc, info)
    call check(same(times_ramp(a, desc), merge(RAMP, dzero, EVERY == 3)), "or to zeros")
    call check(a%get_nzeros() == desc%get_local_rows(), "and keeps the pattern")
    call check(same(times_ramp(b, desc), RAMP**2), "a converted copy keeps its values")
    call check(b%get_fmt() == "ELG", "and has its format")
    call b%cscnv(info, type="COO")
    call check(b%get_fmt() == "CSR", "a format that stands in for another is named")
    call b%cscnv(info, type="jad")
    call check(same(times_ramp(b, desc), RAMP**2), "a format may be named")
  end subroutine matrices_take_new_values_and_formats

  subroutine copies_are_independent()
    type(psb_desc_type) :: desc, kept
    type(psb_dspmat_type) :: a, b
    type(psb_d_vect_type) :: x, many(2)
    type(psb_d_vect_type), allocatable :: bits
    integer :: info
    call diagonal(desc, a)
    kept = desc
    b = a
    call psb_cdfree(desc, info)
    call psb_spfree(a, desc, info)
    call check(same(times_ramp(b, kept), RAMP**2), "copies outlive their originals")
    x = RAMP
    many = x
    x = done
    call many(1)%zero()
    call check(same(many(2)%get_vect(), RAMP), "a vector's copy has its own values")
    call check(same([x%get_vect(1), many(1)%get_vect(1)], [done, dzero]), "vectors are set")
    allocate (bits, source=x)
    deallocate (bits)
    call check(same(x%get_vect(1), [done]), "a sourced copy leaves its original")
    allocate (bits, source=x)
    call x%free(info)
    call check(bits%get_nrows() == 0, "and is empty once that is freed")
  end subroutine copies_are_independent

  ! The pool reuses memory that comes back to it, so later rounds allocate none.
  subroutine components_are_copied_and_freed()
    integer(psb_epk_) :: allocations(3)
    integer :: round
    do round = 1, size(allocations)
      call use_a_model()
      call psb_barrier(ctxt)
      allocations(round) = ambi_context_count(ctxt%handle(), AMBI_COUNT_ALLOCATIONS)
    end do
    call check(allocations(3) == allocations(2), "objects end with their scope")
  end subroutine components_are_copied_and_freed

  subroutine use_a_model()
    type(model) :: first, second
    integer :: info, i
    call diagonal(first%desc, first%a)
    call psb_geall(first%x, first%desc, info)
    call first%x%set(done)
    allocate (first%levels(2))
    do i = 1, 2
      first%stages(i) = first%x
      first%levels(i) = first%x
    end do
    second%x = first%stages(2)
    call first%stages(2)%zero()
    call check(abs(psb_geamax(second%x, first%desc, info) - 1) <= 0, "components are copied")
  end subroutine use_a_model
end module assembly
