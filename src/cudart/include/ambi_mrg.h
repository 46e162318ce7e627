/* MRG32k3a, of L'Ecuyer ("Good parameters and implementations for combined multiple recursive
 * random number generators", 1999), for cuRAND's host and device APIs. It is the difference of
 *     x_n = 1403580 x_(n-2) - 810728 x_(n-3)   mod 2^32 - 209
 *     y_n = 527612 y_(n-1) - 1370589 y_(n-3)   mod 2^32 - 22853 */
#ifndef AMBI_MRG_H
#define AMBI_MRG_H

#define AMBI_MRG_MODULUS_X 4294967087ULL
#define AMBI_MRG_MODULUS_Y 4294944443ULL

struct curandStateMRG32k3a {
    unsigned s1[3]; /* the latest x, the oldest first */
    unsigned s2[3];
    int spare_kind; /* this and the rest as in curandStateXORWOW */
    int spare_double_kind;
    float spare;
    int padding;
    double spare_double;
};

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Gives the state 2^127 sequences + 2^76 subsequences + steps draws later. Kernels may call it. As
 * with those of ambi_cuda.h, this function and its struct never change. */
struct curandStateMRG32k3a ambi_cuda_skip_mrg(struct curandStateMRG32k3a state,
                                              unsigned long long sequences,
                                              unsigned long long subsequences,
                                              unsigned long long steps);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

/* L'Ecuyer's first state is all 12345. To give cuRAND's sequences, the halves of any seed but 0
 * scale its words by turns. */
static inline struct curandStateMRG32k3a ambi_mrg_seed(unsigned long long seed)
{
    unsigned long long mixed = seed != 0 ? seed ^ 0xaaaaaaaa55555555ULL : 0x100000001ULL;
    unsigned long long words[2] = {12345 * (mixed & 0xffffffff), 12345 * (mixed >> 32)};
    struct curandStateMRG32k3a state = {{0, 0, 0}, {0, 0, 0}, 0, 0, 0, 0, 0};
    for (int i = 0; i < 3; i++) {
        state.s1[i] = (unsigned)(words[i % 2] % AMBI_MRG_MODULUS_X);
        state.s2[i] = (unsigned)(words[1 - i % 2] % AMBI_MRG_MODULUS_Y);
    }
    return state;
}

/* From 1 to the modulus of x. */
static inline unsigned ambi_mrg_next(struct curandStateMRG32k3a *state)
{
    unsigned *x = state->s1;
    unsigned *y = state->s2;
    unsigned long long new_x =
        (1403580ULL * x[1] + 810728 * (AMBI_MRG_MODULUS_X - x[0])) % AMBI_MRG_MODULUS_X;
    unsigned long long new_y =
        (527612ULL * y[2] + 1370589 * (AMBI_MRG_MODULUS_Y - y[0])) % AMBI_MRG_MODULUS_Y;
    for (int i = 0; i < 2; i++) {
        x[i] = x[i + 1];
        y[i] = y[i + 1];
    }
    x[2] = (unsigned)new_x;
    y[2] = (unsigned)new_y;
    return (unsigned)(new_x > new_y ? new_x - new_y : new_x + AMBI_MRG_MODULUS_X - new_y);
}

/* A draw, stretched to 32 bits: the factor is 2^32 / modulus, to cuRAND's 12 places. */
static inline unsigned ambi_mrg_bits(struct curandStateMRG32k3a *state)
{
    return (unsigned)(unsigned long long)(ambi_mrg_next(state) * 1.000000048662);
}

static inline double ambi_mrg_uniform(struct curandStateMRG32k3a *state)
{
    return ambi_mrg_next(state) * (1.0 / AMBI_MRG_MODULUS_X);
}

#endif
