# The Fortran modules, where there is a compiler. Sets has_fortran and has_fortran_mpi.

# A .mod file serves one compiler, so the sources are installed too, for fpm and any other.
set(source_folder ${CMAKE_INSTALL_DATADIR}/ambi/fortran)
install(FILES fpm.toml DESTINATION ${source_folder})
install(DIRECTORY src mpi DESTINATION ${source_folder} PATTERN build EXCLUDE)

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

# ambi_fortran_warnings(<target>): standard Fortran 2018, and the compiler's warnings. gfortran
# suspects the bounds of any array that an assignment allocates of being uninitialized.
function(ambi_fortran_warnings target)
  set(flags -std=f2018 -Wall -Wextra -Wno-maybe-uninitialized)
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

# Installs <name>.pc from the template beside this file.
function(ambi_install_pkg_config name)
  file(RELATIVE_PATH modules_from_lib ${CMAKE_INSTALL_FULL_LIBDIR}
       ${CMAKE_INSTALL_FULL_INCLUDEDIR}/ambi/fortran)
  configure_file(${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set(sources ambi.f90 ambi_algebra.f90 ambi_arrays.F90 ambi_builders.F90 ambi_c.f90
            ambi_contexts.f90 ambi_descriptors.f90 ambi_devices.f90 ambi_entries.f90
            ambi_errors.f90 ambi_kernels.f90 ambi_library.f90 ambi_matrices.F90 ambi_modules.F90
            ambi_numbers.f90 ambi_objects.f90 ambi_operators.f90 ambi_raw_memory.f90
            ambi_shapes.f90 ambi_solvers.f90 ambi_streams.f90 ambi_text.f90 ambi_threads.f90
            ambi_transfers.f90)
list(TRANSFORM sources PREPEND src/)
ambi_add_fortran_library(fortran ${sources})
target_link_libraries(ambi_fortran PUBLIC ambi::ambi)
ambi_install_pkg_config(ambi-fortran)

# Device-only code links only where the linker can drop it.
target_compile_options(ambi_fortran INTERFACE $<$<COMPILE_LANG_AND_ID:Fortran,GNU>:-ffunction-sections>)
target_link_options(ambi_fortran INTERFACE LINKER:--gc-sections)

# CMake's own scanner, which Makefiles use, does not follow `#include TEMPLATE`.
file(GLOB templates src/generic/*)
list(FILTER sources INCLUDE REGEX F90$)
set_source_files_properties(${sources} PROPERTIES OBJECT_DEPENDS "${templates}")

if(has_mpi)
  # Where there are several MPIs, Fortran's must be the one that C has: mpicc.mpich, mpifort.mpich.
  string(REGEX REPLACE "mpicc([^/]*)$" "mpifort\\1" wrapper "${MPI_C_COMPILER}")
  if(NOT MPI_Fortran_COMPILER AND wrapper MATCHES "mpifort[^/]*$")
    find_program(MPI_Fortran_COMPILER ${wrapper})
  endif()
  find_package(MPI QUIET COMPONENTS Fortran)
endif()
if(has_mpi AND MPI_Fortran_HAVE_F08_MODULE)
  set(has_fortran_mpi TRUE CACHE INTERNAL "")
  ambi_add_fortran_library(fortran_mpi mpi/src/ambi_mpi.f90)
  target_link_libraries(ambi_fortran_mpi PUBLIC ambi::fortran MPI::MPI_Fortran PRIVATE ambi::mpi)
  ambi_install_pkg_config(ambi-fortran-mpi)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/psblas.cmake OPTIONAL)
