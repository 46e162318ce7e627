program main
  use iso_c_binding
  implicit none

  interface
    integer(c_int) function cudaMalloc(pointer, bytes) bind(c, name="cudaMalloc")
      import
      type(c_ptr) :: pointer
      integer(c_size_t), value :: bytes
    end function

    integer(c_int) function cudaMemcpy(to, from, bytes, kind) bind(c, name="cudaMemcpy")
      import
      type(c_ptr), value :: to, from
      integer(c_size_t), value :: bytes
      integer(c_int), value :: kind
    end function

    subroutine launch_scale(values, factor, count) bind(c)
      import
      type(c_ptr), value :: values
      real(c_float), value :: factor
      integer(c_int), value :: count
    end subroutine
  end interface

  integer(c_int), parameter :: to_device = 1, to_host = 2
  real(c_float), target :: values(4) = [1, 2, 3, 4]
  type(c_ptr) :: device

  if (cudaMalloc(device, c_sizeof(values)) /= 0) error stop
  if (cudaMemcpy(device, c_loc(values), c_sizeof(values), to_device) /= 0) error stop
  call launch_scale(device, 2.5, 4)
  if (cudaMemcpy(c_loc(values), device, c_sizeof(values), to_host) /= 0) error stop
  print '(i0)', nint(sum(values))
end program
