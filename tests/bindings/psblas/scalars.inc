! Tests of one scalar type, whose letter T stands for, against dense arithmetic that every process
! does whole.

  subroutine test()
    call products_match_in_every_format()
    call vector_operations_match("nl")
    call vector_operations_match("vl")
    call halos_get_their_owners_values("nl")
    call halos_get_their_owners_values("vl")
    call solves_meet_their_tolerance()
    call plain_variables_are_combined()
  end subroutine test

  logical function near(actual, expected)
    type(SCALAR), intent(in) :: actual(:), expected(:)
    near = size(actual) == size(expected)
    if (near) near = all(abs(actual - expected) <= EPS*(1 + abs(expected)))
  end function near

  ! Diagonally dominant, with neighbours near and far.
  function dense(is_hermitian) result(a)
    logical, intent(in) :: is_hermitian
    type(SCALAR) :: a(N, N)
    integer :: i
    a = 0
    do i = 1, N
      a(i, i) = 4 + i/8.0_wp
      a(i, mod(i, N) + 1) = -2*TWIST
      a(i, mod(i + 6, N) + 1) = TWIST*i/N
    end do
    if (is_hermitian) a = a + CONJUGATE(transpose(a))
  end function dense

  function sample(seed) result(x)
    integer, intent(in) :: seed
    type(SCALAR) :: x(N)
    integer :: i
    x = [(mod(seed*i, 7) - 3 + TWIST*i, i=1, N)]
  end function sample

  ! Every process offers every entry, and keeps its own rows.
  subroutine make_matrix(values, desc, a, mold)
    type(SCALAR), intent(in) :: values(N, N)
    type(psb_desc_type), intent(inout) :: desc
    type(psb_Tspmat_type), intent(out) :: a
    class(psb_T_base_sparse_mat), intent(in), optional :: mold
    integer(psb_lpk_), allocatable :: columns(:)
    integer(psb_lpk_) :: i, j
    integer :: info
    call psb_spall(a, desc, info)
    do i = 1, N
      columns = pack([(j, j=1, N)], abs(values(i, :)) > 0)
      call psb_spins(size(columns), spread(i, 1, N), columns, values(i, columns), a, desc, info)
    end do
    call psb_cdasb(desc, info)
    call psb_spasb(a, desc, info, mold=mold)
  end subroutine make_matrix

  subroutine make_vector(values, desc, x, mold)
    type(SCALAR), intent(in) :: values(N)
    type(psb_desc_type), intent(in) :: desc
    type(psb_T_vect_type), intent(out) :: x
    class(psb_T_base_vect_type), intent(in), optional :: mold
    integer(psb_lpk_) :: i
    integer :: info
    call psb_geall(x, desc, info)
    call psb_geins(N, [(i, i=1, N)], values, x, desc, info)
    call psb_geasb(x, desc, info, mold=mold)
  end subroutine make_vector

  subroutine products_match_in_every_format()
    call products_match("nl", psb_T_csrg_sparse_mat(), "CSRG", "csr")
    call products_match("vg", psb_T_elg_sparse_mat(), "ELG", "ell")
    call products_match("vl", psb_T_hlg_sparse_mat(), "HLG", "hll")
    call products_match("parts", psb_T_hdiag_sparse_mat(), "HDIAG", "hdia")
    call products_match("vg from 1", psb_T_hybg_sparse_mat(), "HYBG", "hyb")
    call products_match("short vl", psb_T_csr_sparse_mat(), "CSR", "csr")
  end subroutine products_match_in_every_format

  subroutine products_match(way, mold, name, format)
    use ambi_c, only: ambi_matrix_format
    use ambi_psblas_text, only: from_c
    character(len=*), intent(in) :: way, name, format
    class(psb_T_base_sparse_mat), intent(in) :: mold
    type(psb_desc_type) :: desc
    type(psb_Tspmat_type) :: a
    type(psb_T_vect_type) :: on_host, on_gpu
    integer(psb_lpk_), allocatable :: own(:)
    type(SCALAR), allocatable :: plain(:)
    type(SCALAR) :: whole(N, N), x(N), y(N)
    integer :: info
    call share_out(way, desc, own)
    whole = dense(.false.)
    x = sample(2)
    y = sample(3)
    call make_matrix(whole, desc, a, mold)
    call make_vector(x, desc, on_host)
    call make_vector(y, desc, on_gpu, psb_T_vect_gpu())
    call check(all(desc%get_global_indices() == own), way//" gives the indices asked for")
    call check(a%get_fmt() == name .and. from_c(ambi_matrix_format(a%handle())) == format, name)
    call check(a%get_nzeros() == 3*size(own) .and. a%get_nrows() == size(own), "a counts its own")
    call check(on_host%get_fmt() == "BASE" .and. on_gpu%get_fmt() == "GPU", "molds are kept")

    call psb_spmm(ALPHA, a, on_host, BETA, on_gpu, desc, info)
    y = ALPHA*matmul(whole, x) + BETA*y
    call check(near(on_gpu%get_vect(size(own)), y(own)), name//" multiplies")
    call psb_spmm(ONE, a, on_gpu, ZERO, on_host, desc, info, trans="t")
    x = matmul(transpose(whole), y)
    call check(near(on_host%get_vect(size(own)), x(own)), name//" multiplies transposed")
    plain = x(own)
    call psb_spmm(ONE, a, y(own), ONE, plain, desc, info, trans="C")
    x = x + matmul(CONJUGATE(transpose(whole)), y)
    call check(near(plain, x(own)), name//" multiplies plain arrays by its adjoint")
    call check(abs(psb_spnrmi(a, desc, info) - maxval(sum(abs(whole), 2))) < EPS, "|A| is right")
  end subroutine products_match

  subroutine vector_operations_match(way)
    character(len=*), intent(in) :: way
    type(psb_desc_type) :: desc
    type(psb_Tspmat_type) :: a
    type(psb_T_vect_type) :: u, v
    integer(psb_lpk_), allocatable :: own(:)
    type(SCALAR), allocatable :: plain(:), all_of_it(:)
    type(SCALAR) :: x(N), y(N), found(4), strided(2*N)
    integer :: info
    call share_out(way, desc, own)
    call make_matrix(dense(.false.), desc, a)
    x = sample(2)
    y = sample(5)
    call make_vector(x, desc, u, psb_T_vect_gpu())
    call make_vector(y, desc, v)
    call psb_halo(v, desc, info) ! which sums must leave out
    call psb_geaxpby(ALPHA, u, BETA, v, desc, info)
    strided = 9
    strided(1:2*size(own):2) = y(own)
    call psb_geaxpby(ALPHA, x(own), BETA, strided(::2), desc, info)
    y = ALPHA*x + BETA*y
    call v%sync()
    plain = v
    call check(near(plain(:size(own)), y(own)), "vectors add")
    call check(near(strided(1:2*size(own):2), y(own)), "strided arrays add")
    call check(near(strided(2::2), spread(9*ONE, 1, N)), "their gaps stay")

    found(1) = psb_gedot(u, v, desc, info)
    found(2) = psb_gedot(x(own), y(own), desc, info, global=.false.)
    found(3) = psb_genrm2(v, desc, info)
    found(4) = psb_geamax(y(own), desc, info)
    call check(near(found, [dot_product(x, y), dot_product(x(own), y(own)), ONE*norm2(abs(y)), &
        ONE*maxval(abs(y))]), "dots and norms match")
    call psb_gather(all_of_it, v, desc, info)
    call check(near(all_of_it, y), "all processes gather")
    call psb_gather(all_of_it, x(own), desc, info, root=np - 1)
    call check(near(all_of_it, x(:merge(N, 0, iam == np - 1))), "one process gathers")
  end subroutine vector_operations_match

  subroutine halos_get_their_owners_values(way)
    character(len=*), intent(in) :: way
    type(psb_desc_type) :: desc
    type(psb_Tspmat_type) :: a
    type(psb_T_vect_type) :: early
    integer(psb_lpk_), allocatable :: own(:), local(:)
    type(SCALAR), allocatable :: plain(:)
    type(SCALAR) :: whole(N, N), x(N)
    integer :: info
    call share_out(way, desc, own)
    whole = dense(.false.)
    x = sample(4)
    call make_vector(x, desc, early)
    call psb_geall(plain, desc, info)
    call psb_geins(size(own), int(own), x(own), plain, desc, info)
    call make_matrix(whole, desc, a)
    call psb_geasb(plain, desc, info)
    local = desc%get_global_indices(owned=.false.)
    call check(size(local) == count(any(abs(whole(own, :)) > 0, 1)), "the halo is the columns")
    call check(size(local) == desc%get_local_cols() .and. size(local) == a%get_ncols(), "all agree")
    call psb_halo(early, desc, info)
    call psb_halo(plain, desc, info)
    call check(near(early%get_vect(), x(local)), "a vector grows to take its halo")
    call check(near(plain, x(local)), "an array takes its halo")
  end subroutine halos_get_their_owners_values

  subroutine solves_meet_their_tolerance()
    call solve("CG", "BJAC", 2)
    call solve("fcg", "ML", 1)
    call solve("MINRES", "diag", 3)
    call solve("CGS", "NONE", 2)
    call solve("BICG", "BJAC", 1)
    call solve("BiCGSTAB", "L1-DIAG", 3)
    call solve("BICGSTABL", "DIAG", 2)
    call solve("RGMRES", "BJAC", 1)
    call solve("GCR", "NONE", 2)
  end subroutine solves_meet_their_tolerance

  subroutine solve(method, ptype, istop)
    character(len=*), intent(in) :: method, ptype
    integer, intent(in) :: istop
    type(psb_desc_type) :: desc
    type(psb_Tspmat_type) :: a
    type(psb_T_vect_type) :: u, v
    type(psb_Tprec_type) :: prec
    integer(psb_lpk_), allocatable :: own(:)
    type(SCALAR), allocatable :: x(:), plain(:)
    type(SCALAR) :: whole(N, N), b(N), guess(N), r(N)
    real(wp) :: err, errors(3)
    integer :: info, iter
    call share_out(merge("nl", "vl", istop == 2), desc, own)
    whole = dense(any(psb_toupper(method) == ["CG    ", "FCG   ", "MINRES"]))
    b = sample(3)
    guess = 10*sample(5)
    call make_matrix(whole, desc, a)
    call make_vector(b, desc, u)
    call make_vector(guess, desc, v, psb_T_vect_gpu())
    call prec%init(ctxt, ptype, info)
    call prec%build(a, desc, info)
    call psb_krylov(method, a, prec, u, v, 10*EPS, desc, info, itmax=200, iter=iter, err=err, &
        irst=4, istop=istop)
    call psb_gather(x, v, desc, info)
    r = b - matmul(whole, x)
    errors(1) = maxval(abs(r))/(maxval(sum(abs(whole), 2))*maxval(abs(x)) + maxval(abs(b)))
    errors(2) = norm2(abs(r))/norm2(abs(b))
    errors(3) = norm2(abs(r))/norm2(abs(b - matmul(whole, guess)))
    call check(err <= 10*EPS .and. iter > 0 .and. iter < 200, method//" converges")
    call check(abs(err - errors(istop)) < EPS/100, method//" tells its true error")
    plain = guess(own)
    call psb_krylov(method, a, prec, b(own), plain, 10*EPS, desc, info, itmax=200, irst=4, &
        istop=istop)
    call check(near(plain, x(own)), method//" does the same to plain arrays")
  end subroutine solve

  subroutine plain_variables_are_combined()
    type(SCALAR) :: single, pair(2), table(2, 2)
    single = TWIST*(iam + 1)
    call psb_sum(ctxt, single)
    call check(near([single], [TWIST*np*(np + 1)/2]), "scalars are summed")
    table = iam
    call psb_sum(ctxt, table(1, :), root=0)
    call check(near(table(:, 2), ONE*[np*(np - 1)/2, iam]), "a section is summed")
    table = TWIST*iam
    call psb_bcast(ctxt, table, root=np - 1)
    call check(near(table(2, :), spread(TWIST*(np - 1), 1, 2)), "a table is broadcast")
    pair = [-TWIST*(iam + 1), TWIST*(np - iam)]
    call psb_amx(ctxt, pair)
    call check(near(pair, [-TWIST*np, TWIST*np]), "the largest moduli keep their signs")
    single = -TWIST*(iam + 1)
    call psb_amn(ctxt, single)
    call check(near([single], [-TWIST]), "the least modulus does too")
  end subroutine plain_variables_are_combined
#undef SCALAR
#undef CONJUGATE
#undef IS_COMPLEX
