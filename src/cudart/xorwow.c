/* Skipping ahead in xorwow. A step of its shift register is a linear map of 160 bits over GF(2), so
 * n steps are one product with a matrix for each bit of n. The matrices take 1.7 MB, and are made
 * by squaring when the first is needed. Kernels run this on many threads, without the library's
 * lock. */
#include "cudart/include/ambi_random.h"

#include <pthread.h>
#include <string.h>

enum {
    WORDS = 5,
    DIGIT_BITS = 4,
    DIGIT_VALUES = 1 << DIGIT_BITS,
    WORD_DIGITS = 32 / DIGIT_BITS,
    SUBSEQUENCE_POWER = 67,
    POWERS = SUBSEQUENCE_POWER + 64,
};

typedef struct bits {
    unsigned of[WORDS];
} bits;

/* It holds the image of each value of each digit, so a product is a sum of 40 of them. */
typedef struct matrix {
    bits images[WORDS][WORD_DIGITS][DIGIT_VALUES];
} matrix;

static matrix jumps[POWERS]; /* jumps[k] takes 2^k steps */

static bits add(bits x, bits y)
{
#pragma GCC unroll 5
    for (int word = 0; word < WORDS; word++)
        x.of[word] ^= y.of[word];
    return x;
}

static bits multiply(const matrix *a, bits x)
{
    bits y = {{0}};
    for (int word = 0; word < WORDS; word++)
        for (int digit = 0; digit < WORD_DIGITS; digit++)
            y = add(y, a->images[word][digit][(x.of[word] >> digit * DIGIT_BITS) % DIGIT_VALUES]);
    return y;
}

/* 2^power steps, by means of the matrices before that power's. */
static bits derive_jump(int power, bits x)
{
    if (power > 0)
        return multiply(&jumps[power - 1], multiply(&jumps[power - 1], x));
    struct curandStateXORWOW state = {0};
    memcpy(state.v, &x, sizeof x);
    ambi_xorwow_next(&state);
    memcpy(&x, state.v, sizeof x);
    return x;
}

static void tabulate_digit(int power, int word, int digit)
{
    bits *images = jumps[power].images[word][digit];
    for (unsigned bit = 1; bit < DIGIT_VALUES; bit *= 2) {
        bits unit = {{0}};
        unit.of[word] = bit << digit * DIGIT_BITS;
        bits image = derive_jump(power, unit);
        for (unsigned lower = 0; lower < bit; lower++)
            images[bit + lower] = add(image, images[lower]);
    }
}

static void tabulate(void)
{
    for (int power = 0; power < POWERS; power++)
        for (int word = 0; word < WORDS; word++)
            for (int digit = 0; digit < WORD_DIGITS; digit++)
                tabulate_digit(power, word, digit);
}

/* count 2^power steps. */
static bits jump(bits x, unsigned long long count, int power)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (count != 0)
        pthread_once(&once, tabulate);
    for (; count != 0; count &= count - 1)
        x = multiply(&jumps[power + __builtin_ctzll(count)], x);
    return x;
}

/* The threads of a kernel mostly ask for one seed's subsequences in order. Going on from the latest
 * answer then takes one product. */
static bits jump_subsequences(bits x, unsigned long long count)
{
    static _Thread_local struct {
        bits from;
        unsigned long long count;
        bits to;
    } latest;
    if (count < latest.count || memcmp(&x, &latest.from, sizeof x) != 0) {
        latest.from = latest.to = x;
        latest.count = 0;
    }
    latest.to = jump(latest.to, count - latest.count, SUBSEQUENCE_POWER);
    latest.count = count;
    return latest.to;
}

struct curandStateXORWOW ambi_cuda_skip_xorwow(struct curandStateXORWOW state,
                                               unsigned long long subsequences,
                                               unsigned long long steps)
{
    bits x;
    memcpy(&x, state.v, sizeof x);
    x = jump(jump_subsequences(x, subsequences), steps, 0);
    memcpy(state.v, &x, sizeof x);
    state.d += (unsigned)steps * AMBI_XORWOW_INCREMENT; /* whose period divides a subsequence */
    return state;
}
