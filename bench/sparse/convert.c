/* The suite convert: building a matrix from CSR in device memory, and giving it new values. */
#include "sparse/resident.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUILD_SAMPLES = 7 };

typedef struct conversion {
    ambi_context *context;
    const problem *given;
    int64_t entries;
    const char *format;
    resident csr;
    ambi_array *new_values;
    operands ours;
} conversion;

static void build(void *state)
{
    conversion *self = state;
    self->ours.a = resident_matrix(&self->csr, self->format);
}

static void set_values(void *state)
{
    conversion *self = state;
    must(ambi_matrix_set_values(self->ours.a, self->new_values));
}

static void multiply(void *state)
{
    operands *ours = &((conversion *)state)->ours;
    must(ambi_spmv(1, ours->a, ours->in, 0, ours->out));
}

static void discard(const contender *next)
{
    ambi_matrix_destroy(((conversion *)next->state)->ours.a);
}

static void discard_and_trim(const contender *next)
{
    discard(next);
    must(ambi_memory_trim(((conversion *)next->state)->context));
}

static void check(const conversion *self, const char *after)
{
    const problem *given = self->given;
    size_t entries = (size_t)self->entries;
    int32_t *offsets = allocate(given->n + 1, sizeof *offsets);
    int32_t *columns = allocate(self->entries, sizeof *columns);
    void *values = allocate(self->entries, given->size);
    must(ambi_matrix_export_csr(self->ours.a, AMBI_I32, offsets, columns, values, NULL));
    if (memcmp(offsets, given->offsets, ((size_t)given->n + 1) * sizeof *offsets) != 0 ||
        memcmp(columns, given->columns, entries * sizeof *columns) != 0 ||
        memcmp(values, given->values, entries * given->size) != 0)
        die("the matrix is wrong after %s", after);
    free(offsets);
    free(columns);
    free(values);
}

/* The CSR and the result count towards the peak. */
static void build_once(const contest *match)
{
    resident csr = resident_create(match->context, match->problem);
    ambi_matrix_destroy(resident_matrix(&csr, match->format));
    resident_destroy(&csr);
}

/* With no preparation, runs are queued back to back. */
static double seconds_of(contest match, conversion *self, void (*run)(void *), preparation *prepare)
{
    contest_add(&match, (contender){.name = "ambi", .state = self, .run = run});
    if (prepare != NULL)
        contest_time_waited(&match, BUILD_SAMPLES, prepare);
    else
        contest_time_queued(&match);
    return match.of[0].seconds;
}

static void measure(const contest *match, conversion *self)
{
    printf("{\"suite\": \"%s\", \"device\": \"%s\", \"type\": \"%s\", %s", match->suite,
           ambi_context_kind(self->context), ambi_type_name(match->type), match->details);
    printf("\"product_seconds\": %.6g, ", seconds_of(*match, self, multiply, NULL));
    printf("\"values_seconds\": %.6g, ", seconds_of(*match, self, set_values, NULL));
    printf("\"cold_seconds\": %.6g, ", seconds_of(*match, self, build, discard_and_trim));
    printf("\"seconds\": %.6g, ", seconds_of(*match, self, build, discard));
    printf("\"csr_bytes\": %lld, \"result_bytes\": %lld, \"peak_bytes\": %lld, ",
           (long long)self->csr.bytes, (long long)ambi_matrix_bytes(self->ours.a),
           (long long)peak_bytes(match, build_once));
    puts("\"peer\": null, \"peer_setting\": null, \"peer_seconds\": null}");
}

void bench_convert(contest *self)
{
    problem given = problem_create(self, true);
    self->problem = &given;
    conversion job = {self->context, &given, given.offsets[given.n], self->format,
                      .ours = operands_create(self)};
    job.csr = resident_create(job.context, &given);
    ambi_matrix_destroy(job.ours.a);
    build(&job);
    check(&job, "building");

    /* The new values are the old ones, each moved up one place. */
    memmove((char *)given.values + given.size, given.values,
            (size_t)(job.entries - 1) * given.size);
    must(ambi_array_from_host(job.context, given.type, job.entries, given.values, "storage=device",
                              &job.new_values));
    set_values(&job);
    check(&job, "new values");

    measure(self, &job);
    resident_destroy(&job.csr);
    ambi_array_destroy(job.new_values);
    operands_destroy(&job.ours);
    problem_destroy(&given);
}
