/* Skipping ahead in MRG32k3a. A step of each of its two recurrences is a 3 x 3 matrix, so n steps
 * are one product for each bit of n. The lengths of the jumps are those of L'Ecuyer, Simard, Chen
 * and Kelton's streams (2002). Kernels run this on many threads, without the library's lock. */
#include "cudart/include/ambi_mrg.h"

#include <pthread.h>

enum { ORDER = 3, SUBSEQUENCE_POWER = 76, SEQUENCE_POWER = 127, POWERS = SEQUENCE_POWER + 64 };

typedef struct curandStateMRG32k3a mrg;

/* Column j of both matrices is the image of the state that has 1 in word j of each recurrence. */
static mrg jumps[POWERS][ORDER]; /* jumps[k] takes 2^k steps */

static mrg multiply(const mrg columns[ORDER], mrg state)
{
    mrg product = state;
    for (int i = 0; i < ORDER; i++) {
        unsigned long long x = 0;
        unsigned long long y = 0;
        for (int j = 0; j < ORDER; j++) {
            x = (x + (unsigned long long)columns[j].s1[i] * state.s1[j]) % AMBI_MRG_MODULUS_X;
            y = (y + (unsigned long long)columns[j].s2[i] * state.s2[j]) % AMBI_MRG_MODULUS_Y;
        }
        product.s1[i] = (unsigned)x;
        product.s2[i] = (unsigned)y;
    }
    return product;
}

static void tabulate(void)
{
    for (int j = 0; j < ORDER; j++) {
        jumps[0][j].s1[j] = jumps[0][j].s2[j] = 1;
        ambi_mrg_next(&jumps[0][j]);
    }
    for (int power = 1; power < POWERS; power++)
        for (int j = 0; j < ORDER; j++)
            jumps[power][j] = multiply(jumps[power - 1], jumps[power - 1][j]);
}

/* count 2^power steps. */
static mrg jump(mrg state, unsigned long long count, int power)
{
    for (; count != 0; count &= count - 1)
        state = multiply(jumps[power + __builtin_ctzll(count)], state);
    return state;
}

mrg ambi_cuda_skip_mrg(mrg state, unsigned long long sequences, unsigned long long subsequences,
                       unsigned long long steps)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, tabulate);
    state = jump(state, sequences, SEQUENCE_POWER);
    state = jump(state, subsequences, SUBSEQUENCE_POWER);
    return jump(state, steps, 0);
}
