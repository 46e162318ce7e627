/// Matrix algebra, on the device. What makes a matrix takes the options `format` and `dictionary`.
/// What changes one keeps its pattern, and changes nothing if it throws.
module ambi.algebra;

import ambi.array;
import ambi.c;
import ambi.counted;
import ambi.error;
import ambi.matrix;
import ambi.types;

///
enum MatrixNorm
{
    frobenius = cast(int) AMBI_MATRIX_NORM_FROBENIUS,
    one = AMBI_MATRIX_NORM_1, /// the largest sum of moduli in a column
    infinity = AMBI_MATRIX_NORM_INFINITY, /// and in a row
    largestEntry = AMBI_MATRIX_NORM_MAX,
}

/// What `applyDirichlet` clears.
enum Dirichlet
{
    rowsAndColumns = cast(int) AMBI_DIRICHLET_ROWS_AND_COLUMNS, /// which keeps symmetry
    rows = AMBI_DIRICHLET_ROWS,
}

@trusted:

/// A^T
Matrix!T transpose(T)(const Matrix!T a, scope const(char)[] options = "")
{
    return Matrix!T(make!ambi_matrix_transpose(a.counted.home, AMBI_TRANSPOSE, a.handle,
        toC(options)));
}

/// A^H
Matrix!T adjoint(T)(const Matrix!T a, scope const(char)[] options = "")
{
    return Matrix!T(make!ambi_matrix_transpose(a.counted.home, AMBI_CONJUGATE_TRANSPOSE, a.handle,
        toC(options)));
}

/// alpha A + beta B, on the union of the patterns.
Matrix!T sum(T, A, B)(A alpha, const Matrix!T a, B beta, const Matrix!T b,
    scope const(char)[] options = "") if (isFactor!(A, T) && isFactor!(B, T))
{
    const T[2] factors = [T(alpha), T(beta)];
    return Matrix!T(make!ambi_matrix_sum_general(a.counted.home, &factors[0], a.handle,
        &factors[1], b.handle, toC(options)));
}

/// A B
Matrix!T product(T)(const Matrix!T a, const Matrix!T b, scope const(char)[] options = "")
{
    return Matrix!T(make!ambi_matrix_product(a.counted.home, a.handle, b.handle, toC(options)));
}

/// C = A B again, after the values have changed. C must store every entry of the product.
void updateProduct(T)(Matrix!T c, const Matrix!T a, const Matrix!T b)
{
    check(ambi_matrix_product_values(a.handle, b.handle, c.handle));
}

/// A = diag(left) A
void scaleRows(T)(Matrix!T a, const Array!T left)
{
    check(ambi_matrix_scale_rows_cols(left.handle, a.handle, null));
}

/// A = A diag(right)
void scaleColumns(T)(Matrix!T a, const Array!T right)
{
    check(ambi_matrix_scale_rows_cols(null, a.handle, right.handle));
}

/// A = A + alpha diag(d), or A + alpha I with no d. The whole diagonal must be stored.
void addDiagonal(T, A)(Matrix!T a, A alpha) if (isFactor!(A, T))
{
    const factor = T(alpha);
    check(ambi_matrix_add_diagonal_general(&factor, null, a.handle));
}

/// ditto
void addDiagonal(T, A)(Matrix!T a, A alpha, const Array!T d) if (isFactor!(A, T))
{
    const factor = T(alpha);
    check(ambi_matrix_add_diagonal_general(&factor, d.handle, a.handle));
}

///
double norm(T)(const Matrix!T a, MatrixNorm kind = MatrixNorm.frobenius)
{
    double result;
    check(ambi_matrix_norm(a.handle, cast(ambi_matrix_norm_kind) kind, &result));
    return result;
}

/// Makes A x = b give x[indices[k]] = g[k]. Those rows become zero but for `diagonal`. With no g
/// the values are zeros, and with no b only the matrix changes. Option: `base`.
void applyDirichlet(T, I)(Matrix!T a, const Array!I indices, const Array!T g = Array!T.init,
    Array!T b = Array!T.init, Dirichlet kind = Dirichlet.rowsAndColumns, double diagonal = 1,
    scope const(char)[] options = "") if (is(I == int) || is(I == long))
{
    check(ambi_matrix_dirichlet(cast(ambi_dirichlet_kind) kind, indices.handle, g.counted.orNull,
        diagonal, toC(options), a.handle, b.counted.orNull));
}
