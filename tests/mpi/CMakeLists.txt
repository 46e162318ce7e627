# Each test_NAME.c runs under a launcher, as mpi_NAME-PROCESSES on each device.

if(NOT has_mpi)
  add_skipped_test(mpi "ambi was built without MPI")
  return()
endif()

add_library(test_together STATIC together.c)
target_include_directories(test_together PUBLIC ..)
target_link_libraries(test_together PUBLIC test_support MPI::MPI_C)

foreach(name descriptor products solvers public failures)
  set(program test_mpi_${name})
  add_executable(${program} test_${name}.c)
  if(name STREQUAL failures)
    target_link_libraries(${program} PRIVATE test_together test_scarcity ambi_mpi_objects
                                             -Wl,--whole-archive ambi_layers -Wl,--no-whole-archive)
  else()
    target_link_libraries(${program} PRIVATE test_together ambi::mpi)
  endif()
  foreach(device IN LISTS devices)
    set(counts 1 2 3 8)
    if(device STREQUAL cuda)
      set(counts 2 4)
    elseif(name STREQUAL failures)
      set(counts 3)
    endif()
    foreach(processes IN LISTS counts)
      add_mpi_test(mpi_${name}-${processes} "${device}" ${processes} ${launch} ${processes}
                   $<TARGET_FILE:${program}>)
    endforeach()
  endforeach()
endforeach()

# The host can reach a simulated device's memory, so any MPI can stand in for one that takes a GPU's.
foreach(name products solvers)
  add_mpi_test(mpi_${name}-direct "sim seed=1" 3 ${CMAKE_COMMAND} -E env AMBI_MPI_DEVICE_MEMORY=1
               ${launch} 3 $<TARGET_FILE:test_mpi_${name}>)
  if(NOT AMBI_CHECKED)
    add_skipped_test(mpi_${name}-checked "the library was built with AMBI_CHECKED=OFF")
    continue()
  endif()
  add_mpi_test(mpi_${name}-checked sim 3 ${CMAKE_COMMAND} -E env AMBI_CHECK=1 ${launch} 3
               $<TARGET_FILE:test_mpi_${name}>)
  set_tests_properties(mpi_${name}-checked.sim PROPERTIES FAIL_REGULAR_EXPRESSION "ambi: checking found")
endforeach()

if(NOT AMBI_SANITIZE)
  add_mpi_test(mpi_bench cpu 2 ${PYTHON} ${PROJECT_SOURCE_DIR}/bench/run mpi --case star3d:32
               --processes 2 --build ${PROJECT_BINARY_DIR})
endif()

foreach(device IN LISTS devices)
  add_mpi_test(mpi_command "${device}" 3 ${CMAKE_COMMAND} -E env ${python_path} ${PYTHON}
               ${CMAKE_CURRENT_SOURCE_DIR}/test_command.py ${PROJECT_BINARY_DIR} ${launch})
endforeach()
