/* The ambi command, but the linker sends its products here, and those of two formats go wrong: hll
 * by one part in a thousand, and jagged by leaving y as it was. */
#include <ambi/ambi.h>

#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
__typeof__(ambi_spmv) __real_ambi_spmv, __wrap_ambi_spmv;

ambi_status __wrap_ambi_spmv(double alpha, const ambi_matrix *a, ambi_array *x, double beta,
                             ambi_array *y)
{
    const char *format = ambi_matrix_format(a);
    if (strcmp(format, "jagged") == 0)
        return AMBI_OK;
    return __real_ambi_spmv(strcmp(format, "hll") == 0 ? 1.001 * alpha : alpha, a, x, beta, y);
}
// NOLINTEND(bugprone-reserved-identifier)
