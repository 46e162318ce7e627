#include "coordinates.h"

#include <inttypes.h>
#include <stddef.h>

enum { UNIT, COLUMN, COORDINATES, ARRAY_COUNT };

/* Each column of the table is its product with a unit vector. */
static int interleave(const ambi_matrix *table, ambi_array **arrays)
{
    int64_t nodes = ambi_matrix_rows(table);
    int64_t dimensions = ambi_matrix_cols(table);
    double *coordinates = NULL;
    CHECK(ambi_array_lend(arrays[COORDINATES], AMBI_HOST, AMBI_WRITE, (void **)&coordinates));
    for (int64_t axis = 0; axis < dimensions; axis++) {
        double *column = NULL;
        CHECK(ambi_vector_fill(0, arrays[UNIT]));
        CHECK(ambi_array_write(arrays[UNIT], axis, 1, &(double){1}));
        CHECK(ambi_spmv(1, table, arrays[UNIT], 0, arrays[COLUMN]));
        CHECK(ambi_array_lend(arrays[COLUMN], AMBI_HOST, AMBI_READ, (void **)&column));
        for (int64_t node = 0; node < nodes; node++)
            coordinates[node * dimensions + axis] = column[node];
        CHECK(ambi_array_give_back(arrays[COLUMN], column));
    }
    return exit_status(ambi_array_give_back(arrays[COORDINATES], coordinates));
}

static int load(const problem *self, const char *path, ambi_matrix **table, ambi_array **arrays)
{
    CHECK(ambi_matrix_read(self->context, path, "type=f64", table));
    int64_t nodes = ambi_matrix_rows(*table);
    int64_t dimensions = ambi_matrix_cols(*table);
    if (dimensions < 2 || dimensions > 3 || nodes * dimensions != ambi_matrix_rows(self->a))
        return complain(EXIT_BAD_INPUT,
                        "%s is %" PRId64 " by %" PRId64 "; it needs a row of 2 or 3 coordinates a "
                        "node, and %" PRId64 " numbers in all",
                        path, nodes, dimensions, ambi_matrix_rows(self->a));
    CHECK(ambi_array_create(self->context, AMBI_F64, dimensions, &arrays[UNIT]));
    CHECK(ambi_array_create(self->context, AMBI_F64, nodes, &arrays[COLUMN]));
    CHECK(ambi_array_create(self->context, AMBI_F64, nodes * dimensions, &arrays[COORDINATES]));
    STEP(interleave(*table, arrays));
    return exit_status(ambi_matrix_set_coordinates(self->a, (int)dimensions, arrays[COORDINATES]));
}

int coordinates_load(const problem *self, const char *path)
{
    ambi_matrix *table = NULL;
    ambi_array *arrays[ARRAY_COUNT] = {NULL};
    int status = load(self, path, &table, arrays);
    ambi_matrix_destroy(table);
    for (int i = 0; i < ARRAY_COUNT; i++)
        ambi_array_destroy(arrays[i]);
    return status;
}
