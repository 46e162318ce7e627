/* Writing a file in the format that its suffix names. It appears whole or not at all. */
#ifndef IO_WRITING_H
#define IO_WRITING_H

#include "base/types.h"
#include "io/output.h"
#include "sparse/host_csr.h"

ambi_status writing_matrix(const char *path, const host_csr *csr);
ambi_status writing_vector(const char *path, ambi_type type, const void *values, int64_t length);

typedef struct file_writer {
    ambi_status (*matrix)(output *out, const host_csr *csr);
    ambi_status (*vector)(output *out, ambi_type type, const void *values, int64_t length);
} file_writer;

extern const file_writer market_writer;
extern const file_writer npy_writer;
extern const file_writer npz_writer;
extern const file_writer petsc_writer;

#endif
