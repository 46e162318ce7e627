# Kernels in Ada, D and Fortran, launched from C. tests/bindings/ launches them from their own
# languages. Each test says that it skipped if a compiler is absent.

add_executable(test_languages test_languages.c)
target_include_directories(test_languages PRIVATE ..)
target_link_libraries(test_languages PRIVATE test_support ambi::ambi)

foreach(source ada/kernels.adb d/kernels.d fortran/kernels.f90)
  get_filename_component(language ${source} DIRECTORY)
  set(command test_languages ${CMAKE_CURRENT_SOURCE_DIR}/${source})
  foreach(device IN LISTS devices)
    add_device_test(languages_${language} "${device}" ${command})
  endforeach()
  add_test(NAME languages_${language}.checked COMMAND ${command})
  set_tests_properties(languages_${language}.checked PROPERTIES LABELS "sim;slow" TIMEOUT 900
                       ENVIRONMENT "AMBI_DEVICE=sim;AMBI_CHECK=1;AMBI_CACHE_DIR=cache"
                       SKIP_RETURN_CODE ${skipped} FAIL_REGULAR_EXPRESSION "ambi: checking found")
endforeach()

add_executable(test_ptx test_ptx.c)
target_include_directories(test_ptx PRIVATE ..)
target_link_libraries(test_ptx PRIVATE test_support ambi_layers)
add_test(NAME ptx COMMAND test_ptx)

# A program built without the sanitizers cannot load a library built with them.
if(AMBI_SANITIZE)
  return()
endif()
foreach(class Ada D Fortran)
  string(TOLOWER front_end_${class} name)
  list(APPEND slow ${name})
  add_device_test(${name} cpu ${CMAKE_COMMAND} -E env ${python_path} ${PYTHON}
                  ${CMAKE_CURRENT_SOURCE_DIR}/test_front_ends.py ${PROJECT_BINARY_DIR} ${class})
endforeach()
