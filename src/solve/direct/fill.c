/* Row i of a Cholesky factor is the nodes on the paths up the elimination tree from row i's
 * neighbours. A column of A joins all its rows in A A^T, and joining each to the first of them
 * fills in the same. */
#include "solve/direct/fill.h"

#include "base/common.h"
#include "base/memory.h"

/* Each node's earlier neighbours, as linked lists through A's positions. */
typedef struct graph {
    int64_t *heads;
    int64_t *nexts;
    int *ends;
    int *firsts; /* of each column */
    int *parents;
    int *marks;
} graph;

static void link_nodes(const host_csr *a, const int *places, bool any_pivots, const graph *g)
{
    for (int64_t i = 0; i < a->rows; i++) {
        g->heads[i] = -1;
        g->firsts[i] = places[i];
    }
    for (int64_t i = 0; any_pivots && i < a->rows; i++)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++)
            g->firsts[a->columns[k]] = (int)min64(g->firsts[a->columns[k]], places[i]);
    for (int64_t i = 0; i < a->rows; i++) {
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++) {
            int other = g->firsts[a->columns[k]];
            int64_t *head = &g->heads[max64(places[i], other)];
            g->ends[k] = (int)min64(places[i], other);
            g->nexts[k] = *head;
            *head = k;
        }
    }
}

static int64_t count_paths(const graph *g, int nodes, int64_t most)
{
    int64_t count = nodes;
    for (int i = 0; i < nodes && count <= most; i++) {
        g->parents[i] = -1;
        g->marks[i] = i;
        for (int64_t k = g->heads[i]; k >= 0; k = g->nexts[k]) {
            for (int node = g->ends[k]; g->marks[node] != i; node = g->parents[node], count++) {
                g->marks[node] = i;
                if (g->parents[node] < 0)
                    g->parents[node] = i;
            }
        }
    }
    return count;
}

ambi_status fill_count(const host_csr *a, const int *places, bool any_pivots, int64_t most,
                       int64_t *count)
{
    int64_t rows = a->rows;
    int64_t entries = host_csr_entries(a);
    int64_t *wide = memory_allocate(rows + entries, sizeof *wide);
    int *narrow = memory_allocate(entries + 3 * rows, sizeof *narrow);
    bool has_both = wide != NULL && narrow != NULL;
    if (has_both) {
        int *of_nodes = narrow + entries;
        graph g = {wide, wide + rows, narrow, of_nodes, of_nodes + rows, of_nodes + 2 * rows};
        link_nodes(a, places, any_pivots, &g);
        *count = count_paths(&g, (int)rows, most);
    }
    free(wide);
    free(narrow);
    return has_both ? AMBI_OK : AMBI_ERROR_MEMORY;
}
