/* Entries in one format, on the device. */
#ifndef SPARSE_STORAGE_H
#define SPARSE_STORAGE_H

#include "sparse/kernel/product.h"
#include "sparse/routine.h"

#include <ambi/matrix.h>

/* What a format's kernels do. Those that it has no need of are NULL. */
typedef struct storage_routines {
    const routine *product;
    const routine *many;    /* with up to MOST_VECTORS vectors */
    const routine *pairs;   /* the same, where x lies in pairs; `cpu` does without */
    const routine *visit;   /* each_index */
    const routine *extract; /* a faster visit for VISIT_EXTRACT; `cpu` does without */
    const routine *join;    /* after any product; each_index over its pieces */
} storage_routines;

typedef struct storage {
    ambi_context *context;
    ambi_type type;
    matrix_view view;
    int64_t slots;
    int block; /* the side of the dense blocks that share an index */
    bool is_padded;
    dictionary *dictionary; /* also once the view has left it */
    storage_routines routines;
    workload work;         /* of a product */
    bool many_takes_tiles; /* it has a product's pieces, and x in pairs; else it goes by rows */
    int64_t visit_threads;
    int64_t pattern_bytes;          /* what a product reads of the parts */
    int64_t idle_bytes;             /* and what it does not */
    struct vendor_matrix *vendor;   /* the format cusparse's own */
    ambi_product_function function; /* and the format function's */
    void *user;
} storage;

/* Sets the sizes of an empty storage, and allocates its offsets. */
ambi_status storage_begin(storage *self, int64_t rows, int64_t cols);

/* Allocate one part, which products read, or which they do not. */
ambi_status storage_allocate(storage *self, int part, int64_t count, size_t size);
ambi_status storage_allocate_idle(storage *self, int part, int64_t count, size_t size);

/* Queues a routine of build_arguments, which goes through each_index. */
ambi_status storage_build(const storage *self, const routine *step, const device_csr *from,
                          int64_t threads);

ambi_status storage_multiply(const storage *self, product_arguments *arguments);
ambi_status storage_visit(const storage *self, visit_task task, const device_csr *csr);

/* The memory that a product reads, and all that it takes. */
int64_t storage_product_bytes(const storage *self);
int64_t storage_bytes(const storage *self);

/* Leaves it empty, and ready for another format. */
void storage_clear(storage *self);

#endif
