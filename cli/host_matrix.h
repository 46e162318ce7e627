/* A matrix's copy on the host, as CSR with sorted rows. */
#ifndef CLI_HOST_MATRIX_H
#define CLI_HOST_MATRIX_H

#include "command.h"

#include <complex.h>

typedef struct host_matrix {
    ambi_type type;
    int64_t rows;
    int64_t cols;
    int64_t *offsets;
    int64_t *columns;
    void *values;
} host_matrix;

/* Returns an exit status. The caller destroys the copy in any case. */
int host_matrix_create(const ambi_matrix *a, host_matrix *self);
void host_matrix_destroy(host_matrix *self);

static inline bool is_single(ambi_type type)
{
    return type == AMBI_F32 || type == AMBI_C64;
}

static inline double complex element(ambi_type type, const void *array, int64_t i)
{
    switch (type) {
    case AMBI_F32:
        return ((const float *)array)[i];
    case AMBI_F64:
        return ((const double *)array)[i];
    case AMBI_C64:
        return ((const float complex *)array)[i];
    default:
        return ((const double complex *)array)[i];
    }
}

#endif
