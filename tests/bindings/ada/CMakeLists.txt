find_program(GPRBUILD gprbuild)
find_program(GNATMAKE gnatmake)
if(NOT GPRBUILD OR NOT GNATMAKE)
  add_skipped_test(ada "GNAT or gprbuild is not installed")
  return()
endif()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(built ${CMAKE_CURRENT_BINARY_DIR})
set(binding ${ambi_SOURCE_DIR}/bindings/ada)

# GNAT is its own linter: all usual warnings, and its standard style at 100 columns, except that a
# local subprogram needs no separate declaration.
set(lint -gnatwa -gnaty3aAbcdefhiklnOprStuxM100)
if(AMBI_WERROR)
  list(APPEND lint -gnatwe)
endif()

# A library that was built with sanitizers needs their runtime in the program.
get_directory_property(link_options LINK_OPTIONS)
string(REGEX MATCHALL "-fsanitize=[a-z,-]+" sanitizers
       "${link_options} ${CMAKE_C_FLAGS} ${CMAKE_EXE_LINKER_FLAGS}")

add_custom_target(
  ada_programs ALL
  COMMAND ${GPRBUILD} -p -q -s -P ${here}/tests.gpr -aP ${binding} -XAMBI_BUILD_MODE=debug
          -XAMBI_BUILD_DIR=${built} -XAMBI_LIBRARY_DIR=$<TARGET_FILE_DIR:ambi::ambi>
          -cargs ${lint} -largs ${sanitizers}
  VERBATIM)
add_dependencies(ada_programs ambi::ambi)

set(if_device_works sh -c [["$0" device && exec "$@"]] ${built}/ada_tests)
foreach(device IN LISTS devices)
  foreach(topic arrays grids kernels matrices runtime solvers)
    add_device_test(ada_${topic} "${device}" ${built}/ada_tests ${topic})
  endforeach()
  add_device_test(ada_vector_add "${device}" ${if_device_works} ${built}/vector_add)
  add_device_test(ada_heated_rod "${device}" ${if_device_works} ${built}/heated_rod
                  ${ambi_SOURCE_DIR}/examples/ada/heated_rod.cu)
endforeach()
add_host_test(ada kernels.adb ${built}/ada_host)

if(NOT PYTHON)
  add_skipped_test(ada_sources "Python is not installed")
  return()
endif()

set(layouts ${PYTHON} ${here}/layouts.py ${GNATMAKE} ${CMAKE_CXX_COMPILER})
add_device_test(ada_layouts cpu ${layouts} ${binding}/src/ambi-thin.ads ${ambi_SOURCE_DIR}/include
                ambi/ambi.h ambi/backend.h)
add_device_test(ada_sources cpu ${PYTHON} ${here}/sources.py ${GNATMAKE} ${ambi_SOURCE_DIR}
                ${ambi_VERSION})

if(NOT has_cuda OR NOT AMBI_GENERATOR)
  add_skipped_test(ada_cuda "the CUDA toolkit or the generator is absent")
  return()
endif()

# The generator may install a package, so CUDA's binding is made by a test and not by the build.
list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_include)
set(generated ${built}/cuda/ada)
add_device_test(ada_cuda_generate cpu ${AMBI_GENERATOR} --only ada --cuda ${cuda_include}
                ${built}/cuda)
set_tests_properties(ada_cuda_generate.cpu PROPERTIES FIXTURES_SETUP ada_cuda)

add_device_test(ada_cuda_layouts cpu ${layouts} ${generated}/cuda_runtime.ads ${cuda_include}
                cuda_runtime_api.h)
set_tests_properties(ada_cuda_layouts.cpu PROPERTIES FIXTURES_REQUIRED ada_cuda)

function(add_cuda_calls device library folder)
  add_device_test(ada_cuda_build_${library} cpu ${GPRBUILD} -p -q -s -P ${here}/cuda/calls.gpr
                  -aP ${generated} -XCALLS_DIR=${built}/cuda/${library} -XCUDA_LIBRARY=${library}
                  -XCUDA_LIBRARY_DIR=${folder} -cargs ${lint} -largs ${sanitizers})
  set_tests_properties(ada_cuda_build_${library}.cpu PROPERTIES FIXTURES_REQUIRED ada_cuda
                       FIXTURES_SETUP ada_${library} RESOURCE_LOCK ada_cuda_objects)
  add_device_test(ada_cuda_calls ${device} ${built}/cuda/${library}/cuda_calls)
  set_tests_properties(ada_cuda_calls.${device} PROPERTIES FIXTURES_REQUIRED ada_${library})
endfunction()

add_cuda_calls(cpu ambi_cudart $<TARGET_FILE_DIR:ambi::cudart>)
add_cuda_calls(cuda cudart ${CUDAToolkit_LIBRARY_DIR})
