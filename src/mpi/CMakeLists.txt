# libambi_mpi uses only libambi's public functions. It is all that must be built again for another
# MPI.

add_library(ambi_mpi_objects OBJECT context.c node.c transport.c)
target_include_directories(ambi_mpi_objects PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(ambi_mpi_objects PUBLIC MPI::MPI_C ${CMAKE_DL_LIBS})

add_library(ambi_mpi SHARED $<TARGET_OBJECTS:ambi_mpi_objects>)
add_library(ambi::mpi ALIAS ambi_mpi)
set_target_properties(ambi_mpi PROPERTIES VERSION ${PROJECT_VERSION} EXPORT_NAME mpi
                      SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${exports}
                      INSTALL_RPATH $ORIGIN INSTALL_RPATH_USE_LINK_PATH ON)
target_link_options(ambi_mpi PRIVATE LINKER:--version-script=${exports})
target_link_libraries(ambi_mpi PUBLIC ambi MPI::MPI_C PRIVATE ${CMAKE_DL_LIBS})
