! Succeeds if the device that AMBI_DEVICE names works. psb_init cannot tell, having no `info`.
program probe
  use, intrinsic :: iso_c_binding, only: c_null_char, c_ptr
  use ambi_c, only: AMBI_ERROR_DEVICE, AMBI_OK, ambi_context_create, ambi_context_destroy, &
      ambi_last_error
  use ambi_psblas_text, only: from_c
  implicit none (type, external)
  integer, parameter :: SKIPPED = 77
  type(c_ptr) :: context
  integer :: status, is_optional

  status = ambi_context_create("auto"//c_null_char, context)
  call get_environment_variable("AMBI_REQUIRE_DEVICE", status=is_optional)
  if (status == AMBI_ERROR_DEVICE .and. is_optional == 1) then
    print "(2a)", "skipped: ", from_c(ambi_last_error())
    stop SKIPPED, quiet=.true.
  end if
  if (status /= AMBI_OK) error stop from_c(ambi_last_error())
  call ambi_context_destroy(context)
end program probe
