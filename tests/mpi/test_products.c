/* Distributed matrices: assembly, products, new values, and moving them. */
#include "together.h"

#include <stdio.h>
#include <string.h>

/* Rows of up to 6 random entries, and a diagonal. */
static sample random_sample(ambi_type type, int64_t rows, int64_t cols)
{
    uint64_t seed = (uint64_t)(rows * 31 + cols);
    sample self = sample_create(cols, rows, 7 * rows);
    for (int64_t row = 0; row < rows; row++) {
        for (int64_t k = random_below(&seed, 7); k > 0 && cols > 0; k--)
            sample_add(&self, random_below(&seed, cols), random_value(&seed, type));
        if (row < cols)
            sample_add(&self, row, 1);
        sample_end_row(&self);
    }
    return self;
}

static void multiply_turned(const sample *a, ambi_operation operation, value alpha, const value *x,
                            value beta, value *y)
{
    for (int64_t j = 0; j < a->cols; j++)
        y[j] *= beta;
    for (int64_t row = 0; row < a->rows; row++)
        for (int64_t k = a->offsets[row]; k < a->offsets[row + 1]; k++)
            y[a->columns[k]] +=
                alpha * (operation == AMBI_TRANSPOSE ? a->values[k] : conj(a->values[k])) * x[row];
}

/* The matrix is to be `factor` times the sample. */
static void check_products(const ambi_matrix *a, const sample *plain, double factor)
{
    uint64_t seed = 9;
    ambi_context *context = ambi_matrix_context(a);
    ambi_type type = ambi_matrix_type(a);
    for (ambi_operation op = AMBI_NO_TRANSPOSE; op <= AMBI_CONJUGATE_TRANSPOSE; op++) {
        const ambi_descriptor *sides[] = {ambi_matrix_col_descriptor(a),
                                          ambi_matrix_row_descriptor(a)};
        const ambi_descriptor *in = sides[op != AMBI_NO_TRANSPOSE];
        const ambi_descriptor *out = sides[op == AMBI_NO_TRANSPOSE];
        value *u = random_values(&seed, type, ambi_descriptor_total(in));
        value *v = random_values(&seed, type, ambi_descriptor_total(out));
        ambi_array *x = part_of(context, in, type, u);
        ambi_array *y = part_of(context, out, type, v);
        assert_ok(ambi_spmv_op(op, 2, a, x, -0.5, y));
        if (op == AMBI_NO_TRANSPOSE)
            sample_multiply(plain, 2 * factor, u, -0.5, v);
        else
            multiply_turned(plain, op, 2 * factor, u, -0.5, v);
        assert_part(y, out, v, 1000 * epsilon_of(type));
        ambi_array_destroy(x);
        ambi_array_destroy(y);
        free(u);
        free(v);
    }
}

static void any_process_adds_any_entry(void **state)
{
    static const int64_t shapes[][2] = {{0, 0}, {1, 1}, {3, 0}, {2, 90}, {150, 41}, {301, 301}};
    int turn = 0;
    for (ownership how = 0; how < OWNERSHIPS; how++) {
        for (int i = 0; i < COUNT(shapes); i++, turn++) {
            ambi_type type = scalar_types[(i + (int)how) % 4];
            sample plain = random_sample(type, shapes[i][0], shapes[i][1]);
            ambi_descriptor *rows = descriptor_of(*state, how, plain.rows);
            ambi_descriptor *cols =
                descriptor_of(*state, (how + (unsigned)i) % OWNERSHIPS, plain.cols);
            char options[32];
            snprintf(options, sizeof options, "format=%s",
                     format_names[turn % COUNT(format_names)]);
            ambi_matrix *a = spread_out(&plain, rows, cols, type, options);
            ambi_descriptor_destroy(rows);
            ambi_descriptor_destroy(cols);
            check_products(a, &plain, 1);
            ambi_matrix_destroy(a);
            sample_destroy(&plain);
        }
    }
}

static void new_values_follow_the_first_ones(void **state)
{
    sample plain = random_sample(AMBI_C128, 120, 120);
    for (ownership how = 0; how < OWNERSHIPS; how++) {
        ambi_descriptor *owners = descriptor_of(*state, how, plain.rows);
        ambi_builder *builder = NULL;
        ambi_matrix *a = NULL;
        assert_ok(ambi_builder_create_distributed(owners, owners, AMBI_C128, NULL, &builder));
        add_scattered(builder, &plain, AMBI_C128, 1);
        assert_ok(ambi_builder_assemble(builder, &a));
        check_products(a, &plain, 1);
        assert_ok(ambi_builder_clear(builder));
        add_scattered(builder, &plain, AMBI_C128, -3);
        assert_ok(ambi_builder_reassemble(builder, a));
        check_products(a, &plain, -3);
        assert_ok(ambi_matrix_scale(0.5, a));
        check_products(a, &plain, -1.5);
        ambi_builder_destroy(builder);
        ambi_matrix_destroy(a);
        ambi_descriptor_destroy(owners);
    }
    sample_destroy(&plain);
}

