/* Mirrored arrays. An array has a host side and a device side, each allocated when first needed.
 * Validity is kept by interval, and a stale range is copied only when something reads it. */
#ifndef AMBI_ARRAY_H
#define AMBI_ARRAY_H

#include <ambi/context.h>

AMBI_BEGIN_DECLARATIONS

typedef enum ambi_side { AMBI_HOST = 0, AMBI_DEVICE = 1 } ambi_side;

/* AMBI_WRITE promises to write every element, so nothing is copied in. */
typedef enum ambi_access { AMBI_READ = 1, AMBI_WRITE = 2, AMBI_READ_WRITE = 3 } ambi_access;

/* A fresh array reads as zeros on both sides, with no copy. */
ambi_status ambi_array_create(ambi_context *context, ambi_type type, int64_t length,
                              ambi_array **array);
ambi_status ambi_array_create_records(ambi_context *context, int64_t record_bytes, int64_t length,
                                      ambi_array **array);

/* These take options: "storage=mirrored|device|pinned|unified", and for AMBI_RECORD
 * "record_bytes=N". The second copies `values`. */
ambi_status ambi_array_create_with(ambi_context *context, ambi_type type, int64_t length,
                                   const char *options, ambi_array **array);
ambi_status ambi_array_from_host(ambi_context *context, ambi_type type, int64_t length,
                                 const void *values, const char *options, ambi_array **array);

/* Makes your own memory one side of an array, holding its values, with no copy. Results reach it by
 * ambi_array_sync, and when the array, its views and its recordings are gone; it must live until
 * then. To change it yourself meanwhile, lend or export that side. */
ambi_status ambi_array_wrap(ambi_context *context, ambi_type type, int64_t length, ambi_side side,
                            void *pointer, const char *options, ambi_array **array);

/* Elements [first, first + count) of `parent`, sharing its memory and its state. */
ambi_status ambi_array_view(ambi_array *parent, int64_t first, int64_t count, ambi_array **view);

/* Also ends the loans and exports made through this handle. */
void ambi_array_destroy(ambi_array *array);

ambi_context *ambi_array_context(const ambi_array *array);
ambi_type ambi_array_type(const ambi_array *array);
int64_t ambi_array_length(const ambi_array *array);
int64_t ambi_array_element_bytes(const ambi_array *array);

/* What AMBI_TRACE and AMBI_CHECK call this array, its parent and its views. The first 63 bytes are
 * copied. */
ambi_status ambi_array_set_name(ambi_array *array, const char *name);

/* Copy elements [first, first + count) out of, or into, the array. They pass through its host side,
 * if it has one. */
ambi_status ambi_array_read(ambi_array *array, int64_t first, int64_t count, void *values);
ambi_status ambi_array_write(ambi_array *array, int64_t first, int64_t count, const void *values);

/* Sets those elements to the one at `value`, on the device. */
ambi_status ambi_array_fill(ambi_array *array, int64_t first, int64_t count, const void *value);

/* Copies on the device, between arrays or views of one type and length. They may overlap. */
ambi_status ambi_array_copy(ambi_array *from, ambi_array *to);

/* Brings a side up to date now. */
ambi_status ambi_array_sync(ambi_array *array, ambi_side side);

/* Lends a side to other code until ambi_array_give_back. A host pointer is ready at once; a device
 * pointer is ready for work queued on the context's stream. Readers may share a range, but a writer
 * has it alone: any other use meanwhile fails with AMBI_ERROR_LENT, on every device. */
ambi_status ambi_array_lend(ambi_array *array, ambi_side side, ambi_access access, void **pointer);

/* Lends a side with no end in sight, as to NumPy or CuPy. The array stays usable, and until
 * ambi_array_give_back that side is the true one: each call takes its values from there, and
 * leaves its results there. A range can be exported on one side at a time. */
ambi_status ambi_array_export(ambi_array *array, ambi_side side, void **pointer);

/* Ends the latest loan or export of `pointer` made through this handle. */
ambi_status ambi_array_give_back(ambi_array *array, const void *pointer);

/* The copies made for this array, its parent and its views together; -1 for a bad argument or a
 * counter that is not about copies. */
int64_t ambi_array_count(const ambi_array *array, ambi_counter counter);

enum { AMBI_MAX_RANK = 8 };

typedef enum ambi_order { AMBI_ROW_MAJOR = 0, AMBI_COLUMN_MAJOR = 1 } ambi_order;

/* How a program indexes the elements. An array starts with rank 1 and lower bound 0. */
typedef struct ambi_shape {
    int rank;
    ambi_order order;
    int64_t extents[AMBI_MAX_RANK];
    int64_t lower_bounds[AMBI_MAX_RANK];
} ambi_shape;

/* The extents must multiply to the length. No element moves, and ranges still count from 0. */
ambi_status ambi_array_set_shape(ambi_array *array, const ambi_shape *shape);
const ambi_shape *ambi_array_shape(const ambi_array *array);

AMBI_END_DECLARATIONS

#endif
