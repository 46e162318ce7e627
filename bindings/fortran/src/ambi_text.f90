! Text on its way to C and back. No result has a deferred length, because gfortran keeps such a
! length in a static variable of the caller, which threads would share.
module ambi_text
  use, intrinsic :: iso_c_binding, only: c_associated, c_char, c_f_pointer, c_int64_t, &
      c_null_char, c_ptr, c_size_t
  implicit none (type, external)
  private
  public :: c_text, from_c, decimal, bracketed

  interface
    pure function strlen(pointer) bind(c)
      import
      implicit none (type, external)
      type(c_ptr), value :: pointer
      integer(c_size_t) :: strlen
    end function strlen
  end interface

contains

  !> `text` as C takes it, without its trailing blanks. Options that come `before` it are defaults.
  pure function c_text(text, before) result(characters)
    character(len=*), intent(in), optional :: text, before
    character(kind=c_char), allocatable :: characters(:)
    character(len=:), allocatable :: joined

    joined = ""
    if (present(before)) joined = before // " "
    if (present(text)) joined = joined // trim(text)
    characters = transfer(joined // c_null_char, [c_null_char])
  end function c_text

  pure integer function length_at(pointer)
    type(c_ptr), intent(in) :: pointer

    length_at = 0
    if (c_associated(pointer)) length_at = int(strlen(pointer))
  end function length_at

  function from_c(pointer) result(text)
    type(c_ptr), intent(in) :: pointer
    character(len=length_at(pointer)) :: text
    character(kind=c_char), pointer :: characters(:)

    if (len(text) == 0) return
    call c_f_pointer(pointer, characters, [len(text)])
    text = transfer(characters, text)
  end function from_c

  pure function padded(numbers) result(text)
    integer(c_int64_t), intent(in) :: numbers(:)
    character(len=22 * size(numbers)) :: text

    if (size(numbers) > 0) write (text, "(*(i0, :, ', '))") numbers
  end function padded

  pure function decimal(number) result(text)
    integer(c_int64_t), intent(in) :: number
    character(len=len_trim(padded([number]))) :: text

    text = padded([number])
  end function decimal

  !> Such as "[3, 4]".
  pure function bracketed(numbers) result(text)
    integer(c_int64_t), intent(in) :: numbers(:)
    character(len=len_trim(padded(numbers)) + 2) :: text

    text = "[" // trim(padded(numbers)) // "]"
  end function bracketed

end module ambi_text
