/* The model problems, against their definitions. */
#include "support.h"

#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct csr {
    int64_t rows, nnz;
    int64_t *offsets, *columns;
    double *values;
} csr;

static csr generate(void **state, const char *problem)
{
    ambi_matrix *matrix = NULL;
    assert_ok(ambi_matrix_generate(*state, problem, "format=csr", &matrix));
    csr a = {.rows = ambi_matrix_rows(matrix), .nnz = ambi_matrix_nnz(matrix)};
    a.offsets = calloc((size_t)a.rows + 1, sizeof *a.offsets);
    a.columns = calloc((size_t)a.nnz, sizeof *a.columns);
    a.values = calloc((size_t)a.nnz, sizeof *a.values);
    assert_ok(ambi_matrix_to_csr(matrix, a.offsets, a.columns, a.values));
    ambi_matrix_destroy(matrix);
    return a;
}

static void release(csr a)
{
    free(a.offsets);
    free(a.columns);
    free(a.values);
}

static double entry(csr a, int64_t i, int64_t j)
{
    for (int64_t k = a.offsets[i]; k < a.offsets[i + 1]; k++)
        if (a.columns[k] == j)
            return a.values[k];
    return 0;
}

static void sizes_follow_the_closed_forms(void **state)
{
    static const struct {
        const char *problem;
        int rows, nnz;
    } cases[] = {
        {"poisson2d:5", 25, 5 * 25 - 4 * 5},
        {"star2d:5", 25, 5 * 25 - 4 * 5},
        {"poisson3d:5", 125, 7 * 125 - 6 * 25},
        {"star3d:5", 125, 7 * 125 - 6 * 25},
        {"poisson27:5", 125, 13 * 13 * 13},
        {"box3d:5", 125, 13 * 13 * 13},
        {"block3:5", 375, 9 * 13 * 13 * 13},
        {"elastic3d:5", 375, 3 * 25 + 9 * 13 * 13 * 10},
        {"uniform:100", 100, 3200},
        {"uniform:5", 5, 25},
        {"poisson3d:1", 1, 1},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        csr a = generate(state, cases[i].problem);
        assert_int_equal(a.rows, cases[i].rows);
        assert_int_equal(a.nnz, cases[i].nnz);
        release(a);
    }
}

static void entries_match_those_worked_by_hand(void **state)
{
    const struct {
        const char *problem;
        int64_t i, j;
        double value;
    } cases[] = {
        {"poisson2d:3", 0, 0, 4},
        {"poisson2d:3", 4, 1, -1},
        {"poisson3d:3", 0, 0, 6},
        {"poisson27:3", 0, 0, 26},
        {"aniso3d:3", 0, 0, 4.002},
        {"aniso3d:3", 0, 9, -0.001},
        {"jump3d:16", 0, 0, 6},
        {"jump3d:16", 1, 2, -20000.0 / 10001},
        {"jump3d:16", 2, 3, -10000},
        {"convect3d:3", 13, 14, -0.2},
        {"convect3d:3", 13, 12, -0.2 - 4 / sqrt(3)},
        {"convect3d:3", 0, 0, 1.2 + 12 / sqrt(3)},
        {"elastic3d:2", 0, 0, 1},
        {"elastic3d:2", 12, 12, (0.3 / (1.3 * 0.4) + 4 / 2.6) / 9}, /* (lambda + 4 mu) / 9 */
    };
    for (int i = 0; i < COUNT(cases); i++) {
        csr a = generate(state, cases[i].problem);
        assert_close(entry(a, cases[i].i, cases[i].j), cases[i].value, 1e-14);
        release(a);
    }
}

/* Gaussian elimination, whose pivots are all positive just if a symmetric matrix is definite. */
static void expect_definite(csr a)
{
    int64_t n = a.rows;
    double *dense = calloc((size_t)(n * n), sizeof *dense);
    for (int64_t k = 0; k < n * n; k++) {
        dense[k] = entry(a, k / n, k % n);
        assert_true(dense[k] == entry(a, k % n, k / n));
    }
    for (int64_t k = 0; k < n; k++) {
        assert_true(dense[k * n + k] > 1e-6);
        for (int64_t i = k + 1; i < n; i++)
            for (int64_t j = k + 1; j < n; j++)
                dense[i * n + j] -= dense[i * n + k] * dense[k * n + j] / dense[k * n + k];
    }
    free(dense);
}

static void grid_problems_are_exactly_symmetric_and_definite(void **state)
{
    static const char *const problems[] = {"poisson2d:9", "poisson3d:4", "poisson27:4", "aniso3d:4",
                                           "jump3d:5",    "elastic3d:4", "elastic3d:1", "star2d:9",
                                           "star3d:4",    "box3d:4",     "block3:4",    "mesh:6",
                                           "mesh:1"};
    for (int i = 0; i < COUNT(problems); i++) {
        csr a = generate(state, problems[i]);
        expect_definite(a);
        release(a);
    }
}

static void random_weights_are_in_range_and_inner_rows_sum_to_zero(void **state)
{
    csr a = generate(state, "box3d:3");
    double sum = 0;
    for (int64_t j = 0; j < a.rows; j++) {
        assert_true(j == 13 || fabs(entry(a, 13, j) + 1) < 0.5);
        sum += j == 13 ? 0 : entry(a, 13, j);
    }
    assert_close(entry(a, 13, 13), -sum, 1e-14);
    release(a);
}

