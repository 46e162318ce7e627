#include "io/reading.h"

#include "base/common.h"
#include "base/error.h"
#include "runtime/context.h"

#include <inttypes.h>
#include <string.h>

enum { REPORT_ENTRIES = 1 << 18 };

/* A file that is this much too short is quickly read, and then its message can say where it ends.
 */
#define SHORTFALL_BYTES 1e6

#define MAGIC(text) text, sizeof(text) - 1

static const file_format *const formats[] = {&market_format, &petsc_format, &npy_format,
                                             &npz_format, &boeing_format};

static ambi_status refuse_foreign(const char *head, size_t bytes)
{
    static const struct {
        const char *magic;
        size_t bytes;
        const char *advice;
    } known[] = {
        {MAGIC("\x1f\x8b"), "gzipped twice; run gunzip on it"},
        {MAGIC("BZh"), "compressed with bzip2; run bunzip2 on it"},
        {MAGIC("\3757zXZ"), "compressed with xz; run unxz on it"},
        {MAGIC("\x28\xb5\x2f\xfd"), "compressed with zstd; run unzstd on it"},
        {MAGIC("MATLAB "), "a MATLAB file; convert it to Matrix Market"},
        {MAGIC("\x89HDF"), "an HDF5 file; convert it to Matrix Market"},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (known[i].bytes <= bytes && memcmp(head, known[i].magic, known[i].bytes) == 0)
            return FAIL(AMBI_ERROR_FILE, "the file is %s", known[i].advice);
    return bytes > 0 ? AMBI_OK : FAIL(AMBI_ERROR_FILE, "the file is empty");
}

static ambi_status read_entries(reading *self)
{
    const char *head = self->source.next;
    size_t bytes = (size_t)(self->source.end - head);
    TRY(refuse_foreign(head, bytes));
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->recognise(head, bytes))
            return formats[i]->read(self);
    return plain_read(self);
}

static ambi_status read_all(reading *self, const char *path, host_csr *csr)
{
    TRY(lines_open(&self->source, path, self->wanted));
    TRY(read_entries(self));
    TRY(lines_finish(&self->source));
    mirrors_destroy(&self->mirrors);
    return triplets_to_csr(&self->list, csr);
}

ambi_status reading_run(reading *self, const char *path, host_csr *csr)
{
    ambi_status status = read_all(self, path, csr);
    mirrors_destroy(&self->mirrors);
    triplets_destroy(&self->list);
    return lines_close(&self->source, status);
}

ambi_status reading_check(const reading *self, outline whole, double entry_bytes)
{
    TRY(host_csr_check_size(whole.rows, whole.cols));
    if (whole.symmetry != SYMMETRY_GENERAL && whole.rows != whole.cols)
        return FAIL(AMBI_ERROR_FILE,
                    "the matrix is %" PRId64 " by %" PRId64 ", but one with a symmetry is square; "
                    "correct the sizes, or call it general",
                    whole.rows, whole.cols);
    TRY(triplets_check(&whole, self->sharers));
    if ((double)whole.entries * entry_bytes > self->source.bytes.most_bytes + SHORTFALL_BYTES)
        return FAIL(AMBI_ERROR_FILE,
                    "the file is too short for its %" PRId64
                    " entries; it is truncated, or its sizes are wrong",
                    whole.entries);
    return AMBI_OK;
}

ambi_status reading_begin(reading *self, outline whole, double entry_bytes)
{
    TRY(reading_check(self, whole, entry_bytes));
    if (whole.symmetry != SYMMETRY_GENERAL)
        self->dropped_side = option_is(self->options, OPTION_TRIANGLE, "upper") -
                             option_is(self->options, OPTION_TRIANGLE, "lower");
    self->list.outline = whole;
    return self->choose(self->chooser, &whole, &self->list.kept);
}

static ambi_status check_diagonal(symmetry kind, int32_t row, number value)
{
    if (kind == SYMMETRY_SKEW && !number_is_zero(value))
        return FAIL(AMBI_ERROR_FILE,
                    "entry (%d, %d) is not zero, but a skew-symmetric matrix has a zero diagonal",
                    row + 1, row + 1);
    if (kind == SYMMETRY_HERMITIAN && value.im != 0)
        return FAIL(AMBI_ERROR_FILE,
                    "entry (%d, %d) is not real, but a hermitian matrix has a real diagonal",
                    row + 1, row + 1);
    return AMBI_OK;
}

static ambi_status check_symmetry(reading *self, position at, number value)
{
    symmetry kind = self->list.outline.symmetry;
    if (kind == SYMMETRY_GENERAL)
        return AMBI_OK;
    if (at.row == at.column)
        return check_diagonal(kind, at.row, value);
    bool mirrored = false;
    TRY(mirrors_find(&self->mirrors, &self->list, at, &mirrored));
    if (mirrored)
        return FAIL(AMBI_ERROR_FILE,
                    "the file holds both (%d, %d) and (%d, %d), but its symmetry implies one from "
                    "the other; say which counts, with triangle=lower or triangle=upper",
                    at.column + 1, at.row + 1, at.row + 1, at.column + 1);
    return AMBI_OK;
}

void reading_count(reading *self, int64_t entries)
{
    int64_t before = self->added;
    int64_t total = self->list.outline.entries;
    self->added += entries;
    if (self->added / REPORT_ENTRIES > before / REPORT_ENTRIES)
        context_report(self->context, (ambi_progress){AMBI_STAGE_READ, self->added,
                                                      total < INT64_MAX ? total : 0, 0});
}

ambi_status reading_add(reading *self, int64_t row, int64_t column, number value)
{
    const outline *whole = &self->list.outline;
    if (row < 0 || row >= whole->rows || column < 0 || column >= whole->cols)
        return FAIL(AMBI_ERROR_FILE,
                    "entry %" PRId64 " is at (%" PRId64 ", %" PRId64
                    ") from 0, outside the matrix of %" PRId64 " by %" PRId64,
                    self->added + 1, row, column, whole->rows, whole->cols);
    reading_count(self, 1);
    if ((row - column) * self->dropped_side > 0)
        return AMBI_OK;
    position at = {(int32_t)row, (int32_t)column};
    TRY(check_symmetry(self, at, value));
    return triplets_append(&self->list, at, value);
}
