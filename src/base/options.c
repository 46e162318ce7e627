#include "base/options.h"

#include "base/error.h"
#include "base/text.h"
#include "base/types.h"

#include <inttypes.h>
#include <string.h>

typedef struct option_row {
    ambi_option about;
    int64_t least; /* the range of a number; a real one stays under `most` */
    int64_t most;
} option_row;

static const option_row table[OPTION_COUNT] = {
    [OPTION_THREADS] = {{"threads", AMBI_SCOPE_CONTEXT, "N", "as OpenMP says",
                         "host threads for kernels"},
                        1,
                        1024},
    [OPTION_ISA] = {.about = {"isa", AMBI_SCOPE_CONTEXT, "auto|avx512|avx2|portable", "auto",
                              "instruction set on cpu"}},
    [OPTION_SEED] = {{"seed", AMBI_SCOPE_CONTEXT, "N", "0",
                      "if not 0, shuffles the order of blocks on sim"},
                     0,
                     INT64_MAX},
    [OPTION_TYPE] = {.about = {"type", AMBI_SCOPE_VALUES, "auto|f32|f64|c64|c128", "auto",
                               "scalar type"}},
    [OPTION_FORMAT] = {.about = {"format", AMBI_SCOPE_MATRIX, "auto|csr|hll|hdia", "auto",
                                 "storage format"}},
    [OPTION_BASE] = {{"base", AMBI_SCOPE_INDICES, "N", "0", "first index, 0 or 1"}, 0, 1},
    [OPTION_METHOD] = {.about = {"method", AMBI_SCOPE_SOLVER, "auto|cg", "auto",
                                 "iterative method"}},
    [OPTION_PRECOND] = {.about = {"precond", AMBI_SCOPE_SOLVER, "auto|jacobi|none", "auto",
                                  "preconditioner"}},
    [OPTION_RTOL] = {{"rtol", AMBI_SCOPE_SOLVER, "X", "1e-8; 1e-5 in f32 and c64",
                      "relative residual to reach"},
                     0,
                     1},
    [OPTION_MAX_ITER] = {{"max_iter", AMBI_SCOPE_SOLVER, "N", "10000", "most iterations"},
                         0,
                         INT64_MAX},
};

const ambi_option *ambi_option_at(int index)
{
    return index >= 0 && index < OPTION_COUNT ? &table[index].about : NULL;
}

static bool is_choice(const char *choices, const char *word)
{
    while (*choices != '\0') {
        size_t length = strcspn(choices, "|");
        if (length == strlen(word) && memcmp(choices, word, length) == 0)
            return true;
        choices += length + (choices[length] == '|');
    }
    return false;
}

/* Whether value->word suits the option; if it is a number, that is stored too. */
static bool interpret(const option_row *row, option_value *value)
{
    if (strcmp(row->about.values, "N") == 0)
        return text_to_integer(value->word, &value->integer) && value->integer >= row->least &&
               value->integer <= row->most;
    if (strcmp(row->about.values, "X") == 0)
        return text_to_real(value->word, &value->real) && value->real >= (double)row->least &&
               value->real < (double)row->most;
    return is_choice(row->about.values, value->word);
}

static ambi_status refuse_value(const option_row *row, const char *word)
{
    const char *key = row->about.key;
    if (strcmp(row->about.values, "N") == 0 && row->most == INT64_MAX)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s is '%s'; give a whole number, %" PRId64 " or more",
                    key, word, row->least);
    if (strcmp(row->about.values, "N") == 0)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s is '%s'; give a whole number from %" PRId64 " to %" PRId64, key, word,
                    row->least, row->most);
    if (strcmp(row->about.values, "X") == 0)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s is '%s'; give a number from %" PRId64 " to under %" PRId64
                    ", with a decimal point if any",
                    key, word, row->least, row->most);
    return FAIL(AMBI_ERROR_ARGUMENT, "%s is '%s'; give one of %s", key, word, row->about.values);
}

static ambi_status find_key(const char *key, int scopes, int *index)
{
    const char *nearest = NULL;
    for (int i = 0; i < OPTION_COUNT; i++) {
        const ambi_option *option = &table[i].about;
        bool allowed = ((int)option->scope & scopes) != 0;
        if (strcmp(option->key, key) == 0) {
            *index = i;
            return allowed
                       ? AMBI_OK
                       : FAIL(AMBI_ERROR_ARGUMENT, "option '%s' does not apply to this call", key);
        }
        if (allowed && (!nearest || text_distance(key, option->key) < text_distance(key, nearest)))
            nearest = option->key;
    }
    if (nearest == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "unknown option '%s'; this call takes none", key);
    return FAIL(AMBI_ERROR_ARGUMENT, "unknown option '%s'; the nearest is '%s'", key, nearest);
}

static void copy_lower_case(char word[OPTION_WORD_BYTES], const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        word[i] = text_lower(text[i]);
    word[length] = '\0';
}

static ambi_status parse_pair(const char *pair, size_t length, int scopes, option_set *parsed)
{
    if (length >= OPTION_WORD_BYTES)
        return FAIL(AMBI_ERROR_ARGUMENT, "option '%.20s...' is longer than %d characters", pair,
                    OPTION_WORD_BYTES - 1);
    size_t key_length = strcspn(pair, "=" OPTION_SPACES);
    if (key_length == length)
        return FAIL(AMBI_ERROR_ARGUMENT, "option '%.*s' has no value; write key=value, unspaced",
                    (int)length, pair);
    char key[OPTION_WORD_BYTES];
    copy_lower_case(key, pair, key_length);
    int index = 0;
    TRY(find_key(key, scopes, &index));

    option_value *value = &parsed->of[index];
    copy_lower_case(value->word, pair + key_length + 1, length - key_length - 1);
    value->automatic = strcmp(value->word, "auto") == 0;
    return interpret(&table[index], value) ? AMBI_OK : refuse_value(&table[index], value->word);
}

ambi_status options_apply(const char *text, int scopes, option_set *parsed)
{
    if (text == NULL)
        return AMBI_OK;
    for (text += strspn(text, OPTION_SPACES); *text != '\0'; text += strspn(text, OPTION_SPACES)) {
        size_t length = strcspn(text, OPTION_SPACES);
        TRY(parse_pair(text, length, scopes, parsed));
        text += length;
    }
    return AMBI_OK;
}

ambi_status options_parse(const char *text, int scopes, option_set *parsed)
{
    memset(parsed, 0, sizeof *parsed);
    for (int i = 0; i < OPTION_COUNT; i++) {
        option_value *value = &parsed->of[i];
        copy_lower_case(value->word, table[i].about.fallback, strlen(table[i].about.fallback));
        value->automatic = !interpret(&table[i], value) || strcmp(value->word, "auto") == 0;
    }
    return options_apply(text, scopes, parsed);
}

ambi_status ambi_options_check(const char *options, int scopes)
{
    option_set parsed;
    return options_parse(options, scopes, &parsed);
}

ambi_type options_type(const option_set *parsed, ambi_type fallback)
{
    for (int type = 0; type < SCALAR_TYPE_COUNT; type++)
        if (strcmp(parsed->of[OPTION_TYPE].word, ambi_type_name((ambi_type)type)) == 0)
            return (ambi_type)type;
    return fallback;
}
