#include "sparse/descriptor/metis.h"

#include "base/error.h"
#include "base/library.h"
#include "base/memory.h"

#include <inttypes.h>
#include <metis.h>
#include <pthread.h>

#define QUOTED(number) #number
#define LIBRARY_OF(major) "libmetis.so." QUOTED(major)
#define LIBRARY LIBRARY_OF(METIS_VER_MAJOR)

static __typeof__(METIS_PartGraphKway) *part_graph;

static void open_once(void)
{
    void *library = dlopen(LIBRARY, RTLD_NOW | RTLD_LOCAL);
    if (library == NULL)
        library = dlopen("libmetis.so", RTLD_NOW | RTLD_LOCAL);
    if (library != NULL)
        library_find(library, "METIS_PartGraphKway", &part_graph);
}

ambi_status metis_check(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_once);
    if (part_graph == NULL)
        return FAIL(AMBI_ERROR_LIMIT, "this partition needs METIS, and " LIBRARY " cannot be "
                                      "opened; install it, or name its folder in LD_LIBRARY_PATH");
    return AMBI_OK;
}

static ambi_status cut(const host_csr *graph, idx_t parts, idx_t *room, int32_t *part_of)
{
    idx_t vertices = (idx_t)graph->rows;
    idx_t *found = room;
    idx_t *offsets = found + graph->rows;
    idx_t *neighbours = offsets + graph->rows + 1;
    for (int64_t i = 0; i <= graph->rows; i++)
        offsets[i] = (idx_t)graph->offsets[i];
    for (int64_t k = 0; k < host_csr_entries(graph); k++)
        neighbours[k] = graph->columns[k];
    idx_t constraints = 1;
    idx_t cut_edges = 0;
    int outcome = part_graph(&vertices, &constraints, offsets, neighbours, NULL, NULL, NULL, &parts,
                             NULL, NULL, NULL, &cut_edges, found);
    if (outcome != METIS_OK)
        return FAIL(outcome == METIS_ERROR_MEMORY ? AMBI_ERROR_MEMORY : AMBI_ERROR_SYSTEM,
                    "METIS has failed with its code %d; choose partition=blocks", outcome);
    for (int64_t i = 0; i < graph->rows; i++)
        part_of[i] = (int32_t)found[i];
    return AMBI_OK;
}

ambi_status metis_cut(const host_csr *graph, int parts, int32_t *part_of)
{
    int64_t links = host_csr_entries(graph);
    if (links > IDX_MAX)
        return FAIL(AMBI_ERROR_LIMIT,
                    "this METIS takes %" PRId64 " links, not %" PRId64 "; choose partition=blocks",
                    (int64_t)IDX_MAX, links);
    idx_t *room = memory_allocate(2 * graph->rows + 1 + links, sizeof *room);
    ambi_status status = room != NULL ? cut(graph, parts, room, part_of) : AMBI_ERROR_MEMORY;
    free(room);
    return status;
}
