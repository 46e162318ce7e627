! Growing lists on the host: of indices, and of entries whose values may be of any scalar type.
module ambi_psblas_entries
  use, intrinsic :: iso_fortran_env, only: int32, int64
  use ambi_c, only: AMBI_OK
  use ambi_psblas_errors, only: out_of_memory
  implicit none (type, external)
  private
  public :: index_list, entry_list

  type :: index_list
    integer(int64) :: count = 0
    integer(int64), allocatable :: items(:)
  contains
    procedure :: append
  end type index_list

  ! Entry k's value is the bits of words(:, k).
  type :: entry_list
    integer(int64) :: count = 0
    integer(int64), allocatable :: rows(:), columns(:)
    integer(int32), allocatable :: words(:, :)
  contains
    procedure :: reserve, add, keep_latest
  end type entry_list

contains

  ! The items exist afterwards, also if there are none.
  integer function append(list, items) result(status)
    class(index_list), intent(inout) :: list
    integer(int64), intent(in) :: items(:)
    integer(int64), allocatable :: larger(:)
    integer(int64) :: needed
    status = AMBI_OK
    needed = list%count + size(items, kind=int64)
    if (.not. allocated(list%items)) allocate (list%items(0))
    if (needed > size(list%items, kind=int64)) then
      allocate (larger(max(needed, 2*list%count)), stat=status)
      if (status /= 0) status = out_of_memory()
      if (status /= AMBI_OK) return
      larger(:list%count) = list%items(:list%count)
      call move_alloc(larger, list%items)
    end if
    list%items(list%count + 1:needed) = items
    list%count = needed
  end function append

  ! Makes room for `more` entries, whose values have `width` words, and for one at least.
  integer function reserve(list, more, width) result(status)
    class(entry_list), intent(inout) :: list
    integer(int64), intent(in) :: more
    integer, intent(in) :: width
    integer(int64), allocatable :: rows(:), columns(:)
    integer(int32), allocatable :: words(:, :)
    integer(int64) :: room
    status = AMBI_OK
    if (allocated(list%rows)) then
      if (list%count + more <= size(list%rows, kind=int64)) return
    end if
    room = max(1_int64, list%count + more, 2*list%count)
    ! allow(multiple-allocations-with-stat)
    allocate (rows(room), columns(room), words(width, room), stat=status)
    if (status /= 0) status = out_of_memory()
    if (status /= AMBI_OK) return
    if (list%count > 0) then
      rows(:list%count) = list%rows(:list%count)
      columns(:list%count) = list%columns(:list%count)
      words(:, :list%count) = list%words(:, :list%count)
    end if
    call move_alloc(rows, list%rows)
    call move_alloc(columns, list%columns)
    call move_alloc(words, list%words)
  end function reserve

  ! Room must have been reserved.
  pure subroutine add(list, row, column, words)
    class(entry_list), intent(inout) :: list
    integer(int64), intent(in) :: row, column
    integer(int32), intent(in) :: words(:)
    list%count = list%count + 1
    list%rows(list%count) = row
    list%columns(list%count) = column
    list%words(:, list%count) = words
  end subroutine add

  ! Leaves one entry in each position, with the latest value. It hashes, in linear time.
  integer function keep_latest(list) result(status)
    class(entry_list), intent(inout) :: list
    integer(int64), allocatable :: table(:)
    integer(int64) :: k, kept, slot
    allocate (table(0:2*list%count), source=0_int64, stat=status)
    if (status /= 0) status = out_of_memory()
    if (status /= AMBI_OK) return
    kept = 0
    do k = 1, list%count
      slot = modulo(mixed(ieor(mixed(list%rows(k)), list%columns(k))), size(table, kind=int64))
      do while (table(slot) > 0)
        if (list%rows(table(slot)) == list%rows(k) .and. &
            list%columns(table(slot)) == list%columns(k)) exit
        slot = modulo(slot + 1, size(table, kind=int64))
      end do
      if (table(slot) == 0) then
        kept = kept + 1
        table(slot) = kept
        list%rows(kept) = list%rows(k)
        list%columns(kept) = list%columns(k)
      end if
      list%words(:, table(slot)) = list%words(:, k)
    end do
    list%count = kept
  end function keep_latest

  ! Scrambles bits. Each product is of 32 bits by 31, since Fortran's integers must not wrap.
  pure integer(int64) function mixed(key)
    integer(int64), intent(in) :: key
    integer(int64), parameter :: ODD = 1327217885 ! 2^31 over the golden ratio
    integer :: round
    mixed = key
    do round = 1, 3
      mixed = ieor(ibits(mixed, 0, 32)*ODD, ishftc(mixed, 32))
      mixed = ieor(mixed, shiftr(mixed, 29))
    end do
  end function mixed
end module ambi_psblas_entries
