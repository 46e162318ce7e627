/* The items of a preprocessed text, and of those the functions, each with the side that runs it. */
#ifndef RUNTIME_COMPILE_FUNCTIONS_H
#define RUNTIME_COMPILE_FUNCTIONS_H

#include "runtime/compile/syntax.h"

#define SIDE_MARKS "__host__ __device__ __global__"

typedef enum item_kind {
    ITEM_FUNCTION, /* with a body, or only declared */
    ITEM_SCOPE,    /* a namespace, a linkage block or a class, whose body holds more items */
    ITEM_OTHER,
} item_kind;

typedef enum side { SIDE_HOST = 1, SIDE_DEVICE = 2, SIDE_BOTH = 3 } side;

typedef struct item {
    item_kind kind;
    const token *first;
    const token *name; /* of a function; `operator` for any operator, and a lambda's mark */
    const token *body; /* its opening brace, or NULL */
    const token *end;
    side side; /* as its marks say, or 0 */
    bool is_kernel;
} item;

/* `first` is no closing brace, and not the end. */
item item_at(const token *first);

/* The first token that is run: a constructor's initialisers, or else the body. */
const token *item_code(const item *function);

typedef struct functions {
    item *of;
    int count;
} functions;

/* Lists the definitions in the order of the text; a lambda or a local class's member is listed if
 * it has a mark and stands in host code. A user's function with no mark is on the side `unmarked`,
 * and a system header's on none. `found` starts as {0}, and free() releases its list. */
ambi_status functions_find(const token *first, side unmarked, functions *found);

/* Whether the user defines one of that name, or a header does with a mark. */
bool functions_include(const functions *self, const token *name);

#endif
