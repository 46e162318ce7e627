/* Writing NumPy's .npy, which is dense, and SciPy's .npz, as CSR. The archive is not compressed,
 * and is always zip64, so that it has no limit. */
#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "io/npy.h"
#include "io/writing.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { HEADER_BYTES = 128, ZIP64_VERSION = 45, FIRST_DATE = 0x21 /* 1 January 1980 */ };

#define MOST_DENSE_ELEMENTS 1e9

typedef struct array {
    const char *name;
    const void *data;
    size_t bytes;
    uint64_t offset; /* in an archive */
    uint32_t checksum;
    char header[HEADER_BYTES + 1];
} array;

static const char *describe(ambi_type type)
{
    return type == AMBI_F32 ? "<f4" : type == AMBI_F64 ? "<f8" : type == AMBI_C64 ? "<c8" : "<c16";
}

/* A negative extent is left out. Spaces and a newline end the header. */
static array make_array(const char *name, const char *type, int64_t rows, int64_t cols,
                        const void *data, size_t bytes)
{
    array made = {.name = name, .header = NPY_MARK "\1\0", .data = data, .bytes = bytes};
    enum { START = sizeof NPY_MARK + 3 };
    char shape[48] = "";
    if (rows >= 0)
        snprintf(shape, sizeof shape, cols >= 0 ? "%" PRId64 ", %" PRId64 : "%" PRId64 ",", rows,
                 cols);
    char text[HEADER_BYTES - START];
    snprintf(text, sizeof text, "{'descr': '%.4s', 'fortran_order': False, 'shape': (%s), }", type,
             shape);
    made.header[START - 2] = HEADER_BYTES - START;
    snprintf(made.header + START, sizeof made.header - START, "%-*s\n", HEADER_BYTES - START - 1,
             text);
    return made;
}

static ambi_status write_array(output *out, const array *self)
{
    TRY(output_write(out, self->header, HEADER_BYTES));
    return output_write(out, self->data, self->bytes);
}

static ambi_status write_npy_vector(output *out, ambi_type type, const void *values, int64_t length)
{
    array vector =
        make_array("", describe(type), length, -1, values, (size_t)length * type_bytes(type));
    return write_array(out, &vector);
}

static ambi_status write_rows(output *out, const host_csr *csr, char *row)
{
    size_t bytes = type_bytes(csr->type);
    for (int64_t i = 0; i < csr->rows; i++) {
        memset(row, 0, (size_t)csr->cols * bytes);
        for (int64_t k = csr->offsets[i]; k < csr->offsets[i + 1]; k++)
            memcpy(row + (size_t)csr->columns[k] * bytes,
                   (const char *)csr->values + (size_t)k * bytes, bytes);
        TRY(output_write(out, row, (size_t)csr->cols * bytes));
    }
    return AMBI_OK;
}

static ambi_status write_npy_matrix(output *out, const host_csr *csr)
{
    if ((double)csr->rows * (double)csr->cols > MOST_DENSE_ELEMENTS + (double)host_csr_entries(csr))
        return FAIL(AMBI_ERROR_LIMIT,
                    "a .npy file is dense, and this would hold over 10^9 zeros; write .npz");
    array empty = make_array("", describe(csr->type), csr->rows, csr->cols, NULL, 0);
    TRY(write_array(out, &empty));
    char *row = memory_allocate(csr->cols, type_bytes(csr->type));
    ambi_status status = row != NULL ? write_rows(out, csr, row) : AMBI_ERROR_MEMORY;
    free(row);
    return status;
}

/* Archives */

/* Each field has as many bytes as its digit in `sizes` says. */
static ambi_status put_fields(output *out, const char *sizes, const uint64_t *fields,
                              uint64_t *offset)
{
    for (; *sizes != '\0'; sizes++) {
        TRY(output_write(out, fields++, (size_t)(*sizes - '0')));
        *offset += (uint64_t)(*sizes - '0');
    }
    return AMBI_OK;
}

/* A member's own header, or its entry in the directory. The true sizes are in zip64's extra field.
 */
static ambi_status put_header(output *out, const array *member, bool is_in_directory,
                              uint64_t *offset)
{
    uint64_t bytes = HEADER_BYTES + member->bytes;
    uint64_t extra = is_in_directory ? 24 : 16;
    size_t length = strlen(member->name);
    TRY(put_fields(out, is_in_directory ? "42" : "4",
                   (uint64_t[]){is_in_directory ? 0x02014b50 : 0x04034b50, ZIP64_VERSION}, offset));
    TRY(put_fields(out, "2222244422",
                   (uint64_t[]){ZIP64_VERSION, 0, 0, 0, FIRST_DATE, member->checksum, UINT32_MAX,
                                UINT32_MAX, length, extra + 4},
                   offset));
    TRY(put_fields(out, is_in_directory ? "22244" : "", (uint64_t[]){0, 0, 0, 0, UINT32_MAX},
                   offset));
    TRY(output_write(out, member->name, length));
    *offset += length;
    return put_fields(out, is_in_directory ? "22888" : "2288",
                      (uint64_t[]){1, extra, bytes, bytes, member->offset}, offset);
}

static ambi_status write_archive(output *out, array *members, uint64_t count)
{
    uint64_t offset = 0;
    for (array *each = members; each < members + count; each++) {
        uLong of_header = crc32_z(0, (const Bytef *)each->header, HEADER_BYTES);
        each->checksum =
            (uint32_t)(each->bytes > 0 ? crc32_z(of_header, each->data, each->bytes) : of_header);
        each->offset = offset;
        TRY(put_header(out, each, false, &offset));
        TRY(write_array(out, each));
        offset += HEADER_BYTES + each->bytes;
    }
    uint64_t directory = offset;
    for (const array *each = members; each < members + count; each++)
        TRY(put_header(out, each, true, &offset));
    uint64_t end = offset;
    TRY(put_fields(out, "4822448888",
                   (uint64_t[]){0x06064b50, 44, ZIP64_VERSION, ZIP64_VERSION, 0, 0, count, count,
                                end - directory, directory},
                   &offset));
    TRY(put_fields(out, "4484", (uint64_t[]){0x07064b50, 0, end, 1}, &offset));
    return put_fields(out, "42222442",
                      (uint64_t[]){0x06054b50, 0, 0, count, count, end - directory, UINT32_MAX, 0},
                      &offset);
}

static ambi_status write_npz_matrix(output *out, const host_csr *csr)
{
    int64_t entries = host_csr_entries(csr);
    const int64_t shape[] = {csr->rows, csr->cols};
    array members[] = {
        make_array("format.npy", "|S3", -1, -1, "csr", 3),
        make_array("shape.npy", "<i8", 2, -1, shape, sizeof shape),
        make_array("indptr.npy", "<i8", csr->rows + 1, -1, csr->offsets,
                   (size_t)(csr->rows + 1) * sizeof(int64_t)),
        make_array("indices.npy", "<i4", entries, -1, csr->columns,
                   (size_t)entries * sizeof(int32_t)),
        make_array("data.npy", describe(csr->type), entries, -1, csr->values,
                   (size_t)entries * type_bytes(csr->type)),
    };
    return write_archive(out, members, COUNT_OF(members));
}

/* As numpy.savez names an array that has no name. */
static ambi_status write_npz_vector(output *out, ambi_type type, const void *values, int64_t length)
{
    array only = make_array("arr_0.npy", describe(type), length, -1, values,
                            (size_t)length * type_bytes(type));
    return write_archive(out, &only, 1);
}

const file_writer npy_writer = {write_npy_matrix, write_npy_vector};
const file_writer npz_writer = {write_npz_matrix, write_npz_vector};
