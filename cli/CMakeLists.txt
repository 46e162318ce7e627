file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(ambi_command_objects OBJECT ${sources})
target_link_libraries(ambi_command_objects PUBLIC ambi::ambi m)
add_executable(ambi_command)
set_target_properties(ambi_command PROPERTIES OUTPUT_NAME ambi
                                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(ambi_command PRIVATE ambi_command_objects)
add_dependencies(ambi_command ambi_cudart ambi_program_headers)
