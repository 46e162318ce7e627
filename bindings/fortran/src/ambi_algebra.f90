! Arithmetic with vectors and matrices, on the device. Scalars may be of any numeric type and kind.
! A term whose factor is 0 is not read, so it spreads no NaN.
module ambi_algebra
  use, intrinsic :: iso_c_binding, only: c_int, c_loc, c_ptr
  use, intrinsic :: iso_fortran_env, only: real32, real64
  use ambi_arrays, only: ambi_array
  use ambi_c, only: AMBI_C128, AMBI_C64, AMBI_DIRICHLET_ROWS_AND_COLUMNS, AMBI_F64, &
      AMBI_MATRIX_NORM_FROBENIUS, AMBI_NORM_2, AMBI_NO_TRANSPOSE, AMBI_OK, AMBI_TRANSPOSE, &
      ambi_array_type, ambi_descriptor_dot, ambi_descriptor_dot_general, ambi_descriptor_norm, &
      ambi_matrix_add_diagonal_general, ambi_matrix_destroy, ambi_matrix_diagonal, &
      ambi_matrix_dirichlet, ambi_matrix_norm, ambi_matrix_scale_general, &
      ambi_matrix_scale_rows_cols, ambi_matrix_sum_general, ambi_matrix_type, ambi_spmm_general, &
      ambi_spmv_op_general, ambi_vector_axpby_general, ambi_vector_dot, ambi_vector_dot_general, &
      ambi_vector_multiply, ambi_vector_norm, ambi_vector_scale_general, &
      c_matrix_product => ambi_matrix_product, &
      c_matrix_product_values => ambi_matrix_product_values, &
      c_matrix_transpose => ambi_matrix_transpose
  use ambi_descriptors, only: ambi_descriptor
  use ambi_entries, only: FROM_ONE
  use ambi_errors, only: conclude, refusal
  use ambi_matrices, only: agree_on, ambi_matrix
  use ambi_numbers, only: NOT_A_NUMBER, cell, encode
  use ambi_objects, only: adopt, optional_handle
  use ambi_text, only: c_text
  implicit none (type, external)
  private
  public :: ambi_axpby, ambi_scale, ambi_multiply, ambi_dot, ambi_dotc, ambi_norm
  public :: ambi_spmv, ambi_spmm, ambi_diagonal, ambi_add_diagonal, ambi_scale_rows_cols
  public :: ambi_dirichlet, ambi_matrix_transpose, ambi_matrix_sum, ambi_matrix_product
  public :: ambi_matrix_product_values

  interface ambi_scale
    module procedure scale_vector, scale_matrix
  end interface ambi_scale

  interface ambi_norm
    module procedure vector_norm, matrix_norm
  end interface ambi_norm

  interface ambi_spmv
    module procedure spmv
  end interface ambi_spmv

  interface ambi_spmm
    module procedure spmm
  end interface ambi_spmm

  interface ambi_matrix_transpose
    module procedure matrix_transpose
  end interface ambi_matrix_transpose

  interface ambi_matrix_sum
    module procedure matrix_sum
  end interface ambi_matrix_sum

  interface ambi_matrix_product
    module procedure matrix_product
  end interface ambi_matrix_product

  interface ambi_matrix_product_values
    module procedure matrix_product_values
  end interface ambi_matrix_product_values

