# The program behind bench/run. cuSPARSE is linked if the toolkit has it; MKL is opened at run time.

add_executable(bench main.c problem.c contest.c spmv.c cg.c peer_mkl.c)
target_link_libraries(bench PRIVATE ambi::ambi OpenMP::OpenMP_C ${CMAKE_DL_LIBS} m)

if(AMBI_NVCC AND TARGET CUDA::cusparse AND TARGET CUDA::cublas)
  add_custom_command(
    OUTPUT peer_scalars.o
    COMMAND ${AMBI_NVCC} -c -Xcompiler=-fPIC ${AMBI_NVCC_TARGETS} -o peer_scalars.o
            ${CMAKE_CURRENT_SOURCE_DIR}/peer_scalars.cu
    DEPENDS peer_scalars.cu
    VERBATIM)
  target_sources(bench PRIVATE gpu.c peer_cusparse.c peer_cg.c peer_scalars.o)
  target_link_libraries(bench PRIVATE CUDA::cudart CUDA::cusparse CUDA::cublas stdc++)
else()
  target_sources(bench PRIVATE gpu_absent.c)
endif()
