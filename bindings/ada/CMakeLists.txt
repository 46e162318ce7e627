# The Ada binding is installed as source, so it needs no compiler now and suits any GNAT later.
# The installed project file has other defaults: it finds the rest from where it lies, and keeps its
# objects in the user's cache, since an installation may be read-only.

set(sources ${CMAKE_INSTALL_DATADIR}/ambi/ada)
file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_DATADIR}/gpr ${CMAKE_INSTALL_FULL_LIBDIR})
set(cache [[external ("XDG_CACHE_HOME", external ("HOME", ".") & "/.cache")]])

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ambi.gpr)
file(READ ambi.gpr project)
string(REPLACE [["../../build/lib"]] "\"${to_libraries}\"" project "${project}")
string(REPLACE [["src"]] [["../ambi/ada"]] project "${project}")
string(REPLACE [[ "obj"]] "\n      ${cache} & \"/ambi-ada/${ambi_VERSION}\"" project "${project}")
file(GENERATE OUTPUT ambi.gpr CONTENT "${project}")

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ambi.gpr DESTINATION ${CMAKE_INSTALL_DATADIR}/gpr)
install(DIRECTORY src/ DESTINATION ${sources})
