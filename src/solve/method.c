#include "solve/method.h"

#include "base/common.h"

#include <string.h>

static const method *const methods[] = {
    &cg_method,        &cg1_method,   &fcg_method,    &minres_method, &bicgstab_method,
    &bicgstabl_method, &gmres_method, &fgmres_method, &gcr_method,    &cgs_method,
    &bicg_method,      &lsqr_method,  &direct_method,
};

const method *method_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (strcmp(methods[i]->name, name) == 0)
            return methods[i];
    return NULL;
}
