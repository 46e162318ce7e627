/* Options are strings of key=value pairs apart by spaces, such as "format=hll type=f32". NULL
 * means all defaults, the last of a repeated key counts, and an unknown key is an error.
 *
 * A key whose values are "TEXT" keeps every value given, in its own letter case. Within double
 * quotes such a value may hold spaces, and \" and \\ for those two characters. */
#ifndef AMBI_OPTIONS_H
#define AMBI_OPTIONS_H

#include <ambi/status.h>

AMBI_BEGIN_DECLARATIONS

/* Which calls take an option. */
typedef enum ambi_scope {
    AMBI_SCOPE_CONTEXT = 1,        /* ambi_context_create */
    AMBI_SCOPE_VALUES = 2,         /* whatever makes a matrix, and ambi_vector_read */
    AMBI_SCOPE_MATRIX = 4,         /* whatever makes a matrix */
    AMBI_SCOPE_INDICES = 8,        /* whatever takes or gives a matrix's indices */
    AMBI_SCOPE_SOLVER = 16,        /* ambi_solver_create */
    AMBI_SCOPE_ARRAY = 32,         /* whatever makes an array and takes options */
    AMBI_SCOPE_SOURCE = 64,        /* whatever compiles kernels */
    AMBI_SCOPE_COMPILE = 128,      /* ambi_compile */
    AMBI_SCOPE_BUILDER = 256,      /* ambi_builder_create */
    AMBI_SCOPE_PARTITION = 512,    /* ambi_matrix_read and ambi_matrix_generate */
    AMBI_SCOPE_FILE = 1024,        /* whatever reads a file */
    AMBI_SCOPE_FILE_INDICES = 2048 /* likewise; the command gives them to its matrix alone */
} ambi_scope;

typedef struct ambi_option {
    const char *key;
    ambi_scope scope;
    const char *values;   /* the choices, as "a|b|c"; "N", an integer; "X", a real; or "TEXT" */
    const char *fallback; /* the default, in words where it depends on something */
    const char *help;
} ambi_option;

/* The table of all options, from index 0; NULL past its end. */
const ambi_option *ambi_option_at(int index);

/* Checks `options` for a call that takes the given scopes (ambi_scope values, or-ed), so that a
 * program can refuse a typing mistake before it starts long work. */
ambi_status ambi_options_check(const char *options, int scopes);

AMBI_END_DECLARATIONS

#endif
