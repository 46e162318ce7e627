! Unmarked code, which serves the kernels of another module and the host alike.
module helpers
  use, intrinsic :: iso_fortran_env, only: output_unit
  implicit none (type, external)
  private
  public :: smoothed, greet

contains

  pure real function smoothed(left, middle, right)
    real, intent(in) :: left, middle, right

    smoothed = 0.25 * (left + right) + 0.5 * sin(middle)
  end function smoothed

  subroutine greet()
    write (output_unit, *) "no kernel reaches this"
  end subroutine greet
end module helpers
