# The program behind bench/run. cuSPARSE is linked if the toolkit has it; the CUDA driver, MKL and
# OpenCL are opened at run time.

add_executable(bench
  main.c contest.c
  sparse/problem.c sparse/spmv.c sparse/spmm.c sparse/convert.c sparse/cg.c sparse/peer_mkl.c
  sparse/resident.c solve/solve.c
  launch/launch.c launch/load.c launch/tiny.c
  transfer/transfer.c languages/languages.c
  kernels/kernels.c kernels/cases.c kernels/peer_openmp.c)
target_include_directories(bench PRIVATE .)
target_link_libraries(bench PRIVATE ambi::ambi OpenMP::OpenMP_C ${CMAKE_DL_LIBS} m)

if(has_cuda AND TARGET CUDA::cusparse AND TARGET CUDA::cublas)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/sparse ${CMAKE_CURRENT_BINARY_DIR}/launch)
  add_nvcc_object(bench sparse/peer_scalars.cu)
  add_nvcc_object(bench launch/tiny.cu)
  target_sources(bench PRIVATE gpu.c sparse/peer_cusparse.c sparse/peer_spmm.c sparse/peer_cg.c
                               launch/peer_driver.c transfer/peer_memcpy.c)
  target_link_libraries(bench PRIVATE CUDA::cusparse CUDA::cublas)
else()
  target_sources(bench PRIVATE gpu_absent.c)
endif()

find_path(OPENCL_INCLUDE_DIR CL/cl.h)
if(OPENCL_INCLUDE_DIR)
  target_include_directories(bench SYSTEM PRIVATE ${OPENCL_INCLUDE_DIR})
  target_sources(bench PRIVATE kernels/opencl.c kernels/peer_opencl.c)
else()
  target_sources(bench PRIVATE kernels/opencl_absent.c)
endif()

if(NOT has_mpi)
  return()
endif()

# What runs under a launcher is a program of its own. Debian's peers are built on Open MPI.
add_executable(bench-mpi mpi/ambi.c mpi/launched.c)
target_link_libraries(bench-mpi PRIVATE ambi::mpi m)
add_dependencies(bench bench-mpi)
if(AMBI_SANITIZE OR MPI_C_COMPILER MATCHES "mpich$")
  return()
endif()

find_path(HYPRE_INCLUDE_DIR HYPRE.h PATH_SUFFIXES hypre)
find_library(HYPRE_LIBRARY HYPRE)
if(HYPRE_INCLUDE_DIR AND HYPRE_LIBRARY)
  add_executable(bench-hypre solve/hypre.c)
  target_include_directories(bench-hypre SYSTEM PRIVATE ${HYPRE_INCLUDE_DIR})
  target_link_libraries(bench-hypre PRIVATE ambi::ambi ${HYPRE_LIBRARY} MPI::MPI_C m)
  add_dependencies(bench bench-hypre)
endif()

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(PETSC QUIET IMPORTED_TARGET petsc)
endif()
if(PETSC_FOUND)
  add_executable(bench-petsc mpi/petsc.c mpi/launched.c)
  target_link_libraries(bench-petsc PRIVATE ambi::mpi PkgConfig::PETSC m)
  add_dependencies(bench bench-petsc)
endif()
