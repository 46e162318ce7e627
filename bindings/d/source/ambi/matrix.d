/// Sparse matrices, held on the device: the ways in and out, and products with vectors.
module ambi.matrix;

import ambi.algebra : product, sum;
import ambi.array;
import ambi.c;
import ambi.context;
import ambi.counted;
import ambi.error;
import ambi.types;

/// Compressed rows on the host, each sorted by column.
struct Csr(T, Index)
{
    Index[] offsets; ///
    Index[] columns; ///
    T[] values; ///
}

/// A model problem. "name:N" makes it.
struct Problem
{
    string name; ///
    string help; ///
}

/// What `Matrix.generate` knows.
Problem[] problems() @trusted
{
    return collect!(ambi_generator_at, each => Problem(fromC(each.name), fromC(each.help)));
}

/**
 * A copy of it is the same matrix; `dup` makes another.
 *
 * What makes one takes the options `format` and `dictionary`, and with indices, `base`. Indices may
 * come in any order. Duplicates are summed, and zeros are kept.
 */
struct Matrix(T) if (isScalar!T)
{
    mixin Holder!ambi_matrix;

    /// Sets all of y from x. The two, and their slices, last only until it returns.
    alias Product = void delegate(const Array!T x, Array!T y);

    private alias SafeProduct = void delegate(const Array!T x, Array!T y) @safe;

    private Kept!(Products!T) products;

    /// Takes over a matrix of `context` that the C API made. Throws: if it does not hold T.
    static Matrix adopt(Context context, ambi_matrix* handle) @system
    {
        return Matrix(ambi.counted.adopt(context.counted, handle));
    }

    /// A matrix with no entries: `product` gives y = A x, and `adjoint`, which some methods and
    /// transposed products need, y = A^H x. What they throw comes out of the call that used them.
    static Matrix fromFunction(Context context, size_t rows, size_t cols, Product product,
        Product adjoint = null) @system
    {
        require(product !is null, "a matrix's product is null");
        auto products = new Products!T(product, adjoint, context.counted.cell);
        auto matrix = Matrix(make!ambi_matrix_from_function(context.counted, context.handle,
            typeOf!T, rows, cols, &callProduct!(T, "forward"),
            adjoint is null ? null : &callProduct!(T, "adjoint"), products));
        matrix.products.pointer = products;
        return matrix;
    }

@trusted:

    /// ditto
    static Matrix fromFunction(Context context, size_t rows, size_t cols, SafeProduct product,
        SafeProduct adjoint = null)
    {
        return fromFunction(context, rows, cols, cast(Product) product, cast(Product) adjoint);
    }

    /// From a file, whose content tells its format.
    static Matrix read(Context context, scope const(char)[] path, scope const(char)[] options = "")
    {
        return Matrix(make!ambi_matrix_read(context.counted, context.handle, toC(path),
            toC(typeOption!T ~ options)));
    }

    /// One of the `problems`, such as "poisson3d:64".
    static Matrix generate(Context context, scope const(char)[] problem,
        scope const(char)[] options = "")
    {
        return Matrix(make!ambi_matrix_generate(context.counted, context.handle, toC(problem),
            toC(typeOption!T ~ options)));
    }

    /// These copy three slices of the host's, or three `Array`s, which stay on the device.
    alias fromCsr = assembled!(ambi_matrix_from_csr, Layout.rows);

    /// ditto
    alias fromCsc = assembled!(ambi_matrix_from_csc, Layout.columns);

    /// ditto
    alias fromTriplets = assembled!(ambi_matrix_from_triplets, Layout.triplets);

