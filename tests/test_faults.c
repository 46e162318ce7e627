/* Fails each allocation of a whole job in turn. Under AddressSanitizer, whatever a failed call
 * leaks is reported at exit. */
#include "scarcity.h"
#include "system.h"

#include <stdio.h>

/* A call that runs out of memory says so, and then works if it is simply made again. */
#define persist(call)                                                                              \
    do {                                                                                           \
        ambi_status first = (call);                                                                \
        if (first != AMBI_OK) {                                                                    \
            assert_fails(first, AMBI_ERROR_MEMORY, "memory");                                      \
            assert_ok(call);                                                                       \
        }                                                                                          \
    } while (0)

static void multiply_and_solve(ambi_context *context, const char *options)
{
    const int32_t offsets[] = {0, 2, 4};
    const int32_t columns[] = {1, 0, 0, 1};
    const float values[] = {-1, 2, -1, 2};
    ambi_matrix *a = NULL;
    ambi_solver *solver = NULL;
    ambi_array *b = NULL;
    ambi_array *x = NULL;
    persist(ambi_matrix_from_csr(context, 2, 2, AMBI_I32, offsets, columns, AMBI_F32, values,
                                 options, &a));
    persist(ambi_array_create(context, AMBI_F64, 2, &b));
    persist(ambi_array_create(context, AMBI_F64, 2, &x));
    persist(ambi_array_write(b, 0, 2, (double[]){1, 3}));
    persist(ambi_spmv(1, a, b, 0, b));
    persist(ambi_solver_create(a, NULL, &solver));
    persist(ambi_solve(solver, b, x));
    double found[4];
    persist(ambi_matrix_to_csr(a, (int64_t[3]){0}, (int64_t[4]){0}, found));
    persist(ambi_array_read(x, 0, 2, found));
    assert_close(found[0], 1, 1e-7);
    assert_close(found[1], 3, 1e-7);
    ambi_matrix_destroy(a);
    ambi_solver_destroy(solver);
    ambi_array_destroy(b);
    ambi_array_destroy(x);
}

/* The row sums are 1, so that x = b. It is large enough for two levels. */
static void solve_with(ambi_context *context, const char *options)
{
    enum { N = 256 };
    int32_t offsets[N + 1] = {0};
    int32_t columns[N][3];
    double values[N][3];
    for (int i = 0; i < N; i++) {
        for (int k = 0; k < 3; k++) {
            columns[i][k] = (i + N + k - 1) % N;
            values[i][k] = k == 1 ? 9 : -4;
        }
        offsets[i + 1] = offsets[i] + 3;
    }
    ambi_matrix *a = NULL;
    ambi_solver *solver = NULL;
    ambi_array *b = NULL;
    ambi_array *x = NULL;
    persist(ambi_matrix_from_csr(context, N, N, AMBI_I32, offsets, columns, AMBI_F64, values,
                                 "format=csr", &a));
    persist(ambi_array_create(context, AMBI_F64, N, &b));
    persist(ambi_array_create(context, AMBI_F64, N, &x));
    persist(ambi_vector_fill(1, b));
    persist(ambi_solver_create(a, options, &solver));
    persist(ambi_matrix_scale(0.5, a));
    persist(ambi_solve(solver, b, x));
    double found = 0;
    persist(ambi_array_read(x, N / 2, 1, &found));
    assert_close(found, 2, 0.02);
    ambi_solver_destroy(solver);
    ambi_matrix_destroy(a);
    ambi_array_destroy(b);
    ambi_array_destroy(x);
}

/* Enough entries for a dictionary, and a first row that is long enough for a tail. */
enum {
    BAND_ROWS = 2048,
    BAND_WIDTH = 8,
    FIRST_ROW = 40,
    BAND_ENTRIES = (BAND_ROWS - 1) * BAND_WIDTH + FIRST_ROW
};

