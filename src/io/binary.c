#include "io/binary.h"

#include "base/common.h"
#include "base/error.h"

#include <inttypes.h>
#include <string.h>

enum { STEP_BYTES = 1 << 20 };

static ambi_status read_from_lines(void *state, void *to, size_t bytes, size_t *got)
{
    line_source *source = state;
    TRY(lines_fill(source, bytes));
    *got = (size_t)min64((int64_t)bytes, source->end - source->next);
    memcpy(to, source->next, *got);
    source->next += *got;
    return AMBI_OK;
}

byte_source bytes_of_lines(line_source *source)
{
    return (byte_source){read_from_lines, source};
}

ambi_status bytes_take(byte_source from, void *to, size_t bytes)
{
    size_t got = 0;
    TRY(from.read(from.state, to, bytes, &got));
    return got == bytes ? AMBI_OK
                        : FAIL(AMBI_ERROR_FILE,
                               "the file ends too soon; it is truncated, or its sizes are wrong");
}

ambi_status binary_take(byte_source from, int64_t count, binary *self)
{
    growing *items = &self->items;
    for (int64_t step = 0; count > 0; count -= step) {
        step = min64(count, max64(STEP_BYTES / (int64_t)items->item_bytes, 1));
        TRY(growing_reserve(items, step));
        TRY(bytes_take(from, growing_at(items, items->count), (size_t)step * items->item_bytes));
        items->count += step;
    }
    return AMBI_OK;
}

static uint64_t load_bits(const binary *self, const char *at, size_t bytes)
{
    uint64_t bits = 0;
    memcpy(&bits, at, bytes);
    return self->is_big_endian ? __builtin_bswap64(bits) >> (64 - 8 * bytes) : bits;
}

int64_t binary_integer(const binary *self, int64_t index)
{
    size_t bytes = self->items.item_bytes;
    uint64_t bits = load_bits(self, growing_at(&self->items, index), bytes);
    uint64_t sign = self->kind == 'i' ? (uint64_t)1 << (8 * bytes - 1) : 0;
    return (int64_t)((bits ^ sign) - sign);
}

static double load_real(const binary *self, const char *at, size_t bytes)
{
    union {
        uint64_t bits;
        float single;
        double real;
    } value = {load_bits(self, at, bytes)};
    return bytes == sizeof(float) ? value.single : value.real;
}

number binary_number(const binary *self, int64_t index)
{
    const char *at = growing_at(&self->items, index);
    size_t bytes = self->items.item_bytes;
    switch (self->kind) {
    case 'f':
        return (number){load_real(self, at, bytes), 0};
    case 'c':
        return (number){load_real(self, at, bytes / 2), load_real(self, at + bytes / 2, bytes / 2)};
    case 'i':
        return (number){(double)binary_integer(self, index), 0};
    default:
        return (number){(double)load_bits(self, at, bytes), 0};
    }
}

static ambi_status check_compressed(const compressed *matrix, int64_t lines)
{
    int64_t count = matrix->indices->items.count;
    if (matrix->offsets->items.count != lines + 1)
        return FAIL(AMBI_ERROR_FILE,
                    "there are %" PRId64 " offsets, and the sizes call for %" PRId64,
                    matrix->offsets->items.count, lines + 1);
    int64_t before = matrix->first_index;
    for (int64_t i = 0; i <= lines; i++) {
        int64_t offset = binary_integer(matrix->offsets, i);
        if (offset < before || offset - matrix->first_index > count ||
            (i == 0 && offset != before) || (i == lines && offset - matrix->first_index != count))
            return FAIL(AMBI_ERROR_FILE,
                        "offset %" PRId64 " is %" PRId64 ", but they must rise from %d to %" PRId64,
                        i, offset, matrix->first_index, count + matrix->first_index);
        before = offset;
    }
    if (matrix->values != NULL &&
        matrix->values->items.count != count * matrix->block_rows * matrix->block_cols)
        return FAIL(AMBI_ERROR_FILE, "there are %" PRId64 " values for %" PRId64 " indices",
                    matrix->values->items.count, count);
    return AMBI_OK;
}

static ambi_status add_block(reading *self, const compressed *matrix, int64_t line, int64_t k)
{
    int64_t index = max64(min64(binary_integer(matrix->indices, k), INT32_MAX), INT32_MIN) -
                    matrix->first_index;
    int64_t row = (matrix->by_columns ? index : line) * matrix->block_rows;
    int64_t column = (matrix->by_columns ? line : index) * matrix->block_cols;
    int64_t next = k * matrix->block_rows * matrix->block_cols;
    for (int64_t i = 0; i < matrix->block_rows; i++)
        for (int64_t j = 0; j < matrix->block_cols; j++)
            TRY(reading_add(self, row + i, column + j,
                            matrix->values != NULL ? binary_number(matrix->values, next++)
                                                   : (number){1, 0}));
    return AMBI_OK;
}

ambi_status binary_add_compressed(reading *self, const compressed *matrix)
{
    const outline *whole = &self->list.outline;
    int64_t lines = matrix->by_columns ? whole->cols : whole->rows / matrix->block_rows;
    TRY(check_compressed(matrix, lines));
    for (int64_t line = 0, k = 0; line < lines; line++)
        for (int64_t end = binary_integer(matrix->offsets, line + 1) - matrix->first_index; k < end;
             k++)
            TRY(add_block(self, matrix, line, k));
    return AMBI_OK;
}

ambi_status binary_add_dense(reading *self, const binary *values, bool by_columns)
{
    const outline *whole = &self->list.outline;
    int64_t length = by_columns ? whole->rows : whole->cols;
    for (int64_t k = 0; k < whole->rows * whole->cols; k++)
        TRY(reading_add(self, by_columns ? k % length : k / length,
                        by_columns ? k / length : k % length, binary_number(values, k)));
    return AMBI_OK;
}
