/* Text with no banner: triplets, or columns of numbers, perhaps under a title. Its sizes are known
 * only at its end, so all of it is kept until then. */
#include "base/common.h"
#include "base/error.h"
#include "io/entries.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { MOST_TITLE_LINES = 20 };

/* Commas that have blanks between them, as in "1 2 3,5", are not what separates. */
static char find_separator(const char *line, bool has_comma)
{
    size_t length = strcspn(line, "%#");
    if (memchr(line, ';', length) != NULL)
        return ';';
    if (has_comma || memchr(line, ',', length) == NULL)
        return line[strspn(line, " \t")] == '"' ? ',' : '\0';
    char before = ',';
    for (size_t i = 0; i < length; i++) {
        if (line[i] == ' ' || line[i] == '\t')
            continue;
        bool follows_number =
            before >= '0' && before <= '9' && i > 0 && strchr(" \t", line[i - 1]) != NULL;
        if (follows_number && strchr("0123456789+-.", line[i]) != NULL)
            return '\0';
        before = line[i];
    }
    return ',';
}

static bool marks_missing_value(const char *word)
{
    static const char *const marks[] = {"na", "n/a", "null", "none", "-", "?"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (strcasecmp(word, marks[i]) == 0)
            return true;
    return word[0] == '#';
}

/* A misspelt or missing number is no title, or it would be dropped without a word. */
static bool is_title(const word_list *words, const char *line)
{
    if (words->count <= words->skipped || line[strspn(line, " \t")] == words->separator)
        return true;
    const char *word = words->at[0];
    double value = 0;
    bool is_wordy = (text_lower(word[0]) >= 'a' && text_lower(word[0]) <= 'z') ||
                    strpbrk(word, "0123456789") == NULL;
    return is_wordy && !marks_missing_value(word) && word_to_real(word, &value) != AMBI_OK;
}

/* Triplets whose values are all empty would pass for a pattern. */
static ambi_status check_names(const word_list *words, int names)
{
    if (names == 3 && words->count == 2 && words->separator != '\0')
        return FAIL(
            AMBI_ERROR_FILE,
            "the title names 3 columns, and the third is empty; fill it, or remove its name");
    return AMBI_OK;
}

/* Leaves the first line of numbers to be read again, and splits a copy of it. */
static ambi_status find_first_line(line_source *source, word_list *words, char copy[LINE_LIMIT + 1])
{
    int names = 0; /* of columns, in the latest title */
    for (int titles = 0; titles <= MOST_TITLE_LINES; titles += words->count > 0) {
        TRY(lines_next(source));
        if (source->ended)
            break;
        words->separator = find_separator(source->text, words->has_comma);
        memcpy(copy, source->text, sizeof source->text);
        TRY(words_split(source, copy, words));
        source->is_held = words->count > 0 && !is_title(words, source->text);
        if (source->is_held)
            return check_names(words, names);
        if (words->count > 0)
            names = words->separator != '\0' ? words->count : 0;
    }
    source->number = 0;
    if (words->skipped > 0)
        return FAIL(AMBI_ERROR_FILE, "found no numbers in column %d", words->skipped + 1);
    return FAIL(AMBI_ERROR_FILE,
                "found no numbers, and no format that ambi reads; a Matrix Market file starts "
                "with a line such as '%%%%MatrixMarket matrix coordinate real general'");
}

static ambi_status read_unsized(reading *self, const entry_form *form)
{
    int64_t most = INT32_MAX;
    self->list.outline = (outline){form->values == 2 ? AMBI_C128 : AMBI_F64, SYMMETRY_GENERAL, most,
                                   most, INT64_MAX};
    self->list.kept = (window){{0, most}, {0, most}};
    TRY(entries_read(self, form));
    self->source.number = 0;
    return AMBI_OK;
}

static ambi_status read_column(reading *self, entry_form *form, bool is_chosen)
{
    if (form->words.count > 1 && !is_chosen)
        return FAIL(AMBI_ERROR_FILE,
                    "the line has %d columns; choose the vector's with column=N, from 1%s",
                    form->words.count,
                    form->words.count == 2 && form->words.separator == ','
                        ? ", or if the comma is a decimal point give decimal=comma"
                        : "");
    form->values = 1;
    TRY(read_unsized(self, form));
    triplets *list = &self->list;
    for (int64_t k = 0; k < list->count; k++)
        list->positions[k].column = form->words.skipped;
    return reading_begin(
        self,
        (outline){AMBI_F64, SYMMETRY_GENERAL, list->count, form->words.skipped + 1, list->count},
        0);
}

/* Triplets */

typedef struct extent {
    int32_t least; /* of all indices */
    position most;
} extent;

static extent measure(const triplets *list, int64_t first)
{
    extent found = {INT32_MAX, {-1, -1}};
    for (int64_t k = first; k < list->count; k++) {
        position at = list->positions[k];
        found.least = (int32_t)min64(found.least, min64(at.row, at.column));
        found.most = (position){(int32_t)max64(found.most.row, at.row),
                                (int32_t)max64(found.most.column, at.column)};
    }
    return found;
}

static ambi_status refuse_doubtful_sizes(const triplets *list)
{
    position first = list->positions[0];
    extent rest = measure(list, 1);
    if (list->count > 1 && list->values[0] == (double)(list->count - 1) &&
        first.row >= rest.most.row && first.column >= rest.most.column)
        return FAIL(AMBI_ERROR_FILE,
                    "the first line, '%d %d %" PRId64
                    "', could be the sizes or an entry; give first_line=sizes or first_line=entry",
                    first.row, first.column, list->count - 1);
    return AMBI_OK;
}

static ambi_status find_first_index(const reading *self, extent found, int *first_index)
{
    *first_index = option_integer_or(self->options, OPTION_FIRST_INDEX,
                                     self->list.count > 0 ? found.least : 1);
    if (*first_index > 1)
        return FAIL(AMBI_ERROR_FILE,
                    "no index is under %d, so they could count from 0 or from 1; give "
                    "first_index=0 or first_index=1",
                    found.least);
    if (*first_index > found.least)
        return FAIL(AMBI_ERROR_FILE,
                    "an index is 0, so they do not count from 1; give first_index=0");
    return AMBI_OK;
}

/* `declared` has no entries if the file has no line of sizes. */
static ambi_status settle_triplets(reading *self, outline declared)
{
    triplets *list = &self->list;
    extent found = measure(list, 0);
    int first_index = 0;
    TRY(find_first_index(self, found, &first_index));
    outline whole = {list->outline.type, SYMMETRY_GENERAL, found.most.row + 1 - first_index,
                     found.most.column + 1 - first_index, list->count};
    if (declared.entries >= 0 && (whole.rows > declared.rows || whole.cols > declared.cols ||
                                  whole.entries != declared.entries))
        return FAIL(AMBI_ERROR_FILE,
                    "the first line gives %" PRId64 " by %" PRId64 " with %" PRId64
                    " entries, but %" PRId64 " follow, which need %" PRId64 " by %" PRId64,
                    declared.rows, declared.cols, declared.entries, whole.entries, whole.rows,
                    whole.cols);
    for (int64_t k = 0; k < list->count; k++)
        list->positions[k] = (position){list->positions[k].row - first_index,
                                        list->positions[k].column - first_index};
    declared.type = whole.type;
    return reading_begin(self, declared.entries >= 0 ? declared : whole, 0);
}

static ambi_status read_sizes(reading *self, word_list *words, char copy[LINE_LIMIT + 1],
                              outline *declared)
{
    if (words->count != 3)
        return FAIL(AMBI_ERROR_FILE, "expected the sizes, as 'ROWS COLUMNS ENTRIES'");
    TRY(word_to_count(words->at[0], "number of rows", &declared->rows));
    TRY(word_to_count(words->at[1], "number of columns", &declared->cols));
    TRY(word_to_count(words->at[2], "number of entries", &declared->entries));
    self->source.is_held = false;
    return declared->entries > 0 ? find_first_line(&self->source, words, copy) : AMBI_OK;
}

ambi_status plain_read(reading *self)
{
    char copy[LINE_LIMIT + 1];
    int column = self->wanted == WANT_RHS ? option_integer_or(self->options, OPTION_COLUMN, 0) : 0;
    entry_form form = {.words = {.has_comma = option_is(self->options, OPTION_DECIMAL, "comma"),
                                 .skipped = column > 0 ? column - 1 : 0}};
    TRY(find_first_line(&self->source, &form.words, copy));
    if (self->wanted == WANT_RHS || form.words.count == 1)
        return read_column(self, &form, column > 0);
    outline declared = {.entries = -1};
    if (option_is(self->options, OPTION_FIRST_LINE, "sizes"))
        TRY(read_sizes(self, &form.words, copy, &declared));
    if (form.words.count > WORDS_KEPT)
        return FAIL(AMBI_ERROR_FILE,
                    "the line has %d columns, and triplets are 'ROW COLUMN VALUE'; save a dense "
                    "matrix as .npy",
                    form.words.count);
    form.indices = 2;
    form.values = form.words.count - 2;
    TRY(read_unsized(self, &form));
    if (form.values == 1 && self->options->of[OPTION_FIRST_LINE].automatic)
        TRY(refuse_doubtful_sizes(&self->list));
    return settle_triplets(self, declared);
}
