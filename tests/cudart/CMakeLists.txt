# Tests of libambi_cudart. They use add_device_test and PYTHON from the folder above.

function(add_cudart_test name device)
  add_device_test(cudart_${name} "${device}" ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py
                  ${PROJECT_BINARY_DIR} ${ARGN})
  string(REGEX MATCH "^[a-z]+" kind "${device}")
  set_property(TEST cudart_${name}.${kind} APPEND PROPERTY ENVIRONMENT
               PYTHONPATH=${PROJECT_SOURCE_DIR}/tests)
endfunction()

add_cudart_test(numbers cpu ${CUDAToolkit_INCLUDE_DIRS})

# A program built without the sanitizers cannot load a library built with them.
if(NOT AMBI_SANITIZE)
  add_cudart_test(runtime cpu)
  add_cudart_test(runtime "sim seed=1")
  add_cudart_test(misuse sim)
endif()
