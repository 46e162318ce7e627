# The layers are built into one archive, which tests of the inside link, and libambi is made of it.
# The part that compiles kernels comes first, as ambi-embed, since the rest embeds kernels.

include(CheckCCompilerFlag)

file(GLOB compiler_sources CONFIGURE_DEPENDS base/*.c runtime/compile/*.c
     runtime/compile/front/*.c runtime/compile/ptx/*.c)
file(GLOB_RECURSE host_sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE cpu_kernel_sources CONFIGURE_DEPENDS *_cpu.c)
list(REMOVE_ITEM host_sources ${cpu_kernel_sources} ${compiler_sources})
list(FILTER host_sources EXCLUDE REGEX "/src/(cudart|mpi)/")
list(FILTER compiler_sources EXCLUDE REGEX "/base/version\\.c$")
if(has_cuda)
  list(FILTER host_sources EXCLUDE REGEX "/device/cuda/absent\\.c$")
  list(FILTER compiler_sources EXCLUDE REGEX "/nvrtc_absent\\.c$")
else()
  list(FILTER host_sources EXCLUDE REGEX "/device/cuda/[a-z]*\\.c$")
  list(APPEND host_sources device/cuda/absent.c)
  list(FILTER compiler_sources EXCLUDE REGEX "/nvrtc\\.c$")
endif()

if(has_cuda AND TARGET CUDA::cusparse)
  get_filename_component(cusparse_folder ${CUDA_cusparse_LIBRARY} DIRECTORY)
  set_source_files_properties(device/cuda/vendor.c PROPERTIES
                              COMPILE_DEFINITIONS AMBI_CUSPARSE_FOLDER="${cusparse_folder}")
  list(FILTER host_sources EXCLUDE REGEX "/vendor_absent\\.c$")
else()
  list(FILTER host_sources EXCLUDE REGEX "/vendor\\.c$")
endif()

# SuperLU is opened at run time, by the version that its headers have.
find_path(SUPERLU_INCLUDE_DIR slu_ddefs.h PATH_SUFFIXES superlu SuperLU)
if(SUPERLU_INCLUDE_DIR)
  set_source_files_properties(solve/direct/superlu.c PROPERTIES
                              COMPILE_OPTIONS "-isystem;${SUPERLU_INCLUDE_DIR}")
  list(FILTER host_sources EXCLUDE REGEX "/superlu_absent\\.c$")
else()
  message(STATUS "ambi: SuperLU's headers are absent, so there will be no direct solve")
  list(FILTER host_sources EXCLUDE REGEX "/superlu\\.c$")
endif()

# So is METIS.
find_path(METIS_INCLUDE_DIR metis.h)
if(METIS_INCLUDE_DIR)
  set_source_files_properties(sparse/descriptor/metis.c PROPERTIES
                              COMPILE_OPTIONS "-idirafter;${METIS_INCLUDE_DIR}")
  list(FILTER host_sources EXCLUDE REGEX "/metis_absent\\.c$")
else()
  message(STATUS "ambi: METIS's header is absent, so there will be no partition=metis")
  list(FILTER host_sources EXCLUDE REGEX "/metis\\.c$")
endif()

# fast_float is a header, and needs nothing of C++ at run time.
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h)
if(FAST_FLOAT_INCLUDE_DIR)
  list(APPEND host_sources io/real.cpp)
  set_source_files_properties(io/real.cpp PROPERTIES COMPILE_OPTIONS
                              "-fno-exceptions;-idirafter;${FAST_FLOAT_INCLUDE_DIR}")
  list(FILTER host_sources EXCLUDE REGEX "/real_absent\\.c$")
else()
  message(STATUS "ambi: fast_float's header is absent, so files will be read more slowly")
endif()

set(include_directories ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
add_library(ambi_compiler OBJECT ${compiler_sources})
target_include_directories(ambi_compiler PUBLIC ${include_directories})
target_compile_options(ambi_compiler PUBLIC -fno-semantic-interposition)
target_link_libraries(ambi_compiler PUBLIC OpenMP::OpenMP_C Threads::Threads ZLIB::ZLIB
                                           ${CMAKE_DL_LIBS} m)
file(GLOB_RECURSE language_headers CONFIGURE_DEPENDS device/language/*)
set_source_files_properties(runtime/compile/prelude.c PROPERTIES
                            OBJECT_DEPENDS "${language_headers}")
file(GLOB carried_files CONFIGURE_DEPENDS runtime/compile/front/plugin/* runtime/compile/front/*.d
     ../bindings/ada/src/ambi-threads* ../bindings/d/source/ambi/threads.d
     ../bindings/fortran/src/ambi_threads.f90)
set_source_files_properties(runtime/compile/front/carried.c PROPERTIES
                            OBJECT_DEPENDS "${carried_files}")
if(has_cuda)
  get_filename_component(nvrtc_folder ${CUDA_nvrtc_LIBRARY} DIRECTORY)
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_include_folder)
  target_include_directories(ambi_compiler SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
  target_compile_definitions(ambi_compiler PRIVATE
    AMBI_CUDA_MAJOR="${CUDAToolkit_VERSION_MAJOR}" AMBI_NVRTC_FOLDER="${nvrtc_folder}"
    AMBI_CUDA_INCLUDE_FOLDER="${cuda_include_folder}")
  if(EXISTS ${cuda_include_folder}/nvtx3/nvToolsExt.h)
    target_compile_definitions(ambi_compiler PRIVATE AMBI_HAS_NVTX)
  endif()
endif()

add_executable(ambi_embed ${PROJECT_SOURCE_DIR}/cmake/embed.c)
add_executable(ambi::embed ALIAS ambi_embed)
set_target_properties(ambi_embed PROPERTIES OUTPUT_NAME ambi-embed EXPORT_NAME embed)
target_link_libraries(ambi_embed PRIVATE ambi_compiler)

add_library(ambi_layers STATIC ${host_sources})
target_link_libraries(ambi_layers PUBLIC ambi_compiler)

# CUB brings CUDA's runtime, which is linked in and hidden. It opens the driver when first called.
if(has_cuda)
  nvcc_target_flags(gpu_flags)
  list(TRANSFORM include_directories PREPEND -I OUTPUT_VARIABLE include_flags)
  add_custom_command(
    OUTPUT cub.o
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -c -O2 -std=c++17 ${gpu_flags} ${include_flags}
            -DNDEBUG -DCCCL_DISABLE_NVTX -DNVTX_DISABLE -Xfatbin=-compress-all
            -Xcompiler=-fPIC,-fno-exceptions,-fno-threadsafe-statics,-fvisibility=hidden
            -o cub.o ${CMAKE_CURRENT_SOURCE_DIR}/device/cuda/cub.cu
    DEPENDS device/cuda/cub.cu device/cuda/cub.h device/jobs.h
    COMMENT "Compiling CUB's scan and sort"
    VERBATIM)
  target_sources(ambi_layers PRIVATE cub.o)
  target_link_libraries(ambi_layers PRIVATE CUDA::cudart_static)
endif()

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

# A layer's module holds the kernels of all its .cu files, but for those that touch no values:
# they are named *_index.cu, and make one module for all types.
function(add_layer_module name layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cu)
  if(name MATCHES "index_module$")
    list(FILTER sources INCLUDE REGEX "_index\\.cu$")
  else()
    list(FILTER sources EXCLUDE REGEX "_index\\.cu$")
  endif()
  if(name MATCHES "^sparse_")
    list(FILTER sources EXCLUDE REGEX "/sparse/(algebra|assembly)/")
  elseif(name MATCHES "^solve_module")
    list(FILTER sources EXCLUDE REGEX "/solve/(precond|amg)/")
  endif()
  if(NOT sources)
    return()
  endif()
  ambi_add_kernels(ambi_layers NAME ${name} SOURCES ${sources} DEFINITIONS ${ARGN}
                   INCLUDE_DIRECTORIES ${include_directories} TARGETS ${own_kernel_targets}
                   OPTIONS ${own_kernel_options})
endfunction()

add_layer_module(runtime_module runtime)
add_layer_module(index_module sparse ${f64})
add_layer_module(solve_index_module solve ${f64})
foreach(type f32 f64 c64 c128)
  add_layer_module(sparse_module_${type} sparse ${${type}})
  add_layer_module(algebra_module_${type} sparse/algebra ${${type}})
  add_layer_module(assembly_module_${type} sparse/assembly ${${type}})
  add_layer_module(solve_module_${type} solve ${${type}})
  add_layer_module(precond_module_${type} solve/precond ${${type}})
  add_layer_module(amg_module_${type} solve/amg ${${type}})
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

add_subdirectory(cudart)
if(has_mpi)
  add_subdirectory(mpi)
endif()