static ambi_matrix *band_of_ones(ambi_context *context, const char *options)
{
    static int32_t offsets[BAND_ROWS + 1];
    static int32_t columns[BAND_ENTRIES];
    static double ones[BAND_ENTRIES];
    for (int row = 0, k = 0; row < BAND_ROWS; offsets[++row] = k) {
        for (int j = 0; j < (row == 0 ? FIRST_ROW : BAND_WIDTH); j++, k++) {
            columns[k] = (row < BAND_ROWS - BAND_WIDTH ? row : BAND_ROWS - BAND_WIDTH) + j;
            ones[k] = 1;
        }
    }
    ambi_matrix *a = NULL;
    persist(ambi_matrix_from_csr(context, BAND_ROWS, BAND_ROWS, AMBI_I32, offsets, columns,
                                 AMBI_F64, ones, options, &a));
    return a;
}

static ambi_recording *record_transposed(const ambi_matrix *a, ambi_array *x, ambi_array *y)
{
    for (;;) {
        ambi_recording *recording = NULL;
        persist(ambi_recording_begin(ambi_matrix_context(a)));
        ambi_status queued = ambi_spmm(AMBI_TRANSPOSE, 1, a, x, 0, y);
        ambi_status ended = ambi_recording_end(ambi_matrix_context(a), &recording);
        if (queued == AMBI_OK && ended == AMBI_OK)
            return recording;
        assert_int_equal(queued != AMBI_OK ? queued : ended, AMBI_ERROR_MEMORY);
        ambi_recording_destroy(recording);
    }
}

static void assert_sum(ambi_array *y, double expected)
{
    double sum = 0;
    persist(ambi_vector_norm(y, AMBI_NORM_1, &sum));
    assert_close(sum, expected, 0);
}

/* With two vectors of ones, either product sums each entry twice. Scaling row i by i overflows the
 * dictionaries, and would show if a failure had left it done. */
static void use_every_part(ambi_context *context, const char *options)
{
    static double numbers[BAND_ROWS];
    for (int i = 0; i < BAND_ROWS; i++)
        numbers[i] = i;
    ambi_matrix *a = band_of_ones(context, options);
    ambi_array *v[3] = {NULL};
    for (int i = 0; i < 2; i++) {
        persist(ambi_array_create(context, AMBI_F64, 2 * (int64_t)BAND_ROWS, &v[i]));
        assert_ok(ambi_array_set_shape(v[i], &(ambi_shape){.rank = 2, .extents = {BAND_ROWS, 2}}));
        persist(ambi_vector_fill(1, v[i]));
    }
    persist(ambi_array_from_host(context, AMBI_F64, BAND_ROWS, numbers, NULL, &v[2]));
    persist(ambi_spmm(AMBI_NO_TRANSPOSE, 1, a, v[0], 0, v[1]));
    assert_sum(v[1], 2 * BAND_ENTRIES);
    ambi_recording *recording = record_transposed(a, v[0], v[1]);
    persist(ambi_matrix_scale_rows_cols(v[2], a, NULL));
    double twice_all = (double)BAND_WIDTH * BAND_ROWS * (BAND_ROWS - 1);
    persist(ambi_recording_replay(recording, NULL));
    assert_sum(v[1], twice_all);
    persist(ambi_spmm(AMBI_NO_TRANSPOSE, 1, a, v[0], 0, v[1]));
    assert_sum(v[1], twice_all);
    ambi_recording_destroy(recording);
    for (int i = 0; i < COUNT(v); i++)
        ambi_array_destroy(v[i]);
    ambi_matrix_destroy(a);
}

