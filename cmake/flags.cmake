# Warnings and sanitizers, for everything that this project compiles. Its kernels get them through
# own_kernel_options.

set(own_kernel_options -Wall -Wextra -Wshadow -Wno-unknown-pragmas)
add_compile_definitions($<$<COMPILE_LANGUAGE:C>:_GNU_SOURCE>)
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow>"
                    "$<$<COMPILE_LANGUAGE:C>:-Wconversion;-Wstrict-prototypes;-Wmissing-prototypes>"
                    "$<$<COMPILE_LANGUAGE:C,CXX>:-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=>")
if(CMAKE_BUILD_TYPE STREQUAL Debug)
  list(APPEND own_kernel_options -O0)
elseif(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  add_compile_options(-O3) # for a parent project that names no kind of build
endif()
if(AMBI_WERROR)
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Werror>)
  list(APPEND own_kernel_options -Werror)
endif()
if(AMBI_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
  list(APPEND own_kernel_options -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
endif()
if(AMBI_SANITIZE_THREADS)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()
if(AMBI_PORTABLE_FIBERS)
  add_compile_definitions(AMBI_PORTABLE_FIBERS)
endif()
list(TRANSFORM own_kernel_options PREPEND host_flag=)
