! What all objects share: a handle of the library, and a way to tell whether it is still there.
!
! Fortran copies values where no library can see it, and compilers differ in what they finalize, so
! references cannot be counted. An object lives until `destroy`. Each copy of it points to one
! `life`, and remembers that life's generation; destroying starts the next generation, so every
! copy knows. Lives are reused and never freed: there are as many as there were objects at once.
module ambi_objects
  use, intrinsic :: iso_c_binding, only: c_associated, c_int, c_int64_t, c_null_ptr, c_ptr
  use ambi_c, only: AMBI_OK
  use ambi_errors, only: NOT_THERE, refusal
  implicit none (type, external)
  private
  public :: ambi_object, attachment
  public :: adopt, belong_to, exchange, needed, check_exists, optional_handle
  public :: is_owner, attach, share_attachments

  abstract interface
    subroutine destructor(handle) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: handle
    end subroutine destructor
  end interface

  !> Fortran data that the library points to. It is freed with the last object that holds it.
  type, abstract :: attachment
    integer, private :: holders = 0
  end type attachment

  type :: hold
    class(attachment), pointer :: data => null()
  end type hold

  type :: life
    integer(c_int64_t) :: generation = 0
    procedure(destructor), pointer, nopass :: release => null()
    type(hold) :: holds(2)  ! the most is a solver's: its matrix's, and its preconditioner's
    integer :: held = 0
    type(life), pointer :: next_unused => null()
  end type life

  type, abstract :: ambi_object
    private
    type(c_ptr) :: address = c_null_ptr
    type(life), pointer :: life => null()
    integer(c_int64_t) :: generation = 0
    logical :: owns_life = .false.
  contains
    procedure, non_overridable :: exists
    procedure, non_overridable :: handle
    procedure, non_overridable :: borrow
    procedure, non_overridable :: destroy
  end type ambi_object

  ! Contexts on different threads are independent, but for this list. Fortran has no lock between
  ! threads; a pthread_mutex_t fits in these words, and all zeros is an unlocked one on Linux.
  type(life), pointer :: unused => null()
  integer(c_int64_t) :: unused_lock(8) = 0

  abstract interface
    integer(c_int) function mutex_operation(mutex) bind(c)
      import
      implicit none (type, external)
      integer(c_int64_t), intent(inout) :: mutex(8)
    end function mutex_operation
  end interface
  procedure(mutex_operation), bind(c) :: pthread_mutex_lock, pthread_mutex_unlock

