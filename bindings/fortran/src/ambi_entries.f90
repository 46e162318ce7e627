! Checks that Fortran's arrays of indices and values fit together. C gets only their addresses.
module ambi_entries
  use, intrinsic :: iso_c_binding, only: c_int
  use, intrinsic :: iso_fortran_env, only: int64
  use ambi_c, only: AMBI_OK
  use ambi_errors, only: refusal
  use ambi_text, only: bracketed, decimal
  implicit none (type, external)
  private
  public :: FROM_ONE, check_offsets, check_entries, check_triplets, check_elements

  !> The option that makes indices count as Fortran's do.
  character(len=*), parameter :: FROM_ONE = "base=1"

contains

  integer(c_int) function check_offsets(lines, offsets) result(status)
    integer(int64), intent(in) :: lines, offsets

    status = AMBI_OK
    if (lines < 0 .or. offsets - 1 /= lines) then
      status = refusal("there are " // decimal(offsets) // " offsets for " // decimal(lines) // &
          " rows or columns; there must be one for each, and one more")
    end if
  end function check_offsets

  !> The arrays may have room to spare.
  integer(c_int) function check_entries(entries, indices, values) result(status)
    integer(int64), intent(in) :: entries, indices, values

    status = AMBI_OK
    if (min(indices, values) < entries) then
      status = refusal("the offsets span " // decimal(entries) // " entries, but there are " // &
          decimal(indices) // " indices and " // decimal(values) // " values")
    end if
  end function check_entries

  !> This and the next take the shapes of three arrays.
  integer(c_int) function check_triplets(rows, columns, values) result(status)
    integer(int64), intent(in) :: rows(1), columns(1), values(1)

    status = AMBI_OK
    if (any(rows /= values .or. columns /= values)) status = misfit(rows, columns, values)
  end function check_triplets

  integer(c_int) function check_elements(rows, columns, values) result(status)
    integer(int64), intent(in) :: rows(:), columns(:), values(:)

    status = AMBI_OK
    if (rows(1) /= values(1) .or. columns(1) /= values(2) .or. &
        any(rows(2:) /= values(3:) .or. columns(2:) /= values(3:))) then
      status = misfit(rows, columns, values)
    end if
  end function check_elements

  integer(c_int) function misfit(rows, columns, values)
    integer(int64), intent(in) :: rows(:), columns(:), values(:)

    misfit = refusal("values of shape " // bracketed(values) // " do not go with row indices " // &
        "of shape " // bracketed(rows) // " and column indices of shape " // bracketed(columns))
  end function misfit

end module ambi_entries
