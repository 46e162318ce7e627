/* A matrix on its way in. It owns all that is allocated meanwhile, so that its steps may fail
 * anywhere; but each step releases what the later ones do not need. */
#ifndef SPARSE_ASSEMBLY_DRAFT_H
#define SPARSE_ASSEMBLY_DRAFT_H

#include "sparse/assembly/origin.h"
#include "sparse/given/given.h"
#include "sparse/matrix.h"

enum {
    ASSEMBLY_SCOPES = AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX | AMBI_SCOPE_INDICES,
    DRAFT_INPUTS = 3,
};

/* The caller sets the members up to `options`. */
typedef struct draft {
    ambi_context *context;
    int64_t rows;
    int64_t cols;
    ambi_type term_type;
    layout layout;
    option_set options;

    borrowed inputs[DRAFT_INPUTS]; /* whatever the keys are made from */
    key_list keys;
    origin origin;
    int64_t entries;
    borrowed offsets;
    borrowed columns;
    borrowed values;
} draft;

/* Checks the sizes and the type. If this succeeds, draft_end must follow. */
ambi_status draft_begin(draft *self);

/* Allocates a key for each term, for the caller to fill. */
ambi_status draft_allocate_keys(draft *self, int64_t terms);

/* Turns the keys into the pattern and the origin. Terms that are `by_column` already need only be
 * sorted by row. */
ambi_status draft_merge(draft *self, bool by_column);

/* Releases the inputs. */
void draft_drop_inputs(draft *self);

/* Makes the matrix from the pattern and the user's terms. */
ambi_status draft_finish(draft *self, const void *terms, ambi_matrix **matrix);

/* Waits until no work reads the user's arrays, and returns `outcome` or a later failure. In that
 * case there is no matrix. */
ambi_status draft_end(draft *self, ambi_status outcome, ambi_matrix **matrix);

#endif
