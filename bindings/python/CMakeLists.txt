# The Python package. An ordinary build lays it out in python/ of the build folder, for PYTHONPATH;
# pip's build makes a wheel of it, with the libraries and the command.

if(SKBUILD)
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
elseif(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  find_package(Python 3.11 QUIET COMPONENTS Interpreter Development.Module)
else()
  return() # a project that fetches ambi wants the C library
endif()
if(NOT Python_FOUND)
  message(STATUS "ambi: no headers of Python 3.11 or later, so there will be no Python package")
  return()
endif()

set(layout ${ambi_BINARY_DIR}/python)
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     ambi/*.py ambi/*.pyi ambi/py.typed)
set(copies)
foreach(module IN LISTS modules)
  add_custom_command(
    OUTPUT ${layout}/${module}
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${module} ${layout}/${module}
    DEPENDS ${module}
    COMMENT ""
    VERBATIM)
  list(APPEND copies ${layout}/${module})
endforeach()

add_library(ambi_python MODULE core/callbacks.c core/dlpack.c core/gate.c core/handle.c
                               core/launch.c core/module.c ${copies})
target_compile_definitions(ambi_python PRIVATE Py_LIMITED_API=0x030B0000)
target_include_directories(ambi_python SYSTEM PRIVATE ${Python_INCLUDE_DIRS})
target_link_libraries(ambi_python PRIVATE ambi::ambi ${CMAKE_DL_LIBS})
set_target_properties(ambi_python PROPERTIES PREFIX "" OUTPUT_NAME _core SUFFIX .abi3.so
                      LIBRARY_OUTPUT_DIRECTORY ${layout}/ambi C_VISIBILITY_PRESET hidden)

if(SKBUILD)
  include(wheel.cmake)
endif()
