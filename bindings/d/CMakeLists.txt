# The dub package is source, so installing it needs no D compiler.

install(FILES dub.sdl DESTINATION ${CMAKE_INSTALL_DATADIR}/ambi/d)
install(DIRECTORY source DESTINATION ${CMAKE_INSTALL_DATADIR}/ambi/d)
