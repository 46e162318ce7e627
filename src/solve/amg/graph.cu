/* Strong links, a thread a node. Each kernel lists all of a node's links, and then drops the weak. */
#include "solve/amg/arguments.h"
#include "sparse/kernel/grid.cuh"

/* Under this share of its diagonal, a row's links leave nothing that smoothing does not remove. */
constexpr float LEAST_PULL = 0.1F;

struct link_list {
    int32_t *targets;
    float *weights;
    int count = 0;
    float strongest = 0;
    float sum = 0;

    __device__ link_list(const graph &g, int64_t node)
        : targets(g.targets + first_link(&g, node)), weights(g.weights + first_link(&g, node))
    {
    }

    __device__ void add(int32_t target, float weight)
    {
        targets[count] = target;
        weights[count] = weight;
        bool pulls = weight > 0;
        count += pulls;
        sum += pulls ? weight : 0;
        strongest = weight > strongest ? weight : strongest;
    }

    /* Those that are left are scaled to sum to `total`. */
    __device__ int keep_strong(double threshold, float total)
    {
        float least = static_cast<float>(threshold) * strongest;
        int kept = 0;
        float kept_sum = 0;
        for (int k = 0; k < count; k++) {
            float weight = weights[kept] = weights[k];
            targets[kept] = targets[k];
            kept += weight >= least;
            kept_sum += weight >= least ? weight : 0;
        }
        float gain = total / kept_sum;
        for (int k = 0; k < kept; k++)
            weights[k] *= gain;
        return kept;
    }
};

/* Point i depends on j by -a_ij / a_ii. Entries of the other sign join the diagonal, and the strong
 * links stand in for the weak. So smooth error satisfies e_i = the sum of weight times e_j. */
KERNEL link_points(strength_arguments job)
{
    auto values = static_cast<const scalar *>(job.a.values);
    each_index(job.control, job.a.rows, [&](int64_t row) {
        scalar smoother = static_cast<const scalar *>(job.weights)[row];
        link_list own(job.links, row);
        float diagonal = 0;
        for (int64_t k = job.a.offsets[row]; k < job.a.offsets[row + 1]; k++) {
            auto entry = static_cast<float>(SCALAR_RE(smoother * values[k]));
            own.add(job.a.columns[k], -entry);
            diagonal += entry > 0 ? entry : 0;
        }
        bool pulls = own.sum > LEAST_PULL * diagonal;
        job.links.counts[row] = pulls ? own.keep_strong(job.threshold, own.sum / diagonal) : 0;
    });
}

/* Two nodes are linked by the Frobenius norm of their block in W^1/2 A W^1/2. The node's rows are
 * merged by column. */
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
        link_list own(job.links, node);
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
                if (next[i] < starts[i + 1])
                    following = min(following, a.columns[next[i]] / block);
            }
            if (target != node && squares > 0)
                own.add(target, static_cast<float>(sqrt(squares)));
            target = following;
        }
        job.links.counts[node] = own.keep_strong(job.threshold, 1);
    });
}
