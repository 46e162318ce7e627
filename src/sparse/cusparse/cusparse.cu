#include "sparse/kernel/product.cuh"

/* totals = Re(x^H y), which our own products give on the way. */
KERNEL product_energy(product_arguments p)
{
    if (is_skipped(p.control))
        return;
    row_writer writer = {p, {0}};
    each_element(
        p.control, p.a.rows, [&](int64_t i) { return static_cast<const scalar *>(p.y)[i]; },
        [&](int64_t i, scalar y) { writer.note(i, y); });
    grid_reduce(p.control, writer.energy);
}