/* Elements of a rod, dealt out in turn. Nodes count from 1, and node 0 is fixed and skipped. */
static void elements_are_delivered_and_take_values_from_the_device(void **state)
{
    enum { N = 50 };
    ambi_descriptor *owners = NULL;
    ambi_builder *builder = NULL;
    assert_ok(ambi_descriptor_from_blocks(*state, N, "base=1", &owners));
    assert_ok(ambi_builder_create_distributed(owners, owners, AMBI_F64,
                                              "element_order=column below_base=skip", &builder));
    double values[4 * N];
    int64_t count = 0;
    for (int32_t e = own_rank; e < N; e += processes, count += 4) {
        int32_t nodes[] = {e, e + 1};
        assert_ok(ambi_builder_add_elements(builder, 1, 2, 2, AMBI_I32, nodes, nodes, NULL));
        memcpy(values + count, (double[]){1, 10, 100, 1000}, 4 * sizeof *values);
    }
    ambi_matrix *a = NULL;
    ambi_array *given = NULL;
    ambi_array *x = NULL;
    ambi_array *y = NULL;
    assert_ok(ambi_builder_assemble(builder, &a));
    assert_int_equal(ambi_matrix_value_count(a), count);
    assert_int_equal(ambi_matrix_total_nnz(a), 3 * N - 2);
    assert_ok(ambi_array_from_host(*state, AMBI_F64, count, values, "storage=device", &given));
    assert_ok(ambi_matrix_set_values(a, given));
    assert_ok(ambi_array_create(*state, AMBI_F64, ambi_matrix_rows(a), &x));
    assert_ok(ambi_array_create(*state, AMBI_F64, ambi_matrix_rows(a), &y));
    assert_ok(ambi_vector_fill(1, x));
    assert_ok(ambi_spmv(1, a, x, 0, y));
    assert_ok(ambi_array_read(y, 0, ambi_matrix_rows(a), values));
    for (int64_t i = 0; i < ambi_matrix_rows(a); i++) {
        int64_t node = ambi_descriptor_to_global(owners, i + 1);
        assert_close(values[i], node == 1 ? 1101 : node == N ? 1010 : 1111, 0);
    }
    ambi_array_destroy(given);
    ambi_array_destroy(x);
    ambi_array_destroy(y);
    ambi_matrix_destroy(a);
    ambi_builder_destroy(builder);
    ambi_descriptor_destroy(owners);
}

static void rows_and_columns_scale_and_the_diagonal_shifts(void **state)
{
    uint64_t seed = 4;
    trial t = trial_spread(*state, sample_grid(9, 4, -2, 1), AMBI_F64, BY_OWNERS);
    const ambi_descriptor *owners = ambi_matrix_row_descriptor(t.a);
    value *factors = random_values(&seed, AMBI_F64, t.plain.rows);
    ambi_array *d = part_of(*state, owners, AMBI_F64, factors);
    assert_ok(ambi_matrix_scale_rows_cols(d, t.a, d));
    assert_ok(ambi_matrix_add_diagonal(3, NULL, t.a));
    for (int64_t row = 0; row < t.plain.rows; row++) {
        for (int64_t k = t.plain.offsets[row]; k < t.plain.offsets[row + 1]; k++) {
            t.plain.values[k] *= factors[row] * factors[t.plain.columns[k]];
            t.plain.values[k] += t.plain.columns[k] == row ? 3 : 0;
        }
    }
    check_products(t.a, &t.plain, 1);
    for (int64_t row = 0; row < t.plain.rows; row++)
        factors[row] = 4 * factors[row] * factors[row] + 3;
    assert_ok(ambi_matrix_diagonal(t.a, d));
    assert_part(d, owners, factors, 1e-14);
    double norm = 0;
    if (processes > 1)
        assert_fails(ambi_matrix_norm(t.a, AMBI_MATRIX_NORM_1, &norm), AMBI_ERROR_ARGUMENT,
                     "ambi_matrix_gather");
    ambi_array_destroy(d);
    free(factors);
    trial_destroy(&t);
}

static void several_vectors_multiply_in_either_order(void **state)
{
    enum { VECTORS = 11 };
    trial t = trial_spread(*state, random_sample(AMBI_F64, 77, 77), AMBI_F64, BY_INDICES);
    const ambi_descriptor *owners = ambi_matrix_row_descriptor(t.a);
    int64_t n = ambi_matrix_rows(t.a);
    value *in = zeroed_memory(n * VECTORS, sizeof *in);
    value *out = zeroed_memory(n * VECTORS, sizeof *out);
    for (ambi_order order = AMBI_ROW_MAJOR; order <= AMBI_COLUMN_MAJOR; order++) {
        for (int64_t k = 0; k < n * VECTORS; k++) {
            int64_t index =
                ambi_descriptor_to_global(owners, order == AMBI_ROW_MAJOR ? k / VECTORS : k % n);
            int64_t vector = order == AMBI_ROW_MAJOR ? k % VECTORS : k / n;
            in[k] = (double)(vector + 1) * t.solution[index];
            out[k] = (double)(vector + 1) * t.rhs[index];
        }
        ambi_shape shape = {2, order, .extents = {n, VECTORS}};
        ambi_array *x = array_of(*state, AMBI_F64, n * VECTORS, in);
        ambi_array *y = array_of(*state, AMBI_F64, n * VECTORS, in);
        assert_ok(ambi_array_set_shape(x, &shape));
        assert_ok(ambi_array_set_shape(y, &shape));
        assert_ok(ambi_spmm(AMBI_NO_TRANSPOSE, 1, t.a, x, 0, y));
        assert_values(y, out, 1e-12);
        ambi_array_destroy(x);
        ambi_array_destroy(y);
    }
    free(in);
    free(out);
    trial_destroy(&t);
}

