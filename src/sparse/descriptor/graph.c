/* Owners by a cut of the matrix's graph. Its vertices are nodes, so that where the matrix has dense
 * blocks, a node's unknowns stay together. */
#include "base/memory.h"
#include "runtime/mail.h"
#include "sparse/descriptor/matrices.h"
#include "sparse/descriptor/metis.h"

#include <string.h>

/* With fewer, METIS leaves parts empty and prints its complaints. */
enum { LEAST_NODES_A_PART = 8 };

typedef struct cutting {
    int64_t side; /* rows a node */
    host_csr whole;
    host_csr graph;
    int32_t *part_of;
    mail indices;
} cutting;

/* Counts each link at both its ends, or once those are allocated, stores it there. */
static void visit_links(cutting *self)
{
    const host_csr *a = &self->whole;
    host_csr *graph = &self->graph;
    for (int64_t row = 0; row < a->rows; row++) {
        for (int64_t k = a->offsets[row]; k < a->offsets[row + 1]; k++) {
            int64_t ends[2] = {row / self->side, a->columns[k] / self->side};
            for (int i = 0; i < 2 && ends[0] != ends[1]; i++)
                if (graph->columns == NULL)
                    graph->offsets[ends[i] + 1]++;
                else
                    graph->columns[graph->offsets[ends[i]]++] = (int32_t)ends[1 - i];
        }
    }
}

static ambi_status cut_on_root(cutting *self, int processes)
{
    host_csr *graph = &self->graph;
    int64_t rows = self->whole.rows;
    int64_t nodes = rows / self->side;
    TRY(host_csr_create(graph, AMBI_F32, nodes, nodes));
    visit_links(self);
    TRY(host_csr_allocate_entries(graph));
    visit_links(self);
    host_csr_destroy(&self->whole);
    memmove(graph->offsets + 1, graph->offsets, (size_t)nodes * sizeof *graph->offsets);
    graph->offsets[0] = 0;
    TRY(host_csr_normalize(graph));
    self->part_of = memory_allocate_zeroed(nodes, sizeof *self->part_of);
    if (self->part_of == NULL)
        return AMBI_ERROR_MEMORY;
    int parts = (int)min64(processes, nodes / LEAST_NODES_A_PART);
    if (parts > 1)
        TRY(metis_cut(graph, parts, self->part_of));
    for (int64_t index = 0; index < rows; index++)
        TRY(mail_post(&self->indices, self->part_of[index / self->side], &index));
    return AMBI_OK;
}

static ambi_status cut(cutting *self, const ambi_matrix *a, ambi_descriptor **made)
{
    team *everyone = a->context->team;
    if (matrix_total_rows(a) != matrix_total_cols(a))
        return FAIL(AMBI_ERROR_ARGUMENT, "METIS needs a square matrix; choose partition=blocks");
    if (team_rank(everyone) == 0)
        TRY(metis_check());
    TRY(team_greatest(everyone, &self->side));
    self->side = matrix_total_rows(a) % self->side == 0 ? self->side : 1;
    TRY(matrix_gather_to_host(a, &self->whole));
    if (team_rank(everyone) == 0)
        TRY(cut_on_root(self, team_size(everyone)));
    TRY(mail_deliver(everyone, &self->indices));
    return descriptor_from_list(a->context, &self->indices.items, a->row_descriptor->base, made);
}

ambi_status descriptor_from_graph(const ambi_matrix *a, ambi_descriptor **made)
{
    cutting self = {ambi_matrix_block_size(a), .indices = mail_of(sizeof(int64_t))};
    TRY(matrix_require_descriptors(a, "METIS"));
    ambi_status status = cut(&self, a, made);
    host_csr_destroy(&self.whole);
    host_csr_destroy(&self.graph);
    free(self.part_of);
    return mail_destroy(&self.indices, status);
}

ambi_status ambi_descriptor_from_graph(const ambi_matrix *a, ambi_descriptor **descriptor)
{
    if (descriptor != NULL)
        *descriptor = NULL;
    REQUIRE(a);
    REQUIRE_ON_ALL(matrix_team(a), descriptor);
    return descriptor_deliver(descriptor,
                              COLLECTIVE(matrix_team(a), descriptor_from_graph(a, descriptor)));
}
