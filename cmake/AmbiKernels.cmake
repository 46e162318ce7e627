# ambi_add_kernels(<target> NAME <symbol> SOURCES <file.cu>...
#                  [INCLUDE_DIRECTORIES <folder>...] [DEFINITIONS <name=value>...]
#                  [INSTANCES <kernel<arguments>>...] [TARGETS <target>...]
#                  [OPTIONS <key=value>...])
#
# Compiles the sources as one module, as `ambi compile` does, and embeds it in <target> as
# `const ambi_image <symbol>`, for ambi_module_from_image. With no TARGETS it has code for the host,
# and for GPUs too if NVRTC is there. In Ada, D or Fortran the source is one file, that with the
# kernels; those that it uses are found.

function(ambi_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 module "" NAME
                        "SOURCES;INCLUDE_DIRECTORIES;DEFINITIONS;INSTANCES;TARGETS;OPTIONS")
  if(module_UNPARSED_ARGUMENTS OR NOT module_SOURCES)
    message(FATAL_ERROR "ambi_add_kernels needs a target, NAME and SOURCES")
  endif()
  if(NOT "${module_NAME}" MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "ambi_add_kernels: '${module_NAME}' is not a C identifier")
  endif()

  set(stem ${CMAKE_CURRENT_BINARY_DIR}/ambi_kernels/${target}/${module_NAME})
  set(root ${stem}.cu)
  set(includes "")
  foreach(unit IN LISTS module_SOURCES)
    get_filename_component(unit "${unit}" ABSOLUTE)
    string(APPEND includes "#include \"${unit}\"\n")
    if(unit MATCHES "\\.(adb|d|[fF](90|95|03|08)?)$")
      set(root "${unit}")
    endif()
  endforeach()
  list(LENGTH module_SOURCES count)
  if(root STREQUAL ${stem}.cu)
    file(CONFIGURE OUTPUT ${root} CONTENT "@includes@" @ONLY)
  elseif(count GREATER 1)
    message(FATAL_ERROR "ambi_add_kernels: in Ada, D or Fortran, give the kernels' file alone")
  endif()

  set(options ${module_OPTIONS})
  foreach(folder IN LISTS module_INCLUDE_DIRECTORIES)
    get_filename_component(folder "${folder}" ABSOLUTE)
    list(APPEND options "include=${folder}")
  endforeach()
  list(TRANSFORM module_DEFINITIONS PREPEND define=)
  list(TRANSFORM module_INSTANCES PREPEND instance=)
  list(TRANSFORM module_TARGETS PREPEND target=)
  add_custom_command(
    OUTPUT ${stem}.ambi
    COMMAND ambi::embed "c++=${CMAKE_CXX_COMPILER}" "${root}" ${stem}.ambi ${options}
            ${module_DEFINITIONS} ${module_INSTANCES} ${module_TARGETS}
    DEPENDS ambi::embed "${root}" ${module_SOURCES}
    DEPFILE ${stem}.ambi.d
    COMMENT "Compiling the kernels of ${module_NAME}"
    VERBATIM)

  set(carrier ${stem}.c)
  if(NOT CMAKE_C_COMPILER_LOADED)
    set(carrier ${stem}.cpp)
  endif()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/image.c.in ${carrier} @ONLY)
  set_source_files_properties(${carrier} PROPERTIES OBJECT_DEPENDS ${stem}.ambi)
  target_sources(${target} PRIVATE ${carrier} ${stem}.ambi)
endfunction()
