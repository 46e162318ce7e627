! Modules: the user's own kernels, loaded on any device.
module ambi_modules
  use, intrinsic :: iso_c_binding, only: c_int, c_loc, c_ptr
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use ambi_c, only: AMBI_C128, AMBI_C64, AMBI_F32, AMBI_F64, AMBI_I16, AMBI_I32, AMBI_I64, &
      AMBI_I8, AMBI_OK, ambi_image, ambi_module_destroy, ambi_module_from_image, &
      ambi_module_from_source, ambi_module_kernel, ambi_module_load, ambi_module_read, &
      ambi_module_variable_bytes, ambi_module_write, ambi_type_size, c_compile => ambi_compile
  use ambi_contexts, only: ambi_context
  use ambi_errors, only: conclude, refusal
  use ambi_kernels, only: ambi_kernel
  use ambi_objects, only: adopt, ambi_object, belong_to
  use ambi_text, only: c_text, decimal
  implicit none (type, external)
  private
  public :: ambi_module, ambi_image, ambi_compile

  type, extends(ambi_object) :: ambi_module
  contains
    procedure :: load
    procedure :: from_source
    procedure :: from_image
    procedure :: kernel => find_kernel
#define TEMPLATE "module_bindings.def"
#include "generic/each_element.def"
#undef TEMPLATE
  end type ambi_module

  interface ambi_compile
    module procedure compile_file
  end interface ambi_compile

contains

  !> The file is source, or compiled. Options such as "include=lib define=N=16" apply to source.
  subroutine load(self, context, path, options, stat, errmsg)
    class(ambi_module), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    character(len=*), intent(in) :: path
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = ambi_module_load(context%handle(), c_text(path), c_text(options), made)
    call adopt(self, made, ambi_module_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine load

  !> `text` is CUDA C or PTX, with new_line("a") between its lines, unless `name` has another
  !> language's suffix, as "step.f90" has.
  subroutine from_source(self, context, text, options, name, stat, errmsg)
    class(ambi_module), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    character(len=*), intent(in) :: text
    character(len=*), intent(in), optional :: options, name
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    if (present(name)) then
      status = ambi_module_from_source(context%handle(), c_text(name), c_text(text), &
          c_text(options), made)
    else
      status = ambi_module_from_source(context%handle(), text=c_text(text), &
          options=c_text(options), module=made)
    end if
    call adopt(self, made, ambi_module_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine from_source

  !> `image` is a module variable that is bound to the NAME given to CMake's ambi_add_kernels.
  subroutine from_image(self, context, image, stat, errmsg)
    class(ambi_module), intent(inout) :: self
    type(ambi_context), intent(in) :: context
    type(ambi_image), intent(in) :: image
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    if (image%bytes == 0) then
      status = refusal("the image is empty; is it bound to the NAME that ambi_add_kernels got?")
    else
      status = ambi_module_from_image(context%handle(), image, made)
    end if
    call adopt(self, made, ambi_module_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine from_image

  !> `name` is as C++ spells it: "add", "physics::step" or "scale<float, 4>".
  function find_kernel(self, name, stat, errmsg) result(kernel)
    class(ambi_module), intent(in) :: self
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(ambi_kernel) :: kernel
    type(c_ptr) :: found
    integer(c_int) :: status

    status = ambi_module_kernel(self%handle(), c_text(name), found)
    if (status == AMBI_OK) call belong_to(kernel, self, found)
    call conclude(status, stat, errmsg)
  end function find_kernel

  !> Compiles a source file ahead of time, so that loading `output` needs no compiler.
  subroutine compile_file(path, output, options, stat, errmsg)
    character(len=*), intent(in) :: path, output
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(c_compile(c_text(path), c_text(options), c_text(output)), stat, errmsg)
  end subroutine compile_file

  integer(c_int) function check_variable(self, name, bytes) result(status)
    class(ambi_module), intent(in) :: self
    character(len=*), intent(in) :: name
    integer(int64), intent(in) :: bytes
    integer(int64) :: held

    status = ambi_module_variable_bytes(self%handle(), c_text(name), held)
    if (status /= AMBI_OK) return
    if (held /= bytes) then
      status = refusal("the variable '" // trim(name) // "' has " // decimal(held) // &
          " bytes, but the Fortran values have " // decimal(bytes))
    end if
  end function check_variable

#define TEMPLATE "module.inc"
#include "generic/each_element.def"

end module ambi_modules
