#include "sample.h"

#include <math.h>
#include <stdlib.h>

/* Around a warp, a block's share, and what a second host thread gets. */
static const int64_t lengths[] = {0, 1, 31, 33, 255, 1023, 1024, 1025, 20001};

typedef struct pair {
    ambi_type type;
    int64_t n;
    value *xs;
    value *ys;
    ambi_array *x;
    ambi_array *y;
    value alpha;
    value beta;
} pair;

static void for_each_pair(ambi_context *context, void (*check)(pair *p))
{
    uint64_t seed = 7;
    for (int t = 0; t < COUNT(scalar_types); t++) {
        for (int i = 0; i < COUNT(lengths); i++) {
            pair p = {.type = scalar_types[t], .n = lengths[i]};
            p.xs = random_values(&seed, p.type, p.n);
            p.ys = random_values(&seed, p.type, p.n);
            p.x = array_of(context, p.type, p.n, p.xs);
            p.y = array_of(context, p.type, p.n, p.ys);
            p.alpha = random_value(&seed, p.type);
            p.beta = random_value(&seed, p.type);
            check(&p);
            free(p.xs);
            free(p.ys);
            ambi_array_destroy(p.x);
            ambi_array_destroy(p.y);
        }
    }
}

static void check_elementwise(pair *p)
{
    element alpha = element_of(p->type, p->alpha);
    element beta = element_of(p->type, p->beta);
    assert_ok(ambi_vector_axpby_general(&alpha, p->x, &beta, p->y));
    assert_ok(ambi_vector_multiply(p->x, p->y, p->y));
    assert_ok(ambi_vector_scale_general(&beta, p->y));
    assert_ok(ambi_vector_axpby(0.5, p->x, -2, p->y));
    for (int64_t i = 0; i < p->n; i++)
        p->ys[i] =
            0.5 * p->xs[i] - 2 * p->beta * p->xs[i] * (p->alpha * p->xs[i] + p->beta * p->ys[i]);
    assert_values(p->y, p->ys, 64 * epsilon_of(p->type));

    assert_ok(ambi_vector_copy(p->x, p->y));
    assert_ok(ambi_vector_fill_general(&alpha, p->x));
    assert_values(p->y, p->xs, 0);
    for (int64_t i = 0; i < p->n; i++)
        p->xs[i] = p->alpha;
    assert_values(p->x, p->xs, 0);
}

static void elementwise_operations_match_a_plain_loop(void **state)
{
    for_each_pair(*state, check_elementwise);
}

static double norm_of(ambi_array *x, ambi_norm norm)
{
    double result = -1;
    assert_ok(ambi_vector_norm(x, norm, &result));
    return result;
}

static void check_reductions(pair *p)
{
    value dot = 0;
    double sum = 0;
    double squares = 0;
    double most = 0;
    for (int64_t i = 0; i < p->n; i++) {
        dot += conj(p->xs[i]) * p->ys[i];
        sum += cabs(p->xs[i]);
        squares += cabs(p->xs[i]) * cabs(p->xs[i]);
        most = fmax(most, cabs(p->xs[i]));
    }
    assert_close(norm_of(p->x, AMBI_NORM_1), sum, 1e-13);
    assert_close(norm_of(p->x, AMBI_NORM_2), sqrt(squares), 1e-13);
    assert_close(norm_of(p->x, AMBI_NORM_MAX), most, 1e-15);

    element found = {.f64 = {0, 0}};
    assert_ok(ambi_vector_dot_general(p->x, p->y, &found));
    bool single = epsilon_of(p->type) > 1e-10;
    value actual = single ? found.f32[0] + I * found.f32[1] : found.f64[0] + I * found.f64[1];
    assert_true(cabs(actual - dot) <= 1e-14 * sum + epsilon_of(p->type) * cabs(dot));
    double real = 0;
    assert_int_equal(ambi_vector_dot(p->x, p->y, &real) != AMBI_OK, is_complex(p->type));
    assert_true(is_complex(p->type) || fabs(real - creal(dot)) <= 1e-14 * sum);
}

static void reductions_match_a_plain_loop(void **state)
{
    for_each_pair(*state, check_reductions);
}

/* Long enough that a block of a reduction takes several pieces. */
static void a_long_sum_misses_no_element(void **state)
{
    enum { LONG = 4500001 };
    ambi_array *x = NULL;
    assert_ok(ambi_array_create(*state, AMBI_F32, LONG, &x));
    assert_ok(ambi_vector_fill(-3, x));
    assert_close(norm_of(x, AMBI_NORM_1), 3.0 * LONG, 0);
    ambi_array_destroy(x);
}

