! Which global indices each process owns, and which ghosts it keeps of others'. Global and local
! indices count from 1, and processes from 0. All but the inquiries are collective.
module ambi_descriptors
  use, intrinsic :: iso_c_binding, only: c_int, c_ptr
  use, intrinsic :: iso_fortran_env, only: int64
  use ambi_arrays, only: ambi_array
  use ambi_c, only: AMBI_OK, ambi_array_destroy, ambi_descriptor_accumulate, &
      ambi_descriptor_destroy, ambi_descriptor_exchange, ambi_descriptor_from_blocks, &
      ambi_descriptor_from_count, ambi_descriptor_from_indices, ambi_descriptor_from_owners, &
      ambi_descriptor_gather, ambi_descriptor_ghosts, ambi_descriptor_owned, ambi_descriptor_read, &
      ambi_descriptor_scatter, ambi_descriptor_to_global, ambi_descriptor_to_local, &
      ambi_descriptor_total, ambi_descriptor_with_ghosts, ambi_descriptor_write
  use ambi_contexts, only: ambi_context
  use ambi_entries, only: FROM_ONE
  use ambi_errors, only: conclude
  use ambi_numbers, only: whole
  use ambi_objects, only: adopt, ambi_object, needed
  use ambi_text, only: c_text
  implicit none (type, external)
  private
  public :: ambi_descriptor, adopt_from_one, descriptor_handle

  type, extends(ambi_object) :: ambi_descriptor
  contains
    procedure :: from_blocks
    procedure :: from_count
    procedure :: from_owners
    procedure :: from_indices
    procedure :: with_ghosts
    procedure :: total
    procedure :: owned
    procedure :: ghosts
    procedure :: to_global
    procedure :: to_local
    procedure :: exchange => exchange_ghosts
    procedure :: accumulate
    procedure :: scatter
    procedure :: gather
    procedure :: load
    procedure :: save
  end type ambi_descriptor

  character(len=*), parameter :: THIS = "the descriptor"

