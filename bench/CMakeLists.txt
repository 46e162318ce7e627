# The program behind bench/run. cuSPARSE is linked if the toolkit has it; MKL is opened at run time.

add_executable(bench main.c problem.c contest.c spmv.c cg.c peer_mkl.c)
target_link_libraries(bench PRIVATE ambi::ambi OpenMP::OpenMP_C ${CMAKE_DL_LIBS} m)

if(has_cuda AND TARGET CUDA::cusparse AND TARGET CUDA::cublas)
  add_nvcc_object(bench peer_scalars.cu)
  target_sources(bench PRIVATE gpu.c peer_cusparse.c peer_cg.c)
  target_link_libraries(bench PRIVATE CUDA::cusparse CUDA::cublas)
else()
  target_sources(bench PRIVATE gpu_absent.c)
endif()
