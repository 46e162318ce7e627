#include "base/options.h"

#include "base/common.h"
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
    [OPTION_SERIAL] = {{"serial", AMBI_SCOPE_CONTEXT, "N", "0",
                        "if 1, kernels run at once on this thread; not on cuda"},
                       0,
                       1},
    [OPTION_POOL_MB] = {{"pool_mb", AMBI_SCOPE_CONTEXT, "N", "an eighth of the memory",
                         "most freed memory to keep, in MB"},
                        0,
                        INT32_MAX},
    [OPTION_TYPE] = {.about = {"type", AMBI_SCOPE_VALUES, "auto|f32|f64|c64|c128", "auto",
                               "scalar type; auto is that of the data"}},
    [OPTION_FORMAT] = {.about = {"format", AMBI_SCOPE_MATRIX,
                                 "auto|tune|csr|ell|hll|hyb|hdia|jagged|panel|cusparse", "auto",
                                 "storage format"}},
    [OPTION_BASE] = {{"base", AMBI_SCOPE_INDICES, "N", "0", "first index, 0 or 1"}, 0, 1},
    [OPTION_BELOW_BASE] = {.about = {"below_base", AMBI_SCOPE_BUILDER, "refuse|skip", "refuse",
                                     "what an index under base does"}},
    [OPTION_ELEMENT_ORDER] = {.about = {"element_order", AMBI_SCOPE_BUILDER, "row|column", "row",
                                        "layout of an element's values"}},
    [OPTION_METHOD] =
        {.about = {"method", AMBI_SCOPE_SOLVER,
                   "auto|cg|cg1|fcg|minres|bicgstab|bicgstabl|gmres|fgmres|gcr|cgs|bicg|"
                   "lsqr|direct",
                   "auto", "Krylov method, or a direct solve"}},
    [OPTION_PRECOND] = {.about = {"precond", AMBI_SCOPE_SOLVER,
                                  "auto|none|jacobi|l1_jacobi|block_jacobi|chebyshev|sgs|ilu0|ic0|"
                                  "spai|amg|direct",
                                  "auto", "preconditioner"}},
    [OPTION_RTOL] = {{"rtol", AMBI_SCOPE_SOLVER, "X", "1e-8; 1e-5 in f32 and c64",
                      "relative residual to reach"},
                     0,
                     1},
    [OPTION_MAX_ITER] = {{"max_iter", AMBI_SCOPE_SOLVER, "N", "10000", "most iterations"},
                         0,
                         INT64_MAX},
    [OPTION_STORAGE] = {.about = {"storage", AMBI_SCOPE_ARRAY, "mirrored|device|pinned|unified",
                                  "mirrored", "where the elements live"}},
    [OPTION_RECORD_BYTES] =
        {{"record_bytes", AMBI_SCOPE_ARRAY, "N", "none", "size of an AMBI_RECORD"}, 1, INT64_MAX},
    [OPTION_INCLUDE] = {.about = {"include", AMBI_SCOPE_SOURCE, "TEXT", "none",
                                  "a folder of headers"}},
    [OPTION_DEFINE] = {.about = {"define", AMBI_SCOPE_SOURCE, "TEXT", "none",
                                 "a macro, as NAME or NAME=VALUE"}},
    [OPTION_INSTANCE] = {.about = {"instance", AMBI_SCOPE_SOURCE, "TEXT", "none",
                                   "a template kernel, as scale<float>"}},
    [OPTION_FAST_MATH] = {{"fast_math", AMBI_SCOPE_SOURCE, "N", "0",
                           "if 1, the GPU trades accuracy for speed"},
                          0,
                          1},
    [OPTION_DEBUG] = {{"debug", AMBI_SCOPE_SOURCE, "N", "1 if serial, else 0",
                       "if 1, build unoptimised, for a debugger"},
                      0,
                      1},
    [OPTION_CHECKS] = {{"checks", AMBI_SCOPE_SOURCE, "N", "1",
                        "if 0, Ada, D and Fortran check no indexes or ranges"},
                       0,
                       1},
    [OPTION_TARGET] = {.about = {"target", AMBI_SCOPE_COMPILE, "TEXT",
                                 "cpu, and gpu if NVRTC is there",
                                 "cpu, gpu, or one such as avx2 or sm_90"}},
    [OPTION_HOST_FLAG] = {.about = {"host_flag", AMBI_SCOPE_COMPILE, "TEXT", "none",
                                    "a flag for the C++ compiler"}},
    [OPTION_DICTIONARY] = {{"dictionary", AMBI_SCOPE_MATRIX, "N", "1",
                            "if 0, few distinct values are not stored as codes"},
                           0,
                           1},
    [OPTION_ATOL] = {{"atol", AMBI_SCOPE_SOLVER, "X", "0", "a residual's norm that is also enough"},
                     0,
                     INT64_MAX},
    [OPTION_RESTART] = {{"restart", AMBI_SCOPE_SOLVER, "N", "50",
                         "iterations in a cycle of gmres, fgmres or gcr"},
                        1,
                        500},
    [OPTION_ELL] = {{"ell", AMBI_SCOPE_SOLVER, "N", "2", "the l of bicgstabl"}, 1, 8},
    [OPTION_DEGREE] =
        {{"degree", AMBI_SCOPE_SOLVER, "N", "3", "products in chebyshev's polynomial"}, 1, 100},
    [OPTION_BLOCK_SIZE] = {{"block_size", AMBI_SCOPE_SOLVER, "N", "from the matrix",
                            "unknowns a node, for amg and block_jacobi"},
                           1,
                           16},
    [OPTION_NULL_SPACE] = {.about = {"null_space", AMBI_SCOPE_SOLVER, "auto|constant", "auto",
                                     "constant is for a pure Neumann problem"}},
    [OPTION_HISTORY] =
        {{"history", AMBI_SCOPE_SOLVER, "N", "0", "if 1, each iteration's residual is kept"}, 0, 1},
    [OPTION_REUSE] = {.about = {"reuse", AMBI_SCOPE_SOLVER, "coarsening|all|none", "coarsening",
                                "what of the preconditioner outlasts new values"}},
    [OPTION_AMG_COARSENING] = {.about = {"amg_coarsening", AMBI_SCOPE_SOLVER,
                                         "auto|classical|aggregation", "auto",
                                         "auto is aggregation for systems"}},
    [OPTION_AMG_STRENGTH] = {{"amg_strength", AMBI_SCOPE_SOLVER, "X", "0.25",
                              "the least strong link, over a row's strongest"},
                             0,
                             1},
    [OPTION_AMG_AGGRESSIVE] = {{"amg_aggressive", AMBI_SCOPE_SOLVER, "N",
                                "1 if rows have few links",
                                "levels of aggressive classical coarsening"},
                               0,
                               20},
    [OPTION_AMG_SWEEPS] = {{"amg_sweeps", AMBI_SCOPE_SOLVER, "N", "1 to 3, by the problem",
                            "smoothing steps before and after a correction"},
                           1,
                           4},
    [OPTION_AMG_PRECISION] = {.about = {"amg_precision", AMBI_SCOPE_SOLVER, "auto|single|full",
                                        "auto", "of the cycle; auto is single where that is safe"}},
    [OPTION_OVERLAP] = {{"overlap", AMBI_SCOPE_SOLVER, "N", "0, where the preconditioner is local",
                         "layers of other processes' rows in a subdomain"},
                        0,
                        8},
    [OPTION_PARTITION] = {.about = {"partition", AMBI_SCOPE_PARTITION, "blocks|metis|none",
                                    "blocks", "how processes share the rows"}},
    [OPTION_DECIMAL] = {.about = {"decimal", AMBI_SCOPE_FILE, "point|comma", "point",
                                  "the decimal mark of a text file"}},
    [OPTION_COLUMN] = {{"column", AMBI_SCOPE_FILE, "N", "the only one",
                        "the column of a file that is the vector, from 1"},
                       1,
                       INT32_MAX},
    [OPTION_PETSC_SCALAR] = {.about = {"petsc_scalar", AMBI_SCOPE_FILE, "auto|f32|f64|c64|c128",
                                       "auto",
                                       "what a PETSc file holds; auto takes 8 bytes for f64"}},
    [OPTION_FIRST_INDEX] = {{"first_index", AMBI_SCOPE_FILE_INDICES, "N", "as the file shows",
                             "the first index of a text file, 0 or 1"},
                            0,
                            1},
    [OPTION_FIRST_LINE] = {.about = {"first_line", AMBI_SCOPE_FILE_INDICES, "auto|sizes|entry",
                                     "auto", "what plain triplets begin with"}},
    [OPTION_TRIANGLE] = {.about = {"triangle", AMBI_SCOPE_FILE_INDICES, "auto|lower|upper", "auto",
                                   "the one that counts, of a symmetric file that has both"}},
};

