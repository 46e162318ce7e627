module test_kernels
  use, intrinsic :: iso_c_binding, only: c_double, c_int, c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int8, int64, real32, real64
  use ambi
  use checks, only: build_chain, check, check_close, check_failure, context, errmsg, stat
  implicit none (type, external)
  private
  public :: run_kernels, image

  type(ambi_image), bind(c, name="fortran_test_kernels") :: image

  type, bind(c) :: sample
    real(c_double) :: weight
    integer(c_int) :: count
  end type sample

  type(ambi_module) :: kernels

contains

  subroutine run_kernels()
    call kernels%from_image(context, image)
    call arguments_arrive()
    call a_kernel_sees_fortrans_order()
    call a_solve_follows_with_no_copy()
    call wrong_launches_are_refused()
    call streams_and_events_order_work()
    call a_recording_replays()
    call wrong_source_is_an_error()
    call kernels%destroy()
  end subroutine run_kernels

  subroutine arguments_arrive()
    type(ambi_kernel) :: kernel
    type(ambi_array) :: u
    type(c_ptr) :: device
    integer :: k

    call u%create(context, AMBI_F64, 9)
    kernel = kernels%kernel("echo")
    call check(kernel%name() == "echo", "a kernel knows its name")
    call kernel%launch(ambi_grid(1, 1), -1_int8, 2_int64**41, 3.0_real32, 4.0_real64, .true., &
        cmplx(6, 7, real64), sample(8, 9), u)
    call check_close(u, [-1, 2, 3, 4, 1, 6, 7, 8, 9], "each sort of argument arrives")
    call u%destroy()

    call u%create(context, AMBI_F64, 31)
    kernel = kernels%kernel("many")
    call u%lend(device, AMBI_DEVICE, AMBI_WRITE)
    call kernel%launch(ambi_grid(1, 31), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, &
        17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, device)
    call u%give_back(device)
    call check_close(u, [(k, k = 1, 31)], "32 arguments keep their order, and one is an address")
    call u%destroy()
  end subroutine arguments_arrive

  subroutine a_kernel_sees_fortrans_order()
    type(ambi_kernel) :: label
    type(ambi_array) :: u
    real(real64) :: field(5, 3)

    call u%create(context, AMBI_F64, shape(field))
    label = kernels%kernel("label")
    call label%launch(ambi_cover(u%shape(), [2, 2]), 5, 3, u)
    field = u
    call check(all(nint(field(4, :)) == [41, 42, 43]) .and. nint(field(5, 3)) == 53, &
        "the first subscript runs fastest, and the grid covers the shape")
    call u%destroy()
  end subroutine a_kernel_sees_fortrans_order

  subroutine a_solve_follows_with_no_copy()
    type(ambi_kernel) :: label
    type(ambi_matrix) :: a
    type(ambi_solver) :: solver
    type(ambi_array) :: b, x

    call build_chain(a, 4)
    call solver%create(a)
    call b%create(context, AMBI_F64, 4)
    call x%create(context, AMBI_F64, 4)
    label = kernels%kernel("label")
    call label%launch(ambi_cover(4, 32), 4, 1, b)
    call solver%solve(b, x)
    call check(all([b%count(AMBI_COUNT_UPLOADS), b%count(AMBI_COUNT_DOWNLOADS), &
        x%count(AMBI_COUNT_UPLOADS), x%count(AMBI_COUNT_DOWNLOADS)] == 0), "no vector is copied")
    call check_close(x, [42, 73, 83, 62], "the solve has used what the kernel wrote")
    call check(x%count(AMBI_COUNT_DOWNLOADS) == merge(0, 1, context%kind() == "cpu"), &
        "reading the result is counted")
    call solver%destroy()
    call a%destroy()
    call b%destroy()
    call x%destroy()
  end subroutine a_solve_follows_with_no_copy

  subroutine wrong_launches_are_refused()
    type(ambi_kernel) :: label
    type(ambi_array) :: u
    type(ambi_stream) :: stream
    type(ambi_geometry) :: unset

    label = kernels%kernel("lable", stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "lable")
    call label%launch(ambi_grid(1, 1), stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "'kernel' has not been created")
    label = kernels%kernel("label")
    call label%launch(ambi_grid(1, 1), 1, 1, u, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "the array has not been created")
    call u%create(context, AMBI_F32, 1)
    call label%launch(ambi_grid(1, 1), 1, 1, u, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "f32")
    call label%launch(ambi_grid(1, 1), 1.5_real64, 1, c_null_ptr, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "rows")
    call label%launch(ambi_grid(1, 1), 1, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "3")
    call label%launch(ambi_grid(1, 1), 1, "1", u, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "argument 2 is text")
    call label%launch(ambi_grid(1, 1), 1, 1, stream, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "give a stream as stream=")
    call label%launch(ambi_grid(1, 1), 0, 0, c_null_ptr, stream=stream, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "the stream has not been created")
    call label%launch(unset, 0, 0, c_null_ptr, stat=stat)
    call check(stat /= AMBI_OK, "a geometry that was never set is refused")
    call u%destroy()
  end subroutine wrong_launches_are_refused

  subroutine streams_and_events_order_work()
    type(ambi_kernel) :: reverse
    type(ambi_array) :: u
    type(ambi_stream) :: stream
    type(ambi_event) :: events(2)
    type(c_ptr) :: usual

    call u%from_host(context, real([1, 2, 3], real64))
    call stream%create(context)
    call events(1)%create(context)
    call events(2)%create(context)
    reverse = kernels%kernel("reverse")
    call reverse%allow_shared(65536)
    call events(1)%record(stream)
    call reverse%launch(ambi_grid(1, 3), u, shared_bytes=65536, stream=stream)
    call events(2)%record(stream)
    if (context%kind() == "sim") call check(.not. events(2)%has_happened(), "sim defers its work")
    call events(2)%hold_back()
    call events(2)%synchronize()
    call check(events(2)%has_happened(), "an event that was waited for has happened")
    call check(events(2)%seconds_since(events(1)) > 0, "time runs forward")
    call check_close(u, [3, 2, 1], "a launch takes shared memory and a stream")
    usual = context%stream()
    call context%set_stream(stream%native())
    call ambi_scale(2, u)
    call stream%synchronize()
    call context%set_stream(usual)
    call check_close(u, [6, 4, 2], "a stream can be the context's")
    call events%destroy()
    call stream%destroy()
    call u%destroy()
  end subroutine streams_and_events_order_work

  subroutine a_recording_replays()
    type(ambi_kernel) :: add
    type(ambi_array) :: u
    type(ambi_recording) :: step
    real(real64) :: back(3)

    call kernels%write("coefficients", real([1, 2, 3], real64))
    call kernels%read("coefficients", back(3:1:-1))
    call check(all(nint(back) == [3, 2, 1]), "a module's variable is written and read")
    call kernels%write("coefficients", real([1, 2, 3], real32), stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "has 24 bytes, but the Fortran values have 12")
    call u%create(context, AMBI_F64, 3)
    add = kernels%kernel("add_coefficients")
    call step%begin(context)
    call add%launch(ambi_grid(1, 3), u)
    call ambi_scale(2, u)
    call step%end(context)
    call step%replay()
    call step%replay()
    call check_close(u, [6, 12, 18], "recorded work runs once for each replay")
    call step%destroy()
    call u%destroy()
  end subroutine a_recording_replays

  subroutine wrong_source_is_an_error()
    type(ambi_module) :: other

    call other%from_source(context, "#error out of order", stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_COMPILE, "out of order")
    call other%from_image(context, ambi_image(c_null_ptr, 0), stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "the image is empty")
    call ambi_compile("absent.cu", "absent.ambi", stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_FILE, "absent.cu")
  end subroutine wrong_source_is_an_error

end module test_kernels
