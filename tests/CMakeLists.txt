# Each test_NAME.c is one cmocka program, which CTest runs once on each device. A test's labels are
# the device's kind, and `slow` for what `make test` leaves to CI.

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
find_program(PYTHON python3)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY OR NOT PYTHON)
  message(STATUS "ambi: the tests need cmocka and Python, which `make test` installs")
  return()
endif()

include(devices.cmake)

set(on_each_isa vector formats spmv solve methods multigrid language halves spgemm)
set(checked primitives vector formats matrix spmv solve engine language barriers halves groups
            assembly builder new_values format_values algebra spgemm dirichlet methods
            preconditioners multigrid callbacks)
set(reaching_inside faults primitives)
set(slow public_matrices large install cache compile faults samples cc checking other_files inspect
         lifetimes)

add_library(test_support STATIC support.c sample.c dense.c system.c terms.c kernels.c index.c)
target_compile_definitions(test_support PUBLIC KERNELS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/kernels")
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC ${CMOCKA_LIBRARY} OpenMP::OpenMP_C
                                          Threads::Threads ZLIB::ZLIB m)

file(GLOB names CONFIGURE_DEPENDS test_*.c)
list(TRANSFORM names REPLACE ".*/test_(.*)\\.c$" "\\1")
list(REMOVE_ITEM names streams gpu_faults)
if(NOT has_cuda)
  list(REMOVE_ITEM names foreign)
endif()
foreach(name IN LISTS names)
  add_executable(test_${name} test_${name}.c)
  if(name IN_LIST reaching_inside)
    target_link_libraries(test_${name} PRIVATE test_support ambi_layers)
  else()
    target_link_libraries(test_${name} PRIVATE test_support ambi::ambi)
  endif()
  foreach(device IN LISTS devices)
    add_device_test(${name} "${device}" test_${name})
  endforeach()
endforeach()

# With an odd number of threads, too.
foreach(name IN LISTS on_each_isa)
  add_device_test(${name} "cpu isa=portable threads=3" test_${name})
  add_device_test(${name} "cpu isa=avx2" test_${name})
endforeach()

# The library's kernels and the tests' correct ones raise no report, not even a warning.
foreach(name IN LISTS checked)
  if(NOT AMBI_CHECKED)
    add_skipped_test(${name}.checked "the library was built with AMBI_CHECKED=OFF")
    continue()
  endif()
  add_test(NAME ${name}.checked COMMAND test_${name})
  set_tests_properties(${name}.checked PROPERTIES LABELS "sim;slow" TIMEOUT 900 ENVIRONMENT
                       "AMBI_DEVICE=sim;AMBI_CHECK=1;AMBI_CACHE_DIR=cache"
                       FAIL_REGULAR_EXPRESSION "ambi: checking found")
endforeach()

# And with the other compiler that users may have.
find_program(CLANG clang++)
foreach(name language barriers halves groups instructions)
  if(CLANG)
    add_test(NAME ${name}.clang COMMAND test_${name})
    set_tests_properties(${name}.clang PROPERTIES LABELS "cpu;slow" TIMEOUT 900 ENVIRONMENT
                         "AMBI_DEVICE=cpu;AMBI_CACHE_DIR=cache;AMBI_CXX=${CLANG}")
  endif()
endforeach()

add_library(test_scarcity OBJECT scarcity.c)
target_link_options(test_scarcity INTERFACE LINKER:--wrap=posix_memalign LINKER:--wrap=realloc)
target_link_libraries(test_faults PRIVATE test_scarcity)
ambi_add_kernels(test_engine NAME engine_kernels SOURCES kernels/engine.cu
                 TARGETS ${own_kernel_targets} OPTIONS ${own_kernel_options})
ambi_add_kernels(test_module NAME embedded_names SOURCES kernels/names.cu INSTANCES scale<float>
                 TARGETS ${own_kernel_targets})

