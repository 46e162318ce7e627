/* An array handle: a typed range of a mirror. */
#ifndef RUNTIME_ARRAY_H
#define RUNTIME_ARRAY_H

#include "runtime/mirror.h"

struct ambi_array {
    ambi_context *context; /* kept alive by the mirror */
    mirror *mirror;
    range range;
    ambi_type type;
    size_t element_bytes;
    ambi_shape shape;
    struct user_loan *user_loans;
};

/* A loan of the whole array, to be acquired. */
static inline loan array_loan(const ambi_array *array, ambi_side side, ambi_access access,
                              const char *cause)
{
    return (loan){array->mirror, array->range, side, access, .cause = cause};
}

/* Elements [first, first + count) of the array, as a range of its mirror. */
ambi_status array_subrange(const ambi_array *array, int64_t first, int64_t count, range *part);

ambi_status array_check_side(ambi_side side);

/* Ends whatever the user has not given back. */
void array_end_user_loans(ambi_array *array);

#endif
