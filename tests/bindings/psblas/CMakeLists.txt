# The module ambi_psblas, on one process and on several.

if(NOT TARGET ambi::psblas)
  add_skipped_test(psblas "no Fortran compiler was found")
  return()
endif()
enable_language(Fortran)

function(add_psblas_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE ambi::psblas)
  set_target_properties(${name} PROPERTIES Fortran_MODULE_DIRECTORY modules/${name})
  ambi_fortran_warnings(${name})
  # So that it also runs where there is no Fortran compiler.
  target_link_options(${name} PRIVATE $<$<LINK_LANG_AND_ID:Fortran,GNU>:-static-libgfortran>)
endfunction()

set(example ${ambi_SOURCE_DIR}/examples/psblas/pde3d.f90)
add_psblas_program(psblas_probe probe.f90)
add_psblas_program(psblas_pde3d ${example})

add_library(psblas_checks STATIC assembly.f90 environment.f90 faults.f90 scalars.F90 support.f90)
target_link_libraries(psblas_checks PUBLIC ambi::psblas)
target_include_directories(psblas_checks PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
ambi_fortran_warnings(psblas_checks)
target_compile_options(psblas_checks PRIVATE "$<$<Fortran_COMPILER_ID:GNU>:-O0;-fcheck=bounds>")
add_psblas_program(psblas_calls main.f90)
target_link_libraries(psblas_calls PRIVATE psblas_checks)

# With its own transport, the linker takes none from the library.
add_psblas_program(psblas_without_mpi main.f90
                   ${ambi_SOURCE_DIR}/bindings/fortran/src/psblas/transport.c)
target_link_libraries(psblas_without_mpi PRIVATE psblas_checks)

set(if_usable sh -c "\"$0\" && exec \"$@\"" $<TARGET_FILE:psblas_probe>)
set(calls $<TARGET_FILE:psblas_calls>)
set(pde3d $<TARGET_FILE:psblas_pde3d>)
foreach(device IN LISTS devices)
  add_device_test(psblas_without_mpi "${device}" ${if_usable} $<TARGET_FILE:psblas_without_mpi> 1)
  if(NOT has_mpi)
    add_device_test(psblas_pde3d "${device}" ${if_usable} ${pde3d} 10)
    continue()
  endif()
  set(several 3)
  if(device STREQUAL cuda)
    set(several 2)
  endif()
  foreach(count 1 ${several})
    add_mpi_test(psblas_calls_${count} "${device}" ${count} ${if_usable} ${launch} ${count} ${calls}
                 ${count})
  endforeach()
  add_mpi_test(psblas_pde3d "${device}" ${several} ${if_usable} ${launch} ${several} ${pde3d} 10)
endforeach()

# By default an error prints its message and ends the program with a failure.
set(must_abort sh -c "! said=$(\"$@\" 2>&1) && echo \"$said\" | grep \"$0\""
               "error 5 in psb_krylov: there is no method 'QMR'")
if(has_mpi)
  add_mpi_test(psblas_abort cpu 3 ${must_abort} ${launch} 3 ${pde3d} 4 QMR)
else()
  add_device_test(psblas_abort cpu ${must_abort} ${pde3d} 4 QMR)
endif()

if(PYTHON)
  add_test(NAME psblas_manual COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/manual.py
                                      ${ambi_SOURCE_DIR}/docs/psblas.md ${example})
endif()
