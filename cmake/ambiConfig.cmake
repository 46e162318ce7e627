# find_package(ambi) gives the target ambi::ambi, and the function ambi_add_kernels. Each of the
# COMPONENTS mpi, fortran, fortran_mpi and psblas gives a target of its name, such as ambi::mpi.

include(CMakeFindDependencyMacro)
include(${CMAKE_CURRENT_LIST_DIR}/ambiTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AmbiKernels.cmake)

set(_ambi_file_mpi ${CMAKE_CURRENT_LIST_DIR}/ambiMpiTargets.cmake)
set(_ambi_lacks_mpi "MPI")
set(_ambi_lacks_fortran "a Fortran compiler")
set(_ambi_lacks_fortran_mpi "a Fortran compiler, or MPI's module mpi_f08")
set(_ambi_lacks_psblas "a Fortran compiler")
set(_ambi_needs_fortran_mpi mpi fortran)
set(_ambi_needs_psblas mpi fortran) # of which it has mpi only if the library does
foreach(_ambi_part fortran fortran_mpi psblas)
  set(_ambi_file_${_ambi_part} ${CMAKE_CURRENT_LIST_DIR}/ambi_${_ambi_part}_targets.cmake)
endforeach()

set(_ambi_parts "")
foreach(_ambi_part IN LISTS ambi_FIND_COMPONENTS)
  set(ambi_${_ambi_part}_FOUND FALSE)
  if(EXISTS "${_ambi_file_${_ambi_part}}")
    list(APPEND _ambi_parts ${_ambi_needs_${_ambi_part}} ${_ambi_part})
  elseif(ambi_FIND_REQUIRED_${_ambi_part})
    set(ambi_FOUND FALSE)
    if(DEFINED _ambi_lacks_${_ambi_part})
      set(ambi_NOT_FOUND_MESSAGE "this ambi was built without ${_ambi_lacks_${_ambi_part}}")
    else()
      set(ambi_NOT_FOUND_MESSAGE
          "ambi has no component ${_ambi_part}; it has mpi, fortran, fortran_mpi and psblas")
    endif()
    return()
  endif()
endforeach()

if(fortran IN_LIST _ambi_parts)
  enable_language(Fortran)
endif()
if(mpi IN_LIST _ambi_parts AND EXISTS ${_ambi_file_mpi})
  enable_language(C) # libambi_mpi links MPI's C library, also in a project that is all Fortran
  if(fortran_mpi IN_LIST _ambi_parts)
    find_dependency(MPI COMPONENTS C Fortran)
  else()
    find_dependency(MPI COMPONENTS C)
  endif()
endif()

foreach(_ambi_part IN LISTS _ambi_parts)
  if(EXISTS ${_ambi_file_${_ambi_part}})
    include(${_ambi_file_${_ambi_part}})
    set(ambi_${_ambi_part}_FOUND TRUE)
  endif()
endforeach()
