/* Reading PETSc's binary files: objects end to end, big-endian. A matrix is its class, its rows,
 * columns and entries, each row's length, the columns and the values. A vector is its class, its
 * length and its values. The size of an integer shows in the class; that of a scalar only in where
 * the next object begins. */
#include "io/petsc.h"

#include "base/error.h"
#include "io/binary.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DENSE = -1, CLASSES = 100 /* from PETSC_MATRIX / 100 * 100 */ };

typedef struct object {
    reading *reading;
    byte_source bytes;
    size_t integer_bytes;
    outline whole;
    bool is_dense;
    binary header, lengths, offsets, columns, values;
} object;

static binary integers_of(size_t bytes)
{
    return (binary){{.item_bytes = bytes}, 'i', true};
}

/* 0 if no object begins at `head`. */
static int64_t class_at(const char *head, size_t bytes, size_t integer_bytes)
{
    binary first = integers_of(integer_bytes);
    first.items.items = (void *)head;
    int64_t found = bytes >= integer_bytes ? binary_integer(&first, 0) : 0;
    return found / CLASSES == PETSC_MATRIX / CLASSES ? found : 0;
}

static bool recognise(const char *head, size_t bytes)
{
    return class_at(head, bytes, sizeof(int32_t)) != 0 ||
           class_at(head, bytes, sizeof(int64_t)) != 0;
}

static ambi_status is_at_boundary(const object *self, bool *is_there)
{
    line_source *source = &self->reading->source;
    TRY(lines_fill(source, self->integer_bytes));
    size_t left = (size_t)(source->end - source->next);
    *is_there = left == 0 || class_at(source->next, left, self->integer_bytes) != 0;
    return AMBI_OK;
}

/* Takes 4 bytes for each value, then 4 more and 8 more, until the object ends. */
static ambi_status read_values(object *self)
{
    ambi_type named = options_type_of(self->reading->options, OPTION_PETSC_SCALAR, AMBI_RECORD);
    int64_t count = self->whole.entries;
    binary *values = &self->values;
    *values = (binary){{.item_bytes = sizeof(float)}, 'f', true};
    bool has_ended = false;
    size_t bytes = named != AMBI_RECORD ? type_bytes(named)
                   : count > 0          ? sizeof(float)
                                        : sizeof(double);
    for (;; bytes *= 2) {
        TRY(binary_take(self->bytes, count * (int64_t)(bytes / sizeof(float)) - values->items.count,
                        values));
        TRY(is_at_boundary(self, &has_ended));
        if (has_ended || named != AMBI_RECORD || bytes == 2 * sizeof(double))
            break;
    }
    if (!has_ended)
        return FAIL(AMBI_ERROR_FILE,
                    "something other than an object follows the %" PRId64
                    " values; the file is damaged, or petsc_scalar is wrong",
                    count);
    values->items.item_bytes = bytes;
    values->items.count = count;
    values->kind = named == AMBI_C64 || bytes == 2 * sizeof(double) ? 'c' : 'f';
    self->whole.type = binary_type(values);
    return AMBI_OK;
}

static ambi_status read_pattern(object *self)
{
    self->lengths = self->columns = integers_of(self->integer_bytes);
    self->offsets = (binary){{.item_bytes = sizeof(int64_t)}, 'i', false};
    TRY(binary_take(self->bytes, self->whole.rows, &self->lengths));
    uint64_t offset = 0;
    for (int64_t i = 0; i <= self->whole.rows; i++) {
        TRY(growing_append(&self->offsets.items, &offset, 1));
        offset += i < self->whole.rows ? (uint64_t)binary_integer(&self->lengths, i) : 0;
    }
    return binary_take(self->bytes, self->whole.entries, &self->columns);
}

static ambi_status read_object(object *self, int64_t *found)
{
    binary *header = &self->header;
    *header = integers_of(self->integer_bytes);
    TRY(binary_take(self->bytes, 2, header));
    *found = binary_integer(header, 0);
    if (*found != PETSC_MATRIX && *found != PETSC_VECTOR)
        return FAIL(AMBI_ERROR_FILE,
                    "found a PETSc object of class %" PRId64 ", which is neither a Mat nor a Vec",
                    *found);
    TRY(binary_take(self->bytes, *found == PETSC_MATRIX ? 2 : 0, header));
    outline *whole = &self->whole;
    *whole = (outline){AMBI_F64, SYMMETRY_GENERAL, binary_integer(header, 1),
                       *found == PETSC_MATRIX ? binary_integer(header, 2) : 1,
                       *found == PETSC_MATRIX ? binary_integer(header, 3) : DENSE};
    TRY(host_csr_check_size(whole->rows, whole->cols));
    self->is_dense = whole->entries == DENSE;
    whole->entries = self->is_dense ? whole->rows * whole->cols : whole->entries;
    if (whole->entries < 0)
        return FAIL(AMBI_ERROR_FILE, "the number of entries is %" PRId64, whole->entries);
    TRY(reading_check(self->reading, *whole,
                      sizeof(float) + (self->is_dense ? 0 : (double)self->integer_bytes)));
    if (!self->is_dense)
        TRY(read_pattern(self));
    return read_values(self);
}

static void empty(object *self)
{
    binary *all[] = {&self->header, &self->lengths, &self->offsets, &self->columns, &self->values};
    size_t count = sizeof all / sizeof(binary *);
    for (size_t i = 0; i < count; i++) {
        free(all[i]->items.items);
        *all[i] = (binary){0};
    }
}

/* A vector is the one behind the matrix, if there is one. */
static ambi_status read_wanted(object *self)
{
    const line_source *source = &self->reading->source;
    int64_t found = 0;
    TRY(read_object(self, &found));
    if (self->reading->wanted == WANT_RHS && found == PETSC_MATRIX && source->next < source->end) {
        empty(self);
        TRY(read_object(self, &found));
    }
    TRY(reading_begin(self->reading, self->whole, 0));
    if (self->is_dense)
        return binary_add_dense(self->reading, &self->values, false);
    return binary_add_compressed(self->reading,
                                 &(compressed){&self->offsets, &self->columns, &self->values,
                                               .block_rows = 1, .block_cols = 1});
}

static ambi_status read_petsc(reading *from)
{
    object self = {.reading = from, .bytes = bytes_of_lines(&from->source)};
    bool is_narrow = class_at(from->source.next, sizeof(int32_t), sizeof(int32_t)) != 0;
    self.integer_bytes = is_narrow ? sizeof(int32_t) : sizeof(int64_t);
    ambi_status status = read_wanted(&self);
    empty(&self);
    return status;
}

const file_format petsc_format = {recognise, read_petsc};