/* Two elements, and an entry, make [1 -1; -1 1] + diag(0, 1) + diag(1, 0). Then it is doubled. */
static void assemble_and_renew(ambi_context *context, const char *options)
{
    const int32_t nodes[] = {1, 0, 1, -1};
    ambi_builder *builder = NULL;
    ambi_matrix *a = NULL;
    ambi_matrix *copy = NULL;
    ambi_array *values = NULL;
    persist(ambi_builder_create(context, 2, 2, AMBI_F32, options, &builder));
    for (int scale = 1; scale <= 2; scale++) {
        float k = (float)scale;
        assert_ok(ambi_builder_clear(builder));
        persist(ambi_builder_add_elements(builder, 2, 2, 2, AMBI_I32, nodes, nodes,
                                          (float[]){k, -k, -k, k, k, -k, -k, k}));
        persist(ambi_builder_add(builder, 0, 0, k));
        persist(a == NULL ? ambi_builder_assemble(builder, &a)
                          : ambi_builder_reassemble(builder, a));
    }
    int32_t offsets[3];
    int32_t columns[4];
    double found[4];
    persist(ambi_matrix_export_csr(a, AMBI_I32, offsets, columns, found, "base=1"));
    assert_memory_equal(found, ((double[]){4, -2, -2, 4}), sizeof found);
    persist(ambi_matrix_from_triplets(context, 2, 2, 4, AMBI_I32, columns, (int32_t[]){1, 1, 2, 2},
                                      AMBI_F64, found, "base=1", &copy));
    persist(ambi_array_from_host(context, AMBI_F64, 4, (double[]){1, 2, 3, 4}, NULL, &values));
    persist(ambi_matrix_set_values(copy, values));
    persist(ambi_matrix_export_csr(copy, AMBI_I32, offsets, columns, found, NULL));
    assert_memory_equal(found, ((double[]){1, 3, 2, 4}), sizeof found);
    ambi_array_destroy(values);
    ambi_matrix_destroy(copy);
    ambi_matrix_destroy(a);
    ambi_builder_destroy(builder);
}

static void load_and_launch(ambi_context *context, const char *options)
{
    ambi_module *module = NULL;
    ambi_kernel *add = NULL;
    ambi_stream *stream = NULL;
    ambi_array *x = NULL;
    persist(ambi_module_load(context, KERNELS_FOLDER "/basic.cu", NULL, &module));
    persist(ambi_module_kernel(module, "add", &add));
    persist(ambi_stream_create(context, &stream));
    persist(ambi_array_from_host(context, AMBI_F64, 1, &(double){3}, options, &x));
    persist(AMBI_LAUNCH(add, ambi_grid(1, 1), 1, x, x, x));
    ambi_recording *recording = NULL;
    while (recording == NULL) {
        persist(ambi_recording_begin(context));
        ambi_status launched = AMBI_LAUNCH(add, ambi_grid(1, 1), 1, x, x, x);
        if (ambi_recording_end(context, &recording) == AMBI_OK && launched != AMBI_OK) {
            ambi_recording_destroy(recording);
            recording = NULL;
        }
    }
    persist(ambi_recording_replay(recording, stream));
    double found = 0;
    persist(ambi_array_read(x, 0, 1, &found));
    assert_close(found, 12, 0);
    ambi_recording_destroy(recording);
    ambi_array_destroy(x);
    ambi_stream_destroy(stream);
    ambi_module_destroy(module);
}

/* With A = [2 -1; -1 2], 2 (A^T A + A) = [14 -10; -10 14]. Then x_0 = 3 is imposed. */
static void do_algebra(ambi_context *context, const char *options)
{
    ambi_matrix *m[4] = {NULL};
    ambi_array *fixed = NULL;
    ambi_array *g = NULL;
    ambi_array *b = NULL;
    persist(ambi_matrix_from_csr(context, 2, 2, AMBI_I32, (int32_t[]){0, 2, 4},
                                 (int32_t[]){0, 1, 0, 1}, AMBI_F32, (float[]){2, -1, -1, 2}, NULL,
                                 &m[0]));
    persist(ambi_matrix_transpose(AMBI_TRANSPOSE, m[0], options, &m[1]));
    persist(ambi_matrix_product(m[1], m[1], NULL, &m[2]));
    persist(ambi_matrix_product_values(m[1], m[1], m[2]));
    persist(ambi_matrix_sum(1, m[2], 1, m[1], NULL, &m[3]));
    persist(ambi_array_from_host(context, AMBI_F64, 2, (double[]){2, 2}, NULL, &b));
    persist(ambi_matrix_scale_rows_cols(b, m[3], NULL));
    double found[2] = {0};
    persist(ambi_matrix_norm(m[3], AMBI_MATRIX_NORM_1, found));
    assert_close(found[0], 24, 0);
    persist(ambi_array_create(context, AMBI_I32, 1, &fixed));
    persist(ambi_array_from_host(context, AMBI_F64, 1, &(double){3}, NULL, &g));
    persist(ambi_matrix_dirichlet(AMBI_DIRICHLET_ROWS_AND_COLUMNS, fixed, g, 1, NULL, m[3], b));
    persist(ambi_array_read(b, 0, 2, found));
    assert_close(found[0], 3, 0);
    assert_close(found[1], 32, 0);
    for (int i = 0; i < COUNT(m); i++)
        ambi_matrix_destroy(m[i]);
    ambi_array_destroy(fixed);
    ambi_array_destroy(g);
    ambi_array_destroy(b);
}

