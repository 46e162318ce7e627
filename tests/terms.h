/* Values with their places, in the order that a user gives them, and what they must assemble to. */
#ifndef TESTS_TERMS_H
#define TESTS_TERMS_H

#include "sample.h"

/* Indices count from 0. A term with a negative one is skipped. */
typedef struct terms {
    int64_t rows;
    int64_t cols;
    int64_t count;
    int64_t *row_of;
    int64_t *column_of;
    value *values;
} terms;

terms terms_create(int64_t rows, int64_t cols, int64_t most);
void terms_add(terms *self, int64_t row, int64_t column);
void terms_destroy(terms *self);

/* Exact in the type, and of such different sizes that a sum shows its order. */
void terms_draw_values(terms *self, ambi_type type, uint64_t *seed);

typedef enum term_order { BY_ROW, BY_COLUMN, BY_ROW_AND_COLUMN } term_order;

/* It is stable. */
void terms_sort(terms *self, term_order order);

/* CSR, with the terms of each entry summed in their order. */
sample terms_assemble(const terms *self);

/* Through ambi_matrix_from_triplets, and ambi_matrix_set_values. */
ambi_matrix *terms_to_matrix(ambi_context *context, const terms *given, const char *options);
ambi_status set_values(ambi_matrix *a, ambi_type type, int64_t count, const value *values);

/* Fails unless the matrix has that CSR, rounded to its type, bit for bit. */
void assert_assembled(const ambi_matrix *a, const terms *given);

/* Gives the terms new values of `type`, and the matrix those, and checks it. */
void assert_takes_new_values(ambi_matrix *a, terms *given, ambi_type type, uint64_t *seed);

/* A user's array, in host or in device memory. */
typedef struct placed {
    ambi_context *context;
    ambi_side side;
    void *start;
    void *block;
    size_t bytes; /* from the start */
} placed;

/* Each starts one element into its block, so that nothing can count on more alignment. */
placed place_indices(ambi_context *context, ambi_side side, ambi_type type, int64_t count,
                     const int64_t *indices, int64_t base);
placed place_values(ambi_context *context, ambi_side side, ambi_type type, int64_t count,
                    const value *values);

void assert_placed_equal(const placed *found, const placed *expected);

/* Overwrites it first, so that whatever still reads it goes wrong. */
void placed_destroy(placed *self);

#endif
