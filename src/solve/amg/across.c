/* What coarsening adds where there are several processes. With one, none of these does anything. */
#include "base/memory.h"
#include "solve/amg/amg.h"
#include "sparse/spread/rows.h"

/* With fewer, some ten thousand entries, a process spends a level waiting for its neighbours. Two
 * such shares are more than the last level has, so that is always on one process. */
enum { LEAST_ROWS_A_PROCESS = 128 };

ambi_status across_lay_out(const stage *fine, int64_t coarse_rows, growing *ghosts, layout *of_p)
{
    if (layout_is_trivial(fine->layout))
        return AMBI_OK;
    partition *coarse = NULL;
    of_p->rows = partition_retain(fine->layout.rows);
    ambi_status status = partition_from_count(of_p->rows->context, coarse_rows, &coarse);
    const halo *near = fine->layout.columns;
    int64_t *each = ghosts->items;
    int64_t kept = 0;
    for (int64_t i = 0; status == AMBI_OK && i < ghosts->count; i++)
        if (each[i] != NO_NODE)
            each[kept++] = coarse->starts[partition_owner(near->owners, near->ghosts[i])] + each[i];
    ghosts->count = kept;
    if (status == AMBI_OK)
        status = halo_create(coarse, ghosts, &of_p->columns);
    partition_destroy(coarse);
    return status;
}

/* A process that leads a group gets the others' elements as ghosts, right behind its own. */
static ambi_status move_modes(const halo *joining, const partition *after, ambi_type type,
                              const void *old, modes *moved)
{
    ambi_context *context = after->context;
    size_t size = type_bytes(type);
    TRY(vector_allocate(space_on(context, type, after->count * moved->count), &moved->values));
    for (size_t v = 0; v < (size_t)moved->count; v++) {
        void *extended = NULL;
        size_t bytes = (size_t)after->count * size;
        ambi_status status =
            halo_extend(joining, (const char *)old + v * (size_t)joining->owners->count * size,
                        size, &extended);
        if (status == AMBI_OK)
            status = context_copy(context, COPY_ON_DEVICE, (char *)moved->values + v * bytes,
                                  extended, bytes);
        context_release(context, extended);
        TRY(status);
    }
    return AMBI_OK;
}

static ambi_status follow(const partition *before, const partition *after, ambi_type type,
                          modes *coarse)
{
    growing taken = numbers_list();
    ambi_status status = AMBI_OK;
    for (int64_t i = before->count; status == AMBI_OK && i < after->count; i++)
        status = growing_append(&taken, &(int64_t){after->first + i}, 1);
    halo *joining = NULL;
    if (status == AMBI_OK)
        status = halo_create(before, &taken, &joining);
    void *old = coarse->values;
    coarse->values = NULL;
    if (status == AMBI_OK)
        status = move_modes(joining, after, type, old, coarse);
    context_release(after->context, old);
    halo_destroy(joining);
    free(taken.items);
    return status;
}

/* A level gathers on a quarter as many processes as it could keep busy, so that the next need not.
 */
ambi_status across_settle(device_csr *p, layout *of_p, modes *coarse)
{
    const partition *before = layout_column_owners(*of_p);
    int64_t holders = partition_holders(before);
    if (holders <= 1 || before->total >= holders * LEAST_ROWS_A_PROCESS)
        return rows_trim_halo(p, of_p);
    partition *after = NULL;
    ambi_status status =
        partition_merge(before, max64(1, before->total / LEAST_ROWS_A_PROCESS / 4), &after);
    if (status == AMBI_OK && coarse->values != NULL)
        status = follow(before, after, p->type, coarse);
    if (status == AMBI_OK)
        status = rows_reassign_columns(after, p, of_p);
    partition_destroy(after);
    return status;
}
