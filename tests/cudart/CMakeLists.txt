# Tests of libambi_cudart.

add_python_test(numbers cpu ${CUDAToolkit_INCLUDE_DIRS})
add_python_test(runtime cpu)
add_python_test(runtime "sim seed=1")
add_python_test(random cpu)
add_python_test(random sim)
add_python_test(misuse sim)
foreach(device IN LISTS devices)
  add_python_test(graphs "${device}")
  add_python_test(cooperative "${device}")
endforeach()
