/* The table is read as a matrix, whose rows the processes share in their own way. So each asks for
 * its nodes' rows as ghosts. */
#include "coordinates.h"

#include <inttypes.h>
#include <stddef.h>

enum { UNIT, COLUMN, OWN_ROWS, NODES, COORDINATES, ARRAY_COUNT };

typedef struct table {
    ambi_matrix *matrix;
    int64_t dimensions;
    ambi_descriptor *wanted;
    ambi_array *arrays[ARRAY_COUNT];
} table;

static int find_nodes(const problem *owner, table *self)
{
    int64_t rows = ambi_matrix_rows(owner->a);
    int64_t *nodes = NULL;
    CHECK(ambi_array_create(owner->context, AMBI_I64, rows, &self->arrays[NODES]));
    CHECK(ambi_array_lend(self->arrays[NODES], AMBI_HOST, AMBI_WRITE, (void **)&nodes));
    for (int64_t row = 0; row < rows; row++)
        nodes[row] = ambi_descriptor_to_global(problem_rows(owner), row) / self->dimensions;
    return exit_status(ambi_descriptor_with_ghosts(ambi_matrix_row_descriptor(self->matrix), rows,
                                                   nodes, &self->wanted));
}

/* A column of the table is its product with a unit vector. */
static int find_column(const table *self, int64_t axis)
{
    ambi_array *const *arrays = self->arrays;
    int64_t place = ambi_descriptor_to_local(ambi_matrix_col_descriptor(self->matrix), axis);
    bool is_here = place >= 0 && place < ambi_matrix_cols(self->matrix);
    CHECK(ambi_vector_fill(0, arrays[UNIT]));
    CHECK(is_here ? ambi_array_write(arrays[UNIT], place, 1, &(double){1}) : AMBI_OK);
    CHECK(ambi_spmv(1, self->matrix, arrays[UNIT], 0, arrays[OWN_ROWS]));
    return exit_status(ambi_descriptor_exchange(self->wanted, arrays[COLUMN]));
}

static int interleave(const problem *owner, const table *self)
{
    ambi_array *const *arrays = self->arrays;
    double *coordinates = NULL;
    CHECK(ambi_array_lend(arrays[COORDINATES], AMBI_HOST, AMBI_WRITE, (void **)&coordinates));
    for (int64_t axis = 0; axis < self->dimensions; axis++) {
        double *column = NULL;
        STEP(find_column(self, axis));
        CHECK(ambi_array_lend(arrays[COLUMN], AMBI_HOST, AMBI_READ, (void **)&column));
        for (int64_t row = 0; row < ambi_matrix_rows(owner->a); row++) {
            int64_t index = ambi_descriptor_to_global(problem_rows(owner), row);
            if (index % self->dimensions == axis)
                coordinates[row] =
                    column[ambi_descriptor_to_local(self->wanted, index / self->dimensions)];
        }
        CHECK(ambi_array_give_back(arrays[COLUMN], column));
    }
    return exit_status(ambi_array_give_back(arrays[COORDINATES], coordinates));
}

static int load(const problem *owner, const char *path, table *self)
{
    ambi_context *context = owner->context;
    ambi_array **arrays = self->arrays;
    CHECK(ambi_matrix_read(context, path, "type=f64", &self->matrix));
    int64_t nodes = ambi_descriptor_total(ambi_matrix_row_descriptor(self->matrix));
    int64_t dimensions = ambi_descriptor_total(ambi_matrix_col_descriptor(self->matrix));
    int64_t unknowns = ambi_descriptor_total(problem_rows(owner));
    if (dimensions < 2 || dimensions > 3 || nodes * dimensions != unknowns)
        return complain(EXIT_BAD_INPUT,
                        "%s is %" PRId64 " by %" PRId64 "; it needs a row of 2 or 3 coordinates a "
                        "node, and %" PRId64 " numbers in all",
                        path, nodes, dimensions, unknowns);
    self->dimensions = dimensions;
    STEP(find_nodes(owner, self));
    int64_t owned = ambi_descriptor_owned(self->wanted);
    CHECK(ambi_array_create(context, AMBI_F64, ambi_matrix_cols(self->matrix), &arrays[UNIT]));
    CHECK(ambi_array_create(context, AMBI_F64, owned + ambi_descriptor_ghosts(self->wanted),
                            &arrays[COLUMN]));
    CHECK(ambi_array_view(arrays[COLUMN], 0, owned, &arrays[OWN_ROWS]));
    CHECK(ambi_array_create(context, AMBI_F64, ambi_matrix_rows(owner->a), &arrays[COORDINATES]));
    STEP(interleave(owner, self));
    return exit_status(ambi_matrix_set_coordinates(owner->a, (int)dimensions, arrays[COORDINATES]));
}

int coordinates_load(const problem *self, const char *path)
{
    table read = {0};
    int status = load(self, path, &read);
    ambi_matrix_destroy(read.matrix);
    ambi_descriptor_destroy(read.wanted);
    for (int i = 0; i < ARRAY_COUNT; i++)
        ambi_array_destroy(read.arrays[i]);
    return status;
}
