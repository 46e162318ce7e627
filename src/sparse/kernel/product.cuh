/* What the formats' GPU products share. */
#ifndef SPARSE_KERNEL_PRODUCT_CUH
#define SPARSE_KERNEL_PRODUCT_CUH

#include "sparse/kernel/values.cuh"

/* N scalars. A pair moves in one load or store. */
template <int N>
struct alignas((N == 2 && sizeof(scalar) < 16 ? 2 : 1) * sizeof(scalar)) pack {
    scalar of[N];

    __device__ void add(const pack &other)
    {
#pragma unroll
        for (int i = 0; i < N; i++)
            of[i] += other.of[i];
    }

    __device__ void add(scalar factor, const pack &other)
    {
#pragma unroll
        for (int i = 0; i < N; i++)
            of[i] += factor * other.of[i];
    }

    __device__ bool has_nan() const
    {
        bool found = false;
#pragma unroll
        for (int i = 0; i < N; i++)
            found |= isnan(SCALAR_RE(of[i])) || isnan(SCALAR_IM(of[i]));
        return found;
    }
};

/* Turns sums of rows of A x into y, and keeps this thread's part of Re(x^H y). */
struct row_writer {
    const product_arguments &p;
    double energy[1];

    __device__ void note(int64_t row, scalar gain)
    {
        if (p.control.totals != nullptr)
            energy[0] += dot_re(static_cast<const scalar *>(p.x)[row], gain);
    }

    /* For a whole warp: it is going to write these rows, and would otherwise wait twice. */
    __device__ void expect(unsigned first, unsigned count) const
    {
        if (!scalar_is_zero(scalar_of(p.beta)))
            warp_prefetch(static_cast<const scalar *>(addend_of(&p)) + first,
                          static_cast<int>(min(count, static_cast<unsigned>(p.a.rows) - first)));
    }

    __device__ void write(int64_t row, scalar sum)
    {
        scalar value = scalar_of(p.alpha) * sum;
        if (!scalar_is_zero(scalar_of(p.beta)))
            value += scalar_of(p.beta) * static_cast<const scalar *>(addend_of(&p))[row];
        note(row, value);
        static_cast<scalar *>(p.y)[row] = value;
    }

    /* For more of a row that an earlier launch has written. */
    __device__ void add(int64_t row, scalar sum, int vector = 0)
    {
        scalar gain = scalar_of(p.alpha) * sum;
        note(row, gain);
        static_cast<scalar *>(p.y)[row * p.y_step.row + vector * p.y_step.vector] += gain;
    }
};

/* Runs body(piece, writer) on this block's pieces. It must write each of the piece's rows once. */
template <int THREADS = BLOCK_THREADS, class Body>
KERNEL_FUNCTION void product(const product_arguments &p, Body body)
{
    if (is_skipped(p.control))
        return;
    row_writer writer = {p, {0}};
    each_piece(p.control, [&](unsigned piece) { body(piece, writer); });
    if (p.control.totals != nullptr)
        grid_reduce<THREADS>(p.control, writer.energy);
}

KERNEL_FUNCTION scalar lanes_exchange(scalar value, int distance)
{
    real re = __shfl_xor_sync(ALL_LANES, SCALAR_RE(value), distance);
    return SCALAR_MAKE(re, __shfl_xor_sync(ALL_LANES, SCALAR_IM(value), distance));
}

template <class Term>
KERNEL_FUNCTION scalar strided_sum(int begin, int end, int team, Term term)
{
    scalar sum = SCALAR_ZERO;
    for (int i = begin + (static_cast<int>(threadIdx.x) & (team - 1)); i < end; i += team)
        sum += term(i);
    for (int distance = team / 2; distance > 0; distance /= 2)
        sum += lanes_exchange(sum, distance);
    return sum;
}

/* Each `team` neighbouring lanes, a power of two, have a range, and get the sum of its terms. The
 * whole warp takes part, and it gangs up on each range that would keep it waiting. */
template <class Term>
KERNEL_FUNCTION scalar team_sum(int begin, int end, int team, Term term)
{
    enum { MOST_TERMS_A_LANE = 32 };
    int lane = static_cast<int>(threadIdx.x % WARP);
    int leader = lane & -team;
    bool is_long = end - begin > MOST_TERMS_A_LANE * team;
    scalar sum = strided_sum(begin, is_long ? begin : end, team, term);
    for (unsigned left = __ballot_sync(ALL_LANES, is_long && lane == leader); left != 0;
         left &= left - 1) {
        int owner = __ffs(static_cast<int>(left)) - 1;
        int first = __shfl_sync(ALL_LANES, begin, owner);
        scalar whole = strided_sum(first, __shfl_sync(ALL_LANES, end, owner), WARP, term);
        sum = leader == owner ? whole : sum;
    }
    return sum;
}

#endif
