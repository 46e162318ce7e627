#include "solve/null_space.h"

#include "base/error.h"
#include "solve/spectrum.h"

#include <math.h>

ambi_status null_space_remove(const null_space *self, vector_space space, void *x, double *removed)
{
    *removed = 0;
    for (int i = 0; i < self->count; i++) {
        number part;
        TRY(vector_dot(space, self->basis[i], x, &part));
        TRY(vector_axpby(space, (number){-part.re, -part.im}, self->basis[i], (number){1, 0}, x));
        *removed = hypot(*removed, hypot(part.re, part.im));
    }
    return AMBI_OK;
}

/* Makes the last vector orthonormal to the others. */
static ambi_status orthonormalize(const null_space *self, vector_space space)
{
    null_space others = *self;
    void *last = self->basis[--others.count];
    double removed = 0;
    double norm = 0;
    TRY(null_space_remove(&others, space, last, &removed));
    TRY(null_space_remove(&others, space, last, &norm));
    TRY(vector_norm(space, last, AMBI_NORM_2, &norm));
    if (!(norm > sqrt(type_epsilon(space.type)) * removed) || !isfinite(norm))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "vector %d of the null space is zero, not finite, or a combination of those "
                    "before it",
                    self->count);
    return vector_axpby(space, (number){0, 0}, NULL, (number){1 / norm, 0}, last);
}

/* A v is compared with what A makes of a random vector. */
static ambi_status check_annihilated(const null_space *self, const ambi_matrix *a, void *noise,
                                     void *image)
{
    vector_space space = matrix_range(a);
    double typical = 0;
    TRY(vector_randomize(space, 0, noise));
    TRY(matrix_stretch(a, noise, image, &typical));
    for (int i = 0; i < self->count; i++) {
        double stretch = 0;
        TRY(matrix_stretch(a, self->basis[i], image, &stretch));
        if (stretch > sqrt(type_epsilon(a->type)) * typical)
            return FAIL(AMBI_ERROR_ARGUMENT,
                        "vector %d of the null space is no null vector: the matrix scales it by "
                        "%.1e, and a random one by %.1e",
                        i + 1, stretch, typical);
    }
    return AMBI_OK;
}

static ambi_status check(const null_space *self, const ambi_matrix *a)
{
    void *noise = NULL;
    void *image = NULL;
    ambi_status status = vector_allocate(matrix_range(a), &noise);
    if (status == AMBI_OK)
        status = vector_allocate(matrix_range(a), &image);
    if (status == AMBI_OK)
        status = check_annihilated(self, a, noise, image);
    context_release(a->context, noise);
    context_release(a->context, image);
    return status;
}

ambi_status null_space_create(const ambi_matrix *a, bool has_constant, null_space *self)
{
    *self = (null_space){0};
    vector_space space = matrix_range(a);
    const given_vectors *given = &a->null_space;
    if (has_constant && given->count > 0)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the matrix has been given a null space, so leave out null_space=constant");
    size_t bytes = (size_t)space.length * type_bytes(space.type);
    for (int i = 0; space_total(space) > 0 && i < given->count + has_constant; i++) {
        TRY(vector_allocate(space, &self->basis[i]));
        self->count++;
        TRY(has_constant ? vector_fill(space, (number){1, 0}, self->basis[i])
                         : vector_copy(space, (const char *)given->values + (size_t)i * bytes,
                                       self->basis[i]));
        TRY(orthonormalize(self, space));
    }
    return self->count > 0 ? check(self, a) : AMBI_OK;
}

void null_space_destroy(ambi_context *context, null_space *self)
{
    while (self->count > 0)
        context_release(context, self->basis[--self->count]);
}
