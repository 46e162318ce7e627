/* Reading what SciPy's save_npz writes: a zip archive of arrays, for CSR, CSC, BSR, COO or DIA. An
 * archive of one array is that array. */
#include "base/common.h"
#include "base/error.h"
#include "io/npy.h"
#include "io/words.h"
#include "io/zip.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef enum part {
    DATA,
    FORMAT,
    SHAPE,
    INDICES,
    INDPTR,
    ROW,
    COL,
    COORDS,
    OFFSETS,
    OTHER,
    PARTS
} part;

static const char *const names[OTHER] = {"data", "format", "shape",  "indices", "indptr",
                                         "row",  "col",    "coords", "offsets"};

typedef struct archive {
    reading *reading;
    zip_member member;
    int count;
    part last;
    npy_array of[PARTS];
} archive;

static ambi_status read_member(archive *self)
{
    const char *name = self->member.name;
    const char *suffix = strrchr(name, '.');
    if (suffix == NULL || strcmp(suffix, ".npy") != 0)
        return FAIL(AMBI_ERROR_FILE,
                    "the file is a zip archive that holds '%s', and no .npz; unpack it, and name "
                    "the matrix inside",
                    word_shown(name).text);
    part found = DATA;
    while (found < OTHER && !text_is_one_of(name, (size_t)(suffix - name), names[found], " "))
        found++;
    npy_array *array = &self->of[self->last = found];
    free(array->elements.items.items);
    *array = (npy_array){0};
    byte_source from = zip_bytes(&self->member);
    TRY(npy_read_header(from, array));
    TRY(reading_check(self->reading, (outline){.type = AMBI_F64, .entries = array->count},
                      self->member.is_deflated ? 1e-3 : 1));
    TRY(binary_take(from, array->count, &array->elements));
    self->count++;
    return zip_finish(&self->member);
}

/* `kinds` are the letters that its type may have. */
static ambi_status require(const archive *self, part wanted_part, const char *kinds)
{
    char kind = self->of[wanted_part].elements.kind;
    if (kind == '\0' || strchr(kinds, kind) == NULL)
        return FAIL(
            AMBI_ERROR_FILE,
            "the archive has no array '%s' of the right type; write it with scipy.sparse.save_npz",
            names[wanted_part]);
    return AMBI_OK;
}

static ambi_status add_compressed(const archive *self, bool by_columns, bool has_blocks)
{
    TRY(require(self, INDICES, "iu"));
    TRY(require(self, INDPTR, "iu"));
    const npy_array *data = &self->of[DATA];
    const outline *whole = &self->reading->list.outline;
    compressed matrix = {&self->of[INDPTR].elements,
                         &self->of[INDICES].elements,
                         &data->elements,
                         0,
                         by_columns,
                         data->extents[1],
                         data->extents[2]};
    if (data->rank != (has_blocks ? 3 : 1) || (has_blocks && data->by_columns) ||
        matrix.block_rows == 0 || matrix.block_cols == 0 || matrix.block_rows > INT32_MAX ||
        matrix.block_cols > INT32_MAX || data->extents[0] != matrix.indices->items.count ||
        whole->rows % matrix.block_rows != 0 || whole->cols % matrix.block_cols != 0)
        return FAIL(AMBI_ERROR_FILE, "the shape of 'data' does not fit the matrix's");
    return binary_add_compressed(self->reading, &matrix);
}

static ambi_status add_coordinates(const archive *self)
{
    bool is_joined = self->of[COORDS].elements.kind != '\0';
    TRY(require(self, is_joined ? COORDS : ROW, "iu"));
    TRY(require(self, is_joined ? COORDS : COL, "iu"));
    const npy_array *rows = &self->of[is_joined ? COORDS : ROW];
    const npy_array *cols = &self->of[is_joined ? COORDS : COL];
    int64_t count = self->of[DATA].count;
    if (rows->count != count * (1 + is_joined) || cols->count != rows->count ||
        (is_joined && rows->by_columns))
        return FAIL(AMBI_ERROR_FILE, "the indices do not fit the %" PRId64 " values", count);
    for (int64_t k = 0; k < count; k++)
        TRY(reading_add(self->reading, binary_integer(&rows->elements, k),
                        binary_integer(&cols->elements, k + count * is_joined),
                        binary_number(&self->of[DATA].elements, k)));
    return AMBI_OK;
}

