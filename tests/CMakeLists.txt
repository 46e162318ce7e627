# Each test_NAME.c is one cmocka program, which CTest runs once on each device.

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(STATUS "ambi: cmocka is missing, so the tests are not built; `make test` installs it")
  return()
endif()

set(skipped 77)
set(reaches_inside engine faults)
set(slow public_matrices)

add_library(test_support STATIC support.c sample.c)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC ${CMOCKA_LIBRARY} Threads::Threads ZLIB::ZLIB m)

# Labels: the device's kind, and `slow` for what `make test` leaves to CI.
function(add_device_test name device)
  string(REGEX MATCH "^[a-z]+" labels "${device}")
  if(name IN_LIST slow)
    list(APPEND labels slow)
  endif()
  string(REGEX REPLACE " [a-z]+=" "-" suffix "${device}")
  add_test(NAME ${name}.${suffix} COMMAND ${ARGN})
  set_tests_properties(${name}.${suffix} PROPERTIES ENVIRONMENT "AMBI_DEVICE=${device}"
                       LABELS "${labels}" SKIP_RETURN_CODE ${skipped} TIMEOUT 900)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name ${source})
  add_executable(test_${name} ${source})
  if(name IN_LIST reaches_inside)
    target_link_libraries(test_${name} PRIVATE test_support ambi_layers)
  else()
    target_link_libraries(test_${name} PRIVATE test_support ambi::ambi)
  endif()
  foreach(device cpu "sim seed=1" cuda)
    add_device_test(${name} "${device}" test_${name})
  endforeach()
endforeach()
