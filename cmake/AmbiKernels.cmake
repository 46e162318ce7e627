# ambi_add_kernels(<target> NAME <symbol> SOURCES <file.cu>... KERNELS <kernel>...
#                  [INCLUDE_DIRECTORIES <folder>...] [DEFINITIONS <name=value>...])
#
# Builds the sources as one module, for the GPU and for the host, and embeds both in <target> as
# `const ambi_image <symbol>`. KERNELS names its extern "C" kernels. Everything else in the module
# is local to it, so one source can be built several times with different definitions.

set(AMBI_CUDA_ARCHITECTURES "75;80;90;100;120" CACHE STRING
    "GPUs to embed code for, as far as the toolkit knows them; newer ones get the last one's PTX")

# Sets AMBI_NVCC and AMBI_NVCC_TARGETS in the cache; AMBI_NVCC is empty if there is no toolkit.
function(_ambi_find_nvcc)
  set(AMBI_NVCC "" CACHE INTERNAL "")
  if(NOT CUDAToolkit_FOUND OR NOT CUDAToolkit_NVCC_EXECUTABLE)
    message(STATUS "ambi: building without the CUDA toolkit, for the devices cpu and sim")
    return()
  endif()
  execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} --list-gpu-code OUTPUT_VARIABLE known)
  foreach(architecture IN LISTS AMBI_CUDA_ARCHITECTURES)
    if(known MATCHES "sm_${architecture}\n")
      list(APPEND targets -gencode=arch=compute_${architecture},code=sm_${architecture})
      set(newest ${architecture})
    endif()
  endforeach()
  if(NOT targets)
    message(FATAL_ERROR "CUDA ${CUDAToolkit_VERSION} knows none of ${AMBI_CUDA_ARCHITECTURES}")
  endif()
  list(APPEND targets -gencode=arch=compute_${newest},code=compute_${newest})
  set(AMBI_NVCC ${CUDAToolkit_NVCC_EXECUTABLE} CACHE INTERNAL "")
  set(AMBI_NVCC_TARGETS "${targets}" CACHE INTERNAL "")
  message(STATUS "ambi: building with CUDA ${CUDAToolkit_VERSION}, for cuda, cpu and sim")
endfunction()

if(AMBI_CUDA STREQUAL AUTO)
  find_package(CUDAToolkit 11.8 QUIET)
elseif(AMBI_CUDA)
  find_package(CUDAToolkit 11.8 REQUIRED)
endif()
_ambi_find_nvcc()

function(_ambi_build_fatbin unit fatbin include_directories definitions)
  list(TRANSFORM include_directories PREPEND -I)
  list(TRANSFORM definitions PREPEND -D)
  add_custom_command(
    OUTPUT ${fatbin}
    COMMAND ${AMBI_NVCC} -fatbin -std=c++17 -Xfatbin=-compress-all ${AMBI_NVCC_TARGETS}
            "$<$<BOOL:${AMBI_WERROR}>:-Werror=all-warnings>" ${include_directories} ${definitions}
            -MD -MF ${fatbin}.d -o ${fatbin} ${unit}
    DEPENDS ${unit}
    DEPFILE ${fatbin}.d
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

function(ambi_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 module "" NAME
                        "SOURCES;KERNELS;INCLUDE_DIRECTORIES;DEFINITIONS")
  if(module_UNPARSED_ARGUMENTS OR NOT module_SOURCES OR NOT module_KERNELS)
    message(FATAL_ERROR "ambi_add_kernels needs a target, NAME, SOURCES and KERNELS")
  endif()
  foreach(name IN ITEMS "${module_NAME}" LISTS module_KERNELS)
    if(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
      message(FATAL_ERROR "ambi_add_kernels: '${name}' is not a C identifier")
    endif()
  endforeach()

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${module_NAME})
  foreach(source IN LISTS module_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    string(APPEND includes "#include \"${source}\"\n")
  endforeach()
  foreach(kernel IN LISTS module_KERNELS)
    string(APPEND entries "    ambi_engine::entry<${kernel}>::named(\"${kernel}\"),\n")
  endforeach()
  file(CONFIGURE OUTPUT ${folder}/module.cu CONTENT "@includes@" @ONLY)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module.cpp.in ${folder}/module.cpp @ONLY)

  set(host ${module_NAME}_host)
  add_library(${host} OBJECT ${folder}/module.cpp)
  set_target_properties(${host} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
  target_compile_definitions(${host} PRIVATE ${module_DEFINITIONS})
  target_include_directories(${host} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src
                                             ${module_INCLUDE_DIRECTORIES})
  target_compile_options(${host} PRIVATE -fno-exceptions -fno-rtti -fno-lto -Wno-unknown-pragmas
                                         $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
  if(AMBI_NVCC)
    _ambi_build_fatbin(${folder}/module.cu ${folder}/module.fatbin
                       "${module_INCLUDE_DIRECTORIES}" "${module_DEFINITIONS}")
    target_compile_definitions(${host} PRIVATE AMBI_FATBIN="${folder}/module.fatbin")
    set_source_files_properties(${folder}/module.cpp PROPERTIES
                                OBJECT_DEPENDS ${folder}/module.fatbin)
  endif()

  add_custom_command(
    OUTPUT ${folder}/module.o
    COMMAND ${CMAKE_OBJCOPY} --remove-section=.group --keep-global-symbol=${module_NAME}
            $<TARGET_OBJECTS:${host}> ${folder}/module.o
    DEPENDS ${host} $<TARGET_OBJECTS:${host}>
    VERBATIM)
  target_sources(${target} PRIVATE ${folder}/module.o)
endfunction()
