! Mistakes that must stop a program with a message. stops.sh reads the messages.
module test_stops
  use, intrinsic :: iso_fortran_env, only: real64
  use ambi
  use checks, only: build_chain, context
  implicit none (type, external)
  private
  public :: make_mistake

contains

  subroutine make_mistake(mistake)
    character(len=*), intent(in) :: mistake
    type(ambi_array) :: x, y
    type(ambi_matrix) :: a
    type(ambi_solver) :: solver
    type(ambi_builder) :: builder
    type(ambi_geometry) :: geometry
    real(real64), allocatable :: values(:)

    call x%create(context, AMBI_F64, 3)
    select case (mistake)
    case ("no_file")
      call a%load(context, "absent.mtx")
    case ("not_converged")
      call build_chain(a, 3)
      call y%from_host(context, real([1, 0, 0], real64))
      call solver%create(a, "method=cg precond=none max_iter=1")
      call solver%solve(y, x)
    case ("other_length")
      x = real([1, 2], real64)
    case ("not_allocated")
      allocate (values(3))
      deallocate (values)
      values = x
    case ("from_nothing")
      x = y
    case ("inquiry")
      call x%destroy()
      print *, x%size()
    case ("dimension")
      print *, x%lbound(2)
    case ("real_size")
      call y%create(context, AMBI_F64, 3.0_real64)
    case ("text_scalar")
      call ambi_scale("2", x)
    case ("rows_and_cols")
      call builder%create(context, AMBI_F64, x, 3)
    case ("geometry")
      geometry = ambi_cover([1, 1, 1, 1], 32)
    case default
      error stop "no such test"
    end select
  end subroutine make_mistake

end module test_stops
