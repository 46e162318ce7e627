/* cuRAND's distributions for kernels, over any state that curand() takes. It is a part of
 * curand_kernel.h. Two draws in one expression are in braces, which fix their order. */
#ifndef AMBI_RANDOM_DRAWS_HPP
#define AMBI_RANDOM_DRAWS_HPP

#include "ambi_mrg.h"
#include "ambi_random.h"

namespace ambi_random
{

enum distribution { none, normal, log_normal };

template <class State>
static inline double fine_uniform(State *state)
{
    unsigned low = curand(state);
    return ambi_random_uniform_double(low, curand(state));
}

static inline double fine_uniform(curandStateMRG32k3a *state)
{
    return ambi_mrg_uniform(state);
}

/* The spare if it is of the wanted distribution; or else the first of a new pair. */
template <class Real, class Draw>
static inline Real one_of_pair(distribution wanted, int &spare_kind, Real &spare, Draw draw_pair)
{
    if (spare_kind == wanted) {
        spare_kind = none;
        return spare;
    }
    auto pair = draw_pair();
    spare_kind = wanted;
    spare = pair.y;
    return pair.x;
}

} // namespace ambi_random

/* Uniform in (0, 1] */

template <class State>
static inline float curand_uniform(State *state)
{
    return ambi_random_uniform(curand(state));
}

static inline float curand_uniform(curandStateMRG32k3a *state)
{
    return float(ambi_mrg_uniform(state));
}

template <class State>
static inline double curand_uniform_double(State *state)
{
    return ambi_random::fine_uniform(state);
}

/* As in cuRAND, this one has only 32 bits. */
static inline double curand_uniform_double(curandStatePhilox4_32_10 *state)
{
    return (curand(state) + 1.0) / 4294967296.0;
}

/* Normal, with mean 0 and standard deviation 1 */

template <class State>
static inline float2 curand_normal2(State *state)
{
    float u = curand_uniform(state);
    return ambi_random_normals(u, curand_uniform(state));
}

template <class State>
static inline double2 curand_normal2_double(State *state)
{
    double u = ambi_random::fine_uniform(state);
    return ambi_random_normals_double(u, ambi_random::fine_uniform(state));
}

template <class State>
static inline float curand_normal(State *state)
{
    return ambi_random::one_of_pair(ambi_random::normal, state->spare_kind, state->spare,
                                    [=] { return curand_normal2(state); });
}

template <class State>
static inline double curand_normal_double(State *state)
{
    return ambi_random::one_of_pair(ambi_random::normal, state->spare_double_kind,
                                    state->spare_double,
                                    [=] { return curand_normal2_double(state); });
}

/* Log-normal. As in cuRAND, a spare keeps the parameters of the call that drew it. */

template <class State>
static inline float2 curand_log_normal2(State *state, float mean, float deviation)
{
    float2 z = curand_normal2(state);
    return {expf(mean + deviation * z.x), expf(mean + deviation * z.y)};
}

template <class State>
static inline double2 curand_log_normal2_double(State *state, double mean, double deviation)
{
    double2 z = curand_normal2_double(state);
    return {exp(mean + deviation * z.x), exp(mean + deviation * z.y)};
}

template <class State>
static inline float curand_log_normal(State *state, float mean, float deviation)
{
    return ambi_random::one_of_pair(ambi_random::log_normal, state->spare_kind, state->spare,
                                    [=] { return curand_log_normal2(state, mean, deviation); });
}

template <class State>
static inline double curand_log_normal_double(State *state, double mean, double deviation)
{
    return ambi_random::one_of_pair(
        ambi_random::log_normal, state->spare_double_kind, state->spare_double,
        [=] { return curand_log_normal2_double(state, mean, deviation); });
}

/* The forms that only Philox has */

static inline uint4 curand4(curandStatePhilox4_32_10 *state)
{
    return {curand(state), curand(state), curand(state), curand(state)};
}

static inline float4 curand_uniform4(curandStatePhilox4_32_10 *state)
{
    return {curand_uniform(state), curand_uniform(state), curand_uniform(state),
            curand_uniform(state)};
}

static inline double2 curand_uniform2_double(curandStatePhilox4_32_10 *state)
{
    return {ambi_random::fine_uniform(state), ambi_random::fine_uniform(state)};
}

static inline double4 curand_uniform4_double(curandStatePhilox4_32_10 *state)
{
    double2 a = curand_uniform2_double(state);
    double2 b = curand_uniform2_double(state);
    return {a.x, a.y, b.x, b.y};
}

static inline float4 curand_normal4(curandStatePhilox4_32_10 *state)
{
    float2 a = curand_normal2(state);
    float2 b = curand_normal2(state);
    return {a.x, a.y, b.x, b.y};
}

static inline double4 curand_normal4_double(curandStatePhilox4_32_10 *state)
{
    double2 a = curand_normal2_double(state);
    double2 b = curand_normal2_double(state);
    return {a.x, a.y, b.x, b.y};
}

static inline float4 curand_log_normal4(curandStatePhilox4_32_10 *state, float mean,
                                        float deviation)
{
    float2 a = curand_log_normal2(state, mean, deviation);
    float2 b = curand_log_normal2(state, mean, deviation);
    return {a.x, a.y, b.x, b.y};
}

static inline double4 curand_log_normal4_double(curandStatePhilox4_32_10 *state, double mean,
                                                double deviation)
{
    double2 a = curand_log_normal2_double(state, mean, deviation);
    double2 b = curand_log_normal2_double(state, mean, deviation);
    return {a.x, a.y, b.x, b.y};
}

#endif
