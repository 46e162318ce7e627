/* Writing Matrix Market: a general coordinate file, or an array of one column. */
#include "base/error.h"
#include "io/writing.h"

#include <inttypes.h>

static ambi_status print_banner(output *out, const char *format, ambi_type type)
{
    return output_print(out, "%%%%MatrixMarket matrix %s %s general\n", format,
                        type_is_complex(type) ? "complex" : "real");
}

/* 17 digits identify a double. A float gets them too, so that it reads back exactly as f64. */
static ambi_status print_value(output *out, ambi_type type, const void *values, int64_t k)
{
    number value = number_load(type, values, k);
    if (type_is_complex(type))
        return output_print(out, "%.17g %.17g\n", value.re, value.im);
    return output_print(out, "%.17g\n", value.re);
}

static ambi_status print_matrix(output *out, const host_csr *csr)
{
    TRY(print_banner(out, "coordinate", csr->type));
    TRY(output_print(out, "%" PRId64 " %" PRId64 " %" PRId64 "\n", csr->rows, csr->cols,
                     host_csr_entries(csr)));
    for (int64_t row = 0; row < csr->rows; row++) {
        for (int64_t k = csr->offsets[row]; k < csr->offsets[row + 1]; k++) {
            TRY(output_print(out, "%" PRId64 " %d ", row + 1, csr->columns[k] + 1));
            TRY(print_value(out, csr->type, csr->values, k));
        }
    }
    return AMBI_OK;
}

static ambi_status print_vector(output *out, ambi_type type, const void *values, int64_t length)
{
    TRY(print_banner(out, "array", type));
    TRY(output_print(out, "%" PRId64 " 1\n", length));
    for (int64_t i = 0; i < length; i++)
        TRY(print_value(out, type, values, i));
    return AMBI_OK;
}

const file_writer market_writer = {print_matrix, print_vector};
