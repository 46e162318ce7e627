/* cuRAND's host API. Numbers are made on the host, and reach the device as any copy does. */
#include "cudart/include/curand.h"

#include "base/memory.h"
#include "cudart/allocation.h"
#include "cudart/handles.h"
#include "cudart/misuse.h"
#include "cudart/random.h"
#include "cudart/stream.h"
#include "cudart/transfer.h"
#include "cudart/unit.h"

#include <stdlib.h>

enum { BATCH = 1 << 15 }; /* numbers in one copy: an even count that stays in the cache */

struct curandGenerator_st {
    random_source source;
    bool is_for_host;
    cudaStream_t stream;
    double batch[BATCH];
};

static handles generators = {.release = free};

/* As SERVE, but a status is not kept as the last error. */
#define SERVE_STATUS(work)                                                                         \
    (call_begin(__func__, false) ? end_with(work) : CURAND_STATUS_INITIALIZATION_FAILED)
#define SERVE_GENERATOR(generator, work)                                                           \
    SERVE_STATUS(handles_hold(&generators, generator) ? (work) : CURAND_STATUS_NOT_INITIALIZED)

static curandStatus_t end_with(curandStatus_t status)
{
    call_end(cudaSuccess);
    return status;
}

/* Generators */

static curandStatus_t create(curandGenerator_t *created, curandRngType_t type, bool is_for_host)
{
    if (created == NULL)
        return CURAND_STATUS_INITIALIZATION_FAILED;
    if (type != CURAND_RNG_PSEUDO_DEFAULT && type != CURAND_RNG_PSEUDO_XORWOW &&
        type != CURAND_RNG_PSEUDO_MRG32K3A)
        return CURAND_STATUS_TYPE_ERROR;
    curandGenerator_t self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL || !handles_add(&generators, self))
        return CURAND_STATUS_ALLOCATION_FAILED;
    self->source.is_mrg = type == CURAND_RNG_PSEUDO_MRG32K3A;
    self->is_for_host = is_for_host;
    *created = self;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandCreateGenerator(curandGenerator_t *created, curandRngType_t type)
{
    return SERVE_STATUS(create(created, type, false));
}

curandStatus_t curandCreateGeneratorHost(curandGenerator_t *created, curandRngType_t type)
{
    return SERVE_STATUS(create(created, type, true));
}

