#include "base/error.h"
#include "solve/direct/superlu.h"

ambi_status superlu_check(int64_t entries)
{
    (void)entries;
    return FAIL(AMBI_ERROR_LIMIT, "the direct solve needs SuperLU, and ambi was built without it; "
                                  "install libsuperlu-dev, and build again");
}

ambi_status superlu_factor(const host_csr *a, bool trusts_diagonal, superlu **self)
{
    (void)trusts_diagonal;
    *self = NULL;
    return superlu_check(host_csr_entries(a));
}

void superlu_solve(superlu *self, bool transposed, void *x)
{
    (void)self;
    (void)transposed;
    (void)x;
}

void superlu_destroy(superlu *self)
{
    (void)self;
}
