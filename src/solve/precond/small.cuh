/* Small dense matrices, which one thread works on in global memory. */
#ifndef SOLVE_PRECOND_SMALL_CUH
#define SOLVE_PRECOND_SMALL_CUH

#include "solve/precond/arguments.h"
#include "sparse/kernel/grid.cuh"

struct small_matrix {
    scalar *entries;
    int side;

    __device__ scalar &operator()(int64_t row, int64_t column) const
    {
        return entries[row * side + column];
    }

    /* Takes the rows and columns of `a` that `numbers` names. */
    __device__ void gather(const device_csr &a, const int32_t *numbers) const
    {
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                entry_place place = place_of_entry(&a, numbers[i], numbers[j]);
                (*this)(i, j) = place.is_stored
                                    ? static_cast<const scalar *>(a.values)[place.position]
                                    : SCALAR_ZERO;
            }
        }
    }
};

/* Whether it is more than the rounding left of an entry of this size, and has an inverse. */
KERNEL_FUNCTION bool is_pivot(scalar pivot, double original_size)
{
    double size = scalar_abs(pivot);
    return size > REAL_EPSILON * original_size && isfinite(size) &&
           isfinite(static_cast<real>(1 / size));
}

#endif
