/* More entries than 32 bits can count. */
#include "support.h"

#include <stdlib.h>

/* poisson27 has (3 n - 2)^3 entries. A row sums to the number of its links that leave the grid,
 * so all of them sum to 27 n^3 less the entries. */
static void a_matrix_of_over_two_to_the_31_entries_multiplies(void **state)
{
    const int64_t n = 432;
    const int64_t entries = (3 * n - 2) * (3 * n - 2) * (3 * n - 2);
    const char *options[] = {"type=f32 format=csr", "type=f32 format=hll", "type=f32 format=hdia"};
    for (int i = 0; i < COUNT(options); i++) {
        ambi_matrix *a = NULL;
        ambi_array *x = NULL;
        assert_ok(ambi_matrix_generate(*state, "poisson27:432", options[i], &a));
        assert_int_equal(ambi_matrix_nnz(a), entries);
        assert_ok(ambi_array_create(*state, AMBI_F32, n * n * n, &x));
        assert_ok(ambi_vector_fill(1, x));
        assert_ok(ambi_spmv(1, a, x, 0, x));
        double sum = 0;
        assert_ok(ambi_vector_norm(x, AMBI_NORM_1, &sum));
        assert_close(sum, (double)(27 * n * n * n - entries), 0);
        ambi_matrix_destroy(a);
        ambi_array_destroy(x);
    }
}

int main(void)
{
    if (getenv("AMBI_TEST_LARGE") == NULL)
        skip_program(
            "it needs 40 GB of host memory and 20 GB on the device; set AMBI_TEST_LARGE=1");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matrix_of_over_two_to_the_31_entries_multiplies),
    };
    return RUN_TESTS(tests);
}
