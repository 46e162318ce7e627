/* Files and generated problems. Files are Matrix Market, plain or gzipped; see docs/files.md.
 *
 * Where a context has several processes, the calls on matrices are collective, and the matrices are
 * distributed (ambi/descriptor.h), unless the option partition is none. */
#ifndef AMBI_IO_H
#define AMBI_IO_H

#include <ambi/matrix.h>

AMBI_BEGIN_DECLARATIONS

/* A symmetric file is expanded, and duplicates are summed. The type is f64, or c128 for a complex
 * file, unless an option says otherwise. Options: format, type, dictionary, partition. */
ambi_status ambi_matrix_read(ambi_context *context, const char *path, const char *options,
                             ambi_matrix **matrix);

/* Reads a matrix of one column, or of one row, as an array. Options: type. */
ambi_status ambi_vector_read(ambi_context *context, const char *path, const char *options,
                             ambi_array **vector);

/* Write a general coordinate file, and an array file of one column, gzipped if the path ends in
 * ".gz". Every value reads back exactly. The file appears whole or not at all. */
ambi_status ambi_matrix_write(const ambi_matrix *matrix, const char *path);
ambi_status ambi_vector_write(ambi_array *vector, const char *path);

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
