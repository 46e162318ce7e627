! The kernels that every language has; test_languages.c says what each must do.
module kernels
  use, intrinsic :: iso_c_binding, only: c_f_pointer
  use, intrinsic :: iso_fortran_env, only: int8, int64, real64
  use ambi_threads
  use helpers, only: smoothed
  implicit none (type, external)
  public

  type :: line
    real :: slope
    real(real64) :: offset
    integer :: times
  end type line

  integer :: visits = 0
  real :: gain = 2

contains

  subroutine add(a, b, c)
    real, intent(in) :: a(:), b(:)
    real, intent(out) :: c(:)
    integer :: i

    call ambi_mark_kernel()
    i = ambi_global_index(1)
    if (i <= size(c)) c(i) = a(i) + b(i)
  end subroutine add

  subroutine add_matrices(a, b, c)
    real(real64), intent(in) :: a(:, :), b(:, :)
    real(real64), intent(inout) :: c(:, :)
    integer :: i, j

    call ambi_mark_kernel()
    i = ambi_global_index(1)
    j = ambi_global_index(2)
    if (i <= size(c, 1) .and. j <= size(c, 2)) c(i, j) = a(i, j) + b(i, j)
  end subroutine add_matrices

  subroutine reduce(values, sums)
    real, intent(in) :: values(:)
    real, intent(inout) :: sums(:)
    real :: tile(256)
    integer :: own, half

    call ambi_mark_kernel()
    call ambi_share(tile)
    own = ambi_thread_index(1)
    tile(own) = 0
    if (ambi_global_index(1) <= size(values)) tile(own) = values(ambi_global_index(1))
    half = ambi_block_size(1) / 2
    do while (half > 0)
      call ambi_barrier()
      if (own <= half) tile(own) = tile(own) + tile(own + half)
      half = half / 2
    end do
    if (own == 1) sums(ambi_block_index(1)) = tile(1)
  end subroutine reduce

  subroutine histogram(keys, bins)
    integer, intent(in) :: keys(:)
    integer, intent(inout) :: bins(0:)
    integer :: old

    call ambi_mark_kernel()
    if (ambi_global_index(1) > size(keys)) return
    old = ambi_atomic(AMBI_ATOMIC_ADD, bins(keys(ambi_global_index(1))), 1)
  end subroutine histogram

  subroutine stencil(u, v)
    real, intent(in) :: u(:)
    real, intent(inout) :: v(:)
    integer :: i

    call ambi_mark_kernel()
    i = ambi_global_index(1)
    if (i > 1 .and. i < size(u)) v(i) = smoothed(u(i - 1), u(i), u(i + 1))
  end subroutine stencil

  integer function place()
    integer :: dim

    call ambi_device_only()
    place = 0
    do dim = 3, 1, -1
      place = place * ambi_grid_size(dim) * ambi_block_size(dim) + ambi_global_index(dim) - 1
    end do
  end function place

  subroutine count_threads(ranks)
    integer, intent(inout) :: ranks(0:)

    call ambi_mark_kernel()
    ranks(place()) = place()
    !$omp atomic
    visits = visits + 1
  end subroutine count_threads

  subroutine apply(how, n, x)
    type(line), intent(in) :: how
    integer(int64), value :: n
    real(real64), intent(inout) :: x(n)
    integer :: i

    call ambi_mark_kernel()
    i = ambi_global_index(1)
    if (i <= n) x(i) = gain * how%times * (how%slope * x(i) + how%offset)
  end subroutine apply

  subroutine warp_sums(values, total)
    real(real64), intent(in) :: values(:)
    real(real64), intent(inout) :: total(:)
    real(real64) :: own
    integer :: step

    call ambi_mark_kernel()
    own = values(ambi_global_index(1))
    do step = 4, 0, -1
      own = own + ambi_shuffle(AMBI_SHUFFLE_DOWN, own, 2**step)
    end do
    if (mod(ambi_thread_index(1), AMBI_WARP_SIZE) == 1) then
      own = ambi_atomic(AMBI_ATOMIC_ADD, total(1), own)
    end if
  end subroutine warp_sums

  subroutine reverse_blocks(values)
    integer, intent(inout) :: values(:)
    integer, pointer :: tile(:)

    call ambi_mark_kernel()
    call c_f_pointer(ambi_dynamic_shared(), tile, [ambi_block_size(1)])
    tile(ambi_thread_index(1)) = values(ambi_global_index(1))
    call ambi_barrier()
    values(ambi_global_index(1)) = tile(size(tile) + 1 - ambi_thread_index(1))
  end subroutine reverse_blocks

  subroutine elementary(x, results)
    real(real64), intent(in) :: x
    real(real64), intent(out) :: results(:)

    call ambi_mark_kernel()
    results = [sin(x), cos(x), tan(x), exp(x), log(x), sqrt(x), atan2(x, 2 + x), tanh(x), x**x]
  end subroutine elementary

  subroutine pick(index, values, picked)
    integer, value :: index
    real, intent(in) :: values(:)
    real, intent(inout) :: picked(:)

    call ambi_mark_kernel()
    if (ambi_global_index(1) == 38) picked(1) = values(index) ! this may fail
    call ambi_barrier()
    if (ambi_global_index(1) == 1) picked(2) = picked(2) + 1
  end subroutine pick

  recursive integer function fibonacci(n) result(number)
    integer, intent(in) :: n

    number = n
    if (n > 1) number = fibonacci(n - 1) + fibonacci(n - 2)
  end function fibonacci

  ! Much of what a compiler has instructions for. The host's own results are the right ones.
  subroutine arithmetic(p, x, wholes, reals)
    integer, intent(in) :: p(:)
    real(real64), intent(in) :: x(:)
    integer(int64), intent(inout) :: wholes(:, :)
    real(real64), intent(inout) :: reals(:, :)
    integer, parameter :: primes(4) = [2, 3, -5, 7]
    integer :: i, a, b
    real(real64) :: y, m(2, 2), n(2, 2)
    complex(real64) :: z, w(10)

    call ambi_mark_kernel()
    i = ambi_global_index(1)
    a = p(i)
    b = ior(p(size(p) + 1 - i) / 1024, 1)
    y = x(i)
    wholes(:, i) = [integer(int64) :: a / b, mod(a, b), modulo(a, b), a / 7, int(a, int64) * b, &
        ishft(a, mod(b, 32)), shifta(a, 3), ishftc(a, 5), ibits(a, 4, 9), popcnt(a), leadz(b), &
        trailz(b), ieor(not(a), b), sign(b, a), min(a, b), int(ibits(a, 0, 7), int8) - 100_int8, &
        nint(y), floor(y), ceiling(y), int(y), primes(modulo(a, 4) + 1)**modulo(b, 9), &
        count(p(:i) > a), merge(1, 0, y > 0 .neqv. a < b), int(a, int64)**2 / 1000003, &
        b + i + modulo(a, 7), poppar(a * 77_int64), fibonacci(modulo(a, 9))]
    z = cmplx(y, 2, real64)
    w(:5) = [sqrt(z), log(z), exp(z / 9), z**(modulo(b, 7) - 3), z**(z / 50)]
    w(6:) = [sin(z), cos(z), tan(z), tanh(z), sinh(z / 9)]
    m(:, 1) = [y, 1.0_real64]
    m(:, 2) = [2.0_real64, -y]
    n = matmul(m, transpose(m))
    reals(:, i) = [real(real64) :: y / b, real(y) * 3, sign(2.0_real64, y), mod(y, 3.0_real64), &
        aint(y), anint(y), max(y, 1.0_real64), y**modulo(b, 5), abs(z), aimag(z * z / (z + 1)), &
        sum(x(:i)), dot_product(x(:i), x(:i)), maxval(x), n(1, 2), erf(y / 100), real(a), &
        real(w), aimag(w), bessel_jn(2, y), bessel_yn(2, abs(y) + 1)]
  end subroutine arithmetic
end module kernels