/* Modes 0 to 2 move along an axis, and 3 to 5 turn about one. */
static double rigid_motion(int mode, int64_t n, int64_t unknown)
{
    int64_t node = unknown / 3, axis = unknown % 3;
    int64_t at[3] = {node % n, node / n % n, node / n / n};
    if (mode < 3)
        return axis == mode;
    int a = (mode + 1) % 3, b = (mode + 2) % 3;
    return (double)(axis == a ? -at[b] : axis == b ? at[a] : 0);
}

static void rigid_motions_strain_nothing_away_from_the_clamp(void **state)
{
    enum { N = 4 };
    csr a = generate(state, "elastic3d:4");
    for (int mode = 0; mode < 6; mode++) {
        for (int64_t i = INT64_C(2) * 3 * N * N; i < a.rows; i++) {
            double force = 0;
            for (int64_t k = a.offsets[i]; k < a.offsets[i + 1]; k++)
                force += a.values[k] * rigid_motion(mode, N, a.columns[k]);
            assert_true(fabs(force) < 1e-13);
        }
    }
    release(a);
}

static void a_third_of_the_mesh_links_exist(void **state)
{
    csr a = generate(state, "mesh:20");
    assert_close((double)(a.nnz - a.rows), 0.33 * (94 * 58 * 58 - 8000), 0.01);
    release(a);
}

/* Merging takes most from the densest quadrant, so its share falls a little short. */
static void rmat_fills_its_quadrants_by_their_odds(void **state)
{
    static const double odds[] = {0.57, 0.19, 0.19, 0.05};
    csr a = generate(state, "rmat:16");
    double counts[4] = {0};
    for (int64_t i = 0; i < a.rows; i++)
        for (int64_t k = a.offsets[i]; k < a.offsets[i + 1]; k++)
            counts[2 * (i >> 15) + (a.columns[k] >> 15)]++;
    for (int q = 0; q < 4; q++)
        assert_close(counts[q], odds[q] * 16 * 65536, q == 0 ? 0.13 : 0.07);
    release(a);
}

static void rows_are_sorted_and_the_same_on_any_number_of_threads(void **state)
{
    static const char *const problems[] = {"star2d:80",    "mesh:17",      "block3:12",
                                           "elastic3d:12", "uniform:5000", "rmat:13"};
    for (int p = 0; p < COUNT(problems); p++) {
        omp_set_num_threads(3);
        csr a = generate(state, problems[p]);
        omp_set_num_threads(1);
        csr b = generate(state, problems[p]);
        assert_memory_equal(a.offsets, b.offsets, (size_t)(a.rows + 1) * sizeof *a.offsets);
        assert_memory_equal(a.columns, b.columns, (size_t)a.nnz * sizeof *a.columns);
        assert_memory_equal(a.values, b.values, (size_t)a.nnz * sizeof *a.values);
        for (int64_t i = 0; i < a.rows; i++)
            for (int64_t k = a.offsets[i] + 1; k < a.offsets[i + 1]; k++)
                assert_true(a.columns[k - 1] < a.columns[k]);
        release(a);
        release(b);
    }
}

static void every_listed_generator_builds(void **state)
{
    int count = 0;
    for (; ambi_generator_at(count) != NULL; count++) {
        char problem[64];
        snprintf(problem, sizeof problem, "%s:2", ambi_generator_at(count)->name);
        release(generate(state, problem));
    }
    assert_int_equal(count, 14);
    assert_null(ambi_generator_at(-1));
}

static void bad_names_and_sizes_are_refused(void **state)
{
    static const struct {
        const char *problem;
        ambi_status status;
        const char *message;
    } cases[] = {
        {"poison3d:4", AMBI_ERROR_ARGUMENT, "nearest is 'poisson3d'"},
        {"mesh", AMBI_ERROR_ARGUMENT, "'mesh:16'"},
        {"mesh:0", AMBI_ERROR_ARGUMENT, "1 or more"},
        {"mesh:-4", AMBI_ERROR_ARGUMENT, "1 or more"},
        {"mesh:4x4", AMBI_ERROR_ARGUMENT, "whole size"},
        {"mesh:1291", AMBI_ERROR_LIMIT, "'mesh:1290'"},
        {"rmat:99999999999999999999", AMBI_ERROR_LIMIT, "'rmat:30'"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        ambi_matrix *a = *state;
        assert_fails(ambi_matrix_generate(*state, cases[i].problem, NULL, &a), cases[i].status,
                     cases[i].message);
        assert_null(a);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_follow_the_closed_forms),
        cmocka_unit_test(entries_match_those_worked_by_hand),
        cmocka_unit_test(grid_problems_are_exactly_symmetric_and_definite),
        cmocka_unit_test(random_weights_are_in_range_and_inner_rows_sum_to_zero),
        cmocka_unit_test(rigid_motions_strain_nothing_away_from_the_clamp),
        cmocka_unit_test(a_third_of_the_mesh_links_exist),
        cmocka_unit_test(rmat_fills_its_quadrants_by_their_odds),
        cmocka_unit_test(rows_are_sorted_and_the_same_on_any_number_of_threads),
        cmocka_unit_test(every_listed_generator_builds),
        cmocka_unit_test(bad_names_and_sizes_are_refused),
    };
    return RUN_TESTS(tests);
}
