! Sizes, indices and scalars of any kind. They come as class(*), so that one call may mix kinds.
! What is no number of the right sort is a mistake in the program's text, and stops it.
module ambi_numbers
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_int, c_loc
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use ambi_c, only: AMBI_C128, AMBI_C64, AMBI_F32, AMBI_F64, AMBI_I16, AMBI_I32, AMBI_I64, &
      AMBI_I8, AMBI_OK, AMBI_U16, AMBI_U32, AMBI_U64, AMBI_U8, ambi_type_name, ambi_type_size
  use ambi_errors, only: refusal
  use ambi_text, only: decimal, from_c
  implicit none (type, external)
  private
  public :: whole, wholes, is_whole, cell, encode, check_type, NOT_A_NUMBER

  !> What a function gives when it fails.
  real(real64), parameter :: NOT_A_NUMBER = transfer(huge(0_int64), 0.0_real64)

  !> Room for one number of any of the library's types.
  type :: cell
    complex(real64) :: room = 0
  end type cell

contains

  elemental integer(int64) function whole(number)
    class(*), intent(in) :: number

    select type (number)
    type is (integer(int32))
      whole = number
    type is (integer(int64))
      whole = number
    type is (integer(int16))
      whole = number
    type is (integer(int8))
      whole = number
    class default
      error stop "ambi: a size or an index must be an integer"
    end select
  end function whole

  !> One integer or a list of them, as a list.
  function wholes(numbers) result(list)
    class(*), intent(in) :: numbers(..)
    integer(int64), allocatable :: list(:)
    integer :: k

    select rank (numbers)
    rank (0)
      list = [whole(numbers)]
    rank (1)
      list = [(whole(numbers(k)), k = lbound(numbers, 1), ubound(numbers, 1))]
    rank default
      error stop "ambi: sizes or indices must be one integer, or a list of them"
    end select
  end function wholes

  pure logical function is_whole(number)
    class(*), intent(in) :: number

    select type (number)
    type is (integer(int32))
      is_whole = .true.
    type is (integer(int64))
      is_whole = .true.
    type is (integer(int16))
      is_whole = .true.
    type is (integer(int8))
      is_whole = .true.
    class default
      is_whole = .false.
    end select
  end function is_whole

  pure complex(real64) function widened(number)
    class(*), intent(in) :: number

    select type (number)
    type is (real(real64))
      widened = cmplx(number, kind=real64)
    type is (real(real32))
      widened = cmplx(number, kind=real64)
    type is (complex(real64))
      widened = number
    type is (complex(real32))
      widened = cmplx(number, kind=real64)
    class default
      if (.not. is_whole(number)) error stop "ambi: a scalar must be a number of at most 64 bits"
      widened = cmplx(whole(number), kind=real64)
    end select
  end function widened

  !> Stores `number` as an element of `type`, unless more than rounding would be lost. For a type
  !> that holds no numbers it stores zeros, and leaves the complaint to the library.
  integer(c_int) function encode(number, type, element) result(status)
    class(*), intent(in) :: number
    integer(c_int), intent(in) :: type
    type(cell), intent(out), target :: element

    select case (type)
    case (AMBI_F32, AMBI_F64, AMBI_C64, AMBI_C128)
      status = encode_scalar(widened(number), type, element)
    case (AMBI_I8, AMBI_I16, AMBI_I32, AMBI_I64, AMBI_U8, AMBI_U16, AMBI_U32, AMBI_U64)
      if (is_whole(number)) then
        status = encode_integer(whole(number), type, element)
      else
        status = refusal("an array of " // from_c(ambi_type_name(type)) // " takes an integer")
      end if
    case default
      status = AMBI_OK
    end select
  end function encode

  integer(c_int) function encode_scalar(number, type, element) result(status)
    complex(real64), intent(in) :: number
    integer(c_int), intent(in) :: type
    type(cell), intent(inout), target :: element
    complex(real32), pointer :: narrow
    real(real64) :: parts(2)

    parts = abs([real(number), aimag(number)])
    status = AMBI_OK
    if ((type == AMBI_F32 .or. type == AMBI_F64) .and. .not. parts(2) <= 0) then
      status = refusal("a scalar has an imaginary part, but the type is " // &
          from_c(ambi_type_name(type)))
    else if (type == AMBI_F64 .or. type == AMBI_C128) then
      element%room = number
    else if (any(parts > huge(0.0_real32) .and. parts <= huge(parts))) then
      status = refusal("a scalar is too large for " // from_c(ambi_type_name(type)))
    else
      call c_f_pointer(c_loc(element), narrow)
      narrow = cmplx(number, kind=real32)
    end if
  end function encode_scalar

  integer(c_int) function encode_integer(number, type, element) result(status)
    integer(int64), intent(in) :: number
    integer(c_int), intent(in) :: type
    type(cell), intent(inout), target :: element
    logical, parameter :: LOW_BYTE_FIRST = transfer(1_int16, 0_int8) == 1
    integer(int64), pointer :: word
    integer :: bits
    logical :: fits

    bits = 8 * int(ambi_type_size(type))
    if (type >= AMBI_U8) then
      fits = number >= 0 .and. shiftr(number, bits - 1) <= 1
    else
      fits = any(shifta(number, bits - 1) == [0, -1])
    end if
    status = AMBI_OK
    if (.not. fits) then
      status = refusal(decimal(number) // " does not fit in " // from_c(ambi_type_name(type)))
    end if
    call c_f_pointer(c_loc(element), word)
    word = merge(number, shiftl(number, 64 - bits), LOW_BYTE_FIRST)
  end function encode_integer

  !> Refuses Fortran values of type `given` for a `holder` of another. Fortran has no unsigned
  !> integers, so the signed ones of the same size stand for them.
  integer(c_int) function check_type(given, held, holder) result(status)
    integer(c_int), intent(in) :: given, held
    character(len=*), intent(in) :: holder

    status = AMBI_OK
    if (given == held) return
    if (given >= AMBI_I8 .and. held == given + (AMBI_U8 - AMBI_I8)) return
    status = refusal(holder // " holds " // from_c(ambi_type_name(held)) // &
        ", but the Fortran values are " // from_c(ambi_type_name(given)))
  end function check_type

end module ambi_numbers
