/* SuperLU stores by columns, so it is given A^T. It ends the process if it runs out of memory, so
 * the factors' size is foreseen. */
#include "solve/direct/superlu.h"

#include "base/error.h"
#include "base/library.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/types.h"
#include "solve/direct/fill.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <slu_ddefs.h>

#define QUOTED(number) #number
#define LIBRARY_OF(major) "libsuperlu.so." QUOTED(major)
#define LIBRARY LIBRARY_OF(SUPERLU_MAJOR_VERSION)

enum { FIRST_GUESS_OF_FILL = 30 }; /* SuperLU's own, which it multiplies in an int */
#define GROWTH_ROOM 1.5            /* it grows its arrays by this factor */
#define DIAGONAL_THRESHOLD 0.001

/* The complex functions have the real ones' types. */
static struct {
    bool is_open;
    __typeof__(set_default_options) *set_default_options;
    __typeof__(get_perm_c) *get_perm_c;
    __typeof__(StatInit) *StatInit;
    __typeof__(StatFree) *StatFree;
    __typeof__(Destroy_SuperNode_Matrix) *Destroy_SuperNode_Matrix;
    __typeof__(Destroy_CompCol_Matrix) *Destroy_CompCol_Matrix;
    __typeof__(dgssv) *dgssv, *zgssv;
    __typeof__(dgstrs) *dgstrs, *zgstrs;
} slu;

struct superlu {
    int n;
    bool is_complex;
    int *row_places;
    int *column_places;
    SuperMatrix lower;
    SuperMatrix upper;
    SuperLUStat_t statistics;
};

static void open_once(void)
{
    void *library = dlopen(LIBRARY, RTLD_NOW | RTLD_LOCAL);
#define FIND(name) library_find(library, #name, &slu.name)
    slu.is_open = library != NULL && FIND(set_default_options) && FIND(get_perm_c) &&
                  FIND(StatInit) && FIND(StatFree) && FIND(Destroy_SuperNode_Matrix) &&
                  FIND(Destroy_CompCol_Matrix) && FIND(dgssv) && FIND(zgssv) && FIND(dgstrs) &&
                  FIND(zgstrs);
#undef FIND
}

ambi_status superlu_check(int64_t entries)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_once);
    if (!slu.is_open)
        return FAIL(AMBI_ERROR_LIMIT, "the direct solve needs SuperLU, and " LIBRARY " cannot be "
                                      "opened; install it, or name its folder in LD_LIBRARY_PATH");
    if (entries > INT_MAX / FIRST_GUESS_OF_FILL)
        return FAIL(AMBI_ERROR_LIMIT, "the direct solve takes at most %d entries, not %" PRId64,
                    INT_MAX / FIRST_GUESS_OF_FILL, entries);
    return AMBI_OK;
}

static SuperMatrix view_of(const superlu *self, Stype_t layout, int cols, void *store)
{
    return (SuperMatrix){layout, self->is_complex ? SLU_Z : SLU_D, SLU_GE, self->n, cols, store};
}

static ambi_status check_fill(const superlu *self, const host_csr *a, bool trusts_diagonal)
{
    double entry_bytes = 2 * GROWTH_ROOM * (double)(type_bytes(a->type) + sizeof(int_t));
    double spare = memory_spare_bytes();
    int64_t most = (int64_t)fmin(spare / entry_bytes, INT_MAX / GROWTH_ROOM);
    int64_t fill = 0;
    TRY(fill_count(a, self->column_places, !trusts_diagonal, most, &fill));
    if (fill <= most)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_LIMIT,
                "the direct solve's factors could pass %" PRId64 " entries each, which is the most "
                "for SuperLU in the %s that is free",
                most, text_bytes(spare).text);
}

static ambi_status factor(superlu *self, const host_csr *a, bool trusts_diagonal, NCformat *store,
                          void *zeros)
{
    for (int64_t i = 0; i <= a->rows; i++)
        store->colptr[i] = (int_t)a->offsets[i];
    for (int64_t k = 0; k < store->nnz; k++)
        store->rowind[k] = a->columns[k];
    SuperMatrix transposed = view_of(self, SLU_NC, self->n, store);
    slu.get_perm_c(trusts_diagonal ? MMD_AT_PLUS_A : COLAMD, &transposed, self->column_places);
    TRY(check_fill(self, a, trusts_diagonal));

    superlu_options_t options;
    slu.set_default_options(&options);
    options.ColPerm = MY_PERMC;
    options.SymmetricMode = trusts_diagonal ? YES : NO;
    options.DiagPivotThresh = trusts_diagonal ? DIAGONAL_THRESHOLD : 1;
    SuperMatrix b = view_of(self, SLU_DN, 1, &(DNformat){self->n, zeros});
    int_t info = 0;
    (self->is_complex ? slu.zgssv : slu.dgssv)(&options, &transposed, self->column_places,
                                               self->row_places, &self->lower, &self->upper, &b,
                                               &self->statistics, &info);
    if (info > self->n)
        return FAIL(AMBI_ERROR_MEMORY, "out of host memory for the direct solve's factors");
    if (info != 0)
        return FAIL(AMBI_NOT_CONVERGED,
                    "the direct solve meets a zero pivot, so the matrix is "
                    "singular; choose lsqr, or an iterative method with its null space");
    return AMBI_OK;
}

ambi_status superlu_factor(const host_csr *a, bool trusts_diagonal, superlu **self)
{
    *self = NULL;
    int64_t entries = host_csr_entries(a);
    TRY(superlu_check(entries));
    superlu *made = *self = memory_allocate(1, sizeof *made);
    if (made == NULL)
        return AMBI_ERROR_MEMORY;
    *made = (superlu){(int)a->rows, type_is_complex(a->type), memory_allocate(a->rows, sizeof(int)),
                      .column_places = memory_allocate(a->rows, sizeof(int))};
    slu.StatInit(&made->statistics);
    NCformat store = {(int_t)entries, a->values, memory_allocate(entries, sizeof(int_t)),
                      memory_allocate(a->rows + 1, sizeof(int_t))};
    void *zeros = memory_allocate_zeroed(a->rows, type_bytes(a->type));
    bool has_all = made->row_places && made->column_places && store.rowind && store.colptr && zeros;
    ambi_status status =
        has_all ? factor(made, a, trusts_diagonal, &store, zeros) : AMBI_ERROR_MEMORY;
    free(store.rowind);
    free(store.colptr);
    free(zeros);
    return status;
}

void superlu_solve(superlu *self, bool transposed, void *x)
{
    SuperMatrix b = view_of(self, SLU_DN, 1, &(DNformat){self->n, x});
    int info = 0;
    (self->is_complex ? slu.zgstrs : slu.dgstrs)(transposed ? NOTRANS : TRANS, &self->lower,
                                                 &self->upper, self->column_places,
                                                 self->row_places, &b, &self->statistics, &info);
}

void superlu_destroy(superlu *self)
{
    if (self == NULL)
        return;
    if (self->lower.Store != NULL)
        slu.Destroy_SuperNode_Matrix(&self->lower);
    if (self->upper.Store != NULL)
        slu.Destroy_CompCol_Matrix(&self->upper);
    slu.StatFree(&self->statistics);
    free(self->row_places);
    free(self->column_places);
    free(self);
}
