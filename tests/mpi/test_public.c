/* Public matrices that the processes read together, against one process and against the reference
 * values in $AMBI_TEST_MATRICES/INDEX.tsv. */
#include "index.h"
#include "together.h"

#include <math.h>

typedef struct pair {
    ambi_matrix *a;
    ambi_array *x;
    ambi_array *b;
} pair;

/* b = A x*, where x*_i = 1 + (i mod 7)/8 */
static pair pair_read(ambi_context *context, const char *path, const char *options)
{
    pair self = {0};
    assert_ok(ambi_matrix_read(context, path, options, &self.a));
    const ambi_descriptor *cols = ambi_matrix_col_descriptor(self.a);
    int64_t n = ambi_matrix_cols(self.a);
    value *pattern = zeroed_memory(n, sizeof *pattern);
    for (int64_t i = 0; i < n; i++)
        pattern[i] = 1 + (double)((cols != NULL ? ambi_descriptor_to_global(cols, i) : i) % 7) / 8;
    self.x = array_of(context, ambi_matrix_type(self.a), n, pattern);
    assert_ok(
        ambi_array_create(context, ambi_matrix_type(self.a), ambi_matrix_rows(self.a), &self.b));
    assert_ok(ambi_spmv(1, self.a, self.x, 0, self.b));
    free(pattern);
    return self;
}

static void pair_destroy(const pair *self)
{
    ambi_matrix_destroy(self->a);
    ambi_array_destroy(self->x);
    ambi_array_destroy(self->b);
}

static bool check_product(ambi_context *context, const entry *row)
{
    if (is_invalid(row)) {
        ambi_matrix *a = NULL;
        assert_int_not_equal(ambi_matrix_read(context, row->path, NULL, &a), AMBI_OK);
        return true;
    }
    pair alone = pair_read(context, row->path, "partition=none");
    pair spread = pair_read(context, row->path, NULL);
    assert_int_equal(ambi_matrix_total_nnz(spread.a), strtoll(row->of[NNZ], NULL, 10));
    double expected = strtod(row->of[NORM2_AX], NULL);
    double norm = 0;
    assert_ok(
        ambi_descriptor_norm(ambi_matrix_row_descriptor(spread.a), spread.b, AMBI_NORM_2, &norm));
    if (isfinite(expected)) {
        assert_close(norm, expected, 1e-10);
        value *whole = values_of(alone.b);
        assert_part(spread.b, ambi_matrix_row_descriptor(spread.a), whole, 1e-11 * expected);
        free(whole);
    }
    pair_destroy(&alone);
    pair_destroy(&spread);
    return true;
}

static void products_match_one_process_s(void **state)
{
    for_each_entry(*state, check_product);
}

static int64_t iterations_of(ambi_context *context, const char *path, const char *options)
{
    pair self = pair_read(context, path, options);
    ambi_solver *solver = NULL;
    assert_ok(ambi_vector_fill(0, self.x));
    assert_ok(ambi_solver_create(self.a, "method=cg precond=jacobi", &solver));
    assert_ok(ambi_solve(solver, self.b, self.x));
    int64_t iterations = ambi_solver_report(solver)->iterations;
    ambi_solver_destroy(solver);
    pair_destroy(&self);
    return iterations;
}

static bool check_iterations(ambi_context *context, const entry *row)
{
    if (strtoll(row->of[CG_JACOBI], NULL, 10) == 0)
        return false;
    int64_t spread = iterations_of(context, row->path, NULL);
    if (own_rank == 0) {
        /* Rounding alone moves a count by one, which for a short solve is over 5%. */
        int64_t alone = iterations_of(context, row->path, "partition=none");
        int64_t slack = alone < 20 ? 1 : alone / 20;
        assert_in_range(spread, alone - slack, alone + slack);
    }
    return true;
}

static void cg_with_jacobi_takes_the_same_iterations(void **state)
{
    for_each_entry(*state, check_iterations);
}

int main(void)
{
    if (getenv("AMBI_TEST_MATRICES") == NULL)
        skip_program("AMBI_TEST_MATRICES does not name a folder of matrices");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_match_one_process_s),
        cmocka_unit_test(cg_with_jacobi_takes_the_same_iterations),
    };
    return RUN_TOGETHER(tests);
}
