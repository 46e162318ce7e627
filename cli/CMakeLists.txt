file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(ambi_command ${sources})
set_target_properties(ambi_command PROPERTIES OUTPUT_NAME ambi
                                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(ambi_command PRIVATE ambi::ambi m)
add_dependencies(ambi_command ambi_cudart ambi_program_headers)
