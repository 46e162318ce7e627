# None of these is needed for the C library. A program built without the sanitizers cannot load a
# library built with them, so that build has no bindings.

set(AMBI_GENERATOR ${PROJECT_SOURCE_DIR}/scripts/generate-bindings ${PROJECT_BINARY_DIR}
    CACHE INTERNAL "The command that writes thin bindings")

add_custom_target(ambi_bindings COMMAND ${AMBI_GENERATOR} USES_TERMINAL VERBATIM)
if(has_cuda)
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_headers)
  add_custom_command(
    TARGET ambi_bindings POST_BUILD VERBATIM
    COMMAND ${AMBI_GENERATOR} --cuda ${cuda_headers} ${CMAKE_CURRENT_BINARY_DIR}/cuda)
endif()

if(SKBUILD)
  add_subdirectory(python)
elseif(NOT AMBI_SANITIZE)
  foreach(language ada d fortran python)
    add_subdirectory(${language})
  endforeach()
endif()

# All that is installed, without the tests and the benchmarks.
add_custom_target(ambi_installed)
get_directory_property(folders SUBDIRECTORIES)
foreach(folder IN LISTS folders)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  add_dependencies(ambi_installed ambi_command ${targets})
endforeach()
