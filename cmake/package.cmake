# The Debian package that CPack makes of all that is installed. What the library opens at run time is
# only recommended.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/dist)
set(CPACK_PACKAGE_CONTACT "The ambi project")
set(CPACK_PACKAGE_DESCRIPTION
    "Write a kernel or a sparse solve once; it runs on an NVIDIA GPU or on the CPU,
and data moves only when it must.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, libmetis-dev, libsuperlu-dev")
include(CPack)
