! Contexts that span the processes of an MPI communicator. All else about several processes is in
! the module ambi, and works on one process too.
module ambi_mpi
  use, intrinsic :: iso_c_binding, only: c_int, c_ptr
  use mpi_f08, only: MPI_Comm
  use ambi_c, only: ambi_context_destroy, ambi_mpi_context_create_fortran
  use ambi_contexts, only: ambi_context
  use ambi_errors, only: conclude
  use ambi_objects, only: adopt
  use ambi_text, only: c_text
  implicit none (type, external)
  private
  public :: ambi_mpi_create

  !> Collective. As a context's `create`, with a communicator of mpi_f08, or of `use mpi`.
  interface ambi_mpi_create
    module procedure from_communicator, from_integer
  end interface ambi_mpi_create

contains

  subroutine from_communicator(context, communicator, name, stat, errmsg)
    type(ambi_context), intent(inout) :: context
    type(MPI_Comm), intent(in) :: communicator
    character(len=*), intent(in), optional :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call from_integer(context, communicator%MPI_VAL, name, stat, errmsg)
  end subroutine from_communicator

  subroutine from_integer(context, communicator, name, stat, errmsg)
    type(ambi_context), intent(inout) :: context
    integer, intent(in) :: communicator
    character(len=*), intent(in), optional :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    if (present(name)) then
      status = ambi_mpi_context_create_fortran(communicator, c_text(name), made)
    else
      status = ambi_mpi_context_create_fortran(communicator, context=made)
    end if
    call adopt(context, made, ambi_context_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine from_integer

end module ambi_mpi
