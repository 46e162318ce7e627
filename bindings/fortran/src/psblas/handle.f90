! Counted references to the library's objects.
!
! Fortran may copy a value behind its type's back, as in allocate(source=) and array constructors.
! Such a copy is not counted: it sees the object for as long as a counted reference does, and then
! reads as null. For that the count lies in a slot that is reused but never freed, with a serial
! number.
module ambi_psblas_handle
  use, intrinsic :: iso_c_binding, only: c_associated, c_loc, c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int64
  implicit none (type, external)
  private
  public :: reference

  abstract interface
    subroutine destructor(object) bind(c)
      import :: c_ptr
      implicit none (type, external)
      type(c_ptr), value :: object
    end subroutine destructor
  end interface

  type :: slot
    type(c_ptr) :: object = c_null_ptr
    procedure(destructor), pointer, nopass :: destroy => null()
    integer(int64) :: serial = 0
    integer :: holders = 0
    type(slot), pointer :: next => null()
  end type slot

  type :: claim
    type(slot), pointer :: slot => null()
    integer(int64) :: serial = 0
    type(c_ptr) :: home = c_null_ptr ! its own address, if it is counted
  contains
    final :: give_up
  end type claim

  ! The claim is allocatable because gfortran 12 miscompiles the finalising of array components.
  type :: reference
    private
    type(claim), allocatable :: claim
  contains
    procedure :: exists, get, adopt, share, release
  end type reference

  type(slot), pointer :: spare_slots => null()

contains

  pure logical function exists(self)
    class(reference), intent(in) :: self
    exists = allocated(self%claim)
    if (exists) exists = self%claim%slot%serial == self%claim%serial
  end function exists

  pure type(c_ptr) function get(self)
    class(reference), intent(in) :: self
    get = c_null_ptr
    if (self%exists()) get = self%claim%slot%object
  end function get

  subroutine hold(self, held)
    class(reference), intent(inout) :: self
    type(slot), pointer, intent(in) :: held
    type(claim), allocatable, target :: fresh
    allocate (fresh)
    fresh%slot => held
    fresh%serial = held%serial
    fresh%home = c_loc(fresh)
    held%holders = held%holders + 1
    call self%release()
    call move_alloc(fresh, self%claim)
  end subroutine hold

  ! Takes over a new object. Null, as a failed call gives, leaves the reference as it was.
  subroutine adopt(self, object, destroy)
    class(reference), intent(inout) :: self
    type(c_ptr), intent(in) :: object
    procedure(destructor) :: destroy
    type(slot), pointer :: held
    if (.not. c_associated(object)) return
    if (.not. associated(spare_slots)) allocate (spare_slots)
    held => spare_slots
    spare_slots => held%next
    held%object = object
    held%destroy => destroy
    call hold(self, held)
  end subroutine adopt

  subroutine share(self, other)
    class(reference), intent(inout) :: self
    type(reference), intent(in) :: other
    type(slot), pointer :: held
    if (other%exists()) then
      held => other%claim%slot
      call hold(self, held)
    else
      call self%release()
    end if
  end subroutine share

  subroutine release(self)
    class(reference), intent(inout) :: self
    if (allocated(self%claim)) deallocate (self%claim)
  end subroutine release

  ! Elemental, since gfortran 12 hands a scalar finaliser the wrong address here.
  impure elemental subroutine give_up(self)
    type(claim), intent(inout), target :: self
    if (.not. c_associated(self%home, c_loc(self))) return
    self%home = c_null_ptr
    if (self%slot%serial /= self%serial) return
    self%slot%holders = self%slot%holders - 1
    if (self%slot%holders > 0) return
    call self%slot%destroy(self%slot%object)
    self%slot%serial = self%slot%serial + 1
    self%slot%next => spare_slots
    spare_slots => self%slot
  end subroutine give_up
end module ambi_psblas_handle