/* Element j of a diagonal is in column j. As in SciPy, its zeros are no entries. */
static ambi_status add_diagonals(const archive *self)
{
    TRY(require(self, OFFSETS, "i"));
    const npy_array *data = &self->of[DATA];
    const outline *whole = &self->reading->list.outline;
    int64_t count = data->extents[0];
    int64_t length = data->extents[1];
    if (data->rank != 2 || self->of[OFFSETS].count != count)
        return FAIL(AMBI_ERROR_FILE, "the shape of 'data' does not fit that of 'offsets'");
    for (int64_t i = 0; i < count; i++) {
        int64_t offset =
            max64(min64(binary_integer(&self->of[OFFSETS].elements, i), whole->cols), -whole->rows);
        for (int64_t j = max64(offset, 0);
             j < min64(min64(length, whole->cols), whole->rows + offset); j++) {
            number value =
                binary_number(&data->elements, data->by_columns ? j * count + i : i * length + j);
            if (!number_is_zero(value))
                TRY(reading_add(self->reading, j - offset, j, value));
        }
    }
    return AMBI_OK;
}

/* Its letters are ASCII, in one byte or in four. */
static short_text spell_format(const npy_array *format)
{
    short_text name = {""};
    const char *bytes = format->elements.items.items;
    for (size_t i = 0, length = 0; format->count == 1 && i < format->elements.items.item_bytes &&
                                   length + 1 < sizeof name.text;
         i++)
        if (bytes[i] != '\0')
            name.text[length++] = bytes[i];
    return name;
}

static ambi_status add_sparse(const archive *self)
{
    TRY(require(self, FORMAT, "SU"));
    TRY(require(self, SHAPE, "iu"));
    TRY(require(self, DATA, "biufc"));
    const binary *shape = &self->of[SHAPE].elements;
    if (shape->items.count != 2)
        return FAIL(AMBI_ERROR_FILE, "the sparse array is not of two dimensions");
    TRY(reading_begin(self->reading,
                      (outline){binary_type(&self->of[DATA].elements), SYMMETRY_GENERAL,
                                binary_integer(shape, 0), binary_integer(shape, 1),
                                self->of[DATA].count},
                      0));
    short_text format = spell_format(&self->of[FORMAT]);
    if (text_is_one_of(format.text, strlen(format.text), "csr csc bsr", " "))
        return add_compressed(self, strcmp(format.text, "csc") == 0,
                              strcmp(format.text, "bsr") == 0);
    if (strcmp(format.text, "coo") == 0)
        return add_coordinates(self);
    if (strcmp(format.text, "dia") == 0)
        return add_diagonals(self);
    return FAIL(AMBI_ERROR_FILE, "the format is '%s', and not csr, csc, bsr, coo or dia",
                word_shown(format.text).text);
}

static ambi_status read_archive(archive *self)
{
    TRY(zip_next(&self->member));
    while (self->member.name[0] != '\0') {
        TRY(read_member(self));
        TRY(zip_next(&self->member));
    }
    if (self->count != 1)
        return add_sparse(self);
    const npy_array *only = &self->of[self->last];
    outline whole;
    TRY(npy_check_dense(self->reading, only, &whole));
    TRY(reading_begin(self->reading, whole, 0));
    return binary_add_dense(self->reading, &only->elements, only->by_columns);
}

static ambi_status read_npz(reading *from)
{
    archive self = {.reading = from, .member.source = &from->source};
    ambi_status status = read_archive(&self);
    zip_close(&self.member);
    for (int i = 0; i < PARTS; i++)
        free(self.of[i].elements.items.items);
    return status;
}

static bool recognise(const char *head, size_t bytes)
{
    (void)bytes;
    return strncmp(head, ZIP_MEMBER_MARK, strlen(ZIP_MEMBER_MARK)) == 0;
}

const file_format npz_format = {recognise, read_npz};