const ambi_option *ambi_option_at(int index)
{
    return index >= 0 && index < OPTION_COUNT ? &table[index].about : NULL;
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
    return text_is_one_of(value->word, strlen(value->word), row->about.values, "|");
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
    length = length < OPTION_WORD_BYTES ? length : OPTION_WORD_BYTES - 1;
    for (size_t i = 0; i < length; i++)
        word[i] = text_lower(text[i]);
    word[length] = '\0';
}

/* One key=value, as it is written. */
typedef struct pair {
    int index;
    const char *value;
    size_t length;
} pair;

static bool is_text(const pair *self)
{
    return strcmp(table[self->index].about.values, "TEXT") == 0;
}

static bool is_escape(const char *text)
{
    return text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
}

static ambi_status measure_quoted(pair *self)
{
    const char *end = self->value + 1;
    while (*end != '"' && *end != '\0')
        end += 1 + is_escape(end);
    if (*end == '\0' || strcspn(end + 1, OPTION_SPACES) > 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s=%.40s must end with its closing quote",
                    table[self->index].about.key, self->value);
    self->length = (size_t)(end + 1 - self->value);
    return AMBI_OK;
}

/* Reads the pair at *text, and moves past it and the spaces behind it. */
static ambi_status take_pair(const char **text, int scopes, pair *self)
{
    size_t key_length = strcspn(*text, "=" OPTION_SPACES);
    char key[OPTION_WORD_BYTES];
    copy_lower_case(key, *text, key_length);
    if ((*text)[key_length] != '=')
        return FAIL(AMBI_ERROR_ARGUMENT, "option '%s' has no value; write key=value, unspaced",
                    key);
    TRY(find_key(key, scopes, &self->index));
    self->value = *text + key_length + 1;
    self->length = strcspn(self->value, OPTION_SPACES);
    if (is_text(self) && self->value[0] == '"')
        TRY(measure_quoted(self));
    *text = self->value + self->length;
    *text += strspn(*text, OPTION_SPACES);
    return AMBI_OK;
}