contains

  !> y = alpha x + beta y
  subroutine ambi_axpby(alpha, x, beta, y, stat, errmsg)
    class(*), intent(in) :: alpha, beta
    type(ambi_array), intent(in) :: x, y
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: factors(2)
    integer(c_int) :: status

    status = encode_both(alpha, beta, ambi_array_type(y%handle()), factors)
    if (status == AMBI_OK) then
      status = ambi_vector_axpby_general(c_loc(factors(1)), x%handle(), c_loc(factors(2)), &
          y%handle())
    end if
    call conclude(status, stat, errmsg)
  end subroutine ambi_axpby

  !> x = alpha x
  subroutine scale_vector(alpha, x, stat, errmsg)
    class(*), intent(in) :: alpha
    type(ambi_array), intent(in) :: x
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: factor
    integer(c_int) :: status

    status = encode(alpha, ambi_array_type(x%handle()), factor)
    if (status == AMBI_OK) status = ambi_vector_scale_general(c_loc(factor), x%handle())
    call conclude(status, stat, errmsg)
  end subroutine scale_vector

  !> z(i) = x(i) y(i)
  subroutine ambi_multiply(x, y, z, stat, errmsg)
    type(ambi_array), intent(in) :: x, y, z
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_vector_multiply(x%handle(), y%handle(), z%handle()), stat, errmsg)
  end subroutine ambi_multiply

  !> The dot product of real vectors. With `over` it is collective, and takes in all processes.
  real(real64) function ambi_dot(x, y, over, stat, errmsg) result(dot)
    type(ambi_array), intent(in) :: x, y
    type(ambi_descriptor), intent(in), optional :: over
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    if (any(ambi_array_type(x%handle()) == [AMBI_C64, AMBI_C128])) then
      status = refusal("ambi_dot takes real vectors; complex ones need ambi_dotc")
    else if (present(over)) then
      status = ambi_descriptor_dot(over%handle(), x%handle(), y%handle(), dot)
    else
      status = ambi_vector_dot(x%handle(), y%handle(), dot)
    end if
    if (status /= AMBI_OK) dot = NOT_A_NUMBER
    call conclude(status, stat, errmsg)
  end function ambi_dot

  !> The sum of conjg(x(i)) y(i), for vectors of any of the four types.
  complex(real64) function ambi_dotc(x, y, over, stat, errmsg) result(dot)
    type(ambi_array), intent(in) :: x, y
    type(ambi_descriptor), intent(in), optional :: over
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: found
    integer(c_int) :: status

    if (all(ambi_array_type(x%handle()) /= [AMBI_C64, AMBI_C128])) then
      dot = cmplx(ambi_dot(x, y, over, stat, errmsg), kind=real64)
      return
    end if
    if (present(over)) then
      status = ambi_descriptor_dot_general(over%handle(), x%handle(), y%handle(), c_loc(found))
    else
      status = ambi_vector_dot_general(x%handle(), y%handle(), c_loc(found))
    end if
    dot = found%room
    if (x%type() == AMBI_C64) then
      dot = cmplx(transfer(found%room, (0.0_real32, 0.0_real32)), kind=real64)
    end if
    if (status /= AMBI_OK) dot = transfer([NOT_A_NUMBER, NOT_A_NUMBER], dot)
    call conclude(status, stat, errmsg)
  end function ambi_dotc

  !> `kind` is AMBI_NORM_1, AMBI_NORM_MAX, or the default, AMBI_NORM_2.
  real(real64) function vector_norm(x, kind, over, stat, errmsg) result(norm)
    type(ambi_array), intent(in) :: x
    integer, intent(in), optional :: kind
    type(ambi_descriptor), intent(in), optional :: over
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    if (present(over)) then
      status = ambi_descriptor_norm(over%handle(), x%handle(), either(kind, AMBI_NORM_2), norm)
    else
      status = ambi_vector_norm(x%handle(), either(kind, AMBI_NORM_2), norm)
    end if
    if (status /= AMBI_OK) norm = NOT_A_NUMBER
    call conclude(status, stat, errmsg)
  end function vector_norm

  !> `kind` is AMBI_MATRIX_NORM_MAX, _1, _INFINITY, or the default, _FROBENIUS.
  real(real64) function matrix_norm(a, kind, stat, errmsg) result(norm)
    type(ambi_matrix), intent(in) :: a
    integer, intent(in), optional :: kind
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    integer(c_int) :: status

    status = ambi_matrix_norm(a%handle(), either(kind, AMBI_MATRIX_NORM_FROBENIUS), norm)
    if (status /= AMBI_OK) norm = NOT_A_NUMBER
    call conclude(status, stat, errmsg)
  end function matrix_norm

  !> y = alpha op(A) x + beta y. `operation` is AMBI_TRANSPOSE or AMBI_CONJUGATE_TRANSPOSE.
  recursive subroutine spmv(alpha, a, x, beta, y, operation, stat, errmsg)
    class(*), intent(in) :: alpha, beta
    type(ambi_matrix), intent(in) :: a
    type(ambi_array), intent(in) :: x, y
    integer, intent(in), optional :: operation
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: factors(2)
    integer(c_int) :: status

    status = encode_both(alpha, beta, ambi_matrix_type(a%handle()), factors)
    if (status == AMBI_OK) then
      status = ambi_spmv_op_general(either(operation, AMBI_NO_TRANSPOSE), c_loc(factors(1)), &
          a%handle(), x%handle(), c_loc(factors(2)), y%handle())
    end if
    call conclude(status, stat, errmsg)
  end subroutine spmv

  !> The same for each column of x and y, which have rank 2.
  recursive subroutine spmm(alpha, a, x, beta, y, operation, stat, errmsg)
    class(*), intent(in) :: alpha, beta
    type(ambi_matrix), intent(in) :: a
    type(ambi_array), intent(in) :: x, y
    integer, intent(in), optional :: operation
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: factors(2)
    integer(c_int) :: status

    status = encode_both(alpha, beta, ambi_matrix_type(a%handle()), factors)
    if (status == AMBI_OK) then
      status = ambi_spmm_general(either(operation, AMBI_NO_TRANSPOSE), c_loc(factors(1)), &
          a%handle(), x%handle(), c_loc(factors(2)), y%handle())
    end if
    call conclude(status, stat, errmsg)
  end subroutine spmm

  !> d(i) = A(i, i)
  subroutine ambi_diagonal(a, d, stat, errmsg)
    type(ambi_matrix), intent(in) :: a
    type(ambi_array), intent(in) :: d
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(ambi_matrix_diagonal(a%handle(), d%handle()), stat, errmsg)
  end subroutine ambi_diagonal

  !> A = alpha A
  subroutine scale_matrix(alpha, a, stat, errmsg)
    class(*), intent(in) :: alpha
    type(ambi_matrix), intent(in) :: a
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: factor
    integer(c_int) :: status

    status = encode(alpha, ambi_matrix_type(a%handle()), factor)
    if (status == AMBI_OK) status = ambi_matrix_scale_general(c_loc(factor), a%handle())
    call conclude(status, stat, errmsg)
  end subroutine scale_matrix

  !> A = diag(left) A diag(right)
  subroutine ambi_scale_rows_cols(a, left, right, stat, errmsg)
    type(ambi_matrix), intent(in) :: a
    type(ambi_array), intent(in), optional :: left, right
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: row_factors, column_factors
    integer(c_int) :: status

    status = AMBI_OK
    call optional_handle(left, "'left'", row_factors, status)
    call optional_handle(right, "'right'", column_factors, status)
    call agree_on(a, status)
    if (status == AMBI_OK) then
      status = ambi_matrix_scale_rows_cols(row_factors, a%handle(), column_factors)
    end if
    call conclude(status, stat, errmsg)
  end subroutine ambi_scale_rows_cols

  !> A = A + alpha diag(d), or A + alpha I. The whole diagonal must be stored.
  subroutine ambi_add_diagonal(alpha, a, d, stat, errmsg)
    class(*), intent(in) :: alpha
    type(ambi_matrix), intent(in) :: a
    type(ambi_array), intent(in), optional :: d
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: factor
    type(c_ptr) :: diagonal
    integer(c_int) :: status

    status = encode(alpha, ambi_matrix_type(a%handle()), factor)
    call optional_handle(d, "'d'", diagonal, status)
    call agree_on(a, status)
    if (status == AMBI_OK) then
      status = ambi_matrix_add_diagonal_general(c_loc(factor), diagonal, a%handle())
    end if
    call conclude(status, stat, errmsg)
  end subroutine ambi_add_diagonal

  !> Makes A x = b give x(indices(k)) = g(k), or 0 with no g. Those rows become zero but for
  !> `diagonal`, 1 by default; so do their columns, unless `kind` is AMBI_DIRICHLET_ROWS.
  subroutine ambi_dirichlet(a, indices, g, b, diagonal, kind, stat, errmsg)
    type(ambi_matrix), intent(in) :: a
    type(ambi_array), intent(in) :: indices
    type(ambi_array), intent(in), optional :: g, b
    class(*), intent(in), optional :: diagonal
    integer, intent(in), optional :: kind
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell) :: pivot
    type(c_ptr) :: values, right_side
    integer(c_int) :: status

    status = AMBI_OK
    pivot%room = 1
    if (present(diagonal)) status = encode(diagonal, AMBI_F64, pivot)
    call optional_handle(g, "'g'", values, status)
    call optional_handle(b, "'b'", right_side, status)
    if (status == AMBI_OK) then
      status = ambi_matrix_dirichlet(either(kind, AMBI_DIRICHLET_ROWS_AND_COLUMNS), &
          indices%handle(), values, real(pivot%room), c_text(FROM_ONE), a%handle(), right_side)
    end if
    call conclude(status, stat, errmsg)
  end subroutine ambi_dirichlet

  !> Creates T = A^T, or A^H if `operation` is AMBI_CONJUGATE_TRANSPOSE.
  subroutine matrix_transpose(a, t, operation, options, stat, errmsg)
    type(ambi_matrix), intent(in) :: a
    type(ambi_matrix), intent(inout) :: t
    integer, intent(in), optional :: operation
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = c_matrix_transpose(either(operation, AMBI_TRANSPOSE), a%handle(), &
        c_text(options), made)
    call adopt(t, made, ambi_matrix_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine matrix_transpose

  !> Creates C = alpha A + beta B.
  subroutine matrix_sum(alpha, a, beta, b, c, options, stat, errmsg)
    class(*), intent(in) :: alpha, beta
    type(ambi_matrix), intent(in) :: a, b
    type(ambi_matrix), intent(inout) :: c
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(cell), target :: factors(2)
    type(c_ptr) :: made
    integer(c_int) :: status

    status = encode_both(alpha, beta, ambi_matrix_type(a%handle()), factors)
    if (status == AMBI_OK) then
      status = ambi_matrix_sum_general(c_loc(factors(1)), a%handle(), c_loc(factors(2)), &
          b%handle(), c_text(options), made)
    end if
    call adopt(c, made, ambi_matrix_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine matrix_sum

  !> Creates C = A B.
  subroutine matrix_product(a, b, c, options, stat, errmsg)
    type(ambi_matrix), intent(in) :: a, b
    type(ambi_matrix), intent(inout) :: c
    character(len=*), intent(in), optional :: options
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg
    type(c_ptr) :: made
    integer(c_int) :: status

    status = c_matrix_product(a%handle(), b%handle(), c_text(options), made)
    call adopt(c, made, ambi_matrix_destroy, status)
    call conclude(status, stat, errmsg)
  end subroutine matrix_product

  !> C = A B again, on the pattern that C has, after the values have changed.
  subroutine matrix_product_values(a, b, c, stat, errmsg)
    type(ambi_matrix), intent(in) :: a, b, c
    integer, intent(out), optional :: stat
    character(len=*), intent(out), optional :: errmsg

    call conclude(c_matrix_product_values(a%handle(), b%handle(), c%handle()), stat, errmsg)
  end subroutine matrix_product_values

  integer(c_int) function encode_both(alpha, beta, type, factors) result(status)
    class(*), intent(in) :: alpha, beta
    integer(c_int), intent(in) :: type
    type(cell), intent(out) :: factors(2)

    status = encode(alpha, type, factors(1))
    if (status == AMBI_OK) status = encode(beta, type, factors(2))
  end function encode_both

  pure integer(c_int) function either(given, otherwise)
    integer, intent(in), optional :: given
    integer(c_int), intent(in) :: otherwise

    either = otherwise
    if (present(given)) either = given
  end function either

end module ambi_algebra
