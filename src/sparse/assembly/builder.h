/* A builder is a log, on the host, of elements as they were added. An entry is an element of 1 by
 * 1. An element's m + n indices become its m n keys only on the device. */
#ifndef SPARSE_ASSEMBLY_BUILDER_H
#define SPARSE_ASSEMBLY_BUILDER_H

#include "sparse/assembly/arguments.h"
#include "sparse/given/given.h"

#include <ambi/assembly.h>

/* A list that doubles its room as it grows. */
typedef struct growing {
    void *items;
    size_t item_bytes;
    int64_t count;
    int64_t capacity;
} growing;

struct ambi_builder {
    ambi_context *context;
    axis rows;
    axis cols;
    ambi_type type;
    option_set options;
    bool skips; /* indices under the base */
    bool is_column_major;
    growing batches; /* these three are as element_keys_arguments has them */
    growing first_terms;
    growing indices;
    growing terms;
};

#endif
