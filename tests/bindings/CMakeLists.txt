# Each language's tests run if its compiler is present, and otherwise say that they skipped.

# add_host_test(<language> <source of tests/languages/> <program>): it launches that source's kernels.
set(languages ${ambi_SOURCE_DIR}/tests/languages)
function(add_host_test language source program)
  foreach(device IN LISTS devices)
    add_device_test(${language}_host "${device}" sh -c [["$0" "$1" && exec "$2" "$1"]]
                    $<TARGET_FILE:test_languages> ${languages}/${language}/${source} ${program})
  endforeach()
endfunction()

foreach(language ada d fortran psblas python)
  add_subdirectory(${language})
endforeach()
