# Finds the CUDA toolkit, if AMBI_CUDA allows. The library needs its headers, NVRTC, and nvcc for
# CUB's scan and sort. Sets has_cuda.

set(AMBI_GPU_TARGETS gpu CACHE STRING "GPUs to embed code for: gpu for all, or such as sm_90")

if(AMBI_CUDA STREQUAL AUTO)
  find_package(CUDAToolkit 11.8 QUIET)
elseif(AMBI_CUDA)
  find_package(CUDAToolkit 11.8 REQUIRED)
endif()

set(has_cuda FALSE)
set(own_kernel_targets portable)
if(AMBI_CHECKED)
  list(APPEND own_kernel_targets checked)
endif()
if(AMBI_CUDA AND TARGET CUDA::nvrtc AND CUDAToolkit_NVCC_EXECUTABLE)
  set(has_cuda TRUE)
  list(APPEND own_kernel_targets ${AMBI_GPU_TARGETS})
  message(STATUS "ambi: building with CUDA ${CUDAToolkit_VERSION}, for cuda, cpu and sim")
elseif(AMBI_CUDA AND NOT AMBI_CUDA STREQUAL AUTO)
  message(FATAL_ERROR "ambi: this CUDA toolkit lacks NVRTC or nvcc")
else()
  message(STATUS "ambi: building without the CUDA toolkit, for the devices cpu and sim")
endif()

# add_nvcc_object(<target> <file.cu>): a file with host code and kernels, built by nvcc.
function(add_nvcc_object target source)
  add_custom_command(
    OUTPUT ${source}.o
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -c -Xcompiler=-fPIC -arch=all-major -o ${source}.o
            -MD -MF ${source}.d ${CMAKE_CURRENT_SOURCE_DIR}/${source}
    DEPENDS ${source}
    DEPFILE ${source}.d
    VERBATIM)
  target_sources(${target} PRIVATE ${source}.o)
  target_link_libraries(${target} PRIVATE CUDA::cudart stdc++)
endfunction()

# nvcc's flags for AMBI_GPU_TARGETS. As for modules, `gpu` stands for the first of each family that
# the toolkit knows, and for PTX of the newest.
function(nvcc_target_flags result)
  set(targets ${AMBI_GPU_TARGETS})
  if(gpu IN_LIST targets)
    execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} --list-gpu-code OUTPUT_VARIABLE known)
    foreach(family 75 80 90 100 120)
      if(known MATCHES "sm_${family}\n")
        list(APPEND targets sm_${family})
        set(newest ${family})
      endif()
    endforeach()
    list(APPEND targets compute_${newest})
  endif()
  list(FILTER targets INCLUDE REGEX "^(sm|compute)_")
  list(REMOVE_DUPLICATES targets)
  list(TRANSFORM targets REPLACE "^[a-z]+_(.+)$" "-gencode=arch=compute_\\1,code=\\0")
  set(${result} ${targets} PARENT_SCOPE)
endfunction()
