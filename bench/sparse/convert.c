/* The suite convert: building a matrix from CSR in device memory, and giving it new values. */
#include "sparse/sparse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUILD_SAMPLES = 7 };

typedef struct conversion {
    ambi_context *context;
    const problem *given;
    int64_t entries;
    char options[64];
    void *offsets; /* these three are on the device */
    void *columns;
    void *values;
    int64_t csr_bytes;
    ambi_array *new_values;
    operands ours;
} conversion;

static void *upload(conversion *self, const void *host, int64_t count, size_t size)
{
    void *there = NULL;
    int64_t bytes = count * (int64_t)size;
    must(ambi_memory_allocate(self->context, AMBI_MEMORY_DEVICE, bytes, &there));
    must(ambi_memory_copy(self->context, AMBI_HOST_TO_DEVICE, there, host, bytes));
    self->csr_bytes += bytes;
    return there;
}

static void upload_csr(conversion *self)
{
    const problem *given = self->given;
    self->offsets = upload(self, given->offsets, given->n + 1, sizeof *given->offsets);
    self->columns = upload(self, given->columns, self->entries, sizeof *given->columns);
    self->values = upload(self, given->values, self->entries, given->size);
}

static void free_csr(const conversion *self)
{
    must(ambi_memory_free(self->context, self->offsets));
    must(ambi_memory_free(self->context, self->columns));
    must(ambi_memory_free(self->context, self->values));
}

static void build(void *state)
{
    conversion *self = state;
    const problem *given = self->given;
    must(ambi_matrix_from_csr(self->context, given->n, given->n, AMBI_I32, self->offsets,
                              self->columns, given->type, self->values, self->options,
                              &self->ours.a));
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

/* An allocator that passes on another context's memory. */
typedef struct gauge {
    ambi_context *supplier;
    int64_t now;
    int64_t most;
} gauge;

static void *gauge_take(ambi_memory_kind kind, int64_t bytes, void *user)
{
    gauge *self = user;
    void *block = NULL;
    must(ambi_memory_allocate(self->supplier, kind, bytes, &block));
    if ((self->now += bytes) > self->most)
        self->most = self->now;
    return block;
}

static void gauge_return(ambi_memory_kind kind, void *block, int64_t bytes, void *user)
{
    (void)kind;
    ((gauge *)user)->now -= bytes;
    must(ambi_memory_free(((gauge *)user)->supplier, block));
}

/* The most device memory in use at once while building, the CSR and the result included. */
static int64_t peak_bytes(const conversion *self)
{
    char device[32];
    bool is_gpu = strcmp(ambi_context_kind(self->context), "cuda") == 0;
    snprintf(device, sizeof device, is_gpu ? "%s:%d" : "%s", ambi_context_kind(self->context),
             ambi_context_index(self->context));
    gauge held = {.supplier = self->context};
    conversion gauged = *self;
    must(ambi_context_create(device, &gauged.context));
    must(ambi_memory_set_allocator(gauged.context,
                                   &(ambi_allocator){gauge_take, gauge_return, &held}));
    upload_csr(&gauged);
    build(&gauged);
    ambi_matrix_destroy(gauged.ours.a);
    free_csr(&gauged);
    ambi_context_destroy(gauged.context);
    return held.most;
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
           (long long)self->csr_bytes, (long long)ambi_matrix_bytes(self->ours.a),
           (long long)peak_bytes(self));
    puts("\"peer\": null, \"peer_setting\": null, \"peer_seconds\": null}");
}

void bench_convert(contest *self)
{
    problem given = problem_create(self, true);
    self->problem = &given;
    conversion job = {self->context, &given, given.offsets[given.n], .ours = operands_create(self)};
    snprintf(job.options, sizeof job.options, "format=%s", self->format);
    upload_csr(&job);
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
    free_csr(&job);
    ambi_array_destroy(job.new_values);
    operands_destroy(&job.ours);
    problem_destroy(&given);
}
