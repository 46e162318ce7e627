/* Handles and element types. */
#ifndef AMBI_TYPES_H
#define AMBI_TYPES_H

#include <ambi/linkage.h>

#include <stdint.h>

AMBI_BEGIN_DECLARATIONS

typedef struct ambi_context ambi_context;
typedef struct ambi_array ambi_array;
typedef struct ambi_matrix ambi_matrix;
typedef struct ambi_builder ambi_builder;
typedef struct ambi_descriptor ambi_descriptor;
typedef struct ambi_solver ambi_solver;
typedef struct ambi_module ambi_module;
typedef struct ambi_kernel ambi_kernel;
typedef struct ambi_stream ambi_stream;
typedef struct ambi_event ambi_event;
typedef struct ambi_recording ambi_recording;

/* The first four are the scalars, on which the library computes. */
typedef enum ambi_type {
    AMBI_F32 = 0,
    AMBI_F64 = 1,
    AMBI_C64 = 2,  /* two floats, the real part first */
    AMBI_C128 = 3, /* two doubles */
    AMBI_I8 = 4,
    AMBI_I16 = 5,
    AMBI_I32 = 6,
    AMBI_I64 = 7,
    AMBI_U8 = 8, /* bytes */
    AMBI_U16 = 9,
    AMBI_U32 = 10,
    AMBI_U64 = 11,
    AMBI_RECORD = 12 /* opaque; each array knows its records' size */
} ambi_type;

/* op(A) is A, A^T or A^H. For a real matrix the last two are the same. */
typedef enum ambi_operation {
    AMBI_NO_TRANSPOSE = 0,
    AMBI_TRANSPOSE = 1,
    AMBI_CONJUGATE_TRANSPOSE = 2
} ambi_operation;

/* "f32", "c128", "record" and so on; "invalid" for any other value. */
const char *ambi_type_name(ambi_type type);

/* Bytes an element; 0 for AMBI_RECORD or an invalid value. */
int64_t ambi_type_size(ambi_type type);

AMBI_END_DECLARATIONS

#endif
