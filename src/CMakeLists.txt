# The layers are built into one archive, which tests of the inside link, and libambi is made of it.

include(CheckCCompilerFlag)

file(GLOB_RECURSE host_sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE cpu_kernel_sources CONFIGURE_DEPENDS *_cpu.c)
list(REMOVE_ITEM host_sources ${cpu_kernel_sources} ${CMAKE_CURRENT_SOURCE_DIR}/base/version.c)
if(AMBI_NVCC)
  list(FILTER host_sources EXCLUDE REGEX "/device/cuda/absent\\.c$")
else()
  list(FILTER host_sources EXCLUDE REGEX "/device/cuda/(cuda|driver)\\.c$")
endif()

set(include_directories ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
add_library(ambi_layers STATIC ${host_sources})
target_include_directories(ambi_layers PUBLIC ${include_directories})
target_include_directories(ambi_layers SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_compile_options(ambi_layers PRIVATE -fno-semantic-interposition)
target_link_libraries(ambi_layers PUBLIC OpenMP::OpenMP_C Threads::Threads ZLIB::ZLIB
                                         ${CMAKE_DL_LIBS} m)

# Kernels are built for each scalar type, and their cpu versions for each instruction set too.
set(f32 SCALAR_BITS=32 SCALAR_IS_COMPLEX=0)
set(f64 SCALAR_BITS=64 SCALAR_IS_COMPLEX=0)
set(c64 SCALAR_BITS=32 SCALAR_IS_COMPLEX=1)
set(c128 SCALAR_BITS=64 SCALAR_IS_COMPLEX=1)

set(instruction_sets portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND instruction_sets avx2 avx512)
  set(avx2 -mavx2 -mfma)
  set(avx512 ${avx2} -mavx512f -mavx512vl -mavx512dq -mavx512bw -mprefer-vector-width=512)
endif()
set(cpu_kernel_options -fopenmp-simd -ffp-contract=fast -fno-math-errno -fno-trapping-math
                       $<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>)
check_c_compiler_flag(-fcx-limited-range has_limited_range)
if(has_limited_range)
  list(APPEND cpu_kernel_options -fcx-limited-range)
endif()

# A layer's module holds every KERNEL of its .cu files.
function(add_layer_module layer type)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cu)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  foreach(source IN LISTS sources)
    file(STRINGS ${source} lines REGEX "^KERNEL( |_FITTING)")
    list(TRANSFORM lines REPLACE "^[^ ]+ ([a-z0-9_]+).*" "\\1")
    list(APPEND kernels ${lines})
  endforeach()
  ambi_add_kernels(ambi_layers NAME ${layer}_module_${type} SOURCES ${sources} KERNELS ${kernels}
                   INCLUDE_DIRECTORIES ${include_directories} DEFINITIONS ${${type}})
endfunction()

foreach(type f32 f64 c64 c128)
  add_layer_module(sparse ${type})
  add_layer_module(solve ${type})
  foreach(isa IN LISTS instruction_sets)
    set(variant ${type}_${isa})
    add_library(cpu_${variant} OBJECT ${cpu_kernel_sources})
    target_include_directories(cpu_${variant} PRIVATE ${include_directories})
    target_compile_definitions(cpu_${variant} PRIVATE ${${type}} CPU_VARIANT=${variant})
    target_compile_options(cpu_${variant} PRIVATE ${cpu_kernel_options} ${${isa}})
    target_sources(ambi_layers PRIVATE $<TARGET_OBJECTS:cpu_${variant}>)
  endforeach()
endforeach()

add_library(ambi SHARED base/version.c)
add_library(ambi::ambi ALIAS ambi)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(ambi PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                                      LINKER_LANGUAGE C LINK_DEPENDS ${exports})
target_include_directories(ambi PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_options(ambi PRIVATE LINKER:--version-script=${exports} LINKER:--as-needed)
target_link_libraries(ambi PRIVATE -Wl,--whole-archive ambi_layers -Wl,--no-whole-archive)
