#include "io/npy.h"

#include "base/error.h"
#include "io/words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HEADER_BYTES = 4096, MOST_LETTERS = 16 };

/* What follows 'key': in the dictionary, or "". */
static const char *value_of(const char *header, const char *key)
{
    const char *found = strstr(header, key);
    const char *colon = found != NULL ? strchr(found, ':') : NULL;
    return colon != NULL ? colon + 1 + strspn(colon + 1, " ") : "";
}

/* As '<f8'. A string's size counts its letters, of 4 bytes each in Unicode. */
static ambi_status parse_type(const char *text, binary *elements)
{
    bool is_plain = text[0] != '\0' && strchr("'\"", text[0]) != NULL &&
                    strspn(text + 1, "<>|=") == 1 && text[2] != '\0';
    char kind = (char)(is_plain ? text[2] : '?');
    long size = is_plain ? strtol(text + 3, NULL, 10) : 0;
    bool is_integer =
        strchr("biu", kind) != NULL && (size == 1 || size == 2 || size == 4 || size == 8);
    bool is_real =
        (kind == 'f' && (size == 4 || size == 8)) || (kind == 'c' && (size == 8 || size == 16));
    bool is_text = strchr("SU", kind) != NULL && size > 0 && size <= MOST_LETTERS;
    if (!is_integer && !is_real && !is_text) {
        short_text shown = word_shown(text);
        return FAIL(AMBI_ERROR_FILE, "the array's type is %.*s; save it as float64 or complex128",
                    (int)strcspn(shown.text, ","), shown.text);
    }
    *elements =
        (binary){{.item_bytes = (size_t)(kind == 'U' ? 4 * size : size)}, kind, text[1] == '>'};
    return AMBI_OK;
}

static ambi_status parse_shape(const char *text, npy_array *array)
{
    const char *at = text + (*text == '(');
    array->count = 1;
    for (int i = 0; i < NPY_MOST_RANK; i++) {
        char *end = NULL;
        int64_t extent = strtoll(at, &end, 10);
        array->rank += end > at;
        array->extents[i] = end > at ? extent : 1;
        if (array->extents[i] < 0 ||
            __builtin_mul_overflow(array->count, array->extents[i], &array->count))
            break;
        at = end + strspn(end, "L, ");
    }
    if (*text != '(' || *at != ')')
        return FAIL(AMBI_ERROR_FILE, "the array's shape, %s, is not that of a vector or a matrix",
                    word_shown(text).text);
    return AMBI_OK;
}

ambi_status npy_read_header(byte_source from, npy_array *array)
{
    char mark[sizeof NPY_MARK + 1]; /* and the version's two numbers */
    TRY(bytes_take(from, mark, sizeof mark));
    uint32_t length = 0;
    TRY(bytes_take(from, &length,
                   mark[sizeof NPY_MARK - 1] == 1 ? sizeof(uint16_t) : sizeof length));
    if (memcmp(mark, NPY_MARK, strlen(NPY_MARK)) != 0 || length > MOST_HEADER_BYTES)
        return FAIL(AMBI_ERROR_FILE, "it is not a NumPy array of numbers");
    char header[MOST_HEADER_BYTES + 1] = "";
    TRY(bytes_take(from, header, length));
    array->by_columns = value_of(header, "fortran_order")[0] == 'T';
    TRY(parse_type(value_of(header, "descr"), &array->elements));
    return parse_shape(value_of(header, "shape"), array);
}

ambi_status npy_check_dense(const reading *self, const npy_array *array, outline *whole)
{
    if (array->rank > 2 || strchr("SU", array->elements.kind) != NULL)
        return FAIL(AMBI_ERROR_FILE, "the array is not a vector or a matrix of numbers");
    *whole = (outline){binary_type(&array->elements), SYMMETRY_GENERAL, array->extents[0],
                       array->extents[1], array->count};
    return reading_check(self, *whole, 0);
}

static ambi_status read_array(reading *self, npy_array *array)
{
    byte_source from = bytes_of_lines(&self->source);
    outline whole;
    TRY(npy_read_header(from, array));
    TRY(npy_check_dense(self, array, &whole));
    TRY(reading_begin(self, whole, (double)array->elements.items.item_bytes));
    TRY(binary_take(from, array->count, &array->elements));
    TRY(lines_fill(&self->source, 1));
    if (self->source.next < self->source.end)
        return FAIL(AMBI_ERROR_FILE, "more follows the array; save one array to a file");
    return binary_add_dense(self, &array->elements, array->by_columns);
}

static ambi_status read_npy(reading *self)
{
    npy_array array = {0};
    ambi_status status = read_array(self, &array);
    free(array.elements.items.items);
    return status;
}

static bool recognise(const char *head, size_t bytes)
{
    (void)bytes;
    return strncmp(head, NPY_MARK, strlen(NPY_MARK)) == 0;
}

const file_format npy_format = {recognise, read_npy};
