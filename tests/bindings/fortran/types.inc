! The same arithmetic in one scalar type, against Fortran's own. UNIT is i, or 1 in a real type.
  subroutine TEST()
    type(ELEMENT), parameter :: w = UNIT
    type(ELEMENT) :: dense(2, 2), u(2), v(2), got(2)
    type(ELEMENT), allocatable :: values(:)
    integer(int64), allocatable :: offsets(:), columns(:)
    character(len=:), allocatable :: name
    type(ambi_builder) :: builder
    type(ambi_matrix) :: a
    type(ambi_array) :: x, y
    type(ambi_solver) :: solver

    name = ambi_type_name(ELEMENT_TYPE) // ": "
    dense = reshape([4 + w, w, 2 - w, 5 * w], [2, 2])
    u = [1 + w, 2 - 3 * w]
    v = [3 * w, 1 - 2 * w]
    call builder%create(context, ELEMENT_TYPE, 2, 2)
    call builder%add([1, 2], [1, 2], dense)
    call builder%add(2, 1, w)
    dense(2, 1) = 2 * w
    call builder%assemble(a)
    call a%to_csr(offsets, columns, values)
    call check(all(abs(values - [transpose(dense)]) < NEAR), name // "entries")
    call a%destroy()
    call a%from_csr(context, 2, 2, offsets, columns, values)

    call x%from_host(context, u)
    call y%from_host(context, v)
    call check(x%type() == ELEMENT_TYPE .and. a%type() == ELEMENT_TYPE, name // "the type")
    call check(abs(ambi_dotc(x, y) - cmplx(dot_product(u, v), kind=real64)) < NEAR, name // "dot")
    call check(abs(ambi_norm(x, AMBI_NORM_1) - sum(abs(u))) < NEAR, name // "norm")
    call ambi_spmv(2 * w, a, x, -w, y)
    call ambi_axpby(w, x, 2, y)
    call ambi_multiply(x, y, y)
    got = y
    call check(all(abs(got - u * (w * u + 2 * (2 * w * matmul(dense, u) - w * v))) < NEAR), &
        name // "products")

    y = matmul(dense, v)
    x = w
    call solver%create(a)
    call solver%solve(y, x)
    got = x
    call check(all(abs(got - v) < NEAR), name // "a solve")
    call solver%destroy()
    call builder%destroy()
    call a%destroy()
    call x%destroy()
    call y%destroy()
  end subroutine TEST
#undef TEST
#undef ELEMENT
#undef ELEMENT_TYPE
