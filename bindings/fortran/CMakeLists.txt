# The Fortran modules, where there is a compiler. Sets has_fortran and has_fortran_mpi.

set(AMBI_FORTRAN AUTO CACHE STRING
    "Build the Fortran modules: ON, OFF, or AUTO if a compiler is found")
set(has_fortran FALSE CACHE INTERNAL "")
set(has_fortran_mpi FALSE CACHE INTERNAL "")

if(AMBI_FORTRAN STREQUAL AUTO)
  include(CheckLanguage)
  check_language(Fortran)
endif()
if(NOT AMBI_FORTRAN OR (AMBI_FORTRAN STREQUAL AUTO AND NOT CMAKE_Fortran_COMPILER))
  message(STATUS "ambi: building without the Fortran modules")
  return()
endif()
enable_language(Fortran)
set(has_fortran TRUE CACHE INTERNAL "")

set(module_folder ${CMAKE_INSTALL_INCLUDEDIR}/ambi/fortran)

# ambi_fortran_warnings(<target>): standard Fortran 2018, and the compiler's warnings.
function(ambi_fortran_warnings target)
  set(flags -std=f2018 -Wall -Wextra)
  if(AMBI_WERROR)
    list(APPEND flags -Werror)
  endif()
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANG_AND_ID:Fortran,GNU>:${flags}>")
endfunction()

# ambi_add_fortran_library(<name> <source>...) makes and installs ambi_<name>, which is also
# ambi::<name>, and which find_package gives as the component <name>.
function(ambi_add_fortran_library name)
  set(modules ${CMAKE_CURRENT_BINARY_DIR}/modules/${name})
  add_library(ambi_${name} STATIC ${ARGN})
  add_library(ambi::${name} ALIAS ambi_${name})
  set_target_properties(ambi_${name} PROPERTIES EXPORT_NAME ${name}
                                                Fortran_MODULE_DIRECTORY ${modules})
  file(MAKE_DIRECTORY ${modules})
  target_include_directories(ambi_${name} PUBLIC $<BUILD_INTERFACE:${modules}>
                                                 $<INSTALL_INTERFACE:${module_folder}>)
  ambi_fortran_warnings(ambi_${name})
  install(TARGETS ambi_${name} EXPORT ambi_${name})
  install(EXPORT ambi_${name} NAMESPACE ambi:: FILE ambi_${name}_targets.cmake
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ambi)
  install(DIRECTORY ${modules}/ DESTINATION ${module_folder} FILES_MATCHING PATTERN *.mod)
endfunction()

ambi_add_fortran_library(fortran src/ambi_c.f90)
target_link_libraries(ambi_fortran PUBLIC ambi::ambi)

if(has_mpi)
  find_package(MPI QUIET COMPONENTS Fortran)
endif()
if(has_mpi AND MPI_Fortran_HAVE_F08_MODULE)
  set(has_fortran_mpi TRUE CACHE INTERNAL "")
  ambi_add_fortran_library(fortran_mpi src/mpi/ambi_mpi.f90)
  target_link_libraries(ambi_fortran_mpi PUBLIC ambi::fortran ambi::mpi MPI::MPI_Fortran)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/psblas.cmake OPTIONAL)
