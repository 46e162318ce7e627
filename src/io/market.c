/* Reading Matrix Market: a banner, a line of sizes, then one entry a line. */
#include "base/error.h"
#include "io/entries.h"
#include "io/words.h"

#include <string.h>

#define BANNER_WORD "MatrixMarket"
#define BANNER_EXAMPLE "'%%%%MatrixMarket matrix coordinate real general'"

enum { BANNER_WORDS = 4, MOST_SPELLINGS = 6 };

typedef enum market_field { FIELD_REAL, FIELD_INTEGER, FIELD_COMPLEX, FIELD_PATTERN } market_field;

typedef struct market_header {
    bool vector; /* one size and one index, where a matrix has two */
    bool array;  /* no indices: the values go down each column in turn */
    market_field field;
    outline outline;
} market_header;

/* What may stand in one place of the banner. */
typedef struct vocabulary {
    const char *place;
    const char *choices;
    struct spelling {
        const char *word;
        int meaning;
    } spellings[MOST_SPELLINGS + 1];
} vocabulary;

static const vocabulary objects = {"object", "matrix or vector", {{"matrix", 0}, {"vector", 1}}};

static const vocabulary formats = {
    "format", "coordinate or array", {{"coordinate", 0}, {"array", 1}}};

static const vocabulary fields = {"field",
                                  "real, integer, complex or pattern",
                                  {{"real", FIELD_REAL},
                                   {"double", FIELD_REAL},
                                   {"integer", FIELD_INTEGER},
                                   {"unsigned-integer", FIELD_INTEGER},
                                   {"complex", FIELD_COMPLEX},
                                   {"pattern", FIELD_PATTERN}}};

static const vocabulary symmetries = {"symmetry",
                                      "general, symmetric, skew-symmetric or hermitian",
                                      {{"general", SYMMETRY_GENERAL},
                                       {"symmetric", SYMMETRY_SYMMETRIC},
                                       {"skew-symmetric", SYMMETRY_SKEW},
                                       {"hermitian", SYMMETRY_HERMITIAN}}};

static ambi_status look_up(const vocabulary *known, const char *word, int *meaning)
{
    for (const struct spelling *spelling = known->spellings; spelling->word != NULL; spelling++) {
        *meaning = spelling->meaning;
        if (strcasecmp_l(word, spelling->word, text_locale()) == 0)
            return AMBI_OK;
    }
    return FAIL(AMBI_ERROR_FILE, "the banner's %s is '%s'; write %s", known->place,
                word_shown(word).text, known->choices);
}

/* How far %%MatrixMarket goes; 0 if `line` is no banner. */
static size_t banner_length(const char *line)
{
    size_t blanks = strspn(line, " \t");
    size_t start = blanks + strspn(line + blanks, "%");
    if (start == blanks ||
        strncasecmp_l(line + start, BANNER_WORD, strlen(BANNER_WORD), text_locale()))
        return 0;
    return start + strlen(BANNER_WORD);
}

/* Only blank lines and comments may come before it. */
static bool recognise(const char *head, size_t bytes)
{
    (void)bytes;
    for (const char *line = head; *(line += strspn(line, " \t\r\n")) == '%' || *line == '#';
         line += strcspn(line, "\r\n"))
        if (banner_length(line) > 0)
            return true;
    return false;
}

static ambi_status find_banner(line_source *source, word_list *words)
{
    do
        TRY(lines_next(source));
    while (banner_length(source->text) == 0 && !source->ended);
    return words_split(source, source->text + banner_length(source->text), words);
}

