if(NOT has_fortran)
  add_skipped_test(fortran "no Fortran compiler was found")
  return()
endif()
enable_language(Fortran)

set(examples ${ambi_SOURCE_DIR}/examples/fortran)

# With gfortran's runtime linked in, a program can be carried to a machine that has no Fortran.
if(CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
  foreach(name libgfortran.a libquadmath.a)
    execute_process(COMMAND ${CMAKE_Fortran_COMPILER} -print-file-name=${name}
                    OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(IS_ABSOLUTE "${archive}")
      string(APPEND CMAKE_Fortran_STANDARD_LIBRARIES " -Wl,--as-needed ${archive}")
    endif()
  endforeach()
endif()

function(add_fortran_program name library)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE ${library})
  target_compile_options(${name} PRIVATE "$<$<COMPILE_LANG_AND_ID:Fortran,GNU>:-O0;-fcheck=bounds>")
  ambi_fortran_warnings(${name})
endfunction()

add_library(fortran_checks STATIC checks.f90)
target_link_libraries(fortran_checks PUBLIC ambi::fortran)
target_include_directories(fortran_checks PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
ambi_fortran_warnings(fortran_checks)

set(topics arrays kernels lifetimes matrices solvers)
list(TRANSFORM topics REPLACE "(.+)" "test_\\1.f90" OUTPUT_VARIABLE sources)
add_fortran_program(fortran_tests fortran_checks main.f90 test_stops.f90 test_types.F90 ${sources})
ambi_add_kernels(fortran_tests NAME fortran_test_kernels SOURCES kernels.cu)
set_target_properties(fortran_tests PROPERTIES LINKER_LANGUAGE Fortran)
add_fortran_program(example_fortran_vector_add ambi::fortran ${examples}/vector_add.f90)
add_fortran_program(example_fortran_solve ambi::fortran ${examples}/kernel_then_solve.f90)

set(own_kernels ${languages}/fortran/kernels.f90)
string(REGEX MATCH "^[0-9]+" major "${CMAKE_Fortran_COMPILER_VERSION}")
find_program(GCC_FOR_PTX ${CMAKE_LIBRARY_ARCHITECTURE}-accel-nvptx-none-gcc-${major})
execute_process(COMMAND ${CMAKE_Fortran_COMPILER} -print-file-name=plugin/include/gcc-plugin.h
                OUTPUT_VARIABLE plugin_header OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(GCC_FOR_PTX AND IS_ABSOLUTE "${plugin_header}")
  add_fortran_program(fortran_host fortran_checks ${languages}/fortran/fortran_host.f90
                      ${languages}/fortran/helpers.f90 ${own_kernels})
  set(kernel_targets portable)
  if(has_cuda)
    list(APPEND kernel_targets compute_75)
  endif()
  ambi_add_kernels(fortran_host NAME fortran_kernels SOURCES ${own_kernels} TARGETS ${kernel_targets})
  set_target_properties(fortran_host PROPERTIES LINKER_LANGUAGE Fortran)
  foreach(device IN LISTS devices)
    add_device_test(fortran_host "${device}" fortran_host)
  endforeach()
else()
  add_skipped_test(fortran_host "GCC's compiler for PTX, or its headers for plugins, are absent")
endif()

# Runs the command that follows it, unless the device is not there.
set(if_device_works sh -c "\"$0\" device && exec \"$@\"" $<TARGET_FILE:fortran_tests>)

foreach(device IN LISTS devices)
  foreach(topic IN LISTS topics ITEMS types)
    add_device_test(fortran_${topic} "${device}" fortran_tests ${topic})
  endforeach()
  add_device_test(fortran_stops "${device}" ${if_device_works}
                  sh ${CMAKE_CURRENT_SOURCE_DIR}/stops.sh $<TARGET_FILE:fortran_tests>)
  add_device_test(fortran_vector_add "${device}" ${if_device_works}
                  $<TARGET_FILE:example_fortran_vector_add>)
  add_device_test(fortran_kernel_then_solve "${device}" ${if_device_works}
                  $<TARGET_FILE:example_fortran_solve> ${examples}/load.cu)
endforeach()

find_package(OpenMP QUIET COMPONENTS Fortran)
if(OpenMP_Fortran_FOUND)
  add_fortran_program(fortran_threads "fortran_checks;OpenMP::OpenMP_Fortran" threads.f90)
  add_test(NAME fortran_threads COMMAND fortran_threads)
else()
  add_skipped_test(fortran_threads "the Fortran compiler has no OpenMP")
endif()

if(has_fortran_mpi)
  add_fortran_program(fortran_processes "fortran_checks;ambi::fortran_mpi" processes.f90)
  add_fortran_program(example_fortran_processes ambi::fortran_mpi ${examples}/processes.f90)
  foreach(device IN LISTS devices)
    add_mpi_test(fortran_processes "${device}" 3 ${if_device_works} ${launch} 3
                 $<TARGET_FILE:fortran_processes>)
    add_mpi_test(fortran_processes_example "${device}" 3 ${if_device_works} ${launch} 3
                 $<TARGET_FILE:example_fortran_processes>)
  endforeach()
else()
  add_skipped_test(fortran_processes "no MPI with the module mpi_f08 was found")
endif()

if(PYTHON)
  add_test(NAME fortran_thin
           COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/test_thin.py ${CMAKE_C_COMPILER}
                   ${CMAKE_Fortran_COMPILER} $<TARGET_FILE:ambi::ambi>)
  add_test(NAME fortran_manual COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/test_manual.py)
else()
  add_skipped_test(fortran_thin "no Python was found")
endif()

add_device_test(fortran_fpm cpu sh ${CMAKE_CURRENT_SOURCE_DIR}/fpm.sh
                ${ambi_SOURCE_DIR}/bindings/fortran ${ambi_SOURCE_DIR}/include
                $<TARGET_FILE_DIR:ambi::ambi> ${CMAKE_Fortran_COMPILER} ${ambi_VERSION})
set_property(TEST fortran_fpm.cpu APPEND PROPERTY ENVIRONMENT
             "FPM_FOLDER=${ambi_BINARY_DIR}/lint/bin")