/* A row of ones times its transpose: too long a row for a hash table. */
static void multiply_a_heavy_row(ambi_context *context, const char *options)
{
    enum { N = 17000 };
    static int32_t columns[N];
    static double ones[N];
    for (int j = 0; j < N; j++) {
        columns[j] = j;
        ones[j] = 1;
    }
    ambi_matrix *m[3] = {NULL};
    persist(ambi_matrix_from_csr(context, 1, N, AMBI_I32, (int32_t[]){0, N}, columns, AMBI_F64,
                                 ones, options, &m[0]));
    persist(ambi_matrix_transpose(AMBI_TRANSPOSE, m[0], options, &m[1]));
    persist(ambi_matrix_product(m[0], m[1], options, &m[2]));
    double found = 0;
    persist(ambi_matrix_to_csr(m[2], (int64_t[2]){0}, (int64_t[1]){0}, &found));
    assert_close(found, N, 0);
    for (int i = 0; i < COUNT(m); i++)
        ambi_matrix_destroy(m[i]);
}

static void fail_each_allocation(const ambi_context *like,
                                 void (*job)(ambi_context *, const char *), const char *options)
{
    char device[32];
    snprintf(device, sizeof device, "%s threads=1", ambi_context_kind(like));
    int failed = 0;
    for (bool reached = true; reached; failed++) {
        allocations_left = failed;
        ambi_context *context = NULL;
        persist(ambi_context_create(device, &context));
        job(context, options);
        ambi_context_destroy(context);
        reached = allocations_left < 0;
    }
    allocations_left = -1;
    assert_true(failed > 20);
}

static void a_failed_allocation_leaves_every_object_usable(void **state)
{
    fail_each_allocation(*state, multiply_and_solve, "type=f64");
}

static void so_does_one_in_any_format(void **state)
{
    for (int f = 0; f < COUNT(format_names); f++) {
        char options[32];
        snprintf(options, sizeof options, "format=%s", format_names[f]);
        fail_each_allocation(*state, use_every_part, options);
    }
    if (is_kind(*state, "cuda"))
        fail_each_allocation(*state, use_every_part, "format=cusparse");
}

static void so_does_one_in_any_preconditioner(void **state)
{
    const char *const choices[] = {
        "method=cg precond=amg",
        "method=cg precond=amg block_size=2",
        "method=bicg precond=ilu0",
        "method=gmres precond=spai history=1",
        "method=cg precond=chebyshev",
        "method=gcr precond=block_jacobi",
        "method=lsqr",
        "method=direct",
    };
    if (!is_kind(*state, "cpu"))
        skip_because("the host code is the same on cpu, where thousands of solves take seconds");
    for (int i = 0; i < COUNT(choices) - !has_direct_solve(*state); i++) {
        char options[64];
        snprintf(options, sizeof options, "%s rtol=1e-3", choices[i]);
        fail_each_allocation(*state, solve_with, options);
    }
}

static void so_does_one_in_assembly(void **state)
{
    fail_each_allocation(*state, assemble_and_renew, "type=f64 below_base=skip");
}

static void so_does_one_around_a_users_kernel(void **state)
{
    load_and_launch(*state, NULL); /* fills the cache */
    fail_each_allocation(*state, load_and_launch, "storage=pinned");
}

static void so_does_one_in_matrix_algebra(void **state)
{
    fail_each_allocation(*state, do_algebra, "type=f64");
    fail_each_allocation(*state, multiply_a_heavy_row, "format=csr");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_leaves_every_object_usable),
        cmocka_unit_test(so_does_one_in_any_format),
        cmocka_unit_test(so_does_one_in_any_preconditioner),
        cmocka_unit_test(so_does_one_in_assembly),
        cmocka_unit_test(so_does_one_around_a_users_kernel),
        cmocka_unit_test(so_does_one_in_matrix_algebra),
    };
    return RUN_TESTS(tests);
}
