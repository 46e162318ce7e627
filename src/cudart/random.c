#include "cudart/random.h"

typedef struct curandStateXORWOW xorwow;
typedef struct curandStateMRG32k3a mrg;

/* One subsequence: the other member is NULL. */
typedef struct subsequence {
    xorwow *xorwow;
    mrg *mrg;
} subsequence;

static unsigned count_subsequences(const random_source *self)
{
    return self->is_mrg && !self->has_legacy_order ? RANDOM_MRG_SUBSEQUENCES : RANDOM_SUBSEQUENCES;
}

/* An offset that is set counts each turn before it as one draw. */
static void make_states(random_source *self)
{
    unsigned count = count_subsequences(self);
    unsigned long long rounds = self->offset / count;
    unsigned long long ahead = self->offset % count;
    if (self->is_mrg) {
        mrg next = ambi_cuda_skip_mrg(ambi_mrg_seed(self->seed), 0, 0, rounds);
        for (unsigned i = 0; i < count; i++, next = ambi_cuda_skip_mrg(next, 0, 1, 0))
            self->states.mrg[i] = ambi_cuda_skip_mrg(next, 0, 0, i < ahead);
    } else {
        xorwow first = ambi_cuda_skip_xorwow(ambi_xorwow_seed(self->seed), 0, rounds);
        for (unsigned i = 0; i < count; i++)
            self->states.xorwow[i] = ambi_cuda_skip_xorwow(first, i, i < ahead);
    }
    self->has_states = true;
}

static unsigned draw_bits(subsequence from)
{
    return from.xorwow != NULL ? ambi_xorwow_next(from.xorwow) : ambi_mrg_bits(from.mrg);
}

static float draw_uniform(subsequence from)
{
    return from.xorwow != NULL ? ambi_random_uniform(ambi_xorwow_next(from.xorwow))
                               : (float)ambi_mrg_uniform(from.mrg);
}

static void draw_floats(subsequence from, distribution of, float *to)
{
    float u = draw_uniform(from);
    if (of.shape == RANDOM_UNIFORM) {
        *to = u;
        return;
    }
    float2 z = ambi_random_normals(u, draw_uniform(from));
    float x = (float)(of.mean + of.deviation * z.x);
    float y = (float)(of.mean + of.deviation * z.y);
    to[0] = of.shape == RANDOM_LOG_NORMAL ? expf(x) : x;
    to[1] = of.shape == RANDOM_LOG_NORMAL ? expf(y) : y;
}

static double draw_uniform_double(subsequence from)
{
    if (from.xorwow == NULL)
        return ambi_mrg_uniform(from.mrg);
    unsigned low = ambi_xorwow_next(from.xorwow);
    return ambi_random_uniform_double(low, ambi_xorwow_next(from.xorwow));
}

static void draw_doubles(subsequence from, distribution of, double *to)
{
    double u = draw_uniform_double(from);
    if (of.shape == RANDOM_UNIFORM) {
        *to = u;
        return;
    }
    double2 z = ambi_random_normals_double(u, draw_uniform_double(from));
    double x = of.mean + of.deviation * z.x;
    double y = of.mean + of.deviation * z.y;
    to[0] = of.shape == RANDOM_LOG_NORMAL ? exp(x) : x;
    to[1] = of.shape == RANDOM_LOG_NORMAL ? exp(y) : y;
}

void random_fill(random_source *self, distribution of, void *to, size_t count)
{
    if (!self->has_states)
        make_states(self);
    unsigned turns = count_subsequences(self);
    unsigned turn = (unsigned)(self->offset % turns);
    for (size_t i = 0; i < count; i += random_count_per_turn(of)) {
        subsequence from = self->is_mrg ? (subsequence){.mrg = &self->states.mrg[turn]}
                                        : (subsequence){.xorwow = &self->states.xorwow[turn]};
        if (of.shape == RANDOM_BITS)
            ((unsigned *)to)[i] = draw_bits(from);
        else if (of.size == sizeof(float))
            draw_floats(from, of, (float *)to + i);
        else
            draw_doubles(from, of, (double *)to + i);
        turn = turn + 1 < turns ? turn + 1 : 0;
    }
    self->offset += count / random_count_per_turn(of);
}
