/* Files and generated problems. A file's format is told by its content, and the path "-" is
 * standard input; see docs/files.md.
 *
 * Where a context has several processes, the calls on matrices are collective, and the matrices are
 * distributed (ambi/descriptor.h), unless the option partition is none. */
#ifndef AMBI_IO_H
#define AMBI_IO_H

#include <ambi/matrix.h>

AMBI_BEGIN_DECLARATIONS

/* A symmetric file is expanded, and duplicates are summed. The type is f64, or c128 for a complex
 * file, unless an option says otherwise. Options: format, type, dictionary, partition, and those
 * for files. */
ambi_status ambi_matrix_read(ambi_context *context, const char *path, const char *options,
                             ambi_matrix **matrix);

/* Reads a matrix of one column, or of one row, as an array; or the right-hand side that an archive,
 * a PETSc file or a Harwell-Boeing file has beside its matrix. Options: type, and those for files.
 */
ambi_status ambi_vector_read(ambi_context *context, const char *path, const char *options,
                             ambi_array **vector);

/* 1 if the file is a tar archive with a right-hand side, and otherwise 0. */
int ambi_file_has_rhs(const char *path);

/* The path's suffix chooses the format: ".petsc", ".npz", ".npy", or else Matrix Market; and ".gz"
 * behind that gzips it. Every value reads back exactly. The file appears whole or not at all. */
ambi_status ambi_matrix_write(const ambi_matrix *matrix, const char *path);
ambi_status ambi_vector_write(ambi_array *vector, const char *path);

/* Writes any bytes with the same care, and gzips them likewise. */
ambi_status ambi_file_write(const void *data, int64_t bytes, const char *path);

/* Builds a model problem such as "poisson3d:64", the same on every machine.
 * Options: format, type, dictionary, partition. */
ambi_status ambi_matrix_generate(ambi_context *context, const char *problem, const char *options,
                                 ambi_matrix **matrix);

typedef struct ambi_generator {
    const char *name;
    const char *help; /* what "name:N" gives */
} ambi_generator;

/* The table of generators, from index 0; NULL past its end. */
const ambi_generator *ambi_generator_at(int index);

AMBI_END_DECLARATIONS

#endif
