/* cuRAND's device API, for the generators XORWOW, Philox and MRG32k3a. Their states have cuRAND's
 * sizes and give its sequences. C gets the types alone. */
#ifndef CURAND_KERNEL_H_
#define CURAND_KERNEL_H_

#include "ambi_mrg.h"
#include "ambi_random.h"
#include "curand.h"

/* Programs count on getting these. */
#include <stdlib.h>
#include <string.h>

struct curandStatePhilox4_32_10 {
    uint4 ctr;
    uint4 output; /* ctr, enciphered */
    uint2 key;
    unsigned used;  /* words of the output; less than 4 */
    int spare_kind; /* this and the rest as in curandStateXORWOW */
    int spare_double_kind;
    float spare;
    double spare_double;
};

typedef struct curandStateXORWOW curandState, curandState_t, curandStateXORWOW_t;
typedef struct curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;
typedef struct curandStateMRG32k3a curandStateMRG32k3a_t;

#ifdef __cplusplus
extern "C++" {

#include "ambi_philox.hpp"

namespace ambi_random
{

/* The library works on a copy, since the checker does not see what it reads and writes. */
static inline void skip(curandStateXORWOW *state, unsigned long long subsequences,
                        unsigned long long steps)
{
    curandStateXORWOW copy = {};
    copy.d = state->d;
    for (int i = 0; i < 5; i++)
        copy.v[i] = state->v[i];
    copy = ambi_cuda_skip_xorwow(copy, subsequences, steps);
    state->d = copy.d;
    for (int i = 0; i < 5; i++)
        state->v[i] = copy.v[i];
}

static inline void skip(curandStatePhilox4_32_10 *state, unsigned long long subsequences,
                        unsigned long long steps)
{
    unsigned used = state->used + unsigned(steps % 4);
    state->used = used % 4;
    state->ctr = philox_add(state->ctr, subsequences, steps / 4 + used / 4);
    state->output = philox_encipher(state->ctr, state->key);
}

static inline void skip(curandStateMRG32k3a *state, unsigned long long subsequences,
                        unsigned long long steps, unsigned long long sequences = 0)
{
    curandStateMRG32k3a copy = {};
    for (int i = 0; i < 3; i++)
        copy.s1[i] = state->s1[i], copy.s2[i] = state->s2[i];
    copy = ambi_cuda_skip_mrg(copy, sequences, subsequences, steps);
    for (int i = 0; i < 3; i++)
        state->s1[i] = copy.s1[i], state->s2[i] = copy.s2[i];
}

} // namespace ambi_random

static inline void curand_init(unsigned long long seed, unsigned long long subsequence,
                               unsigned long long offset, curandStateXORWOW *state)
{
    *state = ambi_xorwow_seed(seed);
    if (subsequence != 0 || offset != 0)
        ambi_random::skip(state, subsequence, offset);
}

static inline void curand_init(unsigned long long seed, unsigned long long subsequence,
                               unsigned long long offset, curandStatePhilox4_32_10 *state)
{
    *state = {};
    state->key = make_uint2(unsigned(seed), unsigned(seed >> 32));
    ambi_random::skip(state, subsequence, offset);
}

static inline void curand_init(unsigned long long seed, unsigned long long subsequence,
                               unsigned long long offset, curandStateMRG32k3a *state)
{
    *state = ambi_mrg_seed(seed);
    ambi_random::skip(state, subsequence, offset);
}

template <class State>
static inline void skipahead(unsigned long long steps, State *state)
{
    ambi_random::skip(state, 0, steps);
}

template <class State>
static inline void skipahead_sequence(unsigned long long subsequences, State *state)
{
    ambi_random::skip(state, subsequences, 0);
}

/* This generator alone tells a sequence from a subsequence. */
static inline void skipahead_sequence(unsigned long long sequences, curandStateMRG32k3a *state)
{
    ambi_random::skip(state, 0, 0, sequences);
}

static inline void skipahead_subsequence(unsigned long long subsequences,
                                         curandStateMRG32k3a *state)
{
    ambi_random::skip(state, subsequences, 0);
}

static inline unsigned curand(curandStateMRG32k3a *state)
{
    return ambi_mrg_bits(state);
}

static inline unsigned curand(curandStateXORWOW *state)
{
    return ambi_xorwow_next(state);
}

static inline unsigned curand(curandStatePhilox4_32_10 *state)
{
    const unsigned words[] = {state->output.x, state->output.y, state->output.z, state->output.w};
    unsigned word = words[state->used % 4];
    if (++state->used == 4)
        ambi_random::skip(state, 0, 0); /* which carries into the counter */
    return word;
}

#include "ambi_random_draws.hpp"
}
#endif

#endif
