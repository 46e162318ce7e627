# libambi_cudart has its own hidden copy of the layers that it needs. So it is quick to load, and a
# program may use it beside libambi.

file(GLOB sources CONFIGURE_DEPENDS *.c)
file(GLOB borrowed CONFIGURE_DEPENDS ../base/*.c ../device/*.c ../device/check/*.c
                                     ../device/cpu/*.c ../device/sim/*.c ../runtime/select.c)

add_library(ambi_cudart_layers STATIC ${borrowed})
target_include_directories(ambi_cudart_layers PUBLIC ${include_directories})
target_compile_options(ambi_cudart_layers PUBLIC -fno-semantic-interposition)
target_link_libraries(ambi_cudart_layers PUBLIC OpenMP::OpenMP_C Threads::Threads
                                                ${CMAKE_DL_LIBS} m)

# It is never unloaded, since it handles signals.
add_library(ambi_cudart SHARED ${sources})
add_library(ambi::cudart ALIAS ambi_cudart)
set(cudart_exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(ambi_cudart PROPERTIES VERSION ${PROJECT_VERSION} EXPORT_NAME cudart
                      SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${cudart_exports})
target_link_options(ambi_cudart PRIVATE LINKER:--version-script=${cudart_exports}
                                        LINKER:--as-needed LINKER:-z,nodelete)
target_link_libraries(ambi_cudart PRIVATE ambi_cudart_layers)

include(headers.cmake)
target_include_directories(ambi_cudart SYSTEM INTERFACE $<BUILD_INTERFACE:${program_headers}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_LIBDIR}/ambi/include>)
