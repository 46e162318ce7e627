/* A product worked out on the host, to check the device's against. The functions return exit
 * statuses. */
#ifndef CLI_REFERENCE_H
#define CLI_REFERENCE_H

#include "command.h"

typedef struct reference {
    int64_t rows;
    struct expectation *of_row;
} reference;

/* Of y = A x. The caller destroys it in any case. */
int reference_create(const ambi_matrix *a, ambi_array *x, reference *self);
void reference_destroy(reference *self);

/* Finds the first row in which y is further off than rounding explains, or -1. */
int reference_compare(const reference *self, ambi_array *y, int64_t *wrong_row);

#endif