if(has_cuda)
  set(ptx -arch=compute_75)
  set(cubin -arch=sm_90)
  set(fatbin -arch=all-major)
  foreach(form ptx cubin fatbin)
    add_custom_command(
      OUTPUT foreign.${form}
      COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -${form} ${${form}} -o foreign.${form}
              ${CMAKE_CURRENT_SOURCE_DIR}/kernels/foreign.cu
      DEPENDS kernels/foreign.cu
      VERBATIM)
    target_sources(test_foreign PRIVATE foreign.${form})
  endforeach()
  target_compile_definitions(test_foreign PRIVATE
                             FOREIGN_STEM="${CMAKE_CURRENT_BINARY_DIR}/foreign")

  add_device_test(example_upper_case cuda example_upper_case)
  add_executable(test_streams test_streams.c)
  target_link_libraries(test_streams PRIVATE test_support ambi::ambi CUDA::cudart)
  add_device_test(streams cuda test_streams)

  add_executable(test_gpu_faults test_gpu_faults.c)
  target_link_libraries(test_gpu_faults PRIVATE test_support ambi::ambi)
  foreach(way launch replay)
    add_device_test(gpu_faults_${way} cuda test_gpu_faults ${way})
  endforeach()
endif()

add_device_test(abi cpu sh ${CMAKE_CURRENT_SOURCE_DIR}/abi.sh ${CMAKE_C_COMPILER} $<TARGET_FILE:ambi>)

# fuzz/run.py builds these with Clang. Here they are only kept compiling, and linted.
add_library(fuzzers OBJECT fuzz/fuzz_read.c fuzz/fuzz_options.c fuzz/fuzz_translate.c)
target_link_libraries(fuzzers PRIVATE ambi_layers)

add_executable(run_kernel run_kernel.c)
target_link_libraries(run_kernel PRIVATE ambi::ambi)
add_executable(run_fault run_fault.c)
target_compile_options(run_fault PRIVATE -g)
target_link_libraries(run_fault PRIVATE ambi::ambi)
add_executable(run_spoilt run_spoilt.c ${PROJECT_SOURCE_DIR}/cli/processes_alone.c)
target_link_libraries(run_spoilt PRIVATE ambi_command_objects)
target_link_options(run_spoilt PRIVATE LINKER:--wrap=ambi_spmv)

# Each test_NAME.py tests whole programs.
set(python_path PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR})
function(add_python_test name device)
  add_device_test(${name} "${device}" ${CMAKE_COMMAND} -E env ${python_path} ${PYTHON}
                  ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py ${PROJECT_BINARY_DIR} ${ARGN})
endfunction()

foreach(device IN LISTS devices)
  foreach(name command command_bench command_charts programs cache)
    add_python_test(${name} "${device}")
  endforeach()
endforeach()
add_python_test(command_line cpu)
add_python_test(compile cpu)
add_python_test(check sim)

# These compare with SciPy, which any of them may have to install.
function(add_scipy_test name device)
  add_device_test(
    ${name} "${device}" ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/bindings/python/with_packages.py
    ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py ${PROJECT_BINARY_DIR})
  set_tests_properties(${name}.${device} PROPERTIES RUN_SERIAL ON)
endfunction()

add_scipy_test(other_files cpu)
add_scipy_test(inspect cpu)
add_scipy_test(inspect cuda)

add_subdirectory(cc)
add_subdirectory(cudart)
add_subdirectory(languages)
add_subdirectory(mpi)

# A program built without the sanitizers cannot load a library built with them.
if(NOT AMBI_SANITIZE)
  add_subdirectory(bindings)
  add_device_test(install cpu ${CMAKE_CURRENT_SOURCE_DIR}/test_install.sh ${PROJECT_BINARY_DIR}
                  ${PROJECT_SOURCE_DIR} $<$<BOOL:${has_mpi}>:${MPI_C_COMPILER}>)
  add_python_test(manual cpu Pages)
  if(has_mpi)
    foreach(device cpu cuda)
      add_mpi_test(tutorial ${device} 2 ${CMAKE_COMMAND} -E env ${python_path} ${PYTHON}
                   ${CMAKE_CURRENT_SOURCE_DIR}/test_manual.py ${PROJECT_BINARY_DIR} Tutorial)
    endforeach()
  else()
    add_skipped_test(tutorial "ambi was built without MPI")
  endif()
  add_device_test(bench cpu ${PYTHON} ${PROJECT_SOURCE_DIR}/bench/run cg --case star2d:100 --build
                  ${PROJECT_BINARY_DIR})
  add_device_test(bench_solve cpu ${PYTHON} ${PROJECT_SOURCE_DIR}/bench/run solve
                  --case poisson3d:24 --build ${PROJECT_BINARY_DIR})
  add_device_test(bench_convert cpu ${PYTHON} ${PROJECT_SOURCE_DIR}/bench/run convert
                  --case star2d:100 --build ${PROJECT_BINARY_DIR})
endif()