    /// `outer` is the offsets, or a triplet's row; `inner` is each value's other index.
    template assembled(alias create, Layout layout)
    {
        ///
        static Matrix assembled(I)(Context context, size_t rows, size_t cols,
            scope const(I)[] outer, scope const(I)[] inner, scope const(T)[] values,
            scope const(char)[] options = "") if (isIndex!I)
        {
            requireLengths(layout, rows, cols, outer, inner.length, values.length);
            return assemble!(create, layout)(context, rows, cols, outer.ptr, inner.ptr, values.ptr,
                values.length, options);
        }

        /// ditto
        static Matrix assembled(I)(Context context, size_t rows, size_t cols, const Array!I outer,
            const Array!I inner, const Array!T values, scope const(char)[] options = "")
            if (isIndex!I)
        {
            requireLengths(layout, rows, cols, outer, inner.length, values.length);
            foreach (home; [outer.context.handle, inner.context.handle, values.context.handle])
                require(home is context.handle, "an array belongs to another context");
            return assemble!(create, layout)(context, rows, cols,
                outer.lend!(Access.read)(Side.device).ptr,
                inner.lend!(Access.read)(Side.device).ptr,
                values.lend!(Access.read)(Side.device).ptr, values.length, options);
        }
    }

    private static Matrix assemble(alias create, Layout layout, I)(Context context, size_t rows,
        size_t cols, const(I)* outer, const(I)* inner, const(T)* values, size_t count,
        scope const(char)[] options)
    {
        static if (layout == Layout.triplets)
            return Matrix(make!create(context.counted, context.handle, rows, cols, count,
                indexTypeOf!I, outer, inner, typeOf!T, values, toC(options)));
        else
            return Matrix(make!create(context.counted, context.handle, rows, cols, indexTypeOf!I,
                outer, inner, typeOf!T, values, toC(options)));
    }

    package this(Counted!ambi_matrix counted)
    {
        this.counted = counted;
        const type = ambi_matrix_type(handle);
        require(type == typeOf!T, "a Matrix!(", T.stringof, ") cannot hold ",
            fromC(ambi_type_name(type)));
    }

scope:

    ///
    size_t rows() const
    {
        return ambi_matrix_rows(handle);
    }

    ///
    size_t cols() const
    {
        return ambi_matrix_cols(handle);
    }

    /// Stored entries: explicit zeros count, and padding does not.
    size_t nnz() const
    {
        return ambi_matrix_nnz(handle);
    }

    /// How many values it was given, duplicates included, and so how many `setValues` takes.
    size_t valueCount() const
    {
        return ambi_matrix_value_count(handle);
    }

    /// The format in use, never "auto" or "tune".
    string format() const
    {
        return fromC(ambi_matrix_format(handle));
    }

    /// The side of the dense blocks that share an index; 1 if there are none.
    int blockSize() const
    {
        return ambi_matrix_block_size(handle);
    }

    /// Whether the values are stored as a dictionary's codes.
    bool hasDictionary() const
    {
        return ambi_matrix_has_dictionary(handle) != 0;
    }

    /// The device memory that it takes.
    size_t bytes() const
    {
        return ambi_matrix_bytes(handle);
    }

    /// What a product reads of that.
    size_t productBytes() const
    {
        return ambi_matrix_product_bytes(handle);
    }

    /// a_ii, or 0 where that is not stored.
    Array!T diagonal() const
    {
        auto result = Array!T(context, rows < cols ? rows : cols);
        check(ambi_matrix_diagonal(handle, result.handle));
        return result;
    }

    /// Replaces all values, with no new analysis. They come in the order of the first ones; for a
    /// matrix that was read, generated or computed, in that of `toCsr`. Its solvers notice.
    void setValues(S)(const Array!S values) if (isScalar!S)
    {
        check(ambi_matrix_set_values(handle, values.handle));
    }

    /// Option: `base`.
    Csr!(T, Index) toCsr(Index = long)(scope const(char)[] options = "") const if (isIndex!Index)
    {
        auto csr = Csr!(T, Index)(new Index[rows + 1], new Index[nnz], new T[nnz]);
        check(ambi_matrix_export_csr(handle, indexTypeOf!Index, csr.offsets.ptr, csr.columns.ptr,
            csr.values.ptr, toC(options)));
        return csr;
    }

