! fortran_tests TOPIC runs one topic on the device that AMBI_DEVICE names.
program main
  use checks, only: context, open_context, verdict
  use test_arrays, only: run_arrays
  use test_kernels, only: run_kernels
  use test_lifetimes, only: run_lifetimes
  use test_matrices, only: run_matrices
  use test_solvers, only: run_solvers
  use test_stops, only: make_mistake
  use test_types, only: run_types
  implicit none (type, external)
  character(len=40) :: topic

  call get_command_argument(1, topic)
  call open_context()
  select case (topic)
  case ("device")
    stop
  case ("arrays")
    call run_arrays()
  case ("kernels")
    call run_kernels()
  case ("lifetimes")
    call run_lifetimes()
  case ("matrices")
    call run_matrices()
  case ("solvers")
    call run_solvers()
  case ("types")
    call run_types()
  case default
    call make_mistake(topic)
    stop
  end select
  call context%destroy()
  call verdict()
end program main
