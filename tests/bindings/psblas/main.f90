! Runs all checks. Its argument is the number of processes that it should find.
program main
  use ambi_psblas, only: psb_cuda_exit, psb_cuda_init, psb_exit, psb_info, psb_init, &
      psb_set_erract_return, psb_sum
  use assembly, only: test_assembly => test
  use environment, only: test_environment => test
  use faults, only: test_faults => test
  use scalar_c, only: test_c => test
  use scalar_d, only: test_d => test
  use scalar_s, only: test_s => test
  use scalar_z, only: test_z => test
  use support, only: check, ctxt, failures, iam, np
  implicit none (type, external)
  character(len=8) :: argument
  integer :: expected

  call get_command_argument(1, argument)
  read (argument, *) expected
  call psb_init(ctxt)
  call psb_cuda_init(ctxt)
  call psb_info(ctxt, iam, np)
  call psb_set_erract_return()
  call check(np == expected, "the context spans the processes")
  call test_s()
  call test_d()
  call test_c()
  call test_z()
  call test_assembly()
  call test_faults()
  call test_environment()
  call psb_sum(ctxt, failures)
  call psb_cuda_exit(ctxt)
  call psb_exit(ctxt)
  if (failures > 0) error stop 1
end program main
