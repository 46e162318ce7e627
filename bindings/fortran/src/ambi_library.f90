! What the library tells of itself, and named ranges of time for profilers.
module ambi_library
  use, intrinsic :: iso_c_binding, only: c_associated, c_f_pointer
  use ambi_c, only: ambi_generator_at, ambi_option_at, ambi_range_pop, &
      c_generator => ambi_generator, c_option => ambi_option, &
      c_options_check => ambi_options_check, c_range_push => ambi_range_push, &
      c_type_name => ambi_type_name, c_version => ambi_version
  use ambi_errors, only: conclude
  use ambi_text, only: c_text, from_c
  implicit none (type, external)
  private
  public :: ambi_version, ambi_type_name, ambi_range_push, ambi_range_pop
  public :: ambi_option, ambi_options, ambi_options_check, ambi_generator, ambi_generators

  type :: ambi_option
    character(len=:), allocatable :: key, values, fallback, help
    integer :: scope = 0
  end type ambi_option

  type :: ambi_generator
    character(len=:), allocatable :: name, help
  end type ambi_generator

  interface ambi_version
    module procedure loaded_version
  end interface ambi_version

  interface ambi_type_name
    module procedure type_name
  end interface ambi_type_name

  interface ambi_range_push
    module procedure range_push
  end interface ambi_range_push

  interface ambi_options_check
    module procedure options_check
  end interface ambi_options_check

contains

  function loaded_version() result(version)
    character(len=:), allocatable :: version

    version = from_c(c_version())
  end function loaded_version

  function type_name(type) result(name)
    integer, intent(in) :: type
    character(len=:), allocatable :: name

    name = from_c(c_type_name(type))
  end function type_name

  !> Ranges nest, and belong to the calling thread.
  subroutine range_push(name)
    character(len=*), intent(in) :: name

    call c_range_push(c_text(name))
  end subroutine range_push

  function ambi_options() result(table)
    type(ambi_option), allocatable :: table(:)
    type(c_option), pointer :: given
    integer :: k

    k = 0
    do while (c_associated(ambi_option_at(k)))
      k = k + 1
    end do
    allocate (table(k))
    do k = 1, size(table)
      call c_f_pointer(ambi_option_at(k - 1), given)
      table(k)%key = from_c(given%key)
      table(k)%values = from_c(given%values)
      table(k)%fallback = from_c(given%fallback)
      table(k)%help = from_c(given%help)
      table(k)%scope = given%scope
    end do
  end function ambi_options

  !> Refuses a typing mistake before long work starts. `scopes` is a sum of AMBI_SCOPE_ values.
  subroutine options_check(options, scopes, stat, errmsg)
    character(len=*), intent(in) :: options
    integer, intent(in) :: scopes
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(c_options_check(c_text(options), scopes), stat, errmsg)
  end subroutine options_check

  function ambi_generators() result(table)
    type(ambi_generator), allocatable :: table(:)
    type(c_generator), pointer :: given
    integer :: k

    k = 0
    do while (c_associated(ambi_generator_at(k)))
      k = k + 1
    end do
    allocate (table(k))
    do k = 1, size(table)
      call c_f_pointer(ambi_generator_at(k - 1), given)
      table(k)%name = from_c(given%name)
      table(k)%help = from_c(given%help)
    end do
  end function ambi_generators

end module ambi_library
