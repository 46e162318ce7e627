/* A builder is a log, on the host, of elements as they were added. An entry is an element of 1 by
 * 1. An element's m + n indices become its m n keys only on the device. */
#ifndef SPARSE_ASSEMBLY_BUILDER_H
#define SPARSE_ASSEMBLY_BUILDER_H

#include "sparse/assembly/origin.h"
#include "sparse/layout/layout.h"

#include <ambi/assembly.h>

enum { REFUSAL_BYTES = 256 };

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

    /* With descriptors, the indices are global and of 64 bits. Other processes must hear of the
     * first adding that has failed. */
    ambi_descriptor *descriptors[2];
    ambi_status refusal;
    char refusal_message[REFUSAL_BYTES];
};

/* An empty log with no sizes. It does not keep the context. */
ambi_builder builder_of(ambi_context *context, ambi_type type, const option_set *options,
                        size_t index_bytes);
ambi_status builder_create_distributed(const ambi_descriptor *rows, const ambi_descriptor *cols,
                                       ambi_type type, const option_set *options,
                                       ambi_builder **builder);

/* Fails with the refusal, if there is one. */
ambi_status builder_check_whole(const ambi_builder *self);

/* elements.c. The last waits, so that the builder may change. */
ambi_status builder_assemble(const ambi_builder *self, layout lay, ambi_matrix **matrix);
fingerprint builder_fingerprint(const ambi_builder *self);
ambi_status builder_borrow_terms(const ambi_builder *self, borrowed *terms);

/* distributed.c. Collective; the caller destroys the matrix in any case. */
ambi_status builder_assemble_distributed(const ambi_builder *builder, ambi_matrix **matrix);

#endif
