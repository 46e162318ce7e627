# Tests of `ambi run` and `ambi cc`.

foreach(device IN LISTS devices)
  add_python_test(samples "${device}")
  add_python_test(run "${device}")
endforeach()
add_python_test(refusals cpu)
add_python_test(cc cpu)
add_python_test(checking sim)

if(CLANG)
  foreach(name run refusals checking)
    add_python_test(${name} sim-clang)
    set_property(TEST ${name}.sim-clang APPEND PROPERTY ENVIRONMENT AMBI_DEVICE=sim
                 AMBI_CXX=${CLANG})
  endforeach()
endif()