/* In blocks of whole lines, a grid's halo is one line on each side that has a neighbour. */
static void only_the_halo_crosses_the_bus(void **state)
{
    enum { SIDE = 48 };
    trial t = trial_spread(*state, sample_grid(SIDE, 4, -1, 1), AMBI_F64, BY_BLOCKS);
    int64_t ghosts = (int64_t)SIDE * ((own_rank > 0) + (own_rank < processes - 1));
    assert_int_equal(ambi_descriptor_ghosts(ambi_matrix_col_descriptor(t.a)), ghosts);
    assert_ok(ambi_spmv(1, t.a, t.b, 0, t.x));
    int64_t up = ambi_context_count(*state, AMBI_COUNT_UPLOAD_BYTES);
    int64_t down = ambi_context_count(*state, AMBI_COUNT_DOWNLOAD_BYTES);
    assert_ok(ambi_spmv(1, t.a, t.x, 0, t.b));
    const char *is_direct = getenv("AMBI_MPI_DEVICE_MEMORY");
    int64_t bytes = is_direct != NULL && *is_direct == '1' ? 0 : if_separate(*state, 8 * ghosts);
    assert_int_equal(ambi_context_count(*state, AMBI_COUNT_UPLOAD_BYTES) - up, bytes);
    assert_int_equal(ambi_context_count(*state, AMBI_COUNT_DOWNLOAD_BYTES) - down, bytes);
    trial_destroy(&t);
}

static int64_t total_ghosts(const ambi_matrix *a)
{
    int64_t ghosts = ambi_descriptor_ghosts(ambi_matrix_col_descriptor(a));
    MPI_Allreduce(MPI_IN_PLACE, &ghosts, 1, MPI_INT64_T, MPI_SUM, MPI_COMM_WORLD);
    return ghosts;
}

/* Strips would have 2 SIDE ghosts at each cut. */
static void metis_makes_a_small_halo_of_scattered_rows(void **state)
{
    enum { SIDE = 40 };
    trial t = trial_spread(*state, sample_grid(SIDE, 4, -2, 1), AMBI_F64, BY_OWNERS);
    ambi_descriptor *cut = NULL;
    ambi_matrix *moved = NULL;
    if (ambi_descriptor_from_graph(t.a, &cut) == AMBI_ERROR_LIMIT) {
        trial_destroy(&t);
        skip_because("METIS is not installed");
    }
    assert_ok(ambi_matrix_redistribute(t.a, cut, cut, NULL, &moved));
    check_products(moved, &t.plain, 1);
    assert_true(total_ghosts(moved) <= 3L * SIDE * (processes - 1));
    assert_true(ambi_descriptor_owned(cut) * processes <= SIDE * SIDE * 11 / 10);
    ambi_matrix_destroy(moved);
    ambi_descriptor_destroy(cut);
    trial_destroy(&t);
}

static void a_gathered_matrix_is_whole_on_the_root_alone(void **state)
{
    trial t = trial_spread(*state, random_sample(AMBI_F64, 60, 45), AMBI_F64, BY_INDICES);
    ambi_matrix *whole = NULL;
    assert_ok(ambi_matrix_gather(t.a, processes - 1, "format=csr", &whole));
    assert_int_equal(whole != NULL, own_rank == processes - 1);
    if (whole != NULL) {
        ambi_array *x = array_of(*state, AMBI_F64, 45, t.solution);
        ambi_array *y = NULL;
        assert_ok(ambi_array_create(*state, AMBI_F64, 60, &y));
        assert_ok(ambi_spmv(1, whole, x, 0, y));
        assert_values(y, t.rhs, 1e-13);
        ambi_array_destroy(x);
        ambi_array_destroy(y);
    }
    ambi_matrix_destroy(whole);
    trial_destroy(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_process_adds_any_entry),
        cmocka_unit_test(new_values_follow_the_first_ones),
        cmocka_unit_test(elements_are_delivered_and_take_values_from_the_device),
        cmocka_unit_test(rows_and_columns_scale_and_the_diagonal_shifts),
        cmocka_unit_test(several_vectors_multiply_in_either_order),
        cmocka_unit_test(only_the_halo_crosses_the_bus),
        cmocka_unit_test(metis_makes_a_small_halo_of_scattered_rows),
        cmocka_unit_test(a_gathered_matrix_is_whole_on_the_root_alone),
    };
    return RUN_TOGETHER(tests);
}