static ambi_status parse_banner(const word_list *words, market_header *header)
{
    if (words->count != BANNER_WORDS)
        return FAIL(AMBI_ERROR_FILE,
                    "the banner needs an object, a format, a field and a symmetry, but has %d "
                    "words for them; write it as in " BANNER_EXAMPLE,
                    words->count);
    int meanings[BANNER_WORDS];
    TRY(look_up(&objects, words->at[0], &meanings[0]));
    TRY(look_up(&formats, words->at[1], &meanings[1]));
    TRY(look_up(&fields, words->at[2], &meanings[2]));
    TRY(look_up(&symmetries, words->at[3], &meanings[3]));
    *header = (market_header){
        .vector = meanings[0],
        .array = meanings[1],
        .field = (market_field)meanings[2],
        .outline.type = meanings[2] == FIELD_COMPLEX ? AMBI_C128 : AMBI_F64,
        .outline.symmetry = (symmetry)meanings[3],
    };
    return AMBI_OK;
}

static ambi_status check_banner(const market_header *header)
{
    if (header->field == FIELD_PATTERN && header->array)
        return FAIL(AMBI_ERROR_FILE, "a pattern has no values to fill an array; write coordinate");
    if (header->field == FIELD_PATTERN && header->outline.symmetry == SYMMETRY_SKEW)
        return FAIL(AMBI_ERROR_FILE,
                    "a pattern has no signs, so it cannot be skew-symmetric; write symmetric");
    if (header->vector && header->outline.symmetry != SYMMETRY_GENERAL)
        return FAIL(AMBI_ERROR_FILE, "a vector has no symmetry; write general");
    return AMBI_OK;
}

static ambi_status parse_sizes(const word_list *words, market_header *header)
{
    int expected = 1 + !header->vector + !header->array;
    if (words->count != expected)
        return FAIL(AMBI_ERROR_FILE, "expected the sizes, as '%s%s', but %s",
                    header->vector ? "LENGTH" : "ROWS COLUMNS", header->array ? "" : " ENTRIES",
                    words->count == 0         ? "the file ends"
                    : words->count < expected ? "the line has too few words"
                                              : "the line has too many words");
    outline *sizes = &header->outline;
    sizes->cols = 1;
    TRY(word_to_count(words->at[0], "number of rows", &sizes->rows));
    if (!header->vector)
        TRY(word_to_count(words->at[1], "number of columns", &sizes->cols));
    if (!header->array)
        TRY(word_to_count(words->at[expected - 1], "number of entries", &sizes->entries));
    return AMBI_OK;
}

/* An array with a symmetry holds its lower triangle; a skew one leaves out the diagonal. */
static int64_t array_entries(const outline *sizes)
{
    if (sizes->symmetry == SYMMETRY_GENERAL)
        return sizes->rows * sizes->cols;
    return sizes->rows * (sizes->rows + (sizes->symmetry == SYMMETRY_SKEW ? -1 : 1)) / 2;
}

static ambi_status settle_sizes(market_header *header)
{
    outline *sizes = &header->outline;
    TRY(host_csr_check_size(sizes->rows, sizes->cols));
    if (header->array)
        sizes->entries = array_entries(sizes);
    return AMBI_OK;
}

static ambi_status read_header(line_source *source, market_header *header)
{
    word_list words = {0};
    TRY(find_banner(source, &words));
    TRY(parse_banner(&words, header));
    TRY(check_banner(header));
    TRY(words_next(source, &words));
    TRY(parse_sizes(&words, header));
    return settle_sizes(header);
}

static ambi_status read_market(reading *self)
{
    market_header header;
    TRY(read_header(&self->source, &header));
    entry_form form = {
        .indices = header.array    ? 0
                   : header.vector ? 1
                                   : 2,
        .values = header.field == FIELD_PATTERN   ? 0
                  : header.field == FIELD_COMPLEX ? 2
                                                  : 1,
        .is_integer = header.field == FIELD_INTEGER,
        .is_counted = true,
        .first_index = option_integer_or(self->options, OPTION_FIRST_INDEX, 1),
        .words.has_comma = option_is(self->options, OPTION_DECIMAL, "comma"),
    };
    form.words.count = form.indices + form.values;
    TRY(reading_begin(self, header.outline, 2 * form.words.count));
    return entries_read(self, &form);
}

const file_format market_format = {recognise, read_market};
