# The library, its headers and the command, with pkg-config and CMake package files.

include(CMakePackageConfigHelpers)

install(TARGETS ambi ambi_cudart EXPORT ambi)
install(DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/ambi TYPE LIB)
install(TARGETS ambi_embed EXPORT ambi DESTINATION ${CMAKE_INSTALL_LIBEXECDIR})
install(TARGETS ambi_command)
install(FILES ${PROJECT_BINARY_DIR}/ambi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES cli/completion.bash RENAME ambi
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY include/ambi TYPE INCLUDE)
install(FILES CONTRIBUTING.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY examples TYPE DOC FILES_MATCHING REGEX "\\.(c|h|cu|adb|gpr|d|sdl|f90|py|txt)$"
        PATTERN ".*" EXCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ambi)
install(EXPORT ambi NAMESPACE ambi:: FILE ambiTargets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(ambiConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ambiConfigVersion.cmake cmake/ambiConfig.cmake
              cmake/AmbiKernels.cmake cmake/image.c.in DESTINATION ${package_folder})

# Paths are relative to the file that holds them, so an installation can be moved.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(ambi_command PROPERTIES INSTALL_RPATH "$ORIGIN/${lib_from_bin}")
if(has_mpi)
  install(TARGETS ambi_mpi EXPORT ambi_mpi)
  install(EXPORT ambi_mpi NAMESPACE ambi:: FILE ambiMpiTargets.cmake DESTINATION ${package_folder})
  install(TARGETS ambi_mpi_command)
  set_target_properties(ambi_mpi_command PROPERTIES INSTALL_RPATH "$ORIGIN/${lib_from_bin}"
                                                    INSTALL_RPATH_USE_LINK_PATH ON)
  configure_file(cmake/ambi-mpi.pc.in ambi-mpi.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/ambi-mpi.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
configure_file(cmake/ambi.pc.in ambi.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ambi.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
