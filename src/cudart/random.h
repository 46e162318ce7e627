/* The numbers of cuRAND's host API, in its orders: the subsequences of one generator take turns,
 * and in its turn each gives one number, or one pair of normal ones. */
#ifndef CUDART_RANDOM_H
#define CUDART_RANDOM_H

#include "cudart/include/ambi_mrg.h"
#include "cudart/include/ambi_random.h"

#include <stdbool.h>
#include <stddef.h>

/* How many take turns: the second is for MRG32k3a in any order but the legacy one. */
enum { RANDOM_SUBSEQUENCES = 4096, RANDOM_MRG_SUBSEQUENCES = 81920 };

/* All zeros is a valid one. */
typedef struct random_source {
    unsigned long long seed;
    unsigned long long offset; /* in turns */
    bool is_mrg;
    bool has_legacy_order;
    bool has_states; /* to be cleared when any of those is set */
    union {
        struct curandStateXORWOW xorwow[RANDOM_SUBSEQUENCES];
        struct curandStateMRG32k3a mrg[RANDOM_MRG_SUBSEQUENCES];
    } states;
} random_source;

typedef enum random_shape {
    RANDOM_BITS,
    RANDOM_UNIFORM,
    RANDOM_NORMAL,
    RANDOM_LOG_NORMAL,
} random_shape;

typedef struct distribution {
    random_shape shape;
    size_t size; /* of a number, which tells float from double */
    double mean;
    double deviation;
} distribution;

static inline size_t random_count_per_turn(distribution of)
{
    return of.shape == RANDOM_NORMAL || of.shape == RANDOM_LOG_NORMAL ? 2 : 1;
}

/* The count must make whole turns. */
void random_fill(random_source *self, distribution of, void *to, size_t count);

#endif
