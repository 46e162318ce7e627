# ambi::psblas, the module ambi_psblas. It spans MPI's processes if the library does.

set(sources ambi_psblas.f90 constants.f90 cuda.f90 descriptor.f90 entries.f90 environment.f90
            errors.f90 grid.f90 handle.f90 krylov.f90 matrix.f90 molds.f90 numbers.F90
            preconditioner.f90 scalars.F90 text.f90 transport.c transport.f90 vector.f90)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/src/psblas/)
ambi_add_fortran_library(psblas ${sources})
target_link_libraries(ambi_psblas PUBLIC ambi::fortran)
if(has_mpi)
  target_compile_definitions(ambi_psblas PRIVATE AMBI_PSBLAS_MPI)
  target_link_libraries(ambi_psblas PRIVATE ambi::mpi)
  set(psblas_transport ambi-mpi)
endif()
ambi_install_pkg_config(src/psblas/ambi-psblas)
