# A project of its own, against an installed ambi: cmake -B build -DCMAKE_PREFIX_PATH=DIR
cmake_minimum_required(VERSION 3.20)
project(sag LANGUAGES Fortran)

find_package(ambi REQUIRED COMPONENTS fortran OPTIONAL_COMPONENTS fortran_mpi)
add_executable(kernel_then_solve kernel_then_solve.f90)
target_link_libraries(kernel_then_solve PRIVATE ambi::fortran)

add_executable(vector_add vector_add.f90)
target_link_libraries(vector_add PRIVATE ambi::fortran)

if(ambi_fortran_mpi_FOUND)
  add_executable(processes processes.f90)
  target_link_libraries(processes PRIVATE ambi::fortran_mpi)
endif()