    /// To a file, whole or not at all. Its suffix names the format, by default Matrix Market.
    void save(scope const(char)[] path) const
    {
        check(ambi_matrix_write(handle, toC(path)));
    }

    /// A copy in another type or format. It refuses to drop an imaginary part, or to overflow.
    Matrix!S convert(S = T)(scope const(char)[] options = "") const
    {
        return Matrix!S(make!ambi_matrix_convert(counted.home, handle,
            toC(typeOption!S ~ options)));
    }

    /// A copy in the same format.
    Matrix dup()() const
    {
        return convert("format=" ~ format);
    }

    /// `a * x`, in a new array. `spmv` makes none.
    Array!T opBinary(string op : "*")(const Array!T x) const
    {
        auto y = Array!T(context, rows);
        spmv(1, this, x, 0, y);
        return y;
    }

    /// `a + b`, `a - b` and `a * b`
    Matrix opBinary(string op)(const Matrix other) const if (op == "+" || op == "-" || op == "*")
    {
        static if (op == "*")
            return product(this, other);
        else
            return sum(1, this, mixin(op, "1"), other);
    }

    /// `a *= alpha`
    void opOpAssign(string op : "*", A)(A alpha) if (isFactor!(A, T))
    {
        const factor = T(alpha);
        check(ambi_matrix_scale_general(&factor, handle));
    }
}

/// y = alpha op(A) x + beta y. With beta = 0, y is not read.
void spmv(T, A, B)(A alpha, const Matrix!T a, const Array!T x, B beta, Array!T y,
    Operation op = Operation.none) @trusted if (isFactor!(A, T) && isFactor!(B, T))
{
    const T[2] factors = [T(alpha), T(beta)];
    check(ambi_spmv_op_general(cast(ambi_operation) op, &factors[0], a.handle, x.handle,
        &factors[1], y.handle));
}

/// The same for several vectors: the columns of x and y, whose shapes give their number.
void spmm(T, A, B)(A alpha, const Matrix!T a, const Array!T x, B beta, Array!T y,
    Operation op = Operation.none) @trusted if (isFactor!(A, T) && isFactor!(B, T))
{
    const T[2] factors = [T(alpha), T(beta)];
    check(ambi_spmm_general(cast(ambi_operation) op, &factors[0], a.handle, x.handle, &factors[1],
        y.handle));
}

private:

enum Layout
{
    rows,
    columns,
    triplets,
}

// C takes these lengths on trust.
void requireLengths(Indices)(Layout layout, size_t rows, size_t cols, ref scope Indices outer,
    size_t inner, size_t values)
{
    require(inner == values, "there are ", inner, " indices for ", values, " values");
    if (layout == Layout.triplets)
        return require(outer.length == values, "there are ", outer.length, " rows for ", values,
            " values");
    const lines = layout == Layout.rows ? rows : cols;
    require(outer.length > 0 && outer.length - 1 == lines, "there are ", outer.length,
        " offsets for ", lines, layout == Layout.rows ? " rows" : " columns",
        ", which need one more than their number");
    const long first = outer[0], last = outer[$ - 1];
    require(last - first == values, "the offsets run from ", first, " to ", last,
        ", and there are ", values, " values");
}

struct Products(T)
{
    void delegate(const Array!T, Array!T) forward, adjoint;
    const(Cell)* context; /// which the matrix holds
}

extern (C) ambi_status callProduct(T, string which)(ambi_array* x, ambi_array* y,
    void* user) nothrow
{
    auto products = cast(Products!T*) user;
    const succeeded = guarded({
        auto input = borrow!T(products.context, x);
        scope (exit)
            input.counted.revoke();
        auto output = borrow!T(products.context, y);
        scope (exit)
            output.counted.revoke();
        __traits(getMember, products, which)(input, output);
    });
    return succeeded ? AMBI_OK : AMBI_ERROR_ARGUMENT;
}

Array!T borrow(T)(const(Cell)* context, ambi_array* array)
{
    return Array!T(adopt(hold(context), array, (ambi_context*, void*) {}));
}
