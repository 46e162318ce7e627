/* What a storage format must do. */
#ifndef SPARSE_FORMAT_H
#define SPARSE_FORMAT_H

#include "sparse/host_csr.h"
#include "sparse/kernel/product.h"
#include "sparse/routine.h"

/* A matrix in some format, wholly on the host or wholly on the device. */
typedef struct storage {
    matrix_view view;
    size_t bytes[PART_COUNT];
} storage;

typedef struct estimate {
    int64_t bytes;
    int64_t longest_chain; /* the most entries that one GPU thread must go through alone */
} estimate;

typedef struct format {
    const char *name;
    /* Allocates nothing. It may stop counting once the bytes are past `enough`. */
    estimate (*estimate)(const host_csr *csr, int64_t enough);
    /* Builds on the host, and may take over the arrays of `csr`. The caller frees the parts. */
    ambi_status (*from_csr)(host_csr *csr, storage *built);
    /* Returns the length of a row, and stores its entries in order unless `columns` is NULL. */
    int64_t (*read_row)(const matrix_view *on_host, size_t value_bytes, int64_t row,
                        int32_t *columns, char *values);
    const routine *product;
    const routine *diagonal;
} format;

extern const format csr_format;
extern const format hll_format;
extern const format hdia_format;

/* The format that the option asks for, unless it would pad beyond reason; for auto, the best. */
ambi_status format_choose(const host_csr *csr, const option_value *wanted, const format **chosen);

/* Allocates one part on the host, untouched. */
ambi_status storage_allocate(storage *self, int part, int64_t count, size_t size);

#endif
