# How a test is run: on a device, under a launcher, or not at all.

set(devices cpu "sim seed=1" cuda)
set(skipped 77)

# add_device_test(<name> <device> <command>...): it is slow if the list `slow` has its name.
function(add_device_test name device)
  string(REGEX MATCH "^[a-z]+" labels "${device}")
  if(name IN_LIST slow)
    list(APPEND labels slow)
  endif()
  string(REGEX REPLACE " isa=" "-" suffix "${device}")
  string(REGEX REPLACE " .*" "" suffix "${suffix}")
  add_test(NAME ${name}.${suffix} COMMAND ${ARGN})
  set_tests_properties(${name}.${suffix} PROPERTIES ENVIRONMENT
                       "AMBI_DEVICE=${device};AMBI_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/cache"
                       LABELS "${labels}" SKIP_RETURN_CODE ${skipped} TIMEOUT 900)
endfunction()

function(add_skipped_test name reason)
  add_test(NAME ${name} COMMAND sh -c "echo \"skipped: $0\"; exit ${skipped}" "${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE ${skipped})
endfunction()

# The variables let Open MPI run as root and on too few cores; other MPIs need no telling.
set(launch ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG})
set(launcher_environment OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
                         OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe
                         OMPI_MCA_hwloc_base_binding_policy=none OMPI_MCA_mpi_yield_when_idle=1
                         ASAN_OPTIONS=leak_check_at_exit=0)

function(add_mpi_test name device processes)
  add_device_test(${name} "${device}" ${ARGN})
  string(REGEX MATCH "^[a-z]+" kind "${device}")
  set_property(TEST ${name}.${kind} APPEND PROPERTY ENVIRONMENT ${launcher_environment})
  set_property(TEST ${name}.${kind} PROPERTY RUN_SERIAL ON) # waiting processes spin
  if(NOT processes EQUAL 3 OR name MATCHES "public|failures|checked|direct")
    set_property(TEST ${name}.${kind} APPEND PROPERTY LABELS slow)
  endif()
endfunction()
