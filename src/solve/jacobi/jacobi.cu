#include "sparse/kernel/grid.cuh"
#include "sparse/vector/arguments.h"

/* out_i = |x_i| as a real number, or 1 where that is 0 */
KERNEL jacobi_weights(vector_arguments a)
{
    auto load = [&](int64_t i) { return static_cast<const scalar *>(a.x)[i]; };
    each_element(a.control, a.n, load, [&](int64_t i, scalar entry) {
        real size = static_cast<real>(scalar_abs(entry));
        static_cast<real *>(a.out)[i] = size != 0 ? size : 1;
    });
}
