# What a wheel holds: the component `wheel`. The folder ambi/ is both the package and a prefix with
# bin/ and lib/, so the command and the library find their parts as in any installation.

set(libraries ambi ambi_cudart)
set(commands ambi_command)
if(has_mpi)
  list(APPEND libraries ambi_mpi)
  list(APPEND commands ambi_mpi_command)
endif()
add_custom_target(ambi_wheel)
add_dependencies(ambi_wheel ambi_python ${libraries} ${commands})

# A wheel has no links. So each library is one file, under the name that the loader asks for, and a
# linker script stands for the link that `ambi cc` needs.
set_target_properties(${libraries} PROPERTIES VERSION ${ambi_VERSION_MAJOR})
set(script ${CMAKE_CURRENT_BINARY_DIR}/libambi_cudart.so)
file(GENERATE OUTPUT ${script} CONTENT "INPUT($<TARGET_FILE_NAME:ambi_cudart>)\n")
set_target_properties(${commands} PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
set_target_properties(ambi_python PROPERTIES INSTALL_RPATH $ORIGIN/lib)

install(TARGETS ${libraries} LIBRARY DESTINATION ambi/lib COMPONENT wheel NAMELINK_SKIP)
install(FILES ${script} DESTINATION ambi/lib COMPONENT wheel)
install(DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/ambi DESTINATION ambi/lib COMPONENT wheel)
install(TARGETS ${commands} RUNTIME DESTINATION ambi/bin COMPONENT wheel)
install(TARGETS ambi_python LIBRARY DESTINATION ambi COMPONENT wheel)
install(FILES ${modules} DESTINATION ambi COMPONENT wheel)
install(FILES _ambi_command.py DESTINATION . COMPONENT wheel)
