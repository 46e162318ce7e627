/* What a preconditioner must do: apply M^-1, for some M near A. */
#ifndef SOLVE_PRECOND_PRECONDITIONER_H
#define SOLVE_PRECOND_PRECONDITIONER_H

#include "sparse/matrix.h"

#include <ambi/solver.h>

typedef struct preconditioner preconditioner;

/* A function that a kind has no need of is NULL. */
typedef struct preconditioner_kind {
    const char *name;
    size_t state_bytes; /* which start as zeros */
    bool is_cheap;      /* beside a product */
    bool lacks_adjoint;
    bool spans_processes; /* the others work on a subdomain of each */
    /* AMBI_NOT_CONVERGED stands for a zero pivot. `destroy` follows in any case. */
    ambi_status (*set_up)(preconditioner *self);
    /* Follows new values, for less than a set-up costs. Only `destroy` follows a failure. */
    ambi_status (*refresh)(preconditioner *self);
    /* z = M^-1 r, or M^-H r. They are apart, and on the device. */
    ambi_status (*apply)(preconditioner *self, const void *r, void *z, bool adjoint);
    void (*destroy)(preconditioner *self);
    const ambi_level *(*level)(const preconditioner *self, int index);
} preconditioner_kind;

/* The solver sets all but the last three members. */
struct preconditioner {
    const preconditioner_kind *kind;
    const ambi_matrix *a;
    const ambi_matrix *own;
    const option_set *options;
    const int *skip;   /* on the device; while it is not 0, results are not needed */
    bool is_hermitian; /* the method takes A for that, and needs M so */
    bool needs_adjoint;
    const ambi_descriptor *names;          /* of the rows, for messages; or NULL */
    bool gathers;                          /* A on one process */
    const preconditioner_kind *inner_kind; /* that was asked for, if `kind` has become Schwarz's */
    void *state;
    void *diagonal; /* M itself, if that is real, positive and diagonal */
};

extern const preconditioner_kind none_kind;
extern const preconditioner_kind jacobi_kind;
extern const preconditioner_kind l1_jacobi_kind;
extern const preconditioner_kind block_jacobi_kind;
extern const preconditioner_kind chebyshev_kind;
extern const preconditioner_kind sgs_kind;
extern const preconditioner_kind ilu0_kind;
extern const preconditioner_kind ic0_kind;
extern const preconditioner_kind spai_kind;
extern const preconditioner_kind amg_kind;
extern const preconditioner_kind direct_kind;
extern const preconditioner_kind user_kind;
extern const preconditioner_kind schwarz_kind;

/* NULL for "auto". */
const preconditioner_kind *preconditioner_named(const char *name);

/* The caller destroys it in any case. */
ambi_status preconditioner_set_up(preconditioner *self);
void preconditioner_destroy(preconditioner *self);

/* What the kinds share */

/* Calls `work` with A as CSR, which it may change or destroy. */
ambi_status preconditioner_with_csr(preconditioner *self,
                                    ambi_status (*work)(preconditioner *self, device_csr *a));

/* A matrix in the format that suits it. */
ambi_status preconditioner_matrix(const preconditioner *self, const device_csr *csr, layout lay,
                                  ambi_matrix **matrix);

/* y = B x, or B^H x. */
ambi_status preconditioner_multiply(const preconditioner *self, const ambi_matrix *b, bool adjoint,
                                    const void *x, void *y);

/* Fails over a zero pivot in `row`, counted from 0; unless that is NO_FAULT. */
ambi_status preconditioner_check_pivot(const preconditioner *self, int64_t row);

/* The unknowns of a node: as the option or the near-null space says, or else as the pattern shows.
 */
ambi_status preconditioner_block_size(const preconditioner *self, const device_csr *a, int *side);

/* 1 / a_ii, or 1 where that is 0. It allocates them, and the caller releases them in any case. */
ambi_status jacobi_inverses(const ambi_matrix *a, void **inverses);

#endif
