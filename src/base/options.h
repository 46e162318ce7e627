/* Parsing of option strings against the one table of options. */
#ifndef BASE_OPTIONS_H
#define BASE_OPTIONS_H

#include "base/buffer.h"

#include <ambi/options.h>
#include <ambi/types.h>

#include <stdbool.h>

#define OPTION_SPACES " \t\r\n"

typedef enum option_key {
    OPTION_THREADS,
    OPTION_ISA,
    OPTION_SEED,
    OPTION_SERIAL,
    OPTION_POOL_MB,
    OPTION_TYPE,
    OPTION_FORMAT,
    OPTION_BASE,
    OPTION_BELOW_BASE,
    OPTION_ELEMENT_ORDER,
    OPTION_METHOD,
    OPTION_PRECOND,
    OPTION_RTOL,
    OPTION_MAX_ITER,
    OPTION_STORAGE,
    OPTION_RECORD_BYTES,
    OPTION_INCLUDE,
    OPTION_DEFINE,
    OPTION_INSTANCE,
    OPTION_FAST_MATH,
    OPTION_DEBUG,
    OPTION_CHECKS,
    OPTION_TARGET,
    OPTION_HOST_FLAG,
    OPTION_DICTIONARY,
    OPTION_ATOL,
    OPTION_RESTART,
    OPTION_ELL,
    OPTION_DEGREE,
    OPTION_BLOCK_SIZE,
    OPTION_NULL_SPACE,
    OPTION_HISTORY,
    OPTION_REUSE,
    OPTION_AMG_COARSENING,
    OPTION_AMG_STRENGTH,
    OPTION_AMG_AGGRESSIVE,
    OPTION_AMG_SWEEPS,
    OPTION_AMG_PRECISION,
    OPTION_OVERLAP,
    OPTION_PARTITION,
    OPTION_DECIMAL,
    OPTION_COLUMN,
    OPTION_PETSC_SCALAR,
    OPTION_FIRST_INDEX,
    OPTION_FIRST_LINE,
    OPTION_TRIANGLE,
    OPTION_COUNT
} option_key;

enum { OPTION_WORD_BYTES = 64 };

typedef struct option_value {
    bool automatic;               /* "auto", or not given and with a default that depends */
    char word[OPTION_WORD_BYTES]; /* the value as written, in lower case */
    int64_t integer;
    double real;
} option_value;

typedef struct option_set {
    option_value of[OPTION_COUNT];
} option_set;

/* Gives every key its default, then applies `text` (or NULL), which may use the given scopes. */
ambi_status options_parse(const char *text, int scopes, option_set *parsed);

/* Applies more options on top of those parsed. */
ambi_status options_apply(const char *text, int scopes, option_set *parsed);

bool option_is(const option_set *parsed, option_key key, const char *word);

/* The option's number, or `fallback` if its default depends on something and it was not given. */
static inline int option_integer_or(const option_set *parsed, option_key key, int fallback)
{
    return parsed->of[key].automatic ? fallback : (int)parsed->of[key].integer;
}

/* The same for two values just if they mean the same, however they were written. */
uint64_t option_digest(const option_set *parsed, option_key key);

/* Adds each value that `text`, which has been parsed, gives to a "TEXT" option. */
ambi_status options_texts(const char *text, option_key key, strings *values);

/* The scalar type that an option names, or `fallback` for auto. */
ambi_type options_type_of(const option_set *parsed, option_key key, ambi_type fallback);

static inline ambi_type options_type(const option_set *parsed, ambi_type fallback)
{
    return options_type_of(parsed, OPTION_TYPE, fallback);
}

#endif
