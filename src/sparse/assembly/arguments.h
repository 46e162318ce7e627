/* What assembly's host code and kernels agree on.
 *
 * A user's values are *terms*, numbered in the order given. An entry is the sum of the terms that
 * have its row and column. Those two make a term's *key*, by which the terms are sorted. */
#ifndef SPARSE_ASSEMBLY_ARGUMENTS_H
#define SPARSE_ASSEMBLY_ARGUMENTS_H

#include "sparse/given/indices.h"
#include "sparse/given/verdict.h"
#include "sparse/kernel/csr_view.h"

/* A key is row << column_bits | column. A term that is skipped has the row after the last. */
typedef struct key_list {
    int64_t *of;
    int64_t count;
    int64_t rows;
    int column_bits;
} key_list;

SHARED_FUNCTION int64_t key_of(key_list keys, int64_t row, int64_t column)
{
    return row << keys.column_bits | column;
}

typedef struct offsets_arguments {
    struct inspection inspection;
    int64_t lines; /* rows of CSR, or columns of CSC */
    int64_t base;
    integers given;
    int64_t *offsets;
} offsets_arguments;

typedef struct indices_arguments {
    struct inspection inspection;
    int64_t count;
    axis along;
    integers given;
    int32_t *narrow;
} indices_arguments;

/* A *descent* is an index that is no greater than the one before it. Lines rise strictly if all the
 * descents are where lines begin. So a thread an index and a thread a line each count their own,
 * and nothing has to find an index's line. */
typedef struct audit_arguments {
    struct control control;
    device_csr lines;
} audit_arguments;

enum { AUDIT_OUTSIDE, AUDIT_INNER_DESCENTS, AUDIT_TOTALS };

SHARED_FUNCTION int audit_is_outside(const device_csr *lines, int32_t index)
{
    return (uint32_t)index >= (uint32_t)lines->cols;
}

SHARED_FUNCTION int audit_line_descends(const device_csr *lines, int64_t line)
{
    int64_t begin = lines->offsets[line];
    return begin > 0 && begin < lines->offsets[line + 1] &&
           lines->columns[begin] <= lines->columns[begin - 1];
}

enum { KEYS_PER_THREAD = 8 }; /* they share one search for a line or an element */

typedef struct line_keys_arguments {
    struct control control;
    key_list keys;
    device_csr lines;
    int lines_are_columns;
} line_keys_arguments;

typedef struct triplet_keys_arguments {
    struct inspection inspection;
    key_list keys;
    axis along[2]; /* rows, and then columns */
    integers given[2];
} triplet_keys_arguments;

/* Successive elements of one shape. Each has m rows and then n columns among the indices, which
 * count from 0, and are -1 where they are skipped. */
typedef struct element_batch {
    int64_t first_index;
    int32_t m;
    int32_t n;
} element_batch;

typedef struct element_keys_arguments {
    struct control control;
    key_list keys;
    int64_t batch_count;
    const element_batch *batches;
    const int64_t *first_terms; /* of each batch */
    const int32_t *indices;
    int is_column_major;
} element_keys_arguments;

/* Entry e is the sum of the terms order[k], for k from starts[e] to before starts[e + 1]. With no
 * order, order[k] is k; with no starts, starts[e] is e. */
typedef struct term_map {
    integers order;
    integers starts;
} term_map;

typedef struct merge_arguments {
    struct control control;
    key_list keys;
    int64_t *ranks; /* how many entries begin before each sorted term */
    term_map map;
    device_csr csr;
} merge_arguments;

typedef struct sum_terms_arguments {
    struct inspection inspection;
    int64_t entries;
    term_map map;
    const void *terms;
    ambi_type type; /* of the values; the terms have the kernel's */
    void *values;
} sum_terms_arguments;

/* Why a value does not fit a type. Its fault is LOSS_KINDS times its entry, plus one of these. */
enum { LOSS_IMAGINARY, LOSS_OVERFLOW, LOSS_KINDS };

typedef struct export_arguments {
    struct control control;
    int64_t count;
    int64_t base;
    integers from;
    integers to;
} export_arguments;

#endif
