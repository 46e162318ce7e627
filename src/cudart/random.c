#include "cudart/random.h"

typedef struct curandStateXORWOW xorwow;

/* An offset that is set counts each turn before it as one draw. */
static void make_states(random_source *self)
{
    xorwow first =
        ambi_cuda_skip_xorwow(ambi_xorwow_seed(self->seed), 0, self->offset / RANDOM_SUBSEQUENCES);
    for (unsigned i = 0; i < RANDOM_SUBSEQUENCES; i++)
        self->states[i] = ambi_cuda_skip_xorwow(first, i, i < self->offset % RANDOM_SUBSEQUENCES);
    self->has_states = true;
}

static void draw_floats(xorwow *state, distribution of, float *to)
{
    float u = ambi_random_uniform(ambi_xorwow_next(state));
    if (of.shape == RANDOM_UNIFORM) {
        *to = u;
        return;
    }
    float2 z = ambi_random_normals(u, ambi_random_uniform(ambi_xorwow_next(state)));
    float x = (float)(of.mean + of.deviation * z.x);
    float y = (float)(of.mean + of.deviation * z.y);
    to[0] = of.shape == RANDOM_LOG_NORMAL ? expf(x) : x;
    to[1] = of.shape == RANDOM_LOG_NORMAL ? expf(y) : y;
}

static double draw_uniform_double(xorwow *state)
{
    unsigned low = ambi_xorwow_next(state);
    return ambi_random_uniform_double(low, ambi_xorwow_next(state));
}

static void draw_doubles(xorwow *state, distribution of, double *to)
{
    double u = draw_uniform_double(state);
    if (of.shape == RANDOM_UNIFORM) {
        *to = u;
        return;
    }
    double2 z = ambi_random_normals_double(u, draw_uniform_double(state));
    double x = of.mean + of.deviation * z.x;
    double y = of.mean + of.deviation * z.y;
    to[0] = of.shape == RANDOM_LOG_NORMAL ? exp(x) : x;
    to[1] = of.shape == RANDOM_LOG_NORMAL ? exp(y) : y;
}

void random_fill(random_source *self, distribution of, void *to, size_t count)
{
    if (!self->has_states)
        make_states(self);
    for (size_t i = 0; i < count; i += random_count_per_turn(of)) {
        xorwow *state = &self->states[self->offset++ % RANDOM_SUBSEQUENCES];
        if (of.shape == RANDOM_BITS)
            ((unsigned *)to)[i] = ambi_xorwow_next(state);
        else if (of.size == sizeof(float))
            draw_floats(state, of, (float *)to + i);
        else
            draw_doubles(state, of, (double *)to + i);
    }
}
