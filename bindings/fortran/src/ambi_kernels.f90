! Launching a kernel with plain Fortran arguments, which the library checks against its signature.
module ambi_kernels
  use, intrinsic :: iso_c_binding, only: c_bool, c_f_pointer, c_int, c_intptr_t, c_loc, &
      c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int64, real32, real64
  use ambi_arrays, only: ambi_array
  use ambi_c, only: AMBI_OK, ambi_argument, ambi_argument_array, ambi_argument_integer, &
      ambi_argument_pointer, ambi_argument_real, ambi_argument_struct, ambi_cover_3d, ambi_dim3, &
      ambi_grid_3d, ambi_kernel_allow_shared, ambi_kernel_name, ambi_launch, &
      c_geometry => ambi_geometry
  use ambi_errors, only: conclude, refusal
  use ambi_numbers, only: is_whole, whole, wholes
  use ambi_objects, only: ambi_object, needed
  use ambi_streams, only: ambi_stream, find_stream
  use ambi_text, only: decimal, from_c
  implicit none (type, external)
  private
  public :: ambi_kernel, ambi_geometry, ambi_cover, ambi_grid

  !> The blocks of a launch, and the threads of each.
  type :: ambi_geometry
    private
    type(c_geometry) :: given = c_geometry(ambi_dim3(0, 0, 0), ambi_dim3(0, 0, 0), 0, c_null_ptr)
  end type ambi_geometry

  !> It belongs to its module, and needs no `destroy`.
  type, extends(ambi_object) :: ambi_kernel
  contains
    procedure :: launch
    procedure :: name => kernel_name
    procedure :: allow_shared
  end type ambi_kernel

  integer, parameter :: MOST_ARGUMENTS = 32

  interface ambi_cover
    module procedure covering_grid
  end interface ambi_cover

  interface ambi_grid
    module procedure exact_grid
  end interface ambi_grid

