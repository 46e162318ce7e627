# Each test_NAME.c is one cmocka program, which CTest runs once on each device. A test's labels are
# the device's kind, and `slow` for what `make test` leaves to CI.

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
find_program(PYTHON python3)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY OR NOT PYTHON)
  message(STATUS "ambi: the tests need cmocka and Python, which `make test` installs")
  return()
endif()

set(devices cpu "sim seed=1" cuda)
set(on_each_isa vector spmv solve)
set(reaching_inside faults)
set(slow public_matrices large install)
set(skipped 77)

add_library(test_support STATIC support.c sample.c)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC ${CMOCKA_LIBRARY} OpenMP::OpenMP_C Threads::Threads ZLIB::ZLIB m)

function(add_device_test name device)
  string(REGEX MATCH "^[a-z]+" labels "${device}")
  if(name IN_LIST slow)
    list(APPEND labels slow)
  endif()
  string(REGEX REPLACE " isa=" "-" suffix "${device}")
  string(REGEX REPLACE " .*" "" suffix "${suffix}")
  add_test(NAME ${name}.${suffix} COMMAND ${ARGN})
  set_tests_properties(${name}.${suffix} PROPERTIES ENVIRONMENT
                       "AMBI_DEVICE=${device};AMBI_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/cache"
                       LABELS "${labels}" SKIP_RETURN_CODE ${skipped} TIMEOUT 900)
endfunction()

file(GLOB names CONFIGURE_DEPENDS test_*.c)
list(TRANSFORM names REPLACE ".*/test_(.*)\\.c$" "\\1")
list(REMOVE_ITEM names streams)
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

target_link_options(test_faults PRIVATE LINKER:--wrap=posix_memalign LINKER:--wrap=realloc)
ambi_add_kernels(test_engine NAME engine_kernels SOURCES engine_kernels.cu
                 TARGETS ${own_kernel_targets} OPTIONS ${own_kernel_options})

if(TARGET CUDA::cudart)
  add_executable(test_streams test_streams.c)
  target_link_libraries(test_streams PRIVATE test_support ambi::ambi CUDA::cudart)
  add_device_test(streams cuda test_streams)
endif()

foreach(device IN LISTS devices)
  add_device_test(command "${device}" ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/test_command.py
                  $<TARGET_FILE:ambi_command>)
endforeach()
add_device_test(example sim example_solve)

# A program built without the sanitizers cannot load a library built with them.
if(NOT AMBI_SANITIZE)
  add_device_test(install cpu ${CMAKE_CURRENT_SOURCE_DIR}/test_install.sh ${PROJECT_BINARY_DIR}
                  ${PROJECT_SOURCE_DIR})
  add_device_test(bench cpu ${PYTHON} ${PROJECT_SOURCE_DIR}/bench/run cg --case star2d:100 --build
                  ${PROJECT_BINARY_DIR})
endif()
