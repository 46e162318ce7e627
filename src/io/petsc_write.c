/* Writing PETSc's binary files, as its usual builds read them: in double precision, and with 32-bit
 * integers if those can count the entries. */
#include "base/common.h"
#include "base/error.h"
#include "io/petsc.h"
#include "io/writing.h"

#include <string.h>

static ambi_status put_integer(output *out, int64_t value, size_t bytes)
{
    uint64_t turned = __builtin_bswap64((uint64_t)value);
    return output_write(out, (const char *)&turned + sizeof turned - bytes, bytes);
}

static ambi_status put_values(output *out, ambi_type type, const void *values, int64_t count)
{
    for (int64_t k = 0; k < count; k++) {
        number value = number_load(type, values, k);
        int64_t bits[2];
        memcpy(bits, &value, sizeof bits);
        for (int part = 0; part <= type_is_complex(type); part++)
            TRY(put_integer(out, bits[part], sizeof(double)));
    }
    return AMBI_OK;
}

static ambi_status write_matrix(output *out, const host_csr *csr)
{
    int64_t entries = host_csr_entries(csr);
    size_t bytes = entries > INT32_MAX ? sizeof(int64_t) : sizeof(int32_t);
    const int64_t header[] = {PETSC_MATRIX, csr->rows, csr->cols, entries};
    for (size_t i = 0; i < COUNT_OF(header); i++)
        TRY(put_integer(out, header[i], bytes));
    for (int64_t row = 0; row < csr->rows; row++)
        TRY(put_integer(out, csr->offsets[row + 1] - csr->offsets[row], bytes));
    for (int64_t k = 0; k < entries; k++)
        TRY(put_integer(out, csr->columns[k], bytes));
    return put_values(out, csr->type, csr->values, entries);
}

static ambi_status write_vector(output *out, ambi_type type, const void *values, int64_t length)
{
    size_t bytes = length > INT32_MAX ? sizeof(int64_t) : sizeof(int32_t);
    TRY(put_integer(out, PETSC_VECTOR, bytes));
    TRY(put_integer(out, length, bytes));
    return put_values(out, type, values, length);
}

const file_writer petsc_writer = {write_matrix, write_vector};
