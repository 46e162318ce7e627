# pytest, on the package as the build lays it out.

if(NOT TARGET ambi_python)
  add_skipped_test(python "the Python package needs the headers of Python 3.11 or later")
  return()
endif()

if(TARGET bench)
  add_dependencies(bench ambi_python) # for the case python of `bench/run launch`
endif()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(python ${PYTHON} -B ${here}/with_packages.py ${ambi_BINARY_DIR})
set(pytest ${python} -m pytest -q -rs -p no:cacheprovider --rootdir ${here})

add_test(NAME python_packages COMMAND ${python} -c "import numpy, pytest, scipy")
set_tests_properties(python_packages PROPERTIES FIXTURES_SETUP python TIMEOUT 900)

foreach(device IN LISTS devices)
  string(REGEX MATCH "^[a-z]+" kind "${device}")
  add_device_test(python_package "${device}" ${pytest} ${here})
  set_tests_properties(python_package.${kind} PROPERTIES FIXTURES_REQUIRED python)
  set_property(TEST python_package.${kind} APPEND PROPERTY ENVIRONMENT OMP_NUM_THREADS=1)
  if(has_mpi)
    add_mpi_test(python_processes "${device}" 3 ${python} ${here}/processes.py ${launch})
    set_tests_properties(python_processes.${kind} PROPERTIES FIXTURES_REQUIRED python)
  endif()
endforeach()