contains

  !> Each process owns an equal share of consecutive indices.
  subroutine from_blocks(self, context, total, stat, errmsg)
    class(ambi_descriptor), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    class(*), intent(in) :: total
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_descriptor_from_blocks(context%handle(), whole(total), c_text(FROM_ONE), made)
    call take(self, made, status, stat, errmsg)
  end subroutine from_blocks

  !> This process owns so many indices, after those of the process before.
  subroutine from_count(self, context, owned, stat, errmsg)
    class(ambi_descriptor), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    class(*), intent(in) :: owned
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_descriptor_from_count(context%handle(), whole(owned), c_text(FROM_ONE), made)
    call take(self, made, status, stat, errmsg)
  end subroutine from_count

  !> Index i belongs to the process owners(i). The list is the same everywhere.
  subroutine from_owners(self, context, owners, stat, errmsg)
    class(ambi_descriptor), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: owners(:)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_descriptor_from_owners(context%handle(), size(owners, kind=int64), owners, &
        c_text(FROM_ONE), made)
    call take(self, made, status, stat, errmsg)
  end subroutine from_owners

  !> This process owns these, in this order. Together the lists must hold each index once.
  subroutine from_indices(self, context, indices, stat, errmsg)
    class(ambi_descriptor), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    class(*), intent(in) :: indices(:)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_descriptor_from_indices(context%handle(), size(indices, kind=int64), &
        whole(indices), c_text(FROM_ONE), made)
    call take(self, made, status, stat, errmsg)
  end subroutine from_indices

  !> The same `owners`, with these global indices as ghosts. Repeats and owned ones are passed over.
  subroutine with_ghosts(self, owners, indices, stat, errmsg)
    class(ambi_descriptor), intent(inout) :: self
    type(ambi_descriptor), intent(in) :: owners
    class(*), intent(in) :: indices(:)
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_descriptor_with_ghosts(owners%handle(), size(indices, kind=int64), &
        whole(indices), made)
    call take(self, made, status, stat, errmsg)
  end subroutine with_ghosts

  subroutine take(self, made, status, stat, errmsg)
    class(ambi_descriptor), intent(inout) :: self
    type(c_ptr), intent(in) :: made
    integer(c_int), intent(inout) :: status
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call adopt(self, made, ambi_descriptor_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine take

  !> Collective. Makes `self` like one of the library's own descriptors, which may count from 0.
  subroutine adopt_from_one(self, context, like, status)
    type(ambi_descriptor), intent(inout) :: self
    type(c_ptr), intent(in) :: context, like
    integer(c_int), intent(out) :: status
    integer(int64), allocatable :: indices(:)
    integer(int64) :: k, shift, own, others
    type(c_ptr) :: owners, made

    own = ambi_descriptor_owned(like)
    others = ambi_descriptor_ghosts(like)
    shift = merge(1, 0, ambi_descriptor_to_global(like, 0_int64) >= 0)
    allocate (indices(own + others))
    do k = 1, own + others
      indices(k) = ambi_descriptor_to_global(like, k - shift) + shift
    end do
    status = ambi_descriptor_from_indices(context, own, indices, c_text(FROM_ONE), owners)
    if (status /= AMBI_OK) return
    status = ambi_descriptor_with_ghosts(owners, others, indices(own + 1:), made)
    call ambi_descriptor_destroy(owners)
    call adopt(self, made, ambi_descriptor_destroy, status)
  end subroutine adopt_from_one

  !> For the rows or columns of a matrix, which may also be given as a number.
  type(c_ptr) function descriptor_handle(indices)
    class(*), intent(in) :: indices

    select type (indices)
    class is (ambi_descriptor)
      descriptor_handle = indices%handle()
    class default
      error stop "ambi: rows and cols must both be integers, or both be descriptors"
    end select
  end function descriptor_handle

  pure integer(int64) function total(self)
    class(ambi_descriptor), intent(in) :: self

    total = ambi_descriptor_total(needed(self, THIS))
  end function total

  pure integer(int64) function owned(self)
    class(ambi_descriptor), intent(in) :: self

    owned = ambi_descriptor_owned(needed(self, THIS))
  end function owned

  pure integer(int64) function ghosts(self)
    class(ambi_descriptor), intent(in) :: self

    ghosts = ambi_descriptor_ghosts(needed(self, THIS))
  end function ghosts

  !> This and the next give -1 for an index that this process does not have.
  elemental integer(int64) function to_global(self, local)
    class(ambi_descriptor), intent(in) :: self
    class(*), intent(in) :: local

    to_global = ambi_descriptor_to_global(needed(self, THIS), whole(local))
  end function to_global

  elemental integer(int64) function to_local(self, global)
    class(ambi_descriptor), intent(in) :: self
    class(*), intent(in) :: global

    to_local = ambi_descriptor_to_local(needed(self, THIS), whole(global))
  end function to_local

  !> Each ghost gets its owner's value. The array's last dimension runs over the local indices.
  subroutine exchange_ghosts(self, array, stat, errmsg)
    class(ambi_descriptor), intent(in) :: self
    type(ambi_array), intent(in) :: array
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_descriptor_exchange(self%handle(), array%handle()), stat, errmsg)
  end subroutine exchange_ghosts

  !> Each owner's value gains those of its ghosts.
  subroutine accumulate(self, array, stat, errmsg)
    class(ambi_descriptor), intent(in) :: self
    type(ambi_array), intent(in) :: array
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_descriptor_accumulate(self%handle(), array%handle()), stat, errmsg)
  end subroutine accumulate

  !> In this and the next, `entire` has all elements, and need exist only on the process `root`.
  subroutine scatter(self, root, entire, part, stat, errmsg)
    class(ambi_descriptor), intent(in) :: self
    integer, intent(in) :: root
    type(ambi_array), intent(in) :: entire, part
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_descriptor_scatter(self%handle(), root, entire%handle(), part%handle()), &
        stat, errmsg)
  end subroutine scatter

  subroutine gather(self, root, part, entire, stat, errmsg)
    class(ambi_descriptor), intent(in) :: self
    integer, intent(in) :: root
    type(ambi_array), intent(in) :: part, entire
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_descriptor_gather(self%handle(), root, part%handle(), entire%handle()), &
        stat, errmsg)
  end subroutine gather

  !> Creates `part` of this process's elements in a vector's file. Option: type.
  subroutine load(self, path, part, options, stat, errmsg)
    class(ambi_descriptor), intent(in) :: self
    character(len=*), intent(in) :: path
    type(ambi_array), intent(inout) :: part
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_descriptor_read(self%handle(), c_text(path), c_text(options), made)
    call adopt(part, made, ambi_array_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine load

  subroutine save(self, path, part, stat, errmsg)
    class(ambi_descriptor), intent(in) :: self
    character(len=*), intent(in) :: path
    type(ambi_array), intent(in) :: part
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_descriptor_write(self%handle(), part%handle(), c_text(path)), stat, errmsg)
  end subroutine save

end module ambi_descriptors