static void the_two_norm_neither_overflows_nor_underflows(void **state)
{
    const double scales[] = {1e-320, 1e-200, 1e-154, 4e-155, 1, 6e145, 1e200, 1e307};
    for (int i = 0; i < COUNT(scales); i++) {
        value sides[] = {3 * scales[i], 0, -4 * scales[i]};
        ambi_array *x = array_of(*state, AMBI_F64, 3, sides);
        ambi_array *z = array_of(*state, AMBI_C128, 1, &(value){sides[0] + I * sides[2]});
        assert_close(norm_of(x, AMBI_NORM_2), 5 * scales[i], 1e-15);
        assert_close(norm_of(z, AMBI_NORM_2), 5 * scales[i], 1e-15);
        ambi_array_destroy(x);
        ambi_array_destroy(z);
    }
    ambi_array *x = array_of(*state, AMBI_F32, 2, (value[]){0x3p100, 0x4p100});
    assert_close(norm_of(x, AMBI_NORM_2), 0x5p100, 1e-15);
    ambi_array_destroy(x);
}

static void every_norm_shows_an_inf_or_a_nan(void **state)
{
    ambi_array *x = NULL;
    assert_ok(ambi_array_create(*state, AMBI_F64, 30000, &x));
    assert_ok(ambi_array_write(x, 20000, 1, &(double){-INFINITY}));
    for (int norm = AMBI_NORM_MAX; norm <= AMBI_NORM_2; norm++)
        assert_close(norm_of(x, (ambi_norm)norm), INFINITY, 0);
    assert_ok(ambi_array_write(x, 77, 1, &(double){NAN}));
    for (int norm = AMBI_NORM_MAX; norm <= AMBI_NORM_2; norm++)
        assert_true(isnan(norm_of(x, (ambi_norm)norm)));
    ambi_array_destroy(x);
}

static void a_term_with_factor_zero_is_not_read(void **state)
{
    ambi_array *x = array_of(*state, AMBI_F64, 2, (value[]){1, 2});
    ambi_array *y = array_of(*state, AMBI_F64, 2, (value[]){NAN, INFINITY});
    assert_ok(ambi_vector_axpby(0, y, 3, x));
    assert_ok(ambi_vector_axpby(2, x, 0, y));
    assert_values(y, ((value[]){6, 12}), 0);
    assert_int_equal(ambi_array_count(y, AMBI_COUNT_UPLOADS), 0);
    ambi_array_destroy(x);
    ambi_array_destroy(y);
}

/* On sim, each launch runs its blocks in another order. The terms cancel, so that would show. */
static void a_sum_gives_the_same_bits_every_time(void **state)
{
    enum { N = 100000, REPEATS = 10 };
    uint64_t seed = 3;
    value *values = random_values(&seed, AMBI_F64, N + 1);
    ambi_array *x = array_of(*state, AMBI_F64, N, values);
    ambi_array *y = array_of(*state, AMBI_F64, N, values + 1);
    double sums[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        assert_ok(ambi_vector_dot(x, y, &sums[i]));
        assert_close(sums[i], sums[0], 0);
    }
    free(values);
    ambi_array_destroy(x);
    ambi_array_destroy(y);
}

static void mismatched_vectors_are_refused_by_name(void **state)
{
    ambi_context *other = NULL;
    assert_ok(ambi_context_create("cpu", &other));
    value ones[] = {1, 1, 1};
    ambi_array *arrays[] = {
        array_of(*state, AMBI_F64, 2, ones), array_of(*state, AMBI_F64, 3, ones),
        array_of(*state, AMBI_F32, 2, ones), array_of(other, AMBI_F64, 2, ones)};
    const char *messages[] = {NULL, "y has 3 elements, and must have 2",
                              "y is of type f32, and must be f64", "y belongs to another context"};
    for (int i = 1; i < COUNT(arrays); i++) {
        assert_fails(ambi_vector_axpby(5, arrays[0], 0, arrays[i]), AMBI_ERROR_ARGUMENT,
                     messages[i]);
        assert_values(arrays[i], ones, 0);
    }
    for (int i = 0; i < COUNT(arrays); i++)
        ambi_array_destroy(arrays[i]);
    ambi_context_destroy(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elementwise_operations_match_a_plain_loop),
        cmocka_unit_test(reductions_match_a_plain_loop),
        cmocka_unit_test(a_long_sum_misses_no_element),
        cmocka_unit_test(the_two_norm_neither_overflows_nor_underflows),
        cmocka_unit_test(every_norm_shows_an_inf_or_a_nan),
        cmocka_unit_test(a_term_with_factor_zero_is_not_read),
        cmocka_unit_test(a_sum_gives_the_same_bits_every_time),
        cmocka_unit_test(mismatched_vectors_are_refused_by_name),
    };
    return RUN_TESTS(tests);
}
