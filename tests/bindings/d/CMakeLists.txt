# LDC compiles each program to one object, which CMake links with D's runtime as static libraries.
# So the tests also run on a machine that has no D.

find_program(LDC ldc2)
find_program(DUB dub)
find_program(GDC gdc)
if(LDC)
  get_filename_component(ldc_folder ${LDC} DIRECTORY)
  find_library(LDC_PHOBOS libphobos2-ldc.a HINTS ${ldc_folder}/../lib)
  find_library(LDC_RUNTIME libdruntime-ldc.a HINTS ${ldc_folder}/../lib)
endif()
if(NOT LDC OR NOT LDC_PHOBOS OR NOT LDC_RUNTIME)
  add_skipped_test(d "ldc2 and its static libraries are not installed")
  return()
endif()

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(built ${CMAKE_CURRENT_BINARY_DIR})
set(package ${ambi_SOURCE_DIR}/bindings/d)
set(examples ${ambi_SOURCE_DIR}/examples/d)
set(libraries $<TARGET_FILE_DIR:ambi::ambi>)
set(ambi ${libraries}/../bin/ambi)
if(TARGET ambi_command)
  set(ambi_is_built ambi_command)
endif()
file(GLOB package_sources CONFIGURE_DEPENDS ${package}/source/ambi/*.d)
file(GLOB topics CONFIGURE_DEPENDS ${here}/test_*.d)

set(d_flags -preview=dip1000 -wi)
if(AMBI_WERROR)
  set(d_flags -preview=dip1000 -w -de)
endif()

# compile_d(<name> <file.d> <other dependencies>...) makes <name>.o, with all modules it imports.
function(compile_d name source)
  add_custom_command(
    OUTPUT ${name}.o
    COMMAND ${LDC} ${d_flags} -c -i -singleobj -relocation-model=pic -I${package}/source -I${here}
            -I${languages}/d -J${languages}/d -J${built} -J${examples}
            -J${ambi_SOURCE_DIR}/docs ${source} -of=${name}.o
    DEPENDS ${source} ${package_sources} ${ARGN}
    VERBATIM)
  add_custom_target(${name}_object DEPENDS ${name}.o)
endfunction()

# link_d(<target> <name that compile_d had>)
function(link_d target name)
  add_executable(${target} ${name}.o)
  add_dependencies(${target} ${name}_object)
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${target} PRIVATE ambi::ambi ${LDC_PHOBOS} ${LDC_RUNTIME} ZLIB::ZLIB
                                          Threads::Threads ${CMAKE_DL_LIBS})
endfunction()

function(add_d_program name)
  compile_d(${name} ${ARGN})
  link_d(${name} ${name})
endfunction()

set(kernel_targets --target portable)
if(has_cuda)
  list(APPEND kernel_targets --target compute_75)
endif()
add_custom_command(OUTPUT kernels.ambi DEPENDS kernels.cu ${ambi_is_built} VERBATIM
                   COMMAND ${ambi} compile ${here}/kernels.cu ${kernel_targets} -o kernels.ambi)

add_d_program(d_tests ${here}/main.d ${topics} support.d kernels.ambi ${ambi_SOURCE_DIR}/docs/d.md)
add_d_program(d_layout ${here}/layout.d)
add_d_program(d_vector_add ${examples}/vector_add.d)
add_d_program(d_heat ${examples}/heat.d)
add_d_program(d_upper_case ${examples}/upper_case.d ${examples}/upper_case.cu)
add_d_program(d_host ${languages}/d/d_host.d ${languages}/d/kernels.d ${languages}/d/helpers.d)
target_link_options(d_host PRIVATE LINKER:--gc-sections) # as ldc2 links
add_host_test(d kernels.d $<TARGET_FILE:d_host>)

# add_launcher_program(<target> <compiler>...)
function(add_launcher_program target)
  add_custom_command(
    OUTPUT ${target}_launcher.o
    COMMAND ${ARGN} -c ${examples}/upper_case_launcher.cu -o ${target}_launcher.o
    DEPENDS ${examples}/upper_case_launcher.cu ${examples}/upper_case.cu ${ambi_is_built}
    VERBATIM)
  link_d(${target} d_upper_case_linked)
  target_sources(${target} PRIVATE ${target}_launcher.o)
endfunction()

compile_d(d_upper_case_linked ${examples}/upper_case_linked.d)
add_launcher_program(d_upper_case_cc ${ambi} cc)
target_link_libraries(d_upper_case_cc PRIVATE ambi::cudart)
if(has_cuda)
  add_launcher_program(d_upper_case_nvcc ${CUDAToolkit_NVCC_EXECUTABLE} -Xcompiler=-fPIC)
  target_link_libraries(d_upper_case_nvcc PRIVATE CUDA::cudart)
endif()

set(run $<TARGET_FILE:d_tests> run)
foreach(device IN LISTS devices)
  foreach(file IN LISTS topics)
    string(REGEX REPLACE ".*/test_(.*)\\.d" "\\1" topic ${file})
    add_device_test(d_${topic} ${device} d_tests ${topic})
  endforeach()
  add_device_test(d_vector_add ${device} ${run} $<TARGET_FILE:d_vector_add>)
  add_device_test(d_heat ${device} ${run} $<TARGET_FILE:d_heat>)

  set(upper_case ${run} sh ${here}/upper_case.sh)
  add_device_test(d_upper_case ${device} ${upper_case} $<TARGET_FILE:d_upper_case>)
  if(NOT device STREQUAL cuda)
    add_device_test(d_upper_case_linked ${device} ${upper_case} $<TARGET_FILE:d_upper_case_cc>)
  elseif(has_cuda)
    add_device_test(d_upper_case_linked ${device} ${upper_case} $<TARGET_FILE:d_upper_case_nvcc>)
  else()
    add_skipped_test(d_upper_case_linked.cuda "there is no CUDA toolkit")
  endif()
endforeach()

add_test(NAME d_layout COMMAND sh ${here}/layout.sh $<TARGET_FILE:d_layout> ${CMAKE_CXX_COMPILER}
                               ${ambi_SOURCE_DIR}/include $<TARGET_FILE:ambi::ambi>)

# The package and the examples' manifest, as dub reads them.
foreach(compiler LDC GDC)
  string(TOLOWER d_dub_${compiler} name)
  if(DUB AND ${compiler})
    add_device_test(${name} cpu sh ${here}/dub.sh ${${compiler}} ${libraries})
  else()
    add_skipped_test(${name} "dub or that compiler is not installed")
  endif()
endforeach()

# add_runtime_test(<name> <headers> <libraries>) binds one CUDA runtime. The generator may have to
# install its parser, so a test runs it, and not the build.
function(add_runtime_test name headers runtime_libraries)
  add_test(NAME ${name}_binding
           COMMAND sh ${here}/cuda_binding.sh ${built}/${name} ${LDC} ${CMAKE_CXX_COMPILER}
                   ${headers} ${runtime_libraries} ${libraries} ${AMBI_GENERATOR})
  set_tests_properties(${name}_binding PROPERTIES FIXTURES_SETUP ${name})
endfunction()

if(NOT DUB OR NOT AMBI_GENERATOR)
  add_skipped_test(d_cuda_binding "it needs dub and the generator")
  return()
endif()

add_runtime_test(d_cudart "$<JOIN:$<TARGET_PROPERTY:ambi::cudart,INTERFACE_INCLUDE_DIRECTORIES>,>"
                 ${libraries})
add_device_test(d_cudart_calls cpu ${built}/d_cudart/calls)
set_tests_properties(d_cudart_calls.cpu PROPERTIES FIXTURES_REQUIRED d_cudart)

if(has_cuda)
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_headers)
  add_runtime_test(d_cuda ${cuda_headers} $<TARGET_FILE_DIR:CUDA::cudart>)
  add_device_test(d_cuda_calls cpu ${built}/d_cuda/calls_on_cpu)
  add_device_test(d_cuda_calls cuda ${run} ${built}/d_cuda/calls)
  set_tests_properties(d_cuda_calls.cpu d_cuda_calls.cuda PROPERTIES FIXTURES_REQUIRED d_cuda)
else()
  add_skipped_test(d_cuda_binding "there is no CUDA toolkit")
endif()
