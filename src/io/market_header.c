#include "io/market.h"

#include "base/error.h"
#include "io/words.h"

#include <inttypes.h>
#include <string.h>

#define BANNER_WORD "MatrixMarket"
#define BANNER_EXAMPLE "'%%%%MatrixMarket matrix coordinate real general'"

enum { BANNER_WORDS = 4, MOST_SPELLINGS = 6 };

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

/* What follows %%MatrixMarket, or NULL if `line` is no banner. */
static char *banner_tail(char *line)
{
    line += strspn(line, " \t");
    size_t marks = strspn(line, "%");
    if (marks == 0 || strncasecmp_l(line + marks, BANNER_WORD, strlen(BANNER_WORD), text_locale()))
        return NULL;
    return line + marks + strlen(BANNER_WORD);
}

/* Only blank lines and comments may come before it. */
static ambi_status find_banner(line_source *source, word_list *words)
{
    do {
        TRY(lines_next(source));
        char *tail = banner_tail(source->text);
        if (tail != NULL)
            return words_split(source, tail, words);
    } while (words_split(source, source->text, words) == AMBI_OK && words->count == 0 &&
             !source->ended);
    if (source->number == 0)
        return FAIL(AMBI_ERROR_FILE, "the file is empty");
    return FAIL(AMBI_ERROR_FILE,
                "no banner; a Matrix Market file starts with a line such as " BANNER_EXAMPLE);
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
    if (sizes->symmetry != SYMMETRY_GENERAL && sizes->rows != sizes->cols)
        return FAIL(AMBI_ERROR_FILE,
                    "the matrix is %" PRId64 " by %" PRId64 ", but one with a symmetry is square; "
                    "correct the sizes, or write general in the banner",
                    sizes->rows, sizes->cols);
    if (header->array)
        sizes->entries = array_entries(sizes);
    return AMBI_OK;
}

ambi_status market_read_header(line_source *source, market_header *header)
{
    word_list words;
    TRY(find_banner(source, &words));
    TRY(parse_banner(&words, header));
    TRY(check_banner(header));
    TRY(words_next(source, &words));
    TRY(parse_sizes(&words, header));
    return settle_sizes(header);
}
