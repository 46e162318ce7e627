/* Many lines at a time, on all threads. It takes only digits, ordinary reals and blanks, and makes
 * no message: a batch with anything else in it is left to entries.c. */
#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/threads.h"
#include "io/entries.h"
#include "io/real.h"

#include <math.h>
#include <string.h>

enum {
    PIECE_BYTES = 128 << 10, /* with its entries, within a core's cache */
    PIECES_A_THREAD = 4,
    MOST_THREADS = 32, /* past this, one thread cannot read as fast as the rest parse */
    PIECE_ENTRIES = PIECE_BYTES / 2 + 2,
    MOST_DIGITS = 10,
};

typedef struct piece {
    const char *first;
    const char *end;
    bool is_plain;
    bool below; /* the triangles that it has entries in */
    bool above;
    int64_t lines;
    int64_t count;
    int64_t start; /* of its entries in the list */
    position positions[PIECE_ENTRIES];
    double values[PIECE_ENTRIES]; /* a complex entry takes four bytes or more */
} piece;

static inline const char *skip_blanks(const char *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

/* Each of these returns NULL, or what follows. */
static inline const char *scan_gap(const char *at, char separator)
{
    const char *next = skip_blanks(at);
    if (separator == '\0')
        return next > at ? next : NULL;
    return *next == separator ? skip_blanks(next + 1) : NULL;
}

static inline const char *scan_index(const char *at, int first_index, int64_t size, int32_t *index)
{
    const char *first = at;
    uint64_t value = 0;
    for (unsigned digit; (digit = (unsigned char)*at - (unsigned)'0') < 10; at++)
        value = 10 * value + digit;
    value -= (uint64_t)first_index;
    *index = (int32_t)value;
    return at > first && at - first <= MOST_DIGITS && value < (uint64_t)size ? at : NULL;
}

static inline const char *scan_entry(const char *at, const char *end, const entry_form *form,
                                     const outline *whole, position *place, double *value)
{
    char separator = form->words.separator;
    *place = (position){0, 0};
    value[0] = 1;
    if (form->indices > 0)
        at = scan_index(at, form->first_index, whole->rows, &place->row);
    if (form->indices > 1 && at != NULL && (at = scan_gap(at, separator)) != NULL)
        at = scan_index(at, form->first_index, whole->cols, &place->column);
    for (int i = 0; i < form->values && at != NULL; i++) {
        if (i + form->indices > 0 && (at = scan_gap(at, separator)) == NULL)
            return NULL;
        at = real_scan(at, end, &value[i]);
        if (!isfinite(value[i]) || (form->is_integer && trunc(value[i]) != value[i]))
            return NULL;
    }
    return at;
}

static void scan_piece(piece *self, const entry_form *form, const outline *whole)
{
    int parts = form->values > 1 ? 2 : 1;
    bool has_rule = whole->symmetry == SYMMETRY_SKEW || whole->symmetry == SYMMETRY_HERMITIAN;
    bool below = false;
    bool above = false;
    int64_t count = 0;
    int64_t lines = 0;
    self->is_plain = false;
    for (const char *at = self->first; at < self->end; at++, lines++) {
        const char *line = at;
        at = skip_blanks(at);
        if (*at != '\n' && *at != '\r') {
            position *place = &self->positions[count];
            double *value = &self->values[count++ * parts];
            if ((at = scan_entry(at, self->end, form, whole, place, value)) == NULL)
                return;
            below |= place->row > place->column;
            above |= place->row < place->column;
            if (has_rule && place->row == place->column &&
                (whole->symmetry == SYMMETRY_SKEW || (parts == 2 && value[1] != 0)))
                return;
            at = skip_blanks(at);
        }
        if (at - line > LINE_LIMIT || *(at += *at == '\r') != '\n')
            return;
    }
    self->is_plain = true;
    self->below = below;
    self->above = above;
    self->count = count;
    self->lines = lines;
}

/* Each piece ends with a line. */
static int cut_pieces(const line_source *source, piece *pieces, int most)
{
    int count = 0;
    for (const char *at = source->next; count < most && at < source->end; count++) {
        size_t room = (size_t)min64(source->end - at, PIECE_BYTES);
        const char *last = memrchr(at, '\n', room);
        if (last == NULL)
            break;
        pieces[count].first = at;
        at = pieces[count].end = last + 1;
    }
    return count;
}

static bool are_acceptable(reading *self, piece *pieces, int count)
{
    mirror_index seen = self->mirrors;
    int64_t entries = 0;
    for (int i = 0; i < count; i++) {
        if (!pieces[i].is_plain)
            return false;
        seen.below |= pieces[i].below;
        seen.above |= pieces[i].above;
        pieces[i].start = self->list.count + entries;
        entries += pieces[i].count;
    }
    bool has_symmetry = self->list.outline.symmetry != SYMMETRY_GENERAL;
    if (entries > self->list.outline.entries - self->added ||
        (has_symmetry && seen.below && seen.above))
        return false;
    self->mirrors = seen;
    return true;
}

static ambi_status copy_pieces(reading *self, const piece *pieces, int count, int threads)
{
    triplets *list = &self->list;
    int64_t entries = pieces[count - 1].start + pieces[count - 1].count - list->count;
    size_t parts = (size_t)triplets_parts(list);
    if (entries == 0)
        return AMBI_OK;
    TRY(triplets_reserve(list, entries));
#pragma omp parallel for num_threads(threads) if (count > 1)
    for (int i = 0; i < count; i++) {
        size_t own = (size_t)pieces[i].count;
        memcpy(list->positions + pieces[i].start, pieces[i].positions, own * sizeof(position));
        memcpy(list->values + (size_t)pieces[i].start * parts, pieces[i].values,
               own * parts * sizeof(double));
    }
    list->count += entries;
    reading_count(self, entries);
    return AMBI_OK;
}

static ambi_status add_one_by_one(reading *self, const entry_form *form, const piece *each,
                                  position *last)
{
    for (int64_t k = 0; k < each->count; k++) {
        *last = form->indices > 0 ? each->positions[k]
                                  : entries_next_position(&self->list.outline, *last);
        TRY(reading_add(self, last->row, last->column,
                        number_load(self->list.outline.type, each->values, k)));
    }
    return AMBI_OK;
}

static ambi_status add_pieces(reading *self, const entry_form *form, const piece *pieces, int count,
                              int threads, position *last)
{
    const triplets *list = &self->list;
    bool keeps_all = list->kept.rows.end - list->kept.rows.begin == list->outline.rows &&
                     list->kept.cols.end - list->kept.cols.begin == list->outline.cols &&
                     self->dropped_side == 0;
    if (keeps_all && form->indices > 0)
        TRY(copy_pieces(self, pieces, count, threads));
    else
        for (int i = 0; i < count; i++)
            TRY(add_one_by_one(self, form, &pieces[i], last));
    for (int i = 0; i < count; i++)
        self->source.number += pieces[i].lines;
    self->source.next = pieces[count - 1].end;
    return AMBI_OK;
}

static int64_t count_lines(const char *first, const char *end)
{
    int64_t lines = 1;
    for (const char *at = first; at < end; at++)
        lines += *at == '\n' || (*at == '\r' && at[1] != '\n');
    return lines;
}

ambi_status entries_scan(reading *self, const entry_form *form, position *last, void **room,
                         int64_t *lines)
{
    line_source *source = &self->source;
    const outline *whole = &self->list.outline;
    int threads = threads_of_process();
    int most = PIECES_A_THREAD * (int)min64(threads, MOST_THREADS);
    size_t batch_bytes = (size_t)most * PIECE_BYTES;
    TRY(lines_fill_text(source, batch_bytes));
    bool may_be_plain = source->end - source->next > LINE_LIMIT &&
                        form->words.count == form->indices + form->values &&
                        !form->words.has_comma &&
                        (form->indices > 0 || whole->symmetry == SYMMETRY_GENERAL);
    if (may_be_plain && *room == NULL &&
        (*room = memory_allocate_sparse(most, sizeof(piece))) == NULL)
        return AMBI_ERROR_MEMORY;
    piece *pieces = *room;
    int count = may_be_plain ? cut_pieces(source, pieces, most) : 0;
    ambi_status status = AMBI_OK;
#pragma omp parallel num_threads(threads) if (count > 1)
    {
#pragma omp master /* the caller, who gets any message */
        if (count == most)
            status = lines_read_ahead(source, pieces[count - 1].end, batch_bytes + 1);
#pragma omp for schedule(dynamic) nowait
        for (int i = 0; i < count; i++)
            scan_piece(&pieces[i], form, whole);
    }
    TRY(status);
    *lines = 0;
    if (count > 0 && are_acceptable(self, pieces, count))
        return add_pieces(self, form, pieces, count, threads, last);
    *lines = count_lines(source->next, source->end);
    return AMBI_OK;
}
