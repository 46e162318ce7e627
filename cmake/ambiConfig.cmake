# find_package(ambi) gives the target ambi::ambi, and the function ambi_add_kernels.

include(${CMAKE_CURRENT_LIST_DIR}/ambiTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AmbiKernels.cmake)
