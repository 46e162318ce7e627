/* Many threads, and many lives. CI also runs the first under ThreadSanitizer. */
#include "support.h"

#include <malloc.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>

enum { THREADS = 8, CONTEXTS = 100, SOLVES_EACH = 100, WARM_CONTEXTS = 5, SLACK_BYTES = 160 << 10 };

/* Solves A x = A 1, and gives the largest error; or NaN after a failure. */
static double solve_once(ambi_context *context, const char *generator, const char *options)
{
    ambi_matrix *a = NULL;
    ambi_solver *solver = NULL;
    ambi_array *v[3] = {NULL};
    bool ok = !ambi_matrix_generate(context, generator, NULL, &a);
    for (int i = 0; i < COUNT(v); i++)
        ok = ok && !ambi_array_create(context, AMBI_F64, ambi_matrix_rows(a), &v[i]);
    double error = NAN;
    ok = ok && !ambi_vector_fill(1, v[0]) && !ambi_spmv(1, a, v[0], 0, v[1]) &&
         !ambi_solver_create(a, options, &solver) && !ambi_solve(solver, v[1], v[2]) &&
         !ambi_vector_axpby(-1, v[0], 1, v[2]) && !ambi_vector_norm(v[2], AMBI_NORM_MAX, &error);
    if (!ok)
        fprintf(stderr, "%s\n", ambi_last_error());
    for (int i = 0; i < COUNT(v); i++)
        ambi_array_destroy(v[i]);
    ambi_solver_destroy(solver);
    ambi_matrix_destroy(a);
    return error;
}

static double solve_in_new_context(const char *generator, const char *options, int times)
{
    ambi_context *context = NULL;
    double errors = ambi_context_create("auto threads=1", &context) == AMBI_OK ? 0 : NAN;
    for (int i = 0; i < times; i++)
        errors += solve_once(context, generator, options);
    ambi_context_destroy(context);
    return errors;
}

static void *solve_in_every_way(void *sum_of_errors)
{
    static const char *const ways[] = {"precond=jacobi", "precond=amg",
                                       "method=gmres precond=ilu0"};
    for (int i = 0; i < COUNT(ways); i++)
        *(double *)sum_of_errors += solve_in_new_context("poisson2d:20", ways[i], 1);
    return NULL;
}

/* It comes first, so that the threads also race to whatever is set up once. */
static void eight_threads_solve_in_contexts_of_their_own(void **state)
{
    (void)state;
    pthread_t threads[THREADS];
    double errors[THREADS] = {0};
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, solve_in_every_way, &errors[i]), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < THREADS; i++)
        assert_true(errors[i] < 1e-5);
}

static size_t heap_in_use(void)
{
    struct mallinfo2 now = mallinfo2();
    return now.uordblks + now.hblkhd;
}

static int mappings(void)
{
    FILE *maps = fopen("/proc/self/maps", "r");
    assert_non_null(maps);
    int lines = 0;
    for (int next; (next = fgetc(maps)) != EOF;)
        lines += next == '\n';
    fclose(maps);
    return lines;
}

/* The slack is for malloc's caches of freed blocks. It is half of one smallest block a solve. */
static void ten_thousand_lives_leave_nothing_behind(void **state)
{
    if (heap_in_use() == 0)
        skip_because("a sanitizer has replaced malloc");
    if (is_kind(*state, "cuda"))
        skip_because("it measures the host's heap, which a GPU's driver shares");
    size_t heap = 0;
    int mapped = 0;
    for (int cycle = -WARM_CONTEXTS; cycle < CONTEXTS; cycle++) {
        if (cycle == 0) {
            mapped = mappings();
            heap = heap_in_use();
        }
        assert_true(solve_in_new_context("poisson2d:3", NULL, SOLVES_EACH) < 1e-8);
    }
    assert_in_range(heap_in_use(), 0, heap + SLACK_BYTES);
    assert_in_range(mappings(), 0, mapped + 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_threads_solve_in_contexts_of_their_own),
        cmocka_unit_test(ten_thousand_lives_leave_nothing_behind),
    };
    return RUN_TESTS(tests);
}
