! For kernels that are written in Fortran. On the host, a kernel is an ordinary subroutine that runs
! as one thread. Indexes count from 1, and `dim` is 1, 2 or 3.
module ambi_threads
  use, intrinsic :: iso_c_binding, only: c_double, c_float, c_int, c_int32_t, c_int64_t, c_ptr
  implicit none (type, external)
  private
  public :: ambi_mark_kernel, ambi_device_only, ambi_share, ambi_dynamic_shared, ambi_run_as
  public :: ambi_thread_index, ambi_block_index, ambi_block_size, ambi_grid_size, ambi_global_index
  public :: ambi_barrier, ambi_fence, ambi_atomic, ambi_compare_exchange, ambi_shuffle

  integer, parameter, public :: AMBI_WARP_SIZE = 32
  integer(c_int), parameter, public :: AMBI_ATOMIC_ADD = 0, AMBI_ATOMIC_MIN = 1, &
      AMBI_ATOMIC_MAX = 2, AMBI_ATOMIC_EXCHANGE = 3

  !> Whose value a shuffle returns: that lane's, from 0; that of so many lanes below or above; or
  !> that of the lane whose number differs in those bits.
  integer(c_int), parameter, public :: AMBI_SHUFFLE_INDEX = 0, AMBI_SHUFFLE_UP = 1, &
      AMBI_SHUFFLE_DOWN = 2, AMBI_SHUFFLE_XOR = 3

  integer(c_int), parameter :: OF_THREAD = 0, OF_BLOCK = 1, OF_THREADS = 2, OF_BLOCKS = 3

  interface
    !> As the first statement of a subroutine, this makes it a kernel.
    subroutine ambi_mark_kernel() bind(c, name="ambi_mark_kernel")
      implicit none (type, external)
    end subroutine ambi_mark_kernel

    !> As the first statement of a procedure, this keeps it from the host: a program that could
    !> call it does not link.
    subroutine ambi_device_only() bind(c, name="ambi_device_only_code_is_called_from_the_host")
      implicit none (type, external)
    end subroutine ambi_device_only

    !> Gives a block's threads one copy of a local variable between them. Its size is constant.
    subroutine ambi_share(variable) bind(c, name="ambi_mark_shared")
      implicit none (type, external)
      !GCC$ ATTRIBUTES NO_ARG_CHECK :: variable
      ! allow(assumed-size)
      type(*), intent(inout) :: variable(*)
    end subroutine ambi_share

    !> The launch's shared_bytes, for c_f_pointer.
    type(c_ptr) function ambi_dynamic_shared() bind(c, name="ambi_thread_dynamic_shared")
      import
      implicit none (type, external)
    end function ambi_dynamic_shared

    !> Waits for all threads of the block.
    subroutine ambi_barrier() bind(c, name="ambi_thread_barrier")
      implicit none (type, external)
    end subroutine ambi_barrier

    !> Other threads see this one's earlier writes before its later ones.
    subroutine ambi_fence() bind(c, name="ambi_thread_fence")
      implicit none (type, external)
    end subroutine ambi_fence

    pure integer(c_int32_t) function get(which, axis) bind(c, name="ambi_thread_get")
      import
      implicit none (type, external)
      integer(c_int), value :: which, axis
    end function get

    subroutine set(which, axis, value) bind(c, name="ambi_thread_set")
      import
      implicit none (type, external)
      integer(c_int), value :: which, axis
      integer(c_int32_t), value :: value
    end subroutine set
  end interface

  !> Returns what the variable held before.
  interface ambi_atomic
    integer(c_int32_t) function atomic_i32(how, variable, value) bind(c, name="ambi_atomic_i32")
      import
      implicit none (type, external)
      integer(c_int), value :: how
      integer(c_int32_t), intent(inout) :: variable
      integer(c_int32_t), value :: value
    end function atomic_i32

    integer(c_int64_t) function atomic_i64(how, variable, value) bind(c, name="ambi_atomic_i64")
      import
      implicit none (type, external)
      integer(c_int), value :: how
      integer(c_int64_t), intent(inout) :: variable
      integer(c_int64_t), value :: value
    end function atomic_i64

    real(c_float) function atomic_f32(how, variable, value) bind(c, name="ambi_atomic_f32")
      import
      implicit none (type, external)
      integer(c_int), value :: how
      real(c_float), intent(inout) :: variable
      real(c_float), value :: value
    end function atomic_f32

    real(c_double) function atomic_f64(how, variable, value) bind(c, name="ambi_atomic_f64")
      import
      implicit none (type, external)
      integer(c_int), value :: how
      real(c_double), intent(inout) :: variable
      real(c_double), value :: value
    end function atomic_f64
  end interface ambi_atomic

  !> Likewise.
  interface ambi_compare_exchange
    integer(c_int32_t) function swap_i32(variable, expected, value) &
        bind(c, name="ambi_compare_exchange_i32")
      import
      implicit none (type, external)
      integer(c_int32_t), intent(inout) :: variable
      integer(c_int32_t), value :: expected, value
    end function swap_i32

    integer(c_int64_t) function swap_i64(variable, expected, value) &
        bind(c, name="ambi_compare_exchange_i64")
      import
      implicit none (type, external)
      integer(c_int64_t), intent(inout) :: variable
      integer(c_int64_t), value :: expected, value
    end function swap_i64
  end interface ambi_compare_exchange

  !> All of the warp's living threads must call it.
  interface ambi_shuffle
    integer(c_int32_t) function shuffle_i32(source, value, lane) bind(c, name="ambi_shuffle_i32")
      import
      implicit none (type, external)
      integer(c_int), value :: source, lane
      integer(c_int32_t), value :: value
    end function shuffle_i32

    integer(c_int64_t) function shuffle_i64(source, value, lane) bind(c, name="ambi_shuffle_i64")
      import
      implicit none (type, external)
      integer(c_int), value :: source, lane
      integer(c_int64_t), value :: value
    end function shuffle_i64

    real(c_float) function shuffle_f32(source, value, lane) bind(c, name="ambi_shuffle_f32")
      import
      implicit none (type, external)
      integer(c_int), value :: source, lane
      real(c_float), value :: value
    end function shuffle_f32

    real(c_double) function shuffle_f64(source, value, lane) bind(c, name="ambi_shuffle_f64")
      import
      implicit none (type, external)
      integer(c_int), value :: source, lane
      real(c_double), value :: value
    end function shuffle_f64
  end interface ambi_shuffle

