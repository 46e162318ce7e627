/* The arguments of the algebra's kernels. Those of the sparse product are in spgemm/. */
#ifndef SPARSE_ALGEBRA_ARGUMENTS_H
#define SPARSE_ALGEBRA_ARGUMENTS_H

#include "sparse/algebra/locate.h"
#include "sparse/given/indices.h"
#include "sparse/given/verdict.h"

typedef struct milestone_arguments {
    struct control control;
    device_csr a;
    int64_t count;
    int32_t *milestones;
} milestone_arguments;

/* A key holds an item's group in its low bits, and the item above them. */
typedef struct grouping_arguments {
    struct control control;
    int64_t items;
    int64_t groups;
    int group_bits;
    const int32_t *group_of;
    uint64_t *keys;
    int64_t *starts;
} grouping_arguments;

typedef struct transpose_arguments {
    struct control control;
    int64_t entries;
    const int64_t *sources;
    row_finder finder;
    int32_t *columns;
    int conjugate;
    const void *from;
    void *to;
} transpose_arguments;

/* A transpose on `cpu`. Each thread has a cursor for each column: first a count of its own entries
 * there, and then their next position in t. */
typedef struct dealing_arguments {
    struct control control;
    device_csr a;
    device_csr t;
    int64_t *cursors;
    int64_t *sources; /* or NULL */
    int conjugate;
    int is_counting;
} dealing_arguments;

enum { SEGMENT_FAN = 32 };

/* `levels` holds the sums of each 32 terms, then the sums of each 32 of those, and so on. */
typedef struct segment_arguments {
    struct control control;
    int64_t count; /* of terms */
    const void *terms;
    void *levels;
    int64_t segments;
    const int64_t *starts;
    void *sums;
} segment_arguments;

typedef struct moduli_arguments {
    struct control control;
    device_csr a;
    const int64_t *order; /* in which to take the entries; NULL for their own */
    double *moduli;
} moduli_arguments;

typedef struct scaling_arguments {
    struct control control;
    device_csr a;
    row_finder finder;
    const void *left;
    const void *right;
} scaling_arguments;

typedef struct gap_arguments {
    struct inspection inspection;
    device_csr a;
    int64_t length;
    const uint64_t *wanted; /* the rows where it is not 0; all, if it is NULL */
} gap_arguments;

typedef struct diagonal_change_arguments {
    struct control control;
    device_csr a;
    int64_t length;
    scalar_value alpha;
    const void *d;
} diagonal_change_arguments;

typedef struct summand {
    device_csr csr;
    row_finder finder;
    scalar_value factor;
} summand;

/* An entry of B is *extra* if A has none in its place. */
typedef struct sum_arguments {
    struct control control;
    summand a;
    summand b;
    int64_t *extras_before; /* each position of B, and its end */
    device_csr c;
} sum_arguments;

typedef struct listing_arguments {
    struct inspection inspection;
    int64_t count;
    integers indices;
    axis along;
    uint64_t *listed; /* for each row, 1 + its last position among the indices; or 0 */
} listing_arguments;

typedef struct dirichlet_arguments {
    struct control control;
    device_csr a;
    row_finder finder;
    int clears_columns;
    double diagonal;
    const void *g;
    uint64_t *listed;
    void *terms;       /* for each entry, what it takes from b; NULL if none takes anything */
    void *corrections; /* their sums by row */
    void *b;
} dirichlet_arguments;

typedef struct permutation_arguments {
    struct control control;
    const int64_t *order;
    device_csr p;
} permutation_arguments;

#endif
