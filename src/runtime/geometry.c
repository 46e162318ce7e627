#include "runtime/geometry.h"

#include "base/common.h"
#include "base/error.h"

#include <inttypes.h>

#define DIM3 "(%" PRId64 ", %" PRId64 ", %" PRId64 ")"

enum { MAX_BLOCK_Z = 64, MAX_GRID_X = INT32_MAX, MAX_GRID_YZ = 65535 };

ambi_dim3 ambi_dim(int64_t x, int64_t y, int64_t z)
{
    return (ambi_dim3){x, y, z};
}

ambi_geometry ambi_grid_3d(ambi_dim3 blocks, ambi_dim3 threads)
{
    return (ambi_geometry){.grid = blocks, .block = threads};
}

ambi_geometry ambi_grid(int64_t blocks, int64_t threads)
{
    return (ambi_geometry){.grid = {blocks, 1, 1}, .block = {threads, 1, 1}};
}

/* What makes no sense stays, for the launch to refuse. */
static int64_t blocks_for(int64_t count, int64_t threads)
{
    return count < 0 || threads < 1 ? count : max64(1, divide_up(count, threads));
}

ambi_geometry ambi_cover_3d(ambi_dim3 count, ambi_dim3 threads)
{
    ambi_dim3 blocks = {blocks_for(count.x, threads.x), blocks_for(count.y, threads.y),
                        blocks_for(count.z, threads.z)};
    return (ambi_geometry){.grid = blocks, .block = threads};
}

ambi_geometry ambi_cover(int64_t count, int64_t threads)
{
    return (ambi_geometry){.grid = {blocks_for(count, threads), 1, 1}, .block = {threads, 1, 1}};
}

static bool fits(ambi_dim3 size, ambi_dim3 most)
{
    return size.x >= 1 && size.y >= 1 && size.z >= 1 && size.x <= most.x && size.y <= most.y &&
           size.z <= most.z;
}

static ambi_extent narrow(ambi_dim3 size)
{
    return (ambi_extent){(unsigned)size.x, (unsigned)size.y, (unsigned)size.z};
}

static ambi_status check_shared(const ambi_kernel *kernel, int64_t bytes)
{
    int64_t own = kernel->bound->static_shared_bytes;
    if (own > ORDINARY_SHARED_BYTES)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "its %" PRId64
                    " bytes of static shared memory are over a GPU's %d; make them dynamic",
                    own, ORDINARY_SHARED_BYTES);
    int64_t most = max64(ORDINARY_SHARED_BYTES - own, kernel->allowed_shared_bytes);
    if (bytes < 0 || bytes > most)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "it can have 0 to %" PRId64 " bytes of dynamic shared memory, not %" PRId64
                    "; ambi_kernel_allow_shared may allow more",
                    most, bytes);
    return AMBI_OK;
}

ambi_status geometry_check(const ambi_kernel *kernel, const ambi_geometry *asked,
                           launch_shape *shape)
{
    ambi_dim3 grid = asked->grid;
    ambi_dim3 threads = asked->block;
    int64_t most = kernel->bound->max_threads;
    if (!fits(threads, (ambi_dim3){most, most, MAX_BLOCK_Z}) ||
        threads.x * threads.y * threads.z > most)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "a block of " DIM3 " must have 1 to %" PRId64 " threads%s, at most %d in z",
                    threads.x, threads.y, threads.z, most,
                    most < AMBI_MAX_BLOCK_THREADS ? " (for its launch bounds or its registers)"
                                                  : "",
                    MAX_BLOCK_Z);
    if (!fits(grid, (ambi_dim3){MAX_GRID_X, MAX_GRID_YZ, MAX_GRID_YZ}))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "a grid of " DIM3 " must lie between (1, 1, 1) and (%d, %d, %d)", grid.x,
                    grid.y, grid.z, MAX_GRID_X, MAX_GRID_YZ, MAX_GRID_YZ);
    TRY(check_shared(kernel, asked->shared_bytes));
    *shape = (launch_shape){.grid = narrow(grid),
                            .block = narrow(threads),
                            .shared_bytes = (unsigned)asked->shared_bytes};
    return AMBI_OK;
}
