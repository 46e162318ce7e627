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

/* For a matrix of f32 with no negative row sum. */
static double sum_of_entries(const ambi_matrix *a)
{
    ambi_array *x = NULL;
    ambi_array *y = NULL;
    assert_ok(ambi_array_create(ambi_matrix_context(a), AMBI_F32, ambi_matrix_cols(a), &x));
    assert_ok(ambi_array_create(ambi_matrix_context(a), AMBI_F32, ambi_matrix_rows(a), &y));
    assert_ok(ambi_vector_fill(1, x));
    assert_ok(ambi_spmv(1, a, x, 0, y));
    double sum = 0;
    assert_ok(ambi_vector_norm(y, AMBI_NORM_1, &sum));
    ambi_array_destroy(x);
    ambi_array_destroy(y);
    return sum;
}

/* Every row of the CSR is 1, 2, ..., LENGTH, in device memory. */
static void so_many_are_taken_from_device_csr_and_renewed(void **state)
{
    enum { LENGTH = 64, ROWS = (1 << 25) + 3 };
    const int64_t entries = (int64_t)ROWS * LENGTH;
    ambi_array *lists[2];
    void *there[2];
    void *host[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(ambi_array_create(*state, i == 0 ? AMBI_I64 : AMBI_F32, entries, &lists[i]));
        assert_ok(ambi_array_lend(lists[i], AMBI_HOST, AMBI_WRITE, &host[i]));
    }
    int64_t *offsets = calloc(ROWS + 1, sizeof *offsets);
    assert_non_null(offsets);
#pragma omp parallel for schedule(static)
    for (int64_t row = 0; row < ROWS; row++) {
        offsets[row + 1] = (row + 1) * LENGTH;
        for (int j = 0; j < LENGTH; j++) {
            ((int64_t *)host[0])[row * LENGTH + j] = row + j;
            ((float *)host[1])[row * LENGTH + j] = (float)(j + 1);
        }
    }
    for (int i = 0; i < 2; i++) {
        assert_ok(ambi_array_give_back(lists[i], host[i]));
        assert_ok(ambi_array_lend(lists[i], AMBI_DEVICE, AMBI_READ, &there[i]));
    }
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_from_csr(*state, ROWS, ROWS + LENGTH, AMBI_I64, offsets, there[0],
                                   AMBI_F32, there[1], "dictionary=0", &a));
    free(offsets);
    ambi_array_destroy(lists[0]);
    assert_ok(ambi_array_give_back(lists[1], there[1]));
    assert_close(sum_of_entries(a), (double)entries * (LENGTH + 1) / 2, 0);
    assert_ok(ambi_array_write(lists[1], entries - 1, 1, &(float){LENGTH + 5}));
    assert_ok(ambi_matrix_set_values(a, lists[1]));
    assert_close(sum_of_entries(a), (double)entries * (LENGTH + 1) / 2 + 5, 0);
    ambi_array_destroy(lists[1]);
    ambi_matrix_destroy(a);
}

/* Elements of 64 by 64 fall on 512 blocks of the diagonal, last to first, again and again. */
static void so_many_terms_are_sorted_and_summed(void **state)
{
    enum { SIDE = 64, BLOCKS = 512, N = SIDE * BLOCKS, ROUNDS = 1025 };
    const int64_t terms = (int64_t)ROUNDS * N * SIDE;
    if ((double)ambi_context_info(*state)->memory_bytes < 36.0 * (double)terms)
        skip_because("it needs 78 GB on the device");
    static int32_t nodes[N];
    for (int i = 0; i < N; i++)
        nodes[i] = N - 1 - i;
    ambi_builder *builder = NULL;
    ambi_matrix *a = NULL;
    ambi_array *values = NULL;
    assert_ok(ambi_builder_create(*state, N, N, AMBI_F32, NULL, &builder));
    for (int round = 0; round < ROUNDS; round++)
        assert_ok(
            ambi_builder_add_elements(builder, BLOCKS, SIDE, SIDE, AMBI_I32, nodes, nodes, NULL));
    assert_ok(ambi_builder_assemble(builder, &a));
    ambi_builder_destroy(builder);
    assert_int_equal(ambi_matrix_nnz(a), N * SIDE);
    assert_ok(ambi_array_create(*state, AMBI_F32, terms, &values));
    assert_ok(ambi_vector_fill(1, values));
    assert_ok(ambi_array_fill(values, terms - 1, 1, &(float){6}));
    assert_ok(ambi_matrix_set_values(a, values));
    assert_close(sum_of_entries(a), (double)terms + 5, 0);
    ambi_array_destroy(values);
    ambi_matrix_destroy(a);
}

int main(void)
{
    if (getenv("AMBI_TEST_LARGE") == NULL)
        skip_program(
            "it needs 40 GB of host memory and 45 GB on the device; set AMBI_TEST_LARGE=1");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matrix_of_over_two_to_the_31_entries_multiplies),
        cmocka_unit_test(so_many_are_taken_from_device_csr_and_renewed),
        cmocka_unit_test(so_many_terms_are_sorted_and_summed),
    };
    return RUN_TESTS(tests);
}
