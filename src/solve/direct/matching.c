/* Augmenting paths, by a depth-first search that first looks for a free column (Duff, 1981). */
#include "solve/direct/matching.h"

#include "base/memory.h"

enum { NOBODY = -1 };

typedef struct line {
    int64_t owner;      /* the row that has this column */
    int64_t seen_by;    /* the latest search to pass this column */
    int64_t next_free;  /* in this row, no entry before it has a free column */
    int64_t next_taken; /* the next entry to follow from this row */
    int64_t before;     /* the row from which the search came here */
} line;

/* Each row on the path takes the column that it left by. */
static void augment(const host_csr *a, line *lines, int64_t row, int64_t column)
{
    for (lines[column].owner = row; (row = lines[row].before) != NOBODY;)
        lines[a->columns[lines[row].next_taken - 1]].owner = row;
}

static bool search(const host_csr *a, line *lines, int64_t start)
{
    lines[start].before = NOBODY;
    lines[start].next_taken = a->offsets[start];
    for (int64_t row = start; row != NOBODY;) {
        line *own = &lines[row];
        for (; own->next_free < a->offsets[row + 1]; own->next_free++) {
            if (lines[a->columns[own->next_free]].owner == NOBODY) {
                augment(a, lines, row, a->columns[own->next_free]);
                return true;
            }
        }
        if (own->next_taken == a->offsets[row + 1]) {
            row = own->before;
            continue;
        }
        line *column = &lines[a->columns[own->next_taken++]];
        if (column->seen_by != start) {
            column->seen_by = start;
            lines[column->owner].before = row;
            row = column->owner;
            lines[row].next_taken = a->offsets[row];
        }
    }
    return false;
}

static bool has_diagonal(const host_csr *a, int64_t row)
{
    int64_t k = a->offsets[row];
    while (k < a->offsets[row + 1] && a->columns[k] != row)
        k++;
    return k < a->offsets[row + 1];
}

/* It starts from the diagonal, which leaves most matrices nothing to search for. */
ambi_status matching_find(const host_csr *a, int64_t *unmatched)
{
    line *lines = memory_allocate(a->rows, sizeof *lines);
    if (lines == NULL)
        return AMBI_ERROR_MEMORY;
    for (int64_t i = 0; i < a->rows; i++)
        lines[i] = (line){has_diagonal(a, i) ? i : NOBODY, NOBODY, .next_free = a->offsets[i]};
    int64_t row = 0;
    while (row < a->rows && (has_diagonal(a, row) || search(a, lines, row)))
        row++;
    *unmatched = row < a->rows ? row : NOBODY;
    free(lines);
    return AMBI_OK;
}
