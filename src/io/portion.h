/* A process's share of a matrix that is read or generated. */
#ifndef IO_PORTION_H
#define IO_PORTION_H

#include "runtime/intervals.h"
#include "sparse/descriptor/matrices.h"

typedef struct portion {
    ambi_context *context;
    option_set options;
    ambi_descriptor *rows; /* both NULL with partition=none */
    ambi_descriptor *cols;
    host_csr csr; /* this process's rows, with the whole matrix's columns */
} portion;

/* Those that make a call with these options together. It can tell even if they do not parse. */
team *portion_team(const ambi_context *context, const char *options);

/* How many processes share the matrix. */
int portion_sharers(const portion *self);

/* Collective. */
ambi_status portion_require_same(const portion *self, const char *name);

/* Collective. Gives the rows that are this process's. */
ambi_status portion_divide(portion *self, int64_t rows, int64_t cols, range *own);

/* Does all of a public call. `fill` divides the matrix that `source` names, and makes the CSR. */
ambi_status portion_load(ambi_context *context, const char *source, const char *options,
                         ambi_status (*fill)(portion *self, const char *source),
                         ambi_matrix **matrix);

#endif