static ambi_status apply_pair(const pair *self, option_set *parsed)
{
    const option_row *row = &table[self->index];
    if (is_text(self))
        return self->length > (self->value[0] == '"' ? 2 : 0)
                   ? AMBI_OK
                   : FAIL(AMBI_ERROR_ARGUMENT, "%s is empty; give %s", row->about.key,
                          row->about.help);
    if (self->length >= OPTION_WORD_BYTES)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s='%.20s...' is longer than %d characters",
                    row->about.key, self->value, OPTION_WORD_BYTES - 1);
    option_value *value = &parsed->of[self->index];
    copy_lower_case(value->word, self->value, self->length);
    value->automatic = strcmp(value->word, "auto") == 0;
    return interpret(row, value) ? AMBI_OK : refuse_value(row, value->word);
}

static const char *first_pair(const char *text)
{
    return text != NULL ? text + strspn(text, OPTION_SPACES) : "";
}

ambi_status options_apply(const char *text, int scopes, option_set *parsed)
{
    for (text = first_pair(text); *text != '\0';) {
        pair next = {0};
        TRY(take_pair(&text, scopes, &next));
        TRY(apply_pair(&next, parsed));
    }
    return AMBI_OK;
}

static void add_unquoted(const pair *self, strings *values)
{
    bool quoted = self->value[0] == '"';
    buffer plain = {0};
    for (size_t i = quoted; i < self->length - quoted; i++) {
        i += quoted && is_escape(self->value + i);
        buffer_add(&plain, self->value + i, 1);
    }
    values->failed |= plain.failed;
    strings_add(values, buffer_text(&plain));
    buffer_destroy(&plain);
}

ambi_status options_texts(const char *text, option_key key, strings *values)
{
    for (text = first_pair(text); *text != '\0';) {
        pair next = {0};
        TRY(take_pair(&text, ~0, &next));
        if (next.index == (int)key)
            add_unquoted(&next, values);
    }
    return strings_status(values);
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

bool option_is(const option_set *parsed, option_key key, const char *word)
{
    return strcmp(parsed->of[key].word, word) == 0;
}

ambi_type options_type_of(const option_set *parsed, option_key key, ambi_type fallback)
{
    for (int type = 0; type < SCALAR_TYPE_COUNT; type++)
        if (option_is(parsed, key, ambi_type_name((ambi_type)type)))
            return (ambi_type)type;
    return fallback;
}

uint64_t option_digest(const option_set *parsed, option_key key)
{
    const option_value *value = &parsed->of[key];
    const char *kind = table[key].about.values;
    uint64_t digest = (uint64_t)value->integer;
    if (strcmp(kind, "X") == 0)
        memcpy(&digest, &value->real, sizeof digest);
    else if (strcmp(kind, "N") != 0)
        digest = text_digest(value->word);
    return value->automatic ? 0 : hash64(digest);
}