contains

  pure integer function ambi_thread_index(dim)
    integer, intent(in) :: dim

    ambi_thread_index = get(OF_THREAD, dim - 1) + 1
  end function ambi_thread_index

  pure integer function ambi_block_index(dim)
    integer, intent(in) :: dim

    ambi_block_index = get(OF_BLOCK, dim - 1) + 1
  end function ambi_block_index

  pure integer function ambi_block_size(dim)
    integer, intent(in) :: dim

    ambi_block_size = get(OF_THREADS, dim - 1)
  end function ambi_block_size

  pure integer function ambi_grid_size(dim)
    integer, intent(in) :: dim

    ambi_grid_size = get(OF_BLOCKS, dim - 1)
  end function ambi_grid_size

  !> The thread's index in the whole grid, which has under 2**31 threads along `dim`.
  pure integer function ambi_global_index(dim)
    integer, intent(in) :: dim

    ambi_global_index = (ambi_block_index(dim) - 1) * ambi_block_size(dim) + ambi_thread_index(dim)
  end function ambi_global_index

  !> On the host: which thread this one's later calls of kernels are. At first it is the only one.
  subroutine ambi_run_as(thread_index, block_index, block_size, grid_size)
    integer, intent(in) :: thread_index(3), block_index(3), block_size(3), grid_size(3)
    integer :: dim

    do dim = 1, 3
      call set(OF_THREAD, dim - 1, thread_index(dim) - 1)
      call set(OF_BLOCK, dim - 1, block_index(dim) - 1)
      call set(OF_THREADS, dim - 1, block_size(dim))
      call set(OF_BLOCKS, dim - 1, grid_size(dim))
    end do
  end subroutine ambi_run_as
end module ambi_threads
