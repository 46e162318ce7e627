# Tests of `ambi run` and `ambi cc`.

foreach(device IN LISTS devices)
  add_python_test(samples "${device}")
  add_python_test(run "${device}")
endforeach()
add_python_test(refusals cpu)
add_python_test(cc cpu)
add_python_test(checking sim)

# Clang's sanitizers and GCC's cannot share a process.
foreach(name run refusals checking)
  if(CLANG AND NOT AMBI_SANITIZE)
    add_test(NAME ${name}.clang COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py
                                        ${PROJECT_BINARY_DIR})
    set_tests_properties(${name}.clang PROPERTIES LABELS "sim;slow" TIMEOUT 900 ENVIRONMENT
                         "${python_path};AMBI_DEVICE=sim;AMBI_CACHE_MB=0;AMBI_CXX=${CLANG}")
  endif()
endforeach()
