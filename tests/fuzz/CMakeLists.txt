# A project of its own, since it needs Clang and no kernels. run.py builds it.

cmake_minimum_required(VERSION 3.20)
project(ambi_fuzz C CXX)
find_package(OpenMP REQUIRED COMPONENTS C)
find_package(ZLIB REQUIRED)

set(src ${CMAKE_CURRENT_SOURCE_DIR}/../../src)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-O1 -g -ffunction-sections -fsanitize=fuzzer-no-link,address,undefined
                    -fno-sanitize-recover=all)
add_compile_options(-fno-sanitize=pointer-overflow) # it objects to NULL + 0, an empty list's end
add_link_options(-fsanitize=fuzzer,address,undefined LINKER:--gc-sections)
include_directories(${src} ${src}/../include)

file(GLOB sources CONFIGURE_DEPENDS ${src}/base/*.c ${src}/io/*.c ${src}/io/real.cpp ${src}/cc/*.c
     ${src}/runtime/compile/*.c ${src}/sparse/host_csr.c)
list(FILTER sources EXCLUDE REGEX "(_absent|nvrtc|prelude|_compiler|headers|version)\\.c$")
add_library(fuzzed STATIC ${sources})
target_link_libraries(fuzzed PUBLIC OpenMP::OpenMP_C ZLIB::ZLIB m)

foreach(name read options translate)
  add_executable(fuzz_${name} fuzz_${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE fuzzed)
endforeach()
