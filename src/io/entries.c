/* A line at a time: every spelling that is allowed, and every message. */
#include "io/entries.h"

#include "base/error.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static ambi_status check_words(const entry_form *form, const word_list *words)
{
    static const char *const indices[] = {"", " INDEX", " ROW COLUMN"};
    static const char *const values[] = {"", " VALUE", " REAL IMAGINARY"};
    const char *plural = words->count == 1 ? "" : "s";
    if (words->count == form->words.count)
        return AMBI_OK;
    if (form->is_counted)
        return FAIL(AMBI_ERROR_FILE, "the line has %d word%s, but the banner calls for%s%s",
                    words->count, plural, indices[form->indices], values[form->values]);
    return FAIL(AMBI_ERROR_FILE, "the line has %d column%s, and the first has %d%s", words->count,
                plural, form->words.count,
                words->separator == ',' ? "; if a comma is the decimal point, give decimal=comma"
                                        : "");
}

static ambi_status parse_index(const entry_form *form, const char *word, const char *what,
                               int64_t size, int32_t *index)
{
    int64_t value = 0;
    TRY(word_to_count(word, what, &value));
    if (value < form->first_index)
        return FAIL(
            AMBI_ERROR_FILE,
            "the %s is 0, but indices count from 1; if the file is 0-based, give first_index=0",
            what);
    if (value - form->first_index >= size)
        return FAIL(AMBI_ERROR_FILE, "the %s is %" PRId64 ", past the %s of %" PRId64, what, value,
                    form->is_counted ? "declared size" : "limit", size);
    *index = (int32_t)(value - form->first_index);
    return AMBI_OK;
}

/* Down the column, then at the top of what the next one stores. */
position entries_next_position(const outline *whole, position last)
{
    if (last.column >= 0 && last.row + 1 < whole->rows)
        return (position){last.row + 1, last.column};
    int32_t column = last.column + 1;
    symmetry kind = whole->symmetry;
    return (position){kind == SYMMETRY_GENERAL ? 0 : column + (kind == SYMMETRY_SKEW), column};
}

static ambi_status parse_value(const entry_form *form, char *const *words, number *value)
{
    *value = (number){1, 0};
    if (form->values > 0)
        TRY(word_to_real(words[0], &value->re));
    if (form->values > 1)
        TRY(word_to_real(words[1], &value->im));
    if (form->is_integer && (isinf(value->re) || trunc(value->re) != value->re))
        return FAIL(AMBI_ERROR_FILE, "the value %s is not an integer; write real in the banner",
                    word_shown(words[0]).text);
    return AMBI_OK;
}

static ambi_status add_entry(reading *self, const entry_form *form, const word_list *words,
                             position *last)
{
    const outline *whole = &self->list.outline;
    if (self->added == whole->entries)
        return FAIL(AMBI_ERROR_FILE,
                    "found '%s' after the last entry; the header calls for %" PRId64 " in all",
                    word_shown(words->at[0]).text, whole->entries);
    TRY(check_words(form, words));
    position at = form->indices == 0 ? entries_next_position(whole, *last) : (position){0, 0};
    if (form->indices > 0)
        TRY(parse_index(form, words->at[0], "row index", whole->rows, &at.row));
    if (form->indices > 1)
        TRY(parse_index(form, words->at[1], "column index", whole->cols, &at.column));
    number value;
    TRY(parse_value(form, words->at + form->indices, &value));
    *last = at;
    return reading_add(self, at.row, at.column, value);
}

static ambi_status add_entries(reading *self, const entry_form *form, void **room)
{
    line_source *source = &self->source;
    word_list words = form->words;
    position last = {0, -1};
    while (!source->ended) {
        int64_t lines = 1;
        if (!source->is_held)
            TRY(entries_scan(self, form, &last, room, &lines));
        for (; lines > 0 && !source->ended; lines--) {
            TRY(lines_next(source));
            TRY(words_split(source, source->text, &words));
            if (words.count > 0)
                TRY(add_entry(self, form, &words, &last));
        }
    }
    if (form->is_counted && self->added < self->list.outline.entries)
        return FAIL(AMBI_ERROR_FILE,
                    "the file ends after %" PRId64 " of its %" PRId64
                    " entries; it is truncated, or its sizes are wrong",
                    self->added, self->list.outline.entries);
    return AMBI_OK;
}

ambi_status entries_read(reading *self, const entry_form *form)
{
    void *room = NULL;
    ambi_status status = add_entries(self, form, &room);
    free(room);
    return status;
}
