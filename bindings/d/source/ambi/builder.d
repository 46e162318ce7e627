/// Assembling a matrix from entries and dense elements, on the host.
module ambi.builder;

import ambi.c;
import ambi.context;
import ambi.counted;
import ambi.error;
import ambi.matrix;
import ambi.types;

/// Whatever adds to it leaves it as it was if it throws.
struct Builder(T) if (isScalar!T)
{
    mixin Holder!ambi_builder;

@trusted:

    /// Options: `format`, `dictionary`, `base`, `element_order` and `below_base`.
    this(Context context, size_t rows, size_t cols, scope const(char)[] options = "")
    {
        counted = make!ambi_builder_create(context.counted, context.handle, rows, cols, typeOf!T,
            toC(options));
    }

scope:

    /// `builder[row, column] += value`, and `-=`
    void opIndexOpAssign(string op, S)(S value, long row, long column)
        if ((op == "+" || op == "-") && isFactor!(S, T))
    {
        const T term = mixin(op, "T(value)");
        check(ambi_builder_add_general(handle, row, column, &term));
    }

    /// Adds a dense element, whose values go row by row.
    void add(I)(scope const(I)[] rows, scope const(I)[] columns, scope const(T)[] values)
        if (isIndex!I)
    {
        addElements(1, rows, columns, values);
    }

    /// Adds `count` elements of one shape. Their indices and values follow those of the one before.
    void addElements(I)(size_t count, scope const(I)[] rows, scope const(I)[] columns,
        scope const(T)[] values) if (isIndex!I)
    {
        const m = count == 0 ? 0 : rows.length / count;
        const n = count == 0 ? 0 : columns.length / count;
        require(rows.length == count * m && columns.length == count * n
            && values.length == rows.length * n, rows.length, " rows, ", columns.length,
            " columns and ", values.length, " values do not make ", count, " dense elements");
        check(ambi_builder_add_elements(handle, count, m, n, indexTypeOf!I, rows.ptr, columns.ptr,
            values.ptr));
    }

    /// A new matrix of what it holds. It stays as it is.
    Matrix!T assemble() const
    {
        return Matrix!T(make!ambi_builder_assemble(counted.home, handle));
    }

    /// Gives its values to a matrix that was assembled from the same indices, in the same order.
    void reassemble(Matrix!T matrix) const
    {
        check(ambi_builder_reassemble(handle, matrix.handle));
    }

    /// Forgets all that was added, and keeps the memory.
    void clear()
    {
        check(ambi_builder_clear(handle));
    }
}
