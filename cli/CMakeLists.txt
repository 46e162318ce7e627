file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/processes_[a-z]*\\.c$")
add_library(ambi_command_objects OBJECT ${sources})
target_link_libraries(ambi_command_objects PUBLIC ambi::ambi ZLIB::ZLIB m)

function(add_command target name processes)
  add_executable(${target} ${processes})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name}
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_link_libraries(${target} PRIVATE ambi_command_objects ${ARGN})
endfunction()

add_command(ambi_command ambi processes_alone.c)
add_dependencies(ambi_command ambi_cudart ambi_program_headers)
add_custom_command(
  TARGET ambi_command
  POST_BUILD
  COMMAND ambi_command --man > ${PROJECT_BINARY_DIR}/ambi.1
  BYPRODUCTS ${PROJECT_BINARY_DIR}/ambi.1)
if(has_mpi)
  add_command(ambi_mpi_command ambi-mpi processes_mpi.c ambi::mpi)
  add_dependencies(ambi_command ambi_mpi_command)
endif()
