# Each language's tests run if its compiler is present, and otherwise say that they skipped.

foreach(language ada d fortran psblas python)
  add_subdirectory(${language})
endforeach()
