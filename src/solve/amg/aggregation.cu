/* The tentative prolongation, by modified Gram-Schmidt with a thread an aggregate. */
#include "solve/amg/arguments.h"
#include "sparse/kernel/grid.cuh"

/* A mode that keeps less of its length depends on the others here, and gets a column of zeros. */
constexpr double LEAST_REMAINDER = 1000 * REAL_EPSILON;

/* Calls body(row, its entries of T) for each row of the aggregate. */
template <class Body>
KERNEL_FUNCTION void each_row(const aggregation_arguments &job, int64_t aggregate, Body body)
{
    for (int64_t m = job.starts[aggregate]; m < job.starts[aggregate + 1]; m++)
        for (int64_t row = job.members[m] * job.fine.block, end = row + job.fine.block; row < end;
             row++)
            body(row, static_cast<scalar *>(job.tentative.values) + job.tentative.offsets[row]);
}

KERNEL_FUNCTION void copy_modes(const aggregation_arguments &job, int64_t aggregate)
{
    auto given = static_cast<const scalar *>(job.fine.values);
    each_row(job, aggregate, [&](int64_t row, scalar *q) {
        for (int64_t v = 0; v < job.fine.count; v++) {
            job.tentative.columns[job.tentative.offsets[row] + v] =
                static_cast<int32_t>(aggregate * job.fine.count + v);
            q[v] = given != nullptr            ? given[v * job.tentative.rows + row]
                   : row % job.fine.block == v ? SCALAR_ONE
                                               : SCALAR_ZERO;
        }
    });
}

KERNEL_FUNCTION scalar column_dot(const aggregation_arguments &job, int64_t aggregate, int u, int v)
{
    scalar sum = SCALAR_ZERO;
    each_row(job, aggregate, [&](int64_t, scalar *q) { sum += scalar_conjugate(q[u]) * q[v]; });
    return sum;
}

KERNEL tentative_fill(aggregation_arguments job)
{
    int count = job.fine.count;
    each_index(job.control, job.aggregates, [&](int64_t aggregate) {
        copy_modes(job, aggregate);
        for (int v = 0; v < count; v++) {
            scalar *r = static_cast<scalar *>(job.coarse.values) + v * job.tentative.cols +
                        aggregate * count;
            double whole = sqrt(scalar_abs(column_dot(job, aggregate, v, v)));
            for (int u = 0; u < count; u++) {
                r[u] = u < v ? column_dot(job, aggregate, u, v) : SCALAR_ZERO;
                if (u < v)
                    each_row(job, aggregate,
                             [&](int64_t, scalar *q) { q[v] = q[v] - r[u] * q[u]; });
            }
            double length = sqrt(scalar_abs(column_dot(job, aggregate, v, v)));
            bool is_new = length > LEAST_REMAINDER * whole;
            r[v] = static_cast<real>(is_new ? length : 0) * SCALAR_ONE;
            auto shrink = static_cast<real>(is_new ? 1 / length : 0);
            each_row(job, aggregate, [&](int64_t, scalar *q) { q[v] = shrink * q[v]; });
        }
    });
}
