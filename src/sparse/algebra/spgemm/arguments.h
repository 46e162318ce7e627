/* What the sparse product's host code and kernels agree on. */
#ifndef SPARSE_ALGEBRA_SPGEMM_ARGUMENTS_H
#define SPARSE_ALGEBRA_SPGEMM_ARGUMENTS_H

#include "sparse/algebra/locate.h"
#include "sparse/given/verdict.h"

/* A tier's number is the logarithm of the slots in its tables. */
enum {
    TIER_SMALLEST = 4,
    TIER_LARGEST_SHARED = 11, /* with larger tables, a block has too few teams */
    TIER_LARGEST_CPU = 20,    /* holds any row that is not heavy by its steps */
    TIER_HEAVY,
    TIER_DONE,
    TIER_COUNT,
};

enum {
    BLOCK_SLOTS = 8192, /* that a block shares out among its teams */
    LEAST_LANE_BITS = 2,
    EMPTY_SLOT = -1,
    NOT_COUNTED = -1,
    /* A warp takes a step for each entry of A and each 32 products, and waits for memory in each.
     * This many keep the slowest row to some milliseconds. */
    MOST_STEPS = 16384,
    /* Only rows with more entries add to the bound on C's size, so that few atomics meet. */
    NOTABLE_ENTRIES = 1024,
};

/* A row with more is heavy. */
SHARED_FUNCTION int64_t most_products(int64_t entries_of_a)
{
    return (MOST_STEPS - entries_of_a) * WARP;
}

/* Fibonacci hashing, which spreads runs of consecutive columns evenly. */
SHARED_FUNCTION int home_slot(int32_t column, int tier)
{
    return (int)((uint32_t)column * 0x9e3779b1U >> (32 - tier));
}

/* An entry of C as one number, for a report that it is missing. */
enum { CODE_COLUMN_BITS = 31 };

SHARED_FUNCTION int64_t entry_code(int64_t row, int32_t column)
{
    return row << CODE_COLUMN_BITS | column;
}

/* A pass counts C's rows, lists their columns, or sums on that pattern. While they are counted,
 * c.offsets holds their lengths. */
typedef struct spgemm_operands {
    device_csr a;
    device_csr b;
    device_csr c;
    /* A fault is a row that was not counted, or an entry that C lacks. The total is 1 if heavy rows
     * are left to sum. */
    struct verdict *verdict;
    int is_counting;
    int has_pattern;
} spgemm_operands;

/* What the host needs to know of the tiers. */
typedef struct tier_summary {
    int64_t starts[TIER_COUNT + 1];
    uint64_t least_entries; /* that C can have */
} tier_summary;

typedef struct tiering_arguments {
    struct control control;
    spgemm_operands of;
    int largest_tier;
    int32_t *tiers;
    tier_summary *summary;
} tiering_arguments;

/* The rows of one tier. */
typedef struct table_arguments {
    struct control control;
    spgemm_operands of;
    int64_t count;
    const int64_t *rows; /* NULL for all */
    int tier;
    int lane_bits; /* the logarithm of the lanes in a team */
    int teams;     /* in a block */
    int32_t *keys; /* on `cpu`, a table for each thread */
} table_arguments;

typedef struct summing_arguments {
    struct control control;
    spgemm_operands of;
    int lane_bits;
    int warp_entries; /* of C, that a warp has shared memory for */
} summing_arguments;

/* On `cpu`, each array has dense_stride elements for each thread. */
typedef struct dense_product_arguments {
    struct control control;
    spgemm_operands of;
    int32_t *marks;
    int32_t *found;
    void *sums;
} dense_product_arguments;

/* A slot a column, and a cache line more: for loops that overshoot, and to keep threads apart. */
SHARED_FUNCTION int64_t dense_stride(int64_t cols)
{
    return cols + 16;
}

/* The heavy rows, their entries in A, and those entries' products or *terms* are each numbered from
 * 0. A batch's terms are sorted into *runs*, each of which sums to an entry of C. */
typedef struct heavy_arguments {
    struct control control;
    spgemm_operands of;
    int64_t count;
    const int64_t *rows;
    int64_t entries;
    int64_t *row_entries; /* these three give the first of each, and the end */
    int64_t *entry_terms;
    int64_t *row_terms;

    int64_t first_row; /* of the batch */
    int64_t end_row;
    int64_t first_term;
    int64_t terms;
    int column_bits;
    uint64_t *keys; /* of each term: its row within the batch, and its column */
    int64_t *term_numbers;
    int64_t *runs_before;
    int64_t runs;
    int64_t *run_starts;
    void *products;
    void *sums;
} heavy_arguments;

#endif
