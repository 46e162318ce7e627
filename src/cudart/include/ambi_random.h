/* What cuRAND's host and device APIs share: Marsaglia's xorwow generator ("Xorshift RNGs", 2003),
 * and the ways from random bits to real numbers. The constants are those that give cuRAND's
 * sequences. */
#ifndef AMBI_RANDOM_H
#define AMBI_RANDOM_H

#include "vector_types.h"

#include <math.h>

enum { AMBI_XORWOW_INCREMENT = 362437 };

struct curandStateXORWOW {
    unsigned d; /* a Weyl sequence, which is added to the shift register's output */
    unsigned v[5];

    /* Normal numbers are drawn in pairs, and the second waits here with its distribution. */
    int spare_kind;
    int spare_double_kind;
    float spare;
    int padding; /* named so that it is written, or the checker would report a copy of a state */
    double spare_double;
};

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Gives the state 2^67 subsequences + steps draws later. Kernels may call it. As with those of
 * ambi_cuda.h, this function and its struct never change. */
struct curandStateXORWOW ambi_cuda_skip_xorwow(struct curandStateXORWOW state,
                                               unsigned long long subsequences,
                                               unsigned long long steps);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

/* Marsaglia's first state, disturbed by each half of the seed. */
static inline struct curandStateXORWOW ambi_xorwow_seed(unsigned long long seed)
{
    unsigned low = ((unsigned)seed ^ 0xaad26b49U) * 1099087573U;
    unsigned high = ((unsigned)(seed >> 32) ^ 0xf7dcefddU) * 2591861531U;
    struct curandStateXORWOW state = {
        6615241U + low + high,
        {123456789U + low, 362436069U ^ low, 521288629U + high, 88675123U ^ high, 5783321U + low},
        0,
        0,
        0,
        0,
        0};
    return state;
}

static inline unsigned ambi_xorwow_next(struct curandStateXORWOW *state)
{
    unsigned oldest = state->v[0] ^ state->v[0] >> 2;
    unsigned newest = state->v[4];
    state->v[0] = state->v[1];
    state->v[1] = state->v[2];
    state->v[2] = state->v[3];
    state->v[3] = newest;
    state->v[4] = newest ^ newest << 4 ^ oldest ^ oldest << 1;
    state->d += AMBI_XORWOW_INCREMENT;
    return state->v[4] + state->d;
}

/* The middle of one of 2^32 parts of the unit interval. It may round to 1, and is never 0. */
static inline float ambi_random_uniform(unsigned bits)
{
    return ((float)bits + 0.5F) / 4294967296.0F;
}

/* Likewise, of 2^53 parts. */
static inline double ambi_random_uniform_double(unsigned low, unsigned high)
{
    return ((double)(low ^ (unsigned long long)high << 21) + 0.5) / 9007199254740992.0;
}

/* Box and Muller's two independent normal numbers, from two uniform ones. */
static inline float2 ambi_random_normals(float u, float v)
{
    float radius = sqrtf(-2 * logf(u));
    float angle = 6.2831855F * v;
    return make_float2(radius * sinf(angle), radius * cosf(angle));
}

static inline double2 ambi_random_normals_double(double u, double v)
{
    double radius = sqrt(-2 * log(u));
    double angle = 6.283185307179586 * v;
    return make_double2(radius * sin(angle), radius * cos(angle));
}

#endif