static curandStatus_t destroy(curandGenerator_t self)
{
    handles_remove(&generators, self);
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandDestroyGenerator(curandGenerator_t generator)
{
    return SERVE_GENERATOR(generator, destroy(generator));
}

/* Options */

static curandStatus_t restart(random_source *source, unsigned long long seed,
                              unsigned long long offset)
{
    source->seed = seed;
    source->offset = offset;
    source->has_states = false;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator,
                                                  unsigned long long seed)
{
    return SERVE_GENERATOR(generator, restart(&generator->source, seed, generator->source.offset));
}

curandStatus_t curandSetGeneratorOffset(curandGenerator_t generator, unsigned long long offset)
{
    return SERVE_GENERATOR(generator, restart(&generator->source, generator->source.seed, offset));
}

static curandStatus_t set_ordering(random_source *source, curandOrdering_t ordering)
{
    if (ordering != CURAND_ORDERING_PSEUDO_BEST && ordering != CURAND_ORDERING_PSEUDO_DEFAULT &&
        ordering != CURAND_ORDERING_PSEUDO_LEGACY)
        return CURAND_STATUS_OUT_OF_RANGE;
    source->has_legacy_order = ordering == CURAND_ORDERING_PSEUDO_LEGACY;
    return restart(source, source->seed, source->offset);
}

curandStatus_t curandSetGeneratorOrdering(curandGenerator_t generator, curandOrdering_t ordering)
{
    return SERVE_GENERATOR(generator, set_ordering(&generator->source, ordering));
}

static curandStatus_t set_stream(curandGenerator_t self, cudaStream_t stream)
{
    self->stream = stream;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandSetStream(curandGenerator_t generator, cudaStream_t stream)
{
    return SERVE_GENERATOR(generator, set_stream(generator, stream));
}

curandStatus_t curandGenerateSeeds(curandGenerator_t generator)
{
    return SERVE_GENERATOR(
        generator, restart(&generator->source, generator->source.seed, generator->source.offset));
}

/* Numbers */

/* Thrust's vectors are not in the table of allocations. */
static bool has_room(const void *to, size_t count, size_t size)
{
    const allocation *found = allocation_find(to);
    if (found == NULL && units_use_thrust())
        return true;
    if (found == NULL) {
        REPORT(SEVERITY_FAULT, to,
               "a generator for the device is given a host pointer, or freed memory");
        return false;
    }
    size_t room = allocation_bytes_from(found, to) / size;
    if (count > room)
        REPORT(SEVERITY_FAULT, to, "%zu random numbers are too many: their destination holds %zu",
               count, room);
    return count <= room;
}

/* A graph could only repeat the same numbers, so capture is refused. */
static cudaError_t fill_device(curandGenerator_t self, distribution of, char *to, size_t count)
{
    cudaStream_t stream = NULL;
    PASS(stream_find(self->stream, &stream));
    PASS(stream_refuse_capture(stream));
    PASS(require(has_room(to, count, of.size)));
    for (size_t done = 0; done < count; done += BATCH) {
        size_t part = count - done < BATCH ? count - done : BATCH;
        random_fill(&self->source, of, self->batch, part);
        PASS(transfer_copy_bytes(to + done * of.size, self->batch, part * of.size,
                                 cudaMemcpyDefault, QUEUED_ON(self->stream)));
    }
    return cudaSuccess;
}

static curandStatus_t generate(curandGenerator_t self, void *to, size_t count, distribution of)
{
    if (count % random_count_per_turn(of) != 0)
        return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
    if (count == 0)
        return CURAND_STATUS_SUCCESS;
    if (self->is_for_host) {
        random_fill(&self->source, of, to, count);
        return CURAND_STATUS_SUCCESS;
    }
    if (gpu_seen_fault() != cudaSuccess)
        return CURAND_STATUS_PREEXISTING_FAILURE;
    return fill_device(self, of, to, count) == cudaSuccess ? CURAND_STATUS_SUCCESS
                                                           : CURAND_STATUS_LAUNCH_FAILURE;
}

curandStatus_t curandGenerate(curandGenerator_t generator, unsigned *to, size_t count)
{
    distribution of = {.shape = RANDOM_BITS, .size = sizeof *to};
    return SERVE_GENERATOR(generator, generate(generator, to, count, of));
}

curandStatus_t curandGenerateUniform(curandGenerator_t generator, float *to, size_t count)
{
    distribution of = {.shape = RANDOM_UNIFORM, .size = sizeof *to};
    return SERVE_GENERATOR(generator, generate(generator, to, count, of));
}

curandStatus_t curandGenerateUniformDouble(curandGenerator_t generator, double *to, size_t count)
{
    distribution of = {.shape = RANDOM_UNIFORM, .size = sizeof *to};
    return SERVE_GENERATOR(generator, generate(generator, to, count, of));
}

curandStatus_t curandGenerateNormal(curandGenerator_t generator, float *to, size_t count,
                                    float mean, float deviation)
{
    distribution of = {RANDOM_NORMAL, sizeof *to, mean, deviation};
    return SERVE_GENERATOR(generator, generate(generator, to, count, of));
}

curandStatus_t curandGenerateNormalDouble(curandGenerator_t generator, double *to, size_t count,
                                          double mean, double deviation)
{
    distribution of = {RANDOM_NORMAL, sizeof *to, mean, deviation};
    return SERVE_GENERATOR(generator, generate(generator, to, count, of));
}

curandStatus_t curandGenerateLogNormal(curandGenerator_t generator, float *to, size_t count,
                                       float mean, float deviation)
{
    distribution of = {RANDOM_LOG_NORMAL, sizeof *to, mean, deviation};
    return SERVE_GENERATOR(generator, generate(generator, to, count, of));
}

curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t generator, double *to, size_t count,
                                             double mean, double deviation)
{
    distribution of = {RANDOM_LOG_NORMAL, sizeof *to, mean, deviation};
    return SERVE_GENERATOR(generator, generate(generator, to, count, of));
}