contains

  !> Whether it has been created, and not destroyed through this copy or another.
  elemental logical function exists(self)
    class(ambi_object), intent(in) :: self

    exists = associated(self%life)
    if (exists) exists = self%life%generation == self%generation
  end function exists

  !> For ambi_c, or for C. It is NULL unless the object exists.
  pure type(c_ptr) function handle(self)
    class(ambi_object), intent(in) :: self

    handle = c_null_ptr
    if (exists(self)) handle = self%address
  end function handle

  !> Stands for an object that other code owns, until `destroy`, which leaves that object alone.
  subroutine borrow(self, address)
    class(ambi_object), intent(inout) :: self
    type(c_ptr), intent(in) :: address

    if (exists(self)) error stop "ambi: borrow: the object exists already; destroy it first"
    if (c_associated(address)) call begin_life(self, address)
  end subroutine borrow

  !> Does nothing if the object does not exist. Objects can be destroyed in any order.
  impure elemental subroutine destroy(self)
    class(ambi_object), intent(inout) :: self

    if (exists(self) .and. self%owns_life) call end_life(self%life, self%address)
    self%life => null()
  end subroutine destroy

  !> Whether Fortran created it: it is neither borrowed nor a part of another.
  pure logical function is_owner(self)
    class(ambi_object), intent(in) :: self

    is_owner = exists(self) .and. self%owns_life
    if (is_owner) is_owner = associated(self%life%release)
  end function is_owner

  subroutine begin_life(self, address)
    class(ambi_object), intent(inout) :: self
    type(c_ptr), intent(in) :: address

    call take_turn(pthread_mutex_lock)
    self%life => unused
    if (associated(unused)) unused => unused%next_unused
    call take_turn(pthread_mutex_unlock)
    if (.not. associated(self%life)) allocate (self%life)
    self%life%release => null()
    self%generation = self%life%generation
    self%address = address
    self%owns_life = .true.
  end subroutine begin_life

  subroutine end_life(ending, address)
    type(life), pointer, intent(in) :: ending
    type(c_ptr), intent(in) :: address
    integer :: k

    ending%generation = ending%generation + 1
    if (associated(ending%release)) call ending%release(address)
    do k = 1, ending%held
      ending%holds(k)%data%holders = ending%holds(k)%data%holders - 1
      if (ending%holds(k)%data%holders == 0) deallocate (ending%holds(k)%data)
    end do
    ending%held = 0
    call take_turn(pthread_mutex_lock)
    ending%next_unused => unused
    unused => ending
    call take_turn(pthread_mutex_unlock)
  end subroutine end_life

  subroutine take_turn(operation)
    procedure(mutex_operation) :: operation

    if (operation(unused_lock) /= 0) error stop "ambi: the lock on the list of objects has failed"
  end subroutine take_turn

  !> Makes `self` the owner of what the library has `made`, if `status` says that it succeeded.
  !> As with `allocate`, an object that exists is refused, and stays as it is.
  subroutine adopt(self, made, release, status)
    class(ambi_object), intent(inout) :: self
    type(c_ptr), intent(in) :: made
    procedure(destructor) :: release
    integer(c_int), intent(inout) :: status

    if (status /= AMBI_OK) return
    if (exists(self)) then
      call release(made)
      status = refusal("the object exists already; destroy it before creating it again")
    else if (c_associated(made)) then
      call begin_life(self, made)
      self%life%release => release
    end if
  end subroutine adopt

  !> Makes `self` a part of `owner`, which exists for as long as the owner does.
  subroutine belong_to(self, owner, address)
    class(ambi_object), intent(inout) :: self
    class(ambi_object), intent(in) :: owner
    type(c_ptr), intent(in) :: address

    self%address = address
    self%life => owner%life
    self%generation = owner%generation
    self%owns_life = .false.
  end subroutine belong_to

  subroutine exchange(one, other)
    class(ambi_object), intent(inout) :: one, other
    type, extends(ambi_object) :: spare
    end type spare
    type(spare) :: first

    call copy(one, first)
    call copy(other, one)
    call copy(first, other)
  contains
    subroutine copy(from, to)
      class(ambi_object), intent(in) :: from
      class(ambi_object), intent(inout) :: to

      call belong_to(to, from, from%address)
      to%owns_life = from%owns_life
    end subroutine copy
  end subroutine exchange

  !> The handle for an inquiry, which has no `stat`.
  pure type(c_ptr) function needed(self, name)
    class(ambi_object), intent(in) :: self
    character(len=*), intent(in) :: name

    if (.not. exists(self)) error stop "ambi: " // name // NOT_THERE
    needed = self%address
  end function needed

  integer(c_int) function check_exists(self, name) result(status)
    class(ambi_object), intent(in) :: self
    character(len=*), intent(in) :: name

    status = AMBI_OK
    if (.not. exists(self)) status = refusal(name // NOT_THERE)
  end function check_exists

  !> The handle of an optional argument, where NULL would not tell the library that it is gone.
  subroutine optional_handle(object, name, address, status)
    class(ambi_object), intent(in), optional :: object
    character(len=*), intent(in) :: name
    type(c_ptr), intent(out) :: address
    integer(c_int), intent(inout) :: status

    address = c_null_ptr
    if (.not. present(object)) return
    address = handle(object)
    if (status == AMBI_OK) status = check_exists(object, name)
  end subroutine optional_handle

  subroutine attach(self, data)
    class(ambi_object), intent(inout) :: self
    class(attachment), pointer, intent(in) :: data

    data%holders = data%holders + 1
    self%life%held = self%life%held + 1
    self%life%holds(self%life%held)%data => data
  end subroutine attach

  !> For an object that keeps the library's `other` alive.
  subroutine share_attachments(self, other)
    class(ambi_object), intent(inout) :: self
    class(ambi_object), intent(in) :: other
    integer :: k

    do k = 1, other%life%held
      call attach(self, other%life%holds(k)%data)
    end do
  end subroutine share_attachments

end module ambi_objects
