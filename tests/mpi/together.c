#include "together.h"

#include <math.h>
#include <stdio.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* The launcher's library leaks on a thread of its own. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libpmix.so";
}
#endif

int own_rank;
int processes;

/* MPI leaks at its start and its end, so the sanitizer looks only in between. */
void together_begin(void)
{
    require_device();
    setenv("CMOCKA_TEST_ABORT", "1", 1);
#ifdef __SANITIZE_ADDRESS__
    __lsan_disable();
#endif
    int provided = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
#ifdef __SANITIZE_ADDRESS__
    __lsan_enable();
#endif
    MPI_Comm_rank(MPI_COMM_WORLD, &own_rank);
    MPI_Comm_size(MPI_COMM_WORLD, &processes);
    if (own_rank > 0 && freopen("/dev/null", "w", stdout) == NULL)
        abort();
}

int together_end(int failures)
{
#ifdef __SANITIZE_ADDRESS__
    failures += __lsan_do_recoverable_leak_check();
#endif
    MPI_Finalize();
    return failures != 0;
}

int together_setup(void **state)
{
    return ambi_mpi_context_create(MPI_COMM_WORLD, "auto", (ambi_context **)state) != AMBI_OK;
}

static ambi_status describe_at_random(ambi_context *context, ownership how, int64_t total,
                                      ambi_descriptor **made)
{
    uint64_t seed = 5;
    int *owners = zeroed_memory(total, sizeof *owners);
    int64_t *indices = zeroed_memory(total, sizeof *indices);
    int64_t owned = 0;
    int holders = how == BY_INDICES && processes > 1 ? processes - 1 : processes;
    for (int64_t index = total - 1; index >= 0; index--) {
        owners[index] = (int)random_below(&seed, holders);
        if (owners[index] == own_rank)
            indices[owned++] = index;
    }
    ambi_status status = how == BY_OWNERS
                             ? ambi_descriptor_from_owners(context, total, owners, NULL, made)
                             : ambi_descriptor_from_indices(context, owned, indices, NULL, made);
    free(owners);
    free(indices);
    return status;
}

/* Process p's share grows as p^2 does. */
static int64_t start_of(int64_t rank, int64_t total)
{
    int64_t last = processes - 1;
    return rank > last ? total : rank == 0 ? 0 : total * (rank - 1) * (rank - 1) / (last * last);
}

ambi_descriptor *descriptor_of(ambi_context *context, ownership how, int64_t total)
{
    ambi_descriptor *made = NULL;
    int64_t count = start_of(own_rank + 1, total) - start_of(own_rank, total);
    assert_ok(how == BY_BLOCKS  ? ambi_descriptor_from_blocks(context, total, NULL, &made)
              : how == BY_COUNT ? ambi_descriptor_from_count(context, count, NULL, &made)
                                : describe_at_random(context, how, total, &made));
    return made;
}

void add_scattered(ambi_builder *builder, const sample *whole, ambi_type type, value factor)
{
    uint64_t seed = 11;
    for (int64_t row = 0; row < whole->rows; row++) {
        for (int64_t k = whole->offsets[row]; k < whole->offsets[row + 1]; k++) {
            int parts = k % 5 == 0 ? 2 : 1;
            element part = element_of(type, factor * whole->values[k] / parts);
            for (int i = 0; i < parts; i++)
                if (random_below(&seed, processes) == own_rank)
                    assert_ok(ambi_builder_add_general(builder, row, whole->columns[k], &part));
        }
    }
}

ambi_matrix *spread_out(const sample *whole, const ambi_descriptor *rows,
                        const ambi_descriptor *cols, ambi_type type, const char *options)
{
    ambi_builder *builder = NULL;
    ambi_matrix *a = NULL;
    assert_ok(ambi_builder_create_distributed(rows, cols, type, options, &builder));
    add_scattered(builder, whole, type, 1);
    assert_ok(ambi_builder_assemble(builder, &a));
    ambi_builder_destroy(builder);
    return a;
}

value *own_values(const ambi_descriptor *owners, const value *whole)
{
    value *own = zeroed_memory(ambi_descriptor_owned(owners), sizeof *own);
    for (int64_t i = 0; i < ambi_descriptor_owned(owners); i++)
        own[i] = whole[ambi_descriptor_to_global(owners, i)];
    return own;
}

ambi_array *part_of(ambi_context *context, const ambi_descriptor *owners, ambi_type type,
                    const value *whole)
{
    value *own = own_values(owners, whole);
    ambi_array *part = array_of(context, type, ambi_descriptor_owned(owners), own);
    free(own);
    return part;
}

void assert_part(ambi_array *part, const ambi_descriptor *owners, const value *whole,
                 double tolerance)
{
    value *own = own_values(owners, whole);
    assert_int_equal(ambi_array_length(part), ambi_descriptor_owned(owners));
    assert_values(part, own, tolerance);
    free(own);
}

value *whole_of(const ambi_descriptor *owners, ambi_array *part)
{
    int64_t total = ambi_descriptor_total(owners);
    value *whole = zeroed_memory(total, sizeof *whole);
    value *own = values_of(part);
    for (int64_t i = 0; i < ambi_descriptor_owned(owners); i++)
        whole[ambi_descriptor_to_global(owners, i)] = own[i];
    free(own);
    MPI_Allreduce(MPI_IN_PLACE, whole, 2 * (int)total, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    return whole;
}

trial trial_spread(ambi_context *context, sample plain, ambi_type type, ownership how)
{
    trial self = trial_of(context, plain, type);
    ambi_descriptor *rows = descriptor_of(context, how, plain.rows);
    ambi_descriptor *cols =
        plain.cols != plain.rows ? descriptor_of(context, how, plain.cols) : NULL;
    ambi_matrix_destroy(self.a);
    ambi_array_destroy(self.b);
    ambi_array_destroy(self.x);
    self.a = spread_out(&plain, rows, cols != NULL ? cols : rows, type, NULL);
    self.b = part_of(context, rows, type, self.rhs);
    assert_ok(ambi_array_create(context, type, ambi_matrix_cols(self.a), &self.x));
    ambi_descriptor_destroy(rows);
    ambi_descriptor_destroy(cols);
    return self;
}

double trial_spread_residual(const trial *self)
{
    value *x = whole_of(ambi_matrix_col_descriptor(self->a), self->x);
    value *b = whole_of(ambi_matrix_row_descriptor(self->a), self->b);
    return sample_residual(&self->plain, x, b);
}

int64_t trial_spread_iterations(trial *self, const char *options)
{
    assert_ok(ambi_vector_fill(0, self->x));
    ambi_status status = trial_solve(self, options);
    if (status != AMBI_OK)
        fail_msg("%s: %s", options, ambi_last_error());
    assert_true(trial_spread_residual(self) <= (epsilon_of(self->type) > 1e-10 ? 2e-5 : 1.01e-8));
    return self->report->iterations;
}

const char *blaming(int rank, const char *message)
{
    static char expected[256];
    snprintf(expected, sizeof expected, "process %d: %s", rank, message);
    return processes > 1 ? expected : message;
}
