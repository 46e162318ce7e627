# Finds MPI for C, if AMBI_MPI allows. Sets has_mpi. -DMPI_C_COMPILER=mpicc.mpich picks another.

if(AMBI_MPI STREQUAL AUTO)
  find_package(MPI 3.0 QUIET COMPONENTS C)
elseif(AMBI_MPI)
  find_package(MPI 3.0 REQUIRED COMPONENTS C)
endif()

set(has_mpi FALSE)
if(AMBI_MPI AND MPI_C_FOUND)
  set(has_mpi TRUE)
  message(STATUS "ambi: building libambi_mpi with ${MPI_C_COMPILER}")
else()
  message(STATUS "ambi: building without MPI, for one process")
endif()