contains

  !> The fewest blocks that give each of `count` items a thread. Each is a number, or up to three.
  type(ambi_geometry) function covering_grid(count, threads) result(geometry)
    class(*), intent(in) :: count(..), threads(..)

    geometry%given = ambi_cover_3d(dimensions(count), dimensions(threads))
  end function covering_grid

  !> So many blocks of so many threads.
  type(ambi_geometry) function exact_grid(blocks, threads) result(geometry)
    class(*), intent(in) :: blocks(..), threads(..)

    geometry%given = ambi_grid_3d(dimensions(blocks), dimensions(threads))
  end function exact_grid

  type(ambi_dim3) function dimensions(numbers)
    class(*), intent(in) :: numbers(..)
    integer(int64) :: sides(3)

    if (size(numbers) < 1 .or. size(numbers) > 3) then
      error stop "ambi: a grid or a block has from one to three dimensions"
    end if
    sides = 1
    sides(:size(numbers)) = wholes(numbers)
    dimensions = ambi_dim3(sides(1), sides(2), sides(3))
  end function dimensions

  !> Queues the kernel. An argument is a number, a logical, an ambi_array, a c_ptr to device memory,
  !> or a bind(c) type for a struct.
  subroutine launch(self, geometry, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, &
      a15, a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, &
      shared_bytes, stream, stat, errmsg)
    class(ambi_kernel), intent(in) :: self
    type(ambi_geometry), intent(in) :: geometry
    class(*), intent(in), optional, target :: a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, &
        a13, a14, a15, a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, &
        a31, a32
    class(*), intent(in), optional :: shared_bytes
    type(ambi_stream), intent(in), optional :: stream
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(ambi_argument) :: list(MOST_ARGUMENTS)
    type(c_geometry) :: given
    integer(c_int) :: count, status

    given = geometry%given
    if (present(shared_bytes)) given%shared_bytes = whole(shared_bytes)
    call find_stream(stream, given%stream, status)
    count = 0
    call append(list, count, status, a1, a2, a3, a4, a5, a6, a7, a8)
    call append(list, count, status, a9, a10, a11, a12, a13, a14, a15, a16)
    call append(list, count, status, a17, a18, a19, a20, a21, a22, a23, a24)
    call append(list, count, status, a25, a26, a27, a28, a29, a30, a31, a32)
    if (status == AMBI_OK) status = ambi_launch(self%handle(), given, count, list)
    call conclude(status, stat, errmsg)
  end subroutine launch

  subroutine append(list, count, status, a1, a2, a3, a4, a5, a6, a7, a8)
    type(ambi_argument), intent(inout) :: list(MOST_ARGUMENTS)
    integer(c_int), intent(inout) :: count, status
    class(*), intent(in), optional, target :: a1, a2, a3, a4, a5, a6, a7, a8

    if (present(a1)) call append_one(list, count, status, a1)
    if (present(a2)) call append_one(list, count, status, a2)
    if (present(a3)) call append_one(list, count, status, a3)
    if (present(a4)) call append_one(list, count, status, a4)
    if (present(a5)) call append_one(list, count, status, a5)
    if (present(a6)) call append_one(list, count, status, a6)
    if (present(a7)) call append_one(list, count, status, a7)
    if (present(a8)) call append_one(list, count, status, a8)
  end subroutine append

  subroutine append_one(list, count, status, value)
    type(ambi_argument), intent(inout) :: list(MOST_ARGUMENTS)
    integer(c_int), intent(inout) :: count, status
    class(*), intent(in), target :: value

    count = count + 1
    select type (value)
    class is (ambi_array)
      list(count) = ambi_argument_array(value%handle())
    type is (real(real64))
      list(count) = ambi_argument_real(value)
    type is (real(real32))
      list(count) = ambi_argument_real(real(value, real64))
    type is (logical)
      list(count) = ambi_argument_integer(merge(1_int64, 0_int64, value))
    type is (logical(c_bool))
      list(count) = ambi_argument_integer(merge(1_int64, 0_int64, value))
    type is (character(len=*))
      status = refusal("argument " // decimal(whole(count)) // " is text, which no kernel takes")
    class is (ambi_object)
      status = refusal("argument " // decimal(whole(count)) // " is an object other than an " // &
          "array; give a stream as stream=")
    class default
      list(count) = other_argument(value)
    end select
  end subroutine append_one

  !> SELECT TYPE cannot name c_ptr or a bind(c) type. A complex number is a struct to a kernel.
  type(ambi_argument) function other_argument(value) result(argument)
    class(*), intent(in), target :: value
    integer(c_intptr_t), pointer :: address

    if (is_whole(value)) then
      argument = ambi_argument_integer(whole(value))
    else if (is_like(value, c_null_ptr)) then
      call c_f_pointer(address_of(value), address)
      argument = ambi_argument_pointer(transfer(address, c_null_ptr))
    else
      argument = ambi_argument_struct(address_of(value), storage_size(value, int64) / 8)
    end if
  end function other_argument

  logical function is_like(value, model)
    class(*), intent(in) :: value, model

    is_like = same_type_as(value, model)
  end function is_like

  type(c_ptr) function address_of(value)
    type(*), intent(in), target :: value

    address_of = c_loc(value)
  end function address_of

  function kernel_name(self) result(name)
    class(ambi_kernel), intent(in) :: self
    character(len=:), allocatable :: name

    name = from_c(ambi_kernel_name(needed(self, "the kernel")))
  end function kernel_name

  !> Allows launches with up to `bytes` of dynamic shared memory, past CUDA's usual 48 KiB.
  subroutine allow_shared(self, bytes, stat, errmsg)
    class(ambi_kernel), intent(in) :: self
    class(*), intent(in) :: bytes
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_kernel_allow_shared(self%handle(), whole(bytes)), stat, errmsg)
  end subroutine allow_shared

end module ambi_kernels
