# find_package(ambi) gives the target ambi::ambi, and the function ambi_add_kernels. With
# COMPONENTS mpi it also gives ambi::mpi.

include(${CMAKE_CURRENT_LIST_DIR}/ambiTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AmbiKernels.cmake)

if(mpi IN_LIST ambi_FIND_COMPONENTS)
  include(${CMAKE_CURRENT_LIST_DIR}/ambiMpiTargets.cmake OPTIONAL)
  if(TARGET ambi::mpi)
    include(CMakeFindDependencyMacro)
    find_dependency(MPI COMPONENTS C)
    set(ambi_mpi_FOUND TRUE)
  elseif(ambi_FIND_REQUIRED_mpi)
    set(ambi_FOUND FALSE)
    set(ambi_NOT_FOUND_MESSAGE "this ambi was built without MPI")
  endif()
endif()
