! Copies of objects, their ends, and how failures arrive.
module test_lifetimes
  use, intrinsic :: iso_fortran_env, only: real64
  use ambi
  use ambi_c, only: ambi_matrix_rows
  use checks, only: build_chain, check, check_close, check_failure, context, errmsg, stat
  use test_kernels, only: image
  implicit none (type, external)
  private
  public :: run_lifetimes

contains

  subroutine run_lifetimes()
    call failures_come_as_stat_and_errmsg()
    call every_copy_knows_of_the_end()
    call what_exists_is_not_created_again()
    call parts_end_with_their_owner()
    call objects_end_in_any_order()
    call the_library_describes_itself()
  end subroutine run_lifetimes

  subroutine failures_come_as_stat_and_errmsg()
    type(ambi_matrix) :: a
    character(len=5) :: short

    call a%load(context, "absent.mtx", stat=stat, errmsg=errmsg)
    call check(ambi_last_error() == errmsg, "errmsg is the latest message")
    call check_failure(AMBI_ERROR_FILE, "absent.mtx")
    call a%load(context, "absent.mtx", errmsg=short)
    call check(index(ambi_last_error(), short) == 1 .and. short /= "", "errmsg alone, cut short")
    call a%generate(context, "poisson2d:3    ", stat=stat, errmsg=short)
    call check(stat == AMBI_OK .and. short == "", "success blanks errmsg; trailing blanks are lost")
    call a%destroy()
  end subroutine failures_come_as_stat_and_errmsg

  subroutine every_copy_knows_of_the_end()
    type(ambi_matrix) :: a, alias, successor
    type(ambi_matrix) :: list(2)
    type(ambi_solver) :: solver
    type(ambi_array) :: x, gone

    call build_chain(a, 3)
    alias = a
    list = [a, a]
    call alias%destroy()
    call build_chain(successor, 5)
    call check(.not. (a%exists() .or. any(list%exists())), "no copy outlives destroy")
    call solver%create(a, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "has not been created, or has been destroyed")
    call a%destroy()
    call list%destroy()
    call check(successor%rows() == 5, "destroying again does not reach a newer object")
    call x%create(context, AMBI_F64, 5)
    call ambi_spmv(1, successor, x, 0, gone, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "'y' has not been created")
    call ambi_axpby(1, gone, 0, x, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "has not been created")
    call ambi_add_diagonal(1, successor, gone, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "'d' has not been created")
    call solver%create(successor, inverse=a, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "'inverse' has not been created")
    call x%destroy()
    call successor%destroy()
  end subroutine every_copy_knows_of_the_end

  subroutine what_exists_is_not_created_again()
    type(ambi_array) :: x

    call x%from_host(context, real([1, 2], real64))
    call x%create(context, AMBI_F64, 9, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "exists already")
    call check_close(x, [1, 2], "and it keeps its values")
    call x%destroy()
  end subroutine what_exists_is_not_created_again

  subroutine parts_end_with_their_owner()
    type(ambi_module) :: kernels
    type(ambi_kernel) :: kernel
    type(ambi_matrix) :: a, borrowed
    type(ambi_context) :: its

    call kernels%from_image(context, image)
    kernel = kernels%kernel("label")
    call kernel%destroy()
    call check(kernels%exists(), "destroying a kernel leaves its module")
    kernel = kernels%kernel("label")
    call kernels%destroy()
    call check(.not. kernel%exists(), "a kernel ends with its module")
    call build_chain(a, 3)
    its = a%context()
    call check(its%kind() == context%kind(), "a matrix gives its context")
    call its%destroy()
    call borrowed%borrow(a%handle())
    call check(borrowed%rows() == 3, "a handle can be borrowed")
    call borrowed%destroy()
    call check(ambi_matrix_rows(a%handle()) == 3, "and stays its owner's")
    call a%destroy()
  end subroutine parts_end_with_their_owner

  subroutine objects_end_in_any_order()
    type(ambi_context) :: own
    type(ambi_array) :: x

    call own%create("sim threads=1")
    call x%create(own, AMBI_F64, 2)
    call own%destroy()
    x = 4
    call check_close(x, [4, 4], "an array outlives its context")
    call x%destroy()
    call own%create("simm", stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "simm")
  end subroutine objects_end_in_any_order

  subroutine the_library_describes_itself()
    type(ambi_device_info) :: info
    integer :: k

    call check(ambi_version() == AMBI_VERSION_CONSTANT, "the library is that of the headers")
    call check(ambi_type_name(AMBI_C128) == "c128", "types have names")
    call check(ambi_device_count("sim") == 1, "there is one sim")
    call ambi_device_set("sim", 0)
    call check(ambi_device_get("sim") == context%index(), "devices count from 0")
    info = ambi_device_describe("sim", 0)
    call check(info%warp_size == 32 .and. info%memory_bytes > 0, "a device is described")
    info = context%info()
    call check(len(info%name) > 0 .and. index(info%name, achar(0)) == 0, "with Fortran's text")
    info = ambi_device_describe("sim", 7, stat, errmsg)
    call check(stat /= AMBI_OK .and. errmsg /= "", "unless it is not there")
    associate (options => ambi_options(), generators => ambi_generators())
      call check(any([(options(k)%key == "rtol", k = 1, size(options))]), "options are listed")
      call check(any([(generators(k)%name == "poisson3d", k = 1, size(generators))]), "generators")
    end associate
    call ambi_range_push("options")
    call ambi_options_check("rtoll=1e-3", AMBI_SCOPE_SOLVER, stat, errmsg)
    call ambi_range_pop()
    call check_failure(AMBI_ERROR_ARGUMENT, "'rtol'")
  end subroutine the_library_describes_itself

end module test_lifetimes
