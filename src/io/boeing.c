/* Reading Harwell-Boeing and Rutherford-Boeing: a title, counts of lines, the type and the sizes,
 * Fortran's formats, and then CSC from 1 in fields of fixed width. Harwell-Boeing may add a line
 * for right-hand sides, and those behind the matrix. */
#include "base/common.h"
#include "base/error.h"
#include "io/binary.h"
#include "io/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { POINTERS, INDICES, VALUES, RHS, SECTIONS, MOST_WIDTH = 64 };

/* As (1P,3D25.16). */
typedef struct fortran_format {
    int scale;
    int repeats;
    int width;
    int decimals;
} fortran_format;

typedef struct boeing {
    reading *reading;
    char field; /* r, c, i, or p or q for a pattern */
    outline whole;
    int64_t rhs_count;
    fortran_format formats[SECTIONS];
    binary sections[SECTIONS];
} boeing;

static const char *after_line(const char *text)
{
    text += strcspn(text, "\r\n");
    text += *text == '\r';
    return text + (*text == '\n');
}

/* The type is such as RSA: its field, its symmetry, and whether it is assembled. */
static bool recognise(const char *head, size_t bytes)
{
    (void)bytes;
    const char *counts = after_line(head);
    const char *type = after_line(counts);
    return counts + strspn(counts, " \t0123456789\r\n") == type && strspn(type, "RCPIQrcpiq") > 0 &&
           strspn(type + 1, "SUHZRsuhzr") > 0 && strspn(type + 2, "AEae") > 0 &&
           strspn(type + 3, " \t") > 0;
}

/* Moves *at past the next format of the line. With none, it leaves `format` as it is. */
static ambi_status parse_format(char **at, fortran_format *format)
{
    char *text = strchr(*at, '(');
    if (text == NULL)
        return AMBI_OK;
    char *next = text + strspn(text, "( ");
    long leading = strtol(next, &next, 10);
    if (text_lower(*next) == 'p') {
        format->scale = (int)max64(min64(leading, MOST_WIDTH), -MOST_WIDTH);
        leading = strtol(next + 1 + strspn(next + 1, ", "), &next, 10);
    }
    next += strspn(next, "( ");
    size_t letters = strspn(next, "IEDFGSiedfgs");
    long width = strtol(next + letters, &next, 10);
    long decimals = *next == '.' ? strtol(next + 1, &next, 10) : 0;
    next += strspn(next, "Ee0123456789 ");
    if (letters == 0 || *next != ')' || width < 1 || width > MOST_WIDTH || leading < 0 ||
        leading > LINE_LIMIT / width || decimals < 0 || decimals > width)
        return FAIL(AMBI_ERROR_FILE, "the format %s is not one such as (10I8) or (1P,3D25.16)",
                    word_shown(text).text);
    *format = (fortran_format){format->scale, (int)max64(leading, 1), (int)width, (int)decimals};
    *at = next;
    return AMBI_OK;
}

static ambi_status read_sizes(boeing *self, line_source *source)
{
    word_list words = {0};
    TRY(words_split(source, source->text, &words));
    const char *type = source->text;
    char shape = text_lower(type[1]);
    if (text_lower(type[2]) == 'e')
        return FAIL(AMBI_ERROR_FILE,
                    "the matrix is of type %.3s, a list of elements; assemble it first", type);
    if (words.count < 4)
        return FAIL(AMBI_ERROR_FILE,
                    "expected the type and the sizes, as 'RUA ROWS COLUMNS ENTRIES'");
    self->field = text_lower(type[0]);
    outline *whole = &self->whole;
    whole->type = self->field == 'c' ? AMBI_C128 : AMBI_F64;
    whole->symmetry = shape == 's'   ? SYMMETRY_SYMMETRIC
                      : shape == 'h' ? SYMMETRY_HERMITIAN
                      : shape == 'z' ? SYMMETRY_SKEW
                                     : SYMMETRY_GENERAL;
    TRY(word_to_count(words.at[1], "number of rows", &whole->rows));
    TRY(word_to_count(words.at[2], "number of columns", &whole->cols));
    TRY(word_to_count(words.at[3], "number of entries", &whole->entries));
    return reading_check(self->reading, *whole, 1);
}

static ambi_status read_header(boeing *self, line_source *source)
{
    word_list counts = {.skipped = 4};
    int64_t rhs_lines = 0;
    TRY(lines_next(source));
    TRY(lines_next(source));
    TRY(words_split(source, source->text, &counts));
    if (counts.count > 4)
        TRY(word_to_count(counts.at[0], "number of lines", &rhs_lines));
    TRY(lines_next(source));
    TRY(read_sizes(self, source));
    TRY(lines_next(source));
    char *at = source->text;
    for (int i = 0; i < SECTIONS; i++)
        if (i != VALUES || strchr("pq", self->field) == NULL)
            TRY(parse_format(&at, &self->formats[i]));
    if (rhs_lines == 0)
        return AMBI_OK;
    word_list words = {0};
    TRY(words_next(source, &words));
    bool is_full = words.count > 1 && text_lower(words.at[0][0]) == 'f';
    return is_full ? word_to_count(words.at[1], "number of right-hand sides", &self->rhs_count)
                   : AMBI_OK;
}

