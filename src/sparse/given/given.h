/* What a user gives: arrays in either memory, and indices that may be wrong. */
#ifndef SPARSE_GIVEN_GIVEN_H
#define SPARSE_GIVEN_GIVEN_H

#include "sparse/given/indices.h"
#include "sparse/given/verdict.h"
#include "sparse/routine.h"

#include <ambi/array.h>

typedef struct user_array {
    const char *name; /* as the public header has it */
    const void *start;
    int64_t count;
    size_t element_bytes;
} user_array;

static inline user_array user_array_of(const char *name, const void *start, int64_t count,
                                       ambi_type type)
{
    return (user_array){name, start, count, type_bytes(type)};
}

/* Finds whose memory it is in, and refuses one that runs past its allocation. */
ambi_status user_array_locate(ambi_context *context, user_array array, ambi_side *side);

/* Device memory that is either the user's own, or ours to release. */
typedef struct borrowed {
    void *pointer;
    bool is_ours;
} borrowed;

/* Gives the array itself if kernels can use it where it is. Otherwise the first gives a copy, and
 * the second only room for one. Either is released also after a failure. */
ambi_status borrow_to_read(ambi_context *context, user_array array, borrowed *memory);
ambi_status borrow_to_write(ambi_context *context, user_array array, borrowed *memory);

ambi_status borrowed_allocate(ambi_context *context, int64_t count, size_t size, borrowed *memory);
void borrowed_release(ambi_context *context, borrowed *memory);

/* Readies a verdict in device memory for kernels to note faults in. */
ambi_status verdict_clear(ambi_context *context, verdict *on_device);

/* Waits for it. */
ambi_status verdict_read(ambi_context *context, const verdict *on_device, verdict *found);

/* Runs a kernel that looks for faults in n items, by each_element, and waits for its verdict. */
ambi_status inspection_run(ambi_context *context, const routine *kernel, ambi_type type, int64_t n,
                           inspection *arguments, verdict *found);

/* The same, by each_index. */
ambi_status inspection_each(ambi_context *context, const routine *kernel, ambi_type type, int64_t n,
                            inspection *arguments, verdict *found);

/* Waits for one integer in device memory. */
ambi_status integer_fetch(ambi_context *context, integers list, int64_t i, int64_t *value);

ambi_status given_check_index_type(ambi_type type);
ambi_status given_check_value_type(ambi_type type);

/* Fails over name[position], which is `index`. `lines` is "rows" or "columns". */
ambi_status given_refuse_index(const char *name, int64_t position, int64_t index, axis along,
                               const char *lines);

/* The same for a list in device memory. */
ambi_status given_refuse_index_at(ambi_context *context, const char *name, integers list,
                                  int64_t position, axis along, const char *lines);

#endif
