#include "io/market.h"

#include "base/error.h"
#include "io/mirrors.h"
#include "io/words.h"
#include "runtime/context.h"

#include <inttypes.h>
#include <math.h>

enum { REPORT_ENTRIES = 1 << 18 };

typedef struct reader {
    const market_header *header;
    triplets list;
    mirror_index mirrors;
    int64_t done;
    position last;
} reader;

static int index_words(const market_header *header)
{
    return header->array ? 0 : header->vector ? 1 : 2;
}

static int value_words(const market_header *header)
{
    return header->field == FIELD_PATTERN ? 0 : header->field == FIELD_COMPLEX ? 2 : 1;
}

static ambi_status check_words(const market_header *header, const word_list *words)
{
    static const char *const indices[] = {"", " INDEX", " ROW COLUMN"};
    static const char *const values[] = {"", " VALUE", " REAL IMAGINARY"};
    if (words->count == index_words(header) + value_words(header))
        return AMBI_OK;
    return FAIL(AMBI_ERROR_FILE, "the line has %d word%s, but the banner calls for%s%s",
                words->count, words->count == 1 ? "" : "s", indices[index_words(header)],
                values[value_words(header)]);
}

static ambi_status parse_index(const char *word, const char *what, int64_t size, int32_t *index)
{
    int64_t value = 0;
    TRY(word_to_count(word, what, &value));
    if (value == 0)
        return FAIL(AMBI_ERROR_FILE,
                    "the %s is 0, but indices count from 1; if the file is 0-based, add 1 to each",
                    what);
    if (value > size)
        return FAIL(AMBI_ERROR_FILE, "the %s is %" PRId64 ", past the declared size of %" PRId64,
                    what, value, size);
    *index = (int32_t)(value - 1);
    return AMBI_OK;
}

static ambi_status parse_position(const market_header *header, const word_list *words, position *at)
{
    TRY(parse_index(words->at[0], "row index", header->outline.rows, &at->row));
    if (!header->vector)
        TRY(parse_index(words->at[1], "column index", header->outline.cols, &at->column));
    return AMBI_OK;
}

/* Where an array's next value belongs: down the column, then at the top of what the next stores. */
static position array_position(const reader *state)
{
    symmetry kind = state->header->outline.symmetry;
    int32_t column = 0;
    if (state->done > 0) {
        position last = state->last;
        if (last.row + 1 < state->header->outline.rows)
            return (position){last.row + 1, last.column};
        column = last.column + 1;
    }
    return (position){kind == SYMMETRY_GENERAL ? 0 : column + (kind == SYMMETRY_SKEW), column};
}

static ambi_status parse_value(market_field field, char *const *words, number *value)
{
    *value = (number){1, 0};
    if (field != FIELD_PATTERN)
        TRY(word_to_real(words[0], &value->re));
    if (field == FIELD_COMPLEX)
        TRY(word_to_real(words[1], &value->im));
    if (field == FIELD_INTEGER && (isinf(value->re) || trunc(value->re) != value->re))
        return FAIL(AMBI_ERROR_FILE, "the value %s is not an integer; write real in the banner",
                    word_shown(words[0]).text);
    return AMBI_OK;
}

static ambi_status check_diagonal(symmetry kind, int32_t row, number value)
{
    if (kind == SYMMETRY_SKEW && (value.re != 0 || value.im != 0))
        return FAIL(AMBI_ERROR_FILE,
                    "entry (%d, %d) is not zero, but a skew-symmetric matrix has a zero diagonal",
                    row + 1, row + 1);
    if (kind == SYMMETRY_HERMITIAN && value.im != 0)
        return FAIL(AMBI_ERROR_FILE,
                    "entry (%d, %d) is not real, but a hermitian matrix has a real diagonal",
                    row + 1, row + 1);
    return AMBI_OK;
}

static ambi_status check_symmetry(reader *state, position at, number value)
{
    symmetry kind = state->list.outline.symmetry;
    if (kind == SYMMETRY_GENERAL)
        return AMBI_OK;
    if (at.row == at.column)
        return check_diagonal(kind, at.row, value);
    bool mirrored = false;
    TRY(mirrors_find(&state->mirrors, &state->list, at, &mirrored));
    if (mirrored)
        return FAIL(AMBI_ERROR_FILE,
                    "the file holds both (%d, %d) and (%d, %d), but its symmetry implies one from "
                    "the other; keep one triangle, or write general in the banner",
                    at.column + 1, at.row + 1, at.row + 1, at.column + 1);
    return AMBI_OK;
}

static ambi_status add_entry(reader *state, const word_list *words)
{
    const market_header *header = state->header;
    TRY(check_words(header, words));
    position at = {0, 0};
    if (header->array)
        at = array_position(state);
    else
        TRY(parse_position(header, words, &at));
    number value;
    TRY(parse_value(header->field, words->at + index_words(header), &value));
    TRY(check_symmetry(state, at, value));
    state->last = at;
    state->done++;
    return triplets_append(&state->list, at, value);
}

static ambi_status add_entries(reader *state, line_source *source, ambi_context *context)
{
    int64_t total = state->header->outline.entries;
    word_list words;
    while (state->done < total) {
        int64_t done = state->done;
        if (done > 0 && done % REPORT_ENTRIES == 0)
            context_report(context, (ambi_progress){AMBI_STAGE_READ, done, total, 0});
        TRY(words_next(source, &words));
        if (words.count == 0)
            return FAIL(AMBI_ERROR_FILE,
                        "the file ends after %" PRId64 " of its %" PRId64
                        " entries; it is truncated, or its sizes are wrong",
                        done, total);
        TRY(add_entry(state, &words));
    }
    return AMBI_OK;
}

/* Reading to the very end is also what makes zlib verify its checksum. */
static ambi_status expect_end(line_source *source, int64_t entries)
{
    word_list words;
    TRY(words_next(source, &words));
    if (words.count == 0)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_FILE,
                "found '%s' after the last entry; the header calls for %" PRId64 " in all",
                word_shown(words.at[0]).text, entries);
}

ambi_status market_read_entries(line_source *source, const market_header *header, window kept,
                                ambi_context *context, host_csr *csr)
{
    reader state = {.header = header, .list = {header->outline, .kept = kept}};
    ambi_status status = add_entries(&state, source, context);
    mirrors_destroy(&state.mirrors);
    if (status == AMBI_OK)
        status = expect_end(source, header->outline.entries);
    if (status == AMBI_OK)
        status = triplets_to_csr(&state.list, csr);
    triplets_destroy(&state.list);
    return status;
}
