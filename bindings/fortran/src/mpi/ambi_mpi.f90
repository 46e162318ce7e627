! Contexts that span the processes of an MPI communicator.
module ambi_mpi
  use ambi_c, only: ambi_mpi_context_create_fortran
  implicit none (type, external)
  private
  public :: ambi_mpi_context_create_fortran
end module ambi_mpi
