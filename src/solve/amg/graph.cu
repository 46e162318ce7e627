/* Strong links, a thread a node. */
#include "solve/amg/links.h"
#include "sparse/kernel/grid.cuh"

KERNEL link_points(strength_arguments job)
{
    each_index(job.control, job.a.rows, [&](int64_t row) { link_point(&job, row); });
}

/* Two nodes are linked by the Frobenius norm of their block in W^1/2 A W^1/2. The node's rows are
 * merged by column, as far as the ghosts. */
KERNEL link_nodes(strength_arguments job)
{
    const device_csr &a = job.a;
    auto weights = static_cast<const scalar *>(job.weights);
    int block = job.links.block;
    each_index(job.control, job.links.nodes, [&](int64_t node) {
        const int64_t *starts = a.offsets + node * block;
        int64_t next[MOST_NODE_ROWS];
        for (int i = 0; i < block; i++)
            next[i] = starts[i];
        link_list own = links_begin(&job.links, node);
        for (int32_t target = 0; target != INT32_MAX;) {
            int64_t end = (int64_t{target} + 1) * block;
            int32_t following = INT32_MAX;
            double squares = 0;
            for (int i = 0; i < block; i++) {
                double left = scalar_abs(weights[node * block + i]);
                for (; next[i] < starts[i + 1] && a.columns[next[i]] < end; next[i]++) {
                    double size = scalar_abs(static_cast<const scalar *>(a.values)[next[i]]);
                    squares += (left * size) * (size * scalar_abs(weights[a.columns[next[i]]]));
                }
                if (next[i] < starts[i + 1] && a.columns[next[i]] < a.rows)
                    following = min(following, a.columns[next[i]] / block);
            }
            if (target != node && squares > 0)
                links_add(&own, target, static_cast<float>(sqrt(squares)));
            target = following;
        }
        job.links.counts[node] = links_keep_strong(&own, job.threshold, 1);
    });
}
