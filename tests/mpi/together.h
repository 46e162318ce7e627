/* What the tests across processes share. Each process has the whole of a small problem, as the
 * reference for its own part. */
#ifndef TESTS_MPI_TOGETHER_H
#define TESTS_MPI_TOGETHER_H

#include "system.h"

#include <ambi/mpi.h>

#include <stdlib.h>

/* Runs the tests on all of MPI_COMM_WORLD. The first failure ends them all. */
#define RUN_TOGETHER(tests)                                                                        \
    (together_begin(),                                                                             \
     together_end(cmocka_run_group_tests(tests, together_setup, context_teardown)))
void together_begin(void);
int together_setup(void **state);
int together_end(int failures);

extern int own_rank;
extern int processes;

/* The last two are random. Where there are several processes, the middle two leave one empty. */
typedef enum ownership { BY_BLOCKS, BY_COUNT, BY_INDICES, BY_OWNERS, OWNERSHIPS } ownership;

ambi_descriptor *descriptor_of(ambi_context *context, ownership how, int64_t total);

/* The entries are added by processes that are chosen at random, a few of them in two halves. */
void add_scattered(ambi_builder *builder, const sample *whole, ambi_type type, value factor);
ambi_matrix *spread_out(const sample *whole, const ambi_descriptor *rows,
                        const ambi_descriptor *cols, ambi_type type, const char *options);

/* This process's elements of a whole vector. free() releases the first. */
value *own_values(const ambi_descriptor *owners, const value *whole);
ambi_array *part_of(ambi_context *context, const ambi_descriptor *owners, ambi_type type,
                    const value *whole);
void assert_part(ambi_array *part, const ambi_descriptor *owners, const value *whole,
                 double tolerance);

/* All processes' elements, brought together by MPI alone. free() releases them. */
value *whole_of(const ambi_descriptor *owners, ambi_array *part);

/* A trial whose matrix and vectors are distributed. It keeps the descriptors in the matrix. */
trial trial_spread(ambi_context *context, sample plain, ambi_type type, ownership how);
double trial_spread_residual(const trial *self);

/* Solves from 0 with a new solver, and expects the reference's residual to meet the tolerance. */
int64_t trial_spread_iterations(trial *self, const char *options);

/* What a message begins with if that process alone has failed: nothing, if there is no other. */
const char *blaming(int rank, const char *message);

#endif
