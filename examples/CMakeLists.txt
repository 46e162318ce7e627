foreach(name solve matrix_free vector_add vector_add_raw matrix_add count_threads heat assemble)
  add_executable(example_${name} ${name}.c)
  target_compile_definitions(example_${name} PRIVATE EXAMPLES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(example_${name} PRIVATE ambi::ambi m)
endforeach()

ambi_add_kernels(example_heat NAME heat_kernels SOURCES heat.cu)

if(has_cuda)
  add_executable(example_upper_case upper_case.c)
  add_nvcc_object(example_upper_case upper_case.cu)
  target_link_libraries(example_upper_case PRIVATE ambi::ambi)
endif()

if(has_mpi)
  add_executable(example_convection convection.c)
  target_link_libraries(example_convection PRIVATE ambi::mpi m)
endif()
