/// Vector operations, on the device. Arguments share a context and a length, and may overlap.
/// A term whose factor is 0 is not read.
module ambi.vector;

import ambi.array;
import ambi.c;
import ambi.context;
import ambi.counted;
import ambi.error;
import ambi.types;

///
enum Norm
{
    two = cast(int) AMBI_NORM_2,
    one = AMBI_NORM_1,
    infinity = AMBI_NORM_MAX, /// the largest modulus
}

@trusted:

/// x = alpha x
void scale(T, A)(A alpha, Array!T x) if (isScalar!T && isFactor!(A, T))
{
    const factor = T(alpha);
    check(ambi_vector_scale_general(&factor, x.handle));
}

/// y = alpha x + beta y
void axpby(T, A, B)(A alpha, const Array!T x, B beta, Array!T y)
    if (isScalar!T && isFactor!(A, T) && isFactor!(B, T))
{
    const T[2] factors = [T(alpha), T(beta)];
    check(ambi_vector_axpby_general(&factors[0], x.handle, &factors[1], y.handle));
}

/// z_i = x_i y_i
void multiply(T)(const Array!T x, const Array!T y, Array!T z) if (isScalar!T)
{
    check(ambi_vector_multiply(x.handle, y.handle, z.handle));
}

/// The sum of conj(x_i) y_i, accumulated in double precision.
T dot(T)(const Array!T x, const Array!T y) if (isScalar!T)
{
    T result;
    check(ambi_vector_dot_general(x.handle, y.handle, &result));
    return result;
}

/// No square overflows or underflows on the way.
double norm(T)(const Array!T x, Norm kind = Norm.two) if (isScalar!T)
{
    double result;
    check(ambi_vector_norm(x.handle, cast(ambi_norm) kind, &result));
    return result;
}

/// From a file of one column or one row, whose content tells its format.
Array!T readVector(T)(Context context, scope const(char)[] path) if (isScalar!T)
{
    return Array!T(make!ambi_vector_read(context.counted, context.handle, toC(path),
        toC(typeOption!T)));
}

/// To a file, whole or not at all. Its suffix names the format, by default Matrix Market.
void save(T)(const Array!T x, scope const(char)[] path) if (isScalar!T)
{
    check(ambi_vector_write(x.handle, toC(path)));
}
