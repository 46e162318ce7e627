! Text for messages and options, and the values of optional arguments.
module ambi_psblas_text
  use, intrinsic :: iso_fortran_env, only: int32, int64, real64
  use ambi_text, only: from_c
  implicit none (type, external)
  private
  public :: psb_toupper, psb_tolower, keyword, decimal, from_c, or_else

  interface decimal
    module procedure decimal_int32, decimal_int64, decimal_real64
  end interface decimal

  interface or_else
    module procedure integer_or_else, logical_or_else
  end interface or_else

contains

  ! Moves the letters of the alphabet that begins with `from` to the one that begins with `to`.
  pure function shifted(string, from, to) result(text)
    character(len=*), intent(in) :: string
    character(len=1), intent(in) :: from, to
    character(len=len(string)) :: text
    integer :: i, letter
    text = string
    do i = 1, len(text)
      letter = iachar(text(i:i)) - iachar(from)
      if (letter >= 0 .and. letter < 26) text(i:i) = achar(iachar(to) + letter)
    end do
  end function shifted

  pure function psb_toupper(string) result(text)
    character(len=*), intent(in) :: string
    character(len=len(string)) :: text
    text = shifted(string, "a", "A")
  end function psb_toupper

  pure function psb_tolower(string) result(text)
    character(len=*), intent(in) :: string
    character(len=len(string)) :: text
    text = shifted(string, "A", "a")
  end function psb_tolower

  ! A name that the user gave, in capitals and without blanks around it.
  pure function keyword(string) result(text)
    character(len=*), intent(in) :: string
    character(len=:), allocatable :: text
    text = trim(adjustl(psb_toupper(string)))
  end function keyword

  pure function decimal_int32(number) result(text)
    integer(int32), intent(in) :: number
    character(len=:), allocatable :: text
    text = decimal_int64(int(number, int64))
  end function decimal_int32

  pure function decimal_int64(number) result(text)
    integer(int64), intent(in) :: number
    character(len=:), allocatable :: text
    character(len=20) :: digits
    write (digits, "(i0)") number
    text = trim(digits)
  end function decimal_int64

  ! With all the digits that tell it from its neighbours.
  pure function decimal_real64(number) result(text)
    real(real64), intent(in) :: number
    character(len=:), allocatable :: text
    character(len=25) :: digits
    write (digits, "(es25.16e3)") number
    text = trim(adjustl(digits))
  end function decimal_real64

  pure integer function integer_or_else(given, fallback) result(chosen)
    integer, intent(in), optional :: given
    integer, intent(in) :: fallback
    chosen = fallback
    if (present(given)) chosen = given
  end function integer_or_else

  pure logical function logical_or_else(given, fallback) result(chosen)
    logical, intent(in), optional :: given
    logical, intent(in) :: fallback
    chosen = fallback
    if (present(given)) chosen = given
  end function logical_or_else
end module ambi_psblas_text
