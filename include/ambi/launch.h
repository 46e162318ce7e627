/* Launching a kernel. Every argument is checked against the kernel's signature. */
#ifndef AMBI_LAUNCH_H
#define AMBI_LAUNCH_H

#include <ambi/kernel.h>

AMBI_BEGIN_DECLARATIONS

/* AMBI_LAUNCH(kernel, geometry, arguments...) queues a launch, and yields an ambi_status. Each of
 * up to 32 arguments is evaluated once, and is one of:
 *
 *   a number       converted to the parameter's type, or refused if it does not fit
 *   an ambi_array  of the parameter's element type; a `const T *` leaves its host side valid
 *   a pointer      to raw device memory, or NULL; its use is not tracked
 *   AMBI_STRUCT(s) a struct or a vector type, by value */
#define AMBI_STRUCT(value) ambi_argument_struct(&(value), sizeof(value))

typedef enum ambi_argument_kind {
    AMBI_ARGUMENT_INTEGER = 0,
    AMBI_ARGUMENT_UNSIGNED = 1,
    AMBI_ARGUMENT_REAL = 2,
    AMBI_ARGUMENT_ARRAY = 3,
    AMBI_ARGUMENT_POINTER = 4,
    AMBI_ARGUMENT_STRUCT = 5
} ambi_argument_kind;

typedef struct ambi_argument {
    ambi_argument_kind kind;
    uint32_t bytes; /* of a struct */
    union {
        int64_t integer;
        uint64_t natural;
        double real;
        ambi_array *array;
        const void *pointer; /* also to a struct */
    } value;
} ambi_argument;

ambi_argument ambi_argument_integer(int64_t value);
ambi_argument ambi_argument_unsigned(uint64_t value);
ambi_argument ambi_argument_real(double value);
ambi_argument ambi_argument_array(ambi_array *array);
ambi_argument ambi_argument_pointer(const void *pointer);
ambi_argument ambi_argument_struct(const void *value, int64_t bytes);

/* The function behind AMBI_LAUNCH. The arguments' values are taken before it returns. */
ambi_status ambi_launch(ambi_kernel *kernel, ambi_geometry geometry, int count,
                        const ambi_argument *arguments);

AMBI_END_DECLARATIONS

#include <ambi/launch_macro.h>

#endif
