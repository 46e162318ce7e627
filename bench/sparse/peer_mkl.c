/* MKL's inspector-executor product, optimised for many calls. The library is found through
 * MKLROOT or the loader's path, and shares our OpenMP threads so that neither side spins against
 * the other. */
#include "sparse/sparse.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The values that MKL's manual gives its enumerators. */
enum { BASE_ZERO = 0, NON_TRANSPOSE = 10, TYPE_GENERAL = 20, MEMORY_AGGRESSIVE = 81 };
enum { EXPECTED_CALLS = 1000000 };
enum { OLDEST_ABI = 2, NEWEST_ABI = 3 }; /* of MKL 2025, and of 2026 */

typedef struct description {
    int type;
    int mode;
    int diagonal;
} description;

static const description general = {.type = TYPE_GENERAL};

typedef struct mkl {
    int (*create_csr)(void **, int, int, int, int *, int *, int *, void *);
    int (*set_mv_hint)(void *, int, description, int);
    int (*set_memory_hint)(void *, int);
    int (*optimize)(void *);
    int (*s_mv)(int, float, void *, description, const void *, float, void *);
    int (*d_mv)(int, double, void *, description, const void *, double, void *);
    int (*destroy)(void *);

    const problem *given;
    void *matrix;
    operands vectors; /* ambi's, so that both sides get aligned memory on huge pages */
    void *x;
    void *y;
} mkl;

static void succeed(int status)
{
    if (status != 0)
        die("MKL failed with status %d", status);
}

static void *open_library(void)
{
    setenv("MKL_THREADING_LAYER", "GNU", 0);
    const char *root = getenv("MKLROOT");
    void *library = NULL;
    for (int abi = NEWEST_ABI; abi >= OLDEST_ABI && library == NULL; abi--) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%slibmkl_rt.so.%d", root != NULL ? root : "",
                 root != NULL ? "/lib/" : "", abi);
        library = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
    }
    return library;
}

static void run(void *state)
{
    mkl *self = state;
    if (self->given->type == AMBI_F32)
        succeed(self->s_mv(NON_TRANSPOSE, 1, self->matrix, general, self->x, 0, self->y));
    else
        succeed(self->d_mv(NON_TRANSPOSE, 1, self->matrix, general, self->x, 0, self->y));
}

static void fetch(void *state, void *host)
{
    mkl *self = state;
    memcpy(host, self->y, (size_t)self->given->n * self->given->size);
}

static void destroy(void *state)
{
    mkl *self = state;
    succeed(self->destroy(self->matrix));
    operands_destroy(&self->vectors);
    free(self);
}

static void *lend_vector(const contest *match, ambi_array **array)
{
    void *pointer = NULL;
    must(ambi_array_create(match->context, match->problem->type, match->problem->n, array));
    must(ambi_array_lend(*array, AMBI_HOST, AMBI_READ_WRITE, &pointer));
    return pointer;
}

static void add_setting(contest *match, void *library, bool optimised)
{
    const problem *given = match->problem;
    mkl *self = allocate(1, sizeof *self);
    bool single = given->type == AMBI_F32;
    find_symbol(library, single ? "mkl_sparse_s_create_csr" : "mkl_sparse_d_create_csr",
                &self->create_csr);
    find_symbol(library, "mkl_sparse_set_mv_hint", &self->set_mv_hint);
    find_symbol(library, "mkl_sparse_set_memory_hint", &self->set_memory_hint);
    find_symbol(library, "mkl_sparse_optimize", &self->optimize);
    find_symbol(library, "mkl_sparse_s_mv", &self->s_mv);
    find_symbol(library, "mkl_sparse_d_mv", &self->d_mv);
    find_symbol(library, "mkl_sparse_destroy", &self->destroy);

    self->given = given;
    self->x = lend_vector(match, &self->vectors.in);
    self->y = lend_vector(match, &self->vectors.out);
    memcpy(self->x, given->vector, (size_t)given->n * given->size);
    succeed(self->create_csr(&self->matrix, BASE_ZERO, given->n, given->n, given->offsets,
                             given->offsets + 1, given->columns, given->values));
    if (optimised) {
        succeed(self->set_mv_hint(self->matrix, NON_TRANSPOSE, general, EXPECTED_CALLS));
        succeed(self->set_memory_hint(self->matrix, MEMORY_AGGRESSIVE));
        succeed(self->optimize(self->matrix));
    }
    contender entrant = {"mkl", "", self, run, fetch, destroy, 0};
    snprintf(entrant.setting, sizeof entrant.setting, "%s", optimised ? "optimised" : "plain CSR");
    contest_add(match, entrant);
}

void add_mkl(contest *self)
{
    void *library = open_library();
    if (library == NULL)
        return;
    add_setting(self, library, true);
    add_setting(self, library, false);
}
