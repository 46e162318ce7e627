#include "sparse/spread/remote.h"

#include "base/memory.h"
#include "runtime/primitives.h"
#include "sparse/routine.h"
#include "sparse/spread/arguments.h"

#include <string.h>

INDEX_ROUTINE(selected_rows_count, .totals = 0);
ROUTINE(sparse_module, selected_rows_fill, .totals = 0);

static ambi_status download_sources(const halo *wanted, selection_of_rows *job, host_csr *selected)
{
    ambi_context *context = wanted->owners->context;
    ambi_type type = job->from.type;
    int64_t count = wanted->source_starts[wanted->neighbours];
    TRY(device_csr_create(context, type, count, job->from.cols, &job->to));
    TRY(routine_each(context, &selected_rows_count_routine, type, count, &job->control));
    TRY(context_scan(context, job->to.offsets, count, &job->to.entries));
    TRY(device_csr_allocate_entries(context, &job->to));
    TRY(routine_each(context, &selected_rows_fill_routine, type, count, &job->control));
    return device_csr_download(context, &job->to, selected);
}

/* Moves the values from `middle` to before `end` in front of those from `first`. */
static void rotate(char *values, size_t size, int64_t first, int64_t middle, int64_t end,
                   char *room)
{
    size_t front = (size_t)(middle - first) * size;
    size_t back = (size_t)(end - middle) * size;
    values += (size_t)first * size;
    if (front == 0 || back == 0)
        return;
    memcpy(room, values, front);
    memmove(values, values + front, back);
    memcpy(values + back, room, front);
}

/* For rotating any row's values, or its numbers. */
static char *allocate_room(const host_csr *csr)
{
    int64_t longest = 0;
    for (int64_t row = 0; row < csr->rows; row++)
        longest = max64(longest, csr->offsets[row + 1] - csr->offsets[row]);
    return memory_allocate(longest, sizeof(number));
}

/* A row has its owned columns first. By number, they come after some of the ghosts. */
static ambi_status number_columns(remote_rows *self, const halo *places)
{
    host_csr *csr = &self->csr;
    self->numbers = memory_allocate(host_csr_entries(csr), sizeof *self->numbers);
    char *room = self->numbers != NULL ? allocate_room(csr) : NULL;
    if (room == NULL)
        return AMBI_ERROR_MEMORY;
    for (int64_t row = 0; row < csr->rows; row++) {
        int64_t first = csr->offsets[row];
        int64_t middle = first;
        int64_t end = first;
        for (int64_t k = first; k < csr->offsets[row + 1]; k++) {
            self->numbers[k] = halo_number(places, csr->columns[k]);
            middle += csr->columns[k] < places->owners->count;
            end += self->numbers[k] < places->owners->first + places->owners->count;
        }
        rotate((char *)self->numbers, sizeof *self->numbers, first, middle, end, room);
        rotate(csr->values, type_bytes(csr->type), first, middle, end, room);
    }
    free(room);
    return AMBI_OK;
}

/* Swaps an item for each row of the two, or if they have their offsets, for each entry. */
static ambi_status swap(const halo *wanted, size_t size, const int64_t *out_offsets,
                        const void *out, const int64_t *in_offsets, void *in)
{
    team *everyone = partition_team(wanted->owners);
    for (int i = 0; i < wanted->neighbours; i++) {
        int64_t from[2] = {wanted->source_starts[i], wanted->source_starts[i + 1]};
        int64_t to[2] = {wanted->ghost_starts[i], wanted->ghost_starts[i + 1]};
        for (int end = 0; end < 2; end++) {
            from[end] = (int64_t)size * (out_offsets != NULL ? out_offsets[from[end]] : from[end]);
            to[end] = (int64_t)size * (in_offsets != NULL ? in_offsets[to[end]] : to[end]);
        }
        everyone->parcels[i] = (ambi_parcel){wanted->ranks[i], (const char *)out + from[0],
                                             from[1] - from[0], (char *)in + to[0], to[1] - to[0]};
    }
    TRY(team_start(everyone, wanted->neighbours));
    return team_finish(everyone);
}

