! Inserting into matrices, and computing, in the type SCALAR, whose ambi_type is ELEMENT. A plain
! array is wrapped as a vector for the length of a call.

  pure integer(c_int) function element()
    element = ELEMENT
  end function element

  impure elemental subroutine assign(copy, a)
    class(MATRIX), intent(inout) :: copy
    type(MATRIX), intent(in) :: a
    call copy_matrix(copy, a)
  end subroutine assign

  subroutine insert_triplets(nz, ia, ja, val, a, desc_a, info, local)
    integer(psb_ipk_), intent(in) :: nz
    integer(psb_lpk_), intent(in) :: ia(:), ja(:)
    type(SCALAR), intent(in) :: val(:)
    type(MATRIX), intent(inout) :: a
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: local
    integer :: taken
    taken = max(0, min(nz, size(val)))
    call conclude(insert(a, desc_a, nz, ia, ja, &
        reshape(transfer(val(:taken), [0_int32]), [WIDTH, taken]), local), "psb_spins", info)
  end subroutine insert_triplets

  subroutine insert_short_triplets(nz, ia, ja, val, a, desc_a, info, local)
    integer(psb_ipk_), intent(in) :: nz, ia(:), ja(:)
    type(SCALAR), intent(in) :: val(:)
    type(MATRIX), intent(inout) :: a
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: local
    call insert_triplets(nz, int(ia(:min(nz, size(ia))), psb_lpk_), &
        int(ja(:min(nz, size(ja))), psb_lpk_), val, a, desc_a, info, local)
  end subroutine insert_short_triplets

  ! Row irw + i - 1 has the entries from irp(i) to just before irp(i + 1).
  subroutine insert_rows(nr, irw, irp, ja, val, a, desc_a, info, local)
    integer(psb_ipk_), intent(in) :: nr
    integer(psb_lpk_), intent(in) :: irw, irp(:), ja(:)
    type(SCALAR), intent(in) :: val(:)
    type(MATRIX), intent(inout) :: a
    type(psb_desc_type), intent(inout) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: local
    integer(psb_lpk_), allocatable :: ia(:)
    logical :: is_sound
    integer :: i
    is_sound = nr >= 0 .and. nr < size(irp)
    if (is_sound) is_sound = irp(1) >= 1 .and. all(irp(2:nr + 1) >= irp(:nr)) .and. &
        irp(nr + 1) <= min(size(ja), size(val)) + 1
    if (.not. is_sound) then
      call conclude(refuse(psb_err_iarg_invalid_value_, &
          "irp needs nr + 1 offsets into ja and val, which do not fall"), "psb_spins", info)
      return
    end if
    allocate (ia(irp(1):irp(nr + 1) - 1))
    do i = 1, nr
      ia(irp(i):irp(i + 1) - 1) = irw + i - 1
    end do
    call insert_triplets(size(ia), ia, ja(irp(1):), val(irp(1):), a, desc_a, info, local)
  end subroutine insert_rows

  ! Results reach a wrapped array, unless the call has failed.
  integer function delivered(outcome, x) result(status)
    integer, intent(in) :: outcome
    type(VECTOR), intent(in) :: x
    status = outcome
    if (status == AMBI_OK) status = ambi_array_sync(x%handle(), AMBI_HOST)
  end function delivered

  subroutine multiply_vectors(alpha, a, x, beta, y, desc_a, info, trans)
    type(SCALAR), intent(in), target :: alpha, beta
    type(MATRIX), intent(in) :: a
    type(VECTOR), intent(in) :: x
    type(VECTOR), intent(inout) :: y
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    character(len=1), intent(in), optional :: trans
    call conclude(multiply(c_loc(alpha), a, x, c_loc(beta), y, desc_a, trans), "psb_spmm", info)
  end subroutine multiply_vectors

  subroutine multiply_arrays(alpha, a, x, beta, y, desc_a, info, trans)
    type(SCALAR), intent(in), target :: alpha, beta
    type(MATRIX), intent(in) :: a
    type(SCALAR), intent(in), contiguous, target :: x(:)
    type(SCALAR), intent(inout), contiguous, target :: y(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    character(len=1), intent(in), optional :: trans
    type(VECTOR) :: u, v
    call wrap_array(u, x, desc_a)
    call wrap_array(v, y, desc_a)
    call conclude(delivered(multiply(c_loc(alpha), a, u, c_loc(beta), v, desc_a, trans), v), &
        "psb_spmm", info)
  end subroutine multiply_arrays

  subroutine combine_vectors(alpha, x, beta, y, desc_a, info)
    type(SCALAR), intent(in), target :: alpha, beta
    type(VECTOR), intent(in) :: x
    type(VECTOR), intent(inout) :: y
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    call conclude(combine(c_loc(alpha), x, c_loc(beta), y, desc_a), "psb_geaxpby", info)
  end subroutine combine_vectors

  subroutine combine_arrays(alpha, x, beta, y, desc_a, info)
    type(SCALAR), intent(in), target :: alpha, beta
    type(SCALAR), intent(in), contiguous, target :: x(:)
    type(SCALAR), intent(inout), contiguous, target :: y(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    type(VECTOR) :: u, v
    call wrap_array(u, x, desc_a)
    call wrap_array(v, y, desc_a)
    call conclude(delivered(combine(c_loc(alpha), u, c_loc(beta), v, desc_a), v), "psb_geaxpby", &
        info)
  end subroutine combine_arrays

  ! The sum of conjg(x) y. Like the norms, it is NaN after a failure.
  function dot_vectors(x, y, desc_a, info, global) result(total)
    type(VECTOR), intent(in) :: x, y
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: global
    type(SCALAR), target :: total
    call conclude(dot(x, y, desc_a, global, c_loc(total)), "psb_gedot", info)
    if (info /= AMBI_OK) total = not_a_number()
  end function dot_vectors

  type(SCALAR) function dot_arrays(x, y, desc_a, info, global) result(total)
    type(SCALAR), intent(in), contiguous, target :: x(:), y(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: global
    type(VECTOR) :: u, v
    call wrap_array(u, x, desc_a)
    call wrap_array(v, y, desc_a)
    total = dot_vectors(u, v, desc_a, info, global)
  end function dot_arrays

  real(wp) function not_a_number()
    not_a_number = ieee_value(not_a_number, ieee_quiet_nan)
  end function not_a_number

  real(wp) function vector_norm(routine, which, x, desc, info, global)
    character(len=*), intent(in) :: routine
    integer(c_int), intent(in) :: which
    type(VECTOR), intent(in) :: x
    type(psb_desc_type), intent(in) :: desc
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: global
    real(c_double) :: length
    call conclude(norm(x, which, desc, global, length), routine, info)
    vector_norm = not_a_number()
    if (info == AMBI_OK) vector_norm = real(length, wp)
  end function vector_norm

  real(wp) function length_of_vector(x, desc_a, info, global) result(length)
    type(VECTOR), intent(in) :: x
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: global
    length = vector_norm("psb_genrm2", AMBI_NORM_2, x, desc_a, info, global)
  end function length_of_vector

  real(wp) function length_of_array(x, desc_a, info, global) result(length)
    type(SCALAR), intent(in), contiguous, target :: x(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: global
    type(VECTOR) :: u
    call wrap_array(u, x, desc_a)
    length = length_of_vector(u, desc_a, info, global)
  end function length_of_array

  real(wp) function largest_of_vector(x, desc_a, info, global) result(largest)
    type(VECTOR), intent(in) :: x
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: global
    largest = vector_norm("psb_geamax", AMBI_NORM_MAX, x, desc_a, info, global)
  end function largest_of_vector

  real(wp) function largest_of_array(x, desc_a, info, global) result(largest)
    type(SCALAR), intent(in), contiguous, target :: x(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    logical, intent(in), optional :: global
    type(VECTOR) :: u
    call wrap_array(u, x, desc_a)
    largest = largest_of_vector(u, desc_a, info, global)
  end function largest_of_array

  real(wp) function matrix_norm(a, desc_a, info)
    type(MATRIX), intent(in) :: a
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    real(c_double), target :: length
    call conclude(infinity_norm(a, desc_a, length), "psb_spnrmi", info)
    matrix_norm = not_a_number()
    if (info == AMBI_OK) matrix_norm = real(length, wp)
  end function matrix_norm

  subroutine exchange_vector(x, desc_a, info)
    type(VECTOR), intent(inout) :: x
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    call conclude(exchange(x, desc_a, grows=.true.), "psb_halo", info)
  end subroutine exchange_vector

  subroutine exchange_array(x, desc_a, info)
    type(SCALAR), intent(inout), contiguous, target :: x(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    type(VECTOR) :: u
    integer :: status
    call wrap_array(u, x, desc_a)
    status = exchange(u, desc_a, grows=.false.)
    call conclude(delivered(status, u), "psb_halo", info)
  end subroutine exchange_array

  ! All elements reach the process `root`, or by default all processes; the others get none.
  subroutine gather_vector(globx, locx, desc_a, info, root)
    type(SCALAR), allocatable, intent(out), target :: globx(:)
    type(VECTOR), intent(in) :: locx
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: root
    type(VECTOR) :: whole
    logical :: is_for_all
    is_for_all = or_else(root, -1) == -1
    call conclude(gather(locx, desc_a, merge(0, or_else(root, 0), is_for_all), whole), &
        "psb_gather", info)
    globx = whole
    if (info /= AMBI_OK .or. .not. is_for_all .or. desc_a%get_global_rows() == 0) return
    if (size(globx) == 0) then
      deallocate (globx)
      allocate (globx(desc_a%get_global_rows()))
    end if
    call broadcast(desc_a%get_context(), ELEMENT, c_loc(globx), size(globx))
  end subroutine gather_vector

  subroutine gather_array(globx, locx, desc_a, info, root)
    type(SCALAR), allocatable, intent(out) :: globx(:)
    type(SCALAR), intent(in), contiguous, target :: locx(:)
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: root
    type(VECTOR) :: u
    call wrap_array(u, locx, desc_a)
    call gather_vector(globx, u, desc_a, info, root)
  end subroutine gather_array

  subroutine solve_vectors(method, a, prec, b, x, eps, desc_a, info, itmax, iter, err, itrace, &
      irst, istop)
    character(len=*), intent(in) :: method
    type(MATRIX), intent(in) :: a
    class(PRECONDITIONER_TYPE), intent(inout) :: prec
    type(VECTOR), intent(in) :: b
    type(VECTOR), intent(inout) :: x
    real(wp), intent(in) :: eps
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: itmax, itrace, irst, istop
    integer(psb_ipk_), intent(out), optional :: iter
    real(wp), intent(out), optional :: err
    type(course), target :: outcome
    call conclude(solve(method, a, prec, b, x, real(eps, c_double), desc_a, itmax, itrace, irst, &
        istop, outcome), "psb_krylov", info)
    if (present(iter)) iter = outcome%iterations
    if (present(err)) err = not_a_number()
    if (present(err) .and. info == AMBI_OK) err = real(outcome%error, wp)
  end subroutine solve_vectors

  subroutine solve_arrays(method, a, prec, b, x, eps, desc_a, info, itmax, iter, err, itrace, &
      irst, istop)
    character(len=*), intent(in) :: method
    type(MATRIX), intent(in) :: a
    class(PRECONDITIONER_TYPE), intent(inout) :: prec
    type(SCALAR), intent(in), contiguous, target :: b(:)
    type(SCALAR), intent(inout), contiguous, target :: x(:)
    real(wp), intent(in) :: eps
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: itmax, itrace, irst, istop
    integer(psb_ipk_), intent(out), optional :: iter
    real(wp), intent(out), optional :: err
    type(VECTOR) :: u, v
    call wrap_array(u, b, desc_a)
    call wrap_array(v, x, desc_a)
    call solve_vectors(method, a, prec, u, v, eps, desc_a, info, itmax, iter, err, itrace, irst, &
        istop)
    if (info == AMBI_OK) call conclude(delivered(AMBI_OK, v), "psb_krylov", info)
  end subroutine solve_arrays

  ! There is no such method. This lets a program that offers it build, and tells whoever picks it.
  subroutine refuse_richardson(a, prec, b, x, eps, desc_a, info, itmax, iter, err, itrace, istop)
    type(MATRIX), intent(in) :: a
    class(PRECONDITIONER_TYPE), intent(inout) :: prec
    type(VECTOR), intent(in) :: b
    type(VECTOR), intent(inout) :: x
    real(wp), intent(in) :: eps
    type(psb_desc_type), intent(in) :: desc_a
    integer(psb_ipk_), intent(out) :: info
    integer(psb_ipk_), intent(in), optional :: itmax, itrace, istop
    integer(psb_ipk_), intent(out), optional :: iter
    real(wp), intent(out), optional :: err
    call solve_vectors("RICHARDSON", a, prec, b, x, eps, desc_a, info, itmax, iter, err, itrace, &
        istop=istop)
  end subroutine refuse_richardson
#undef SCALAR
#undef PRECISION
#undef ELEMENT
#undef VECTOR
#undef MATRIX
#undef PRECONDITIONER_TYPE
