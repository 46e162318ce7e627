# Gathers the headers of whole programs in lib/ambi/include, where `ambi cc` finds them. They have
# CUDA's names, so they stay out of every compiler's own path.

set(program_headers ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/ambi/include)
set(gathered)

macro(gather_header from name)
  add_custom_command(OUTPUT ${program_headers}/${name} DEPENDS ${from} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E copy ${from} ${program_headers}/${name})
  list(APPEND gathered ${program_headers}/${name})
endmacro()

macro(gather_folder glob folder prefix)
  file(${glob} names CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${folder} ${folder}/*)
  foreach(name IN LISTS names)
    gather_header(${folder}/${name} ${prefix}${name})
  endforeach()
endmacro()

gather_folder(GLOB_RECURSE ${CMAKE_CURRENT_SOURCE_DIR}/include "")
gather_folder(GLOB_RECURSE ${PROJECT_SOURCE_DIR}/src/device/language/cuda "")
gather_folder(GLOB ${PROJECT_SOURCE_DIR}/src/device/language device/language/)

foreach(name builtin_types common_functions cuda_device_runtime_api cuda_profiler_api
             device_atomic_functions device_double_functions device_functions
             device_launch_parameters device_types driver_functions host_config host_defines
             math_functions sm_20_atomic_functions sm_20_intrinsics sm_30_intrinsics
             sm_32_atomic_functions sm_32_intrinsics sm_35_atomic_functions sm_35_intrinsics
             sm_60_atomic_functions sm_61_intrinsics vector_functions)
  gather_header(${CMAKE_CURRENT_SOURCE_DIR}/habit.h.in ${name}.h)
endforeach()

foreach(name channel_descriptor.h cub/cub.cuh cublas.h cublas_v2.h cublasLt.h cuda_fp8.h
             cuda_gl_interop.h cuda_pipeline.h cuda_texture_types.h cudnn.h cufft.h curand_mtgp32.h
             cusolverDn.h cusolverSp.h cusparse.h cusparse_v2.h mma.h nccl.h nvml.h nvrtc.h
             texture_fetch_functions.h texture_types.h)
  gather_header(${CMAKE_CURRENT_SOURCE_DIR}/unsupported.h.in ${name})
endforeach()

add_custom_target(ambi_program_headers ALL DEPENDS ${gathered})