/* Fortran ignores blanks, implies the decimal point, and scales a real that has no exponent. */
static ambi_status parse_field(const char *text, size_t length, const fortran_format *format,
                               binary *section)
{
    char word[MOST_WIDTH + 1];
    size_t kept = 0;
    for (size_t i = 0; i < length && kept < MOST_WIDTH; i++)
        if (text[i] != ' ' && text[i] != '\t')
            word[kept++] = text[i];
    word[kept] = '\0';
    union {
        int64_t integer;
        double real;
    } value;
    if (section->kind == 'i') {
        TRY(word_to_count(word, "index", &value.integer));
    } else {
        TRY(word_to_real(word, &value.real));
        bool has_exponent = strpbrk(word + 1, "EeDd+-") != NULL;
        int shift =
            (strchr(word, '.') == NULL ? format->decimals : 0) + (has_exponent ? 0 : format->scale);
        value.real /= shift != 0 ? pow(10, shift) : 1;
    }
    return growing_append(&section->items, &value, 1);
}

/* Some writers' fields are not as wide as they say. So blanks decide, where they give the right
 * number of fields; where fields touch, they give too few. */
static ambi_status parse_line(const char *text, int count, const fortran_format *format,
                              binary *section)
{
    int words = 0;
    for (const char *at = text; *(at += strspn(at, " \t")) != '\0'; at += strcspn(at, " \t"))
        words++;
    for (int i = 0; i < count; i++) {
        text += words == count ? strspn(text, " \t") : 0;
        size_t length =
            words == count ? strcspn(text, " \t") : strnlen(text, (size_t)format->width);
        if (length == 0)
            return FAIL(
                AMBI_ERROR_FILE,
                "the line has %d of its %d numbers; the file is truncated, or its sizes are wrong",
                i, count);
        TRY(parse_field(text, length, format, section));
        text += length;
    }
    return AMBI_OK;
}

static ambi_status read_section(boeing *self, int index, int64_t count)
{
    line_source *source = &self->reading->source;
    const fortran_format *format = &self->formats[index];
    binary *section = &self->sections[index];
    bool is_complex = index >= VALUES && self->field == 'c';
    *section = (binary){{.item_bytes = sizeof(double)}, index >= VALUES ? 'f' : 'i', false};
    if (format->width == 0 && count > 0)
        return FAIL(AMBI_ERROR_FILE, "the header has too few formats");
    for (int64_t left = count << is_complex; left > 0; left -= format->repeats) {
        do
            TRY(lines_next(source));
        while (source->text[strspn(source->text, " \t")] == '\0' && !source->ended);
        TRY(parse_line(source->text, (int)min64(left, format->repeats), format, section));
    }
    if (is_complex)
        *section =
            (binary){{section->items.items, 2 * sizeof(double), count, count, NULL}, 'c', false};
    return AMBI_OK;
}

static ambi_status read_sections(boeing *self)
{
    reading *from = self->reading;
    TRY(read_header(self, &from->source));
    outline whole = self->whole;
    bool has_values = strchr("pq", self->field) == NULL;
    TRY(read_section(self, POINTERS, whole.cols + 1));
    TRY(read_section(self, INDICES, whole.entries));
    TRY(read_section(self, VALUES, has_values ? whole.entries : 0));
    if (from->wanted == WANT_RHS && self->rhs_count > 0) {
        TRY(host_csr_check_size(whole.rows, self->rhs_count));
        TRY(reading_begin(from,
                          (outline){whole.type, SYMMETRY_GENERAL, whole.rows, self->rhs_count,
                                    whole.rows * self->rhs_count},
                          1));
        TRY(read_section(self, RHS, whole.rows * self->rhs_count));
        return binary_add_dense(from, &self->sections[RHS], true);
    }
    from->source.number = 0;
    TRY(reading_begin(from, whole, 0));
    const binary *all = self->sections;
    return binary_add_compressed(from,
                                 &(compressed){&all[POINTERS], &all[INDICES],
                                               has_values ? &all[VALUES] : NULL, 1, true, 1, 1});
}

static ambi_status read_boeing(reading *from)
{
    boeing self = {.reading = from};
    ambi_status status = read_sections(&self);
    for (int i = 0; i < SECTIONS; i++)
        free(self.sections[i].items.items);
    return status;
}

const file_format boeing_format = {recognise, read_boeing};
