# Each language's tests run if its compiler is present, and otherwise say that they skipped.

foreach(language ada d fortran psblas python)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${language}/CMakeLists.txt)
    add_subdirectory(${language})
  endif()
endforeach()
