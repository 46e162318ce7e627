module test_matrices
  use, intrinsic :: iso_fortran_env, only: int64, real32, real64
  use ambi
  use checks, only: build_chain, check, check_close, check_failure, context, errmsg, stat
  implicit none (type, external)
  private
  public :: run_matrices

  integer, parameter :: WIDE(2, 3) = reshape([1, 0, 0, 3, 2, 4], [2, 3])

contains

  subroutine run_matrices()
    call all_ways_in_count_from_one()
    call short_arrays_are_refused()
    call elements_are_in_fortrans_order()
    call algebra_agrees_with_matmul()
    call changes_keep_the_pattern()
    call products_take_columns()
    call files_go_round()
  end subroutine run_matrices

  !> It goes through `to_csr`, and destroys the matrix.
  subroutine check_matrix(a, expected, claim)
    type(ambi_matrix), intent(inout) :: a
    integer, intent(in) :: expected(:, :)
    character(len=*), intent(in) :: claim

    call check_entries(a, expected, claim)
    call a%destroy()
  end subroutine check_matrix

  subroutine check_entries(a, expected, claim)
    type(ambi_matrix), intent(in) :: a
    integer, intent(in) :: expected(:, :)
    character(len=*), intent(in) :: claim
    integer, allocatable :: offsets(:), columns(:)
    real(real64), allocatable :: values(:)
    integer :: dense(a%rows(), a%cols()), i

    call a%to_csr(offsets, columns, values)
    dense = 0
    do i = 1, a%rows()
      dense(i, columns(offsets(i):offsets(i + 1) - 1)) = nint(values(offsets(i):offsets(i + 1) - 1))
    end do
    call check(all(dense == expected), claim)
  end subroutine check_entries

  subroutine build_wide(a)
    type(ambi_matrix), intent(inout) :: a

    call a%from_csr(context, 2, 3, [1, 3, 5], [1, 3, 2, 3], real([1, 2, 3, 4], real64))
  end subroutine build_wide

  subroutine all_ways_in_count_from_one()
    type(ambi_matrix) :: a, b
    integer :: triplets(2, 4)

    call build_wide(a)
    call check(a%nnz() == 4 .and. a%total_nnz() == 4 .and. a%type() == AMBI_F64, "inquiries")
    call b%convert(a, "format=ell")
    call check(b%format() == "ell" .and. b%block_size() == 1, "options reach the library")
    call check(b%bytes() >= 32 .and. b%product_bytes() >= 32 .and. .not. b%has_dictionary(), "size")
    call check_matrix(a, WIDE, "CSR")
    call check_matrix(b, WIDE, "a copy")
    call a%from_csc(context, 2_int64, 3, [1, 2, 3, 5], [1, 2, 1, 2], real([1, 3, 2, 4], real64))
    call check_matrix(a, WIDE, "CSC")
    triplets = reshape([2, 3, 1, 1, 1, 3, 2, 2], [2, 4])
    call a%from_triplets(context, 2, 3, triplets(1, :), triplets(2, :), real([4, 1, 2, 3], real64))
    call check_matrix(a, WIDE, "triplets, from strided sections")
    call a%from_csr(context, 2, 3, [0, 2, 4], [0, 2, 1, 2, 9], real([1, 2, 3, 4], real64), "base=0")
    call check_matrix(a, WIDE, "CSR from 0 on request, with room to spare")
  end subroutine all_ways_in_count_from_one

  subroutine short_arrays_are_refused()
    type(ambi_matrix) :: a
    real(real64), parameter :: THREE(3) = 1
    integer, allocatable :: offsets(:), columns(:)
    real(real32), allocatable :: singles(:)

    call a%from_csr(context, 3, 3, [1, 2, 3], [1, 2, 3], THREE, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "3 offsets for 3 rows")
    call a%from_csr(context, 2, 3, [1, 3, 5], [1, 3, 2, 3], THREE, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "span 4 entries, but there are 4 indices and 3 values")
    call a%from_csc(context, 3, 1, [1000, 1002], [1, 2, 3], THREE, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "1000")
    call a%from_triplets(context, 3, 3, [1, 2, 3], [1, 2], THREE, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "column indices of shape [2]")
    call a%from_triplets(context, 3, 3, [0, 1, 2], [1, 2, 3], THREE, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "from 1")
    call build_wide(a)
    call a%to_csr(offsets, columns, singles, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "holds f64, but the Fortran values are f32")
    call a%destroy()
  end subroutine short_arrays_are_refused

  subroutine elements_are_in_fortrans_order()
    type(ambi_builder) :: builder, borrowed
    type(ambi_matrix) :: a
    real(real64) :: element(2, 3)

    element = WIDE
    call builder%create(context, AMBI_F64, 2, 3, "below_base=skip")
    call builder%add([1, 2], [1, 2, 3], element)
    call builder%assemble(a)
    call check_entries(a, WIDE, "an element is as Fortran indexes it")
    call builder%clear()
    call builder%add([1, 2], [1, 2, 3], -element)
    call builder%reassemble(a)
    call check_matrix(a, -WIDE, "new values")
    call builder%add(reshape([1, 2, 2, 0], [2, 2]), reshape([1, 2, 3, 1, 2, 3], [3, 2]), &
        spread(element, 3, 2))
    call builder%add([1_int64, 1_int64], [1_int64, 2_int64], real([5, 6], real64))
    call builder%add(1, 3_int64, 7)
    call builder%add([1, 2, 3], [1, 2], element, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "values of shape [2, 3] do not go with")
    call builder%add([1], [1], [1.0_real32], stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "the builder holds f64")
    call borrowed%borrow(builder%handle())
    call borrowed%add(1, 1, 1, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "borrowed builder")
    call borrowed%destroy()
    call builder%assemble(a)
    call check_matrix(a, reshape([5, 1, 6, 0, 7, 2], [2, 3]), "elements, triplets and entries add")
    call builder%destroy()
  end subroutine elements_are_in_fortrans_order

  subroutine algebra_agrees_with_matmul()
    type(ambi_matrix) :: a, t, c

    call build_wide(a)
    call check(abs(ambi_norm(a)**2 - sum(WIDE**2)) < 1e-12_real64, "the norm is Frobenius's")
    call check(nint(ambi_norm(a, AMBI_MATRIX_NORM_1)) == 6, "unless another is named")
    call ambi_matrix_transpose(a, t)
    call ambi_matrix_product(a, t, c)
    call check_entries(c, matmul(WIDE, transpose(WIDE)), "a product")
    call ambi_scale(2, t)
    call ambi_matrix_product_values(a, t, c)
    call check_matrix(c, 2 * matmul(WIDE, transpose(WIDE)), "a product again")
    call check_matrix(t, 2 * transpose(WIDE), "a transpose")
    call ambi_matrix_sum(5, a, -2.0_real32, a, c)
    call check_matrix(c, 3 * WIDE, "a sum")
    call a%destroy()
  end subroutine algebra_agrees_with_matmul

  subroutine changes_keep_the_pattern()
    type(ambi_matrix) :: a
    type(ambi_array) :: d, fixed, g

    call build_chain(a, 2)
    call d%from_host(context, real([4, 3, 2, 1], real64))
    call check(a%value_count() == 4, "the values are counted")
    call a%set_values(d)
    call check_entries(a, reshape([4, 2, 1, 3], [2, 2]), "new values come in the first order")
    call d%destroy()
    call d%create(context, AMBI_F64, 2)
    call ambi_diagonal(a, d)
    call ambi_add_diagonal(-1, a, d)
    call ambi_add_diagonal(1, a)
    call ambi_scale_rows_cols(a, right=d)
    call check_entries(a, reshape([4, 8, 3, 3], [2, 2]), "the diagonal, and scaled columns")
    call fixed%from_host(context, [1])
    call g%from_host(context, [2.0_real64])
    call ambi_dirichlet(a, fixed, g, d, diagonal=5)
    call check_close(d, [10, 3 - 8 * 2], "a fixed unknown moves to the right side")
    call check_matrix(a, reshape([5, 0, 0, 3], [2, 2]), "and counts from 1")
    call d%destroy()
    call fixed%destroy()
    call g%destroy()
  end subroutine changes_keep_the_pattern

  subroutine products_take_columns()
    integer, parameter :: COLUMNS(3, 2) = reshape([1, 2, 3, 4, 5, 6], [3, 2])
    type(ambi_matrix) :: a
    type(ambi_array) :: x, y

    call build_wide(a)
    call x%from_host(context, real(COLUMNS, real64))
    call y%create(context, AMBI_F64, [2, 2])
    call ambi_spmm(2, a, x, 0, y)
    call check_close(y, [2 * matmul(WIDE, COLUMNS)], "several vectors are columns")
    call ambi_spmm(1, a, y, -1, x, AMBI_TRANSPOSE)
    call check_close(x, [matmul(transpose(WIDE), 2 * matmul(WIDE, COLUMNS)) - COLUMNS], "A^T too")
    call a%destroy()
    call x%destroy()
    call y%destroy()
  end subroutine products_take_columns

  subroutine files_go_round()
    character(len=:), allocatable :: path
    type(ambi_matrix) :: a
    type(ambi_array) :: x
    integer :: unit

    path = "a file on " // context%kind() // ".mtx"
    call build_wide(a)
    call a%save(path)
    call a%destroy()
    call a%load(context, path)
    call check_matrix(a, WIDE, "a matrix is read as it was written")
    call x%from_host(context, real([1, 2], real64))
    call x%save(path)
    call x%destroy()
    call x%load(context, path)
    call check_close(x, [1, 2], "a vector too")
    call check(x%lbound(1) == 1, "and it counts from 1")
    call x%destroy()
    open (newunit=unit, file=path, action="read")
    close (unit, status="delete")
  end subroutine files_go_round

end module test_matrices
