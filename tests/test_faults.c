/* Fails each allocation of a whole job in turn. The linker sends the library's calls here, and
 * under AddressSanitizer whatever a failed call leaks is reported at exit. */
#include "support.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>

static atomic_int allocations_left = -1; /* before the one that fails */

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
int __real_posix_memalign(void **block, size_t alignment, size_t bytes);
int __wrap_posix_memalign(void **block, size_t alignment, size_t bytes);
void *__real_realloc(void *block, size_t bytes);
void *__wrap_realloc(void *block, size_t bytes);

int __wrap_posix_memalign(void **block, size_t alignment, size_t bytes)
{
    return allocations_left-- == 0 ? ENOMEM : __real_posix_memalign(block, alignment, bytes);
}

void *__wrap_realloc(void *block, size_t bytes)
{
    return allocations_left-- == 0 ? NULL : __real_realloc(block, bytes);
}
// NOLINTEND(bugprone-reserved-identifier)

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
    const char *options[] = {"type=f64 format=csr", "type=f64 format=hll", "type=f64 format=hdia"};
    for (int i = 0; i < COUNT(options); i++)
        fail_each_allocation(*state, multiply_and_solve, options[i]);
}

static void so_does_one_around_a_users_kernel(void **state)
{
    load_and_launch(*state, NULL); /* fills the cache */
    fail_each_allocation(*state, load_and_launch, "storage=pinned");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_leaves_every_object_usable),
        cmocka_unit_test(so_does_one_around_a_users_kernel),
    };
    return RUN_TESTS(tests);
}
