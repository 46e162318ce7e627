/* An order of rows in which those of one colour come together. No entry joins two rows of a colour,
 * so they can be eliminated, or solved for, all at once. */
#ifndef SOLVE_PRECOND_COLOURING_H
#define SOLVE_PRECOND_COLOURING_H

#include "sparse/device_csr.h"

typedef struct colouring {
    int64_t count;
    int64_t *starts; /* of each colour, and the end; on the host */
    int64_t *order;  /* the rows, on the device */
} colouring;

/* It waits. The caller destroys it in any case. */
ambi_status colouring_create(ambi_context *context, const device_csr *a, colouring *self);
void colouring_destroy(ambi_context *context, colouring *self);

#endif
