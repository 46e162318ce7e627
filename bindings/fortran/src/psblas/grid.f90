! Numbering the points of a box, with the last coordinate running fastest, and sharing out an axis.
module ambi_psblas_grid
  use ambi_psblas_constants, only: psb_ipk_, psb_lpk_
  use ambi_psblas_text, only: or_else
  implicit none (type, external)
  private
  public :: idx2ijk, ijk2idx, dist1Didx

  interface idx2ijk
    module procedure point_3d, point_3d_long, point_2d, point_2d_long
  end interface idx2ijk

  interface ijk2idx
    module procedure index_3d, index_3d_long, index_2d, index_2d_long
  end interface ijk2idx

contains

  pure subroutine point_3d_long(i, j, k, idx, nx, ny, nz, base)
    integer(psb_ipk_), intent(out) :: i, j, k
    integer(psb_lpk_), intent(in) :: idx
    integer(psb_ipk_), intent(in) :: nx, ny, nz
    integer(psb_ipk_), intent(in), optional :: base
    integer(psb_lpk_) :: first, offset
    first = or_else(base, 1)
    offset = idx - first
    i = int(first + mod(offset/nz/ny, int(nx, psb_lpk_)))
    j = int(first + mod(offset/nz, int(ny, psb_lpk_)))
    k = int(first + mod(offset, int(nz, psb_lpk_)))
  end subroutine point_3d_long

  pure subroutine point_3d(i, j, k, idx, nx, ny, nz, base)
    integer(psb_ipk_), intent(out) :: i, j, k
    integer(psb_ipk_), intent(in) :: idx, nx, ny, nz
    integer(psb_ipk_), intent(in), optional :: base
    call point_3d_long(i, j, k, int(idx, psb_lpk_), nx, ny, nz, base)
  end subroutine point_3d

  pure subroutine point_2d_long(i, j, idx, nx, ny, base)
    integer(psb_ipk_), intent(out) :: i, j
    integer(psb_lpk_), intent(in) :: idx
    integer(psb_ipk_), intent(in) :: nx, ny
    integer(psb_ipk_), intent(in), optional :: base
    integer :: k
    call point_3d_long(i, j, k, idx, nx, ny, 1, base)
  end subroutine point_2d_long

  pure subroutine point_2d(i, j, idx, nx, ny, base)
    integer(psb_ipk_), intent(out) :: i, j
    integer(psb_ipk_), intent(in) :: idx, nx, ny
    integer(psb_ipk_), intent(in), optional :: base
    call point_2d_long(i, j, int(idx, psb_lpk_), nx, ny, base)
  end subroutine point_2d

  ! A point outside the box has the index -1, which inserting passes over.
  pure subroutine index_3d_long(idx, i, j, k, nx, ny, nz, base)
    integer(psb_lpk_), intent(out) :: idx
    integer(psb_ipk_), intent(in) :: i, j, k, nx, ny, nz
    integer(psb_ipk_), intent(in), optional :: base
    integer(psb_lpk_) :: first, offsets(3)
    first = or_else(base, 1)
    offsets = [i, j, k] - first
    idx = first + (offsets(1)*ny + offsets(2))*nz + offsets(3)
    if (any(offsets < 0 .or. offsets >= [nx, ny, nz])) idx = -1
  end subroutine index_3d_long

  pure subroutine index_3d(idx, i, j, k, nx, ny, nz, base)
    integer(psb_ipk_), intent(out) :: idx
    integer(psb_ipk_), intent(in) :: i, j, k, nx, ny, nz
    integer(psb_ipk_), intent(in), optional :: base
    integer(psb_lpk_) :: long
    call index_3d_long(long, i, j, k, nx, ny, nz, base)
    if (long > huge(idx)) error stop "ijk2idx: this index needs an integer(psb_lpk_)"
    idx = int(long)
  end subroutine index_3d

  pure subroutine index_2d_long(idx, i, j, nx, ny, base)
    integer(psb_lpk_), intent(out) :: idx
    integer(psb_ipk_), intent(in) :: i, j, nx, ny
    integer(psb_ipk_), intent(in), optional :: base
    call index_3d_long(idx, i, j, or_else(base, 1), nx, ny, 1, base)
  end subroutine index_2d_long

  pure subroutine index_2d(idx, i, j, nx, ny, base)
    integer(psb_ipk_), intent(out) :: idx
    integer(psb_ipk_), intent(in) :: i, j, nx, ny
    integer(psb_ipk_), intent(in), optional :: base
    call index_3d(idx, i, j, or_else(base, 1), nx, ny, 1, base)
  end subroutine index_2d

  ! Part p of np begins at v(p + 1). The first parts have one more, if np does not divide n.
  pure subroutine dist1Didx(v, n, np, base)
    integer(psb_ipk_), intent(out) :: v(:)
    integer(psb_ipk_), intent(in) :: n, np
    integer(psb_ipk_), intent(in), optional :: base
    integer :: p
    if (np < 1 .or. size(v) <= np) error stop "dist1Didx: np must be from 1 to size(v) - 1"
    v(:np + 1) = [(or_else(base, 1) + p*(n/np) + min(p, mod(n, np)), p=0, np)]
  end subroutine dist1Didx
end module ambi_psblas_grid