static ambi_status swap_rows(const halo *wanted, remote_rows *out, remote_rows *in)
{
    host_csr *going = &out->csr;
    host_csr *coming = &in->csr;
    TRY(host_csr_create(coming, going->type, wanted->count, 0));
    for (int64_t row = going->rows; row > 0; row--)
        going->offsets[row] -= going->offsets[row - 1];
    TRY(swap(wanted, sizeof(int64_t), NULL, going->offsets + 1, NULL, coming->offsets + 1));
    for (int64_t row = 0; row < going->rows; row++)
        going->offsets[row + 1] += going->offsets[row];
    TRY(host_csr_allocate_entries(coming));
    in->numbers = memory_allocate(host_csr_entries(coming), sizeof *in->numbers);
    if (in->numbers == NULL)
        return AMBI_ERROR_MEMORY;
    TRY(swap(wanted, sizeof *in->numbers, going->offsets, out->numbers, coming->offsets,
             in->numbers));
    return swap(wanted, type_bytes(going->type), going->offsets, going->values, coming->offsets,
                coming->values);
}

ambi_status remote_fetch(const halo *wanted, const device_csr *b, layout of_b, remote_rows *rows)
{
    remote_rows out = {0};
    selection_of_rows job = {.from = *b, .rows = wanted->device_sources};
    ambi_status status = download_sources(wanted, &job, &out.csr);
    device_csr_destroy(wanted->owners->context, &job.to);
    if (status == AMBI_OK)
        status = number_columns(&out, of_b.columns);
    return remote_destroy(&out, status == AMBI_OK ? swap_rows(wanted, &out, rows) : status);
}

/* Neighbouring rows share most of their columns, so a small table of those seen lately spares most
 * repeats a search. */
enum { RECENT = 4096 };

static ambi_status list_ghosts(const remote_rows *rows, const halo *besides, growing *ghosts)
{
    int64_t recent[RECENT];
    memset(recent, -1, sizeof recent);
    TRY(growing_append(ghosts, besides->ghosts, besides->count));
    for (int64_t k = 0; k < host_csr_entries(&rows->csr); k++) {
        int64_t column = rows->numbers[k];
        if (recent[column % RECENT] != column && !partition_owns(besides->owners, column))
            TRY(growing_append(ghosts, &column, 1));
        recent[column % RECENT] = column;
    }
    return AMBI_OK;
}

ambi_status remote_find_halo(const remote_rows *rows, const halo *besides, halo **made)
{
    growing ghosts = numbers_list();
    ambi_status status = list_ghosts(rows, besides, &ghosts);
    if (status == AMBI_OK)
        status = halo_create(besides->owners, &ghosts, made);
    free(ghosts.items);
    return status;
}

ambi_status remote_place(remote_rows *rows, const halo *places)
{
    host_csr *csr = &rows->csr;
    size_t size = type_bytes(csr->type);
    char *values = csr->values;
    char *room = allocate_room(csr);
    if (room == NULL)
        return AMBI_ERROR_MEMORY;
    int32_t recent[RECENT];
    memset(recent, -1, sizeof recent);
    for (int64_t row = 0, k = 0, kept = 0; row < csr->rows; row++) {
        int64_t first = kept;
        int64_t middle = kept;
        int64_t end = kept;
        for (; k < csr->offsets[row + 1]; k++) {
            int64_t column = rows->numbers[k];
            int32_t *place = &recent[column % RECENT];
            if (*place < 0 || halo_number(places, *place) != column)
                *place = (int32_t)halo_place(places, column);
            if (*place < 0)
                continue;
            if (kept < k)
                memcpy(values + (size_t)kept * size, values + (size_t)k * size, size);
            csr->columns[kept++] = *place;
            middle += column < places->owners->first;
            end += column < places->owners->first + places->owners->count;
        }
        rotate((char *)csr->columns, sizeof *csr->columns, first, middle, end, room);
        rotate(values, size, first, middle, end, room);
        csr->offsets[row + 1] = kept;
    }
    free(room);
    return AMBI_OK;
}

ambi_status remote_destroy(remote_rows *rows, ambi_status outcome)
{
    host_csr_destroy(&rows->csr);
    free(rows->numbers);
    return outcome;
}
