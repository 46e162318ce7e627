/* half and bfloat16 give the same bits on every device. The reference rounds by searching among a
 * format's values, as IEEE 754 defines it. */
#include "kernels.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define KERNELS "halves.cu"

enum { PATTERNS = 1 << 16, SIGN = 1 << 15, MAGNITUDE = SIGN - 1, BLOCK = 256 };
enum { NEAREST, TO_ZERO, UP, DOWN, MODES };

typedef struct format {
    const char *name;
    int fraction_bits;
} format;

static const format formats[] = {{"half", 10}, {"bfloat16", 7}};

static int infinity_of(const format *f)
{
    return MAGNITUDE >> f->fraction_bits << f->fraction_bits;
}

/* Infinity has here the value that would follow the largest finite one. */
static double size_of(const format *f, int magnitude)
{
    int unit = 1 << f->fraction_bits;
    int exponent = magnitude / unit;
    int bias = infinity_of(f) / unit / 2;
    return exponent == 0 ? ldexp(magnitude, 1 - bias - f->fraction_bits)
                         : ldexp(unit + magnitude % unit, exponent - bias - f->fraction_bits);
}

static double value_of(const format *f, int bits)
{
    int magnitude = bits & MAGNITUDE;
    double size = magnitude > infinity_of(f)    ? NAN
                  : magnitude == infinity_of(f) ? INFINITY
                                                : size_of(f, magnitude);
    return bits & SIGN ? -size : size;
}

static double round_to(const format *f, double x, int mode)
{
    if (!isfinite(x))
        return x;
    int below = 0;
    for (int step = SIGN / 2; step > 0; step /= 2)
        if (below + step < infinity_of(f) && size_of(f, below + step) <= fabs(x))
            below += step;
    double middle = (size_of(f, below) + size_of(f, below + 1)) / 2;
    bool goes_out = mode == NEAREST ? fabs(x) > middle || (fabs(x) == middle && below % 2 == 1)
                                    : mode == (x > 0 ? UP : DOWN) && fabs(x) > size_of(f, below);
    return copysign(value_of(f, below + goes_out), x);
}

static bool is_same(double a, double b)
{
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

/* Runs a format's kernel on `items`, of so many bytes each. The caller frees the results. */
static void *run(ambi_context *context, const char *kernel, const format *f, int64_t items,
                 const void *values, int64_t bytes_in, int64_t bytes_out)
{
    char name[64];
    snprintf(name, sizeof name, "%s_%s", kernel, f->name);
    ambi_module *module = load_module(context, KERNELS, NULL);
    void *in = NULL;
    void *out = NULL;
    void *results = malloc((size_t)(items * bytes_out));
    assert_ok(ambi_memory_allocate(context, AMBI_MEMORY_DEVICE, items * bytes_in, &in));
    assert_ok(ambi_memory_allocate(context, AMBI_MEMORY_DEVICE, items * bytes_out, &out));
    assert_ok(ambi_memory_copy(context, AMBI_HOST_TO_DEVICE, in, values, items * bytes_in));
    assert_ok(AMBI_LAUNCH(find_kernel(module, name), ambi_cover(items, BLOCK), in, out));
    assert_ok(ambi_memory_copy(context, AMBI_DEVICE_TO_HOST, results, out, items * bytes_out));
    assert_ok(ambi_memory_free(context, in));
    assert_ok(ambi_memory_free(context, out));
    ambi_module_destroy(module);
    return results;
}

static void every_pattern_widens_to_its_value(void **state)
{
    static uint16_t in[PATTERNS];
    for (int i = 0; i < PATTERNS; i++)
        in[i] = (uint16_t)i;
    for (const format *f = formats; f < formats + COUNT(formats); f++) {
        float *out = run(*state, "widen", f, PATTERNS, in, sizeof *in, sizeof *out);
        for (int i = 0; i < PATTERNS; i++)
            if (!is_same(out[i], value_of(f, i)))
                fail_msg("%s %#x widens to %a", f->name, i, out[i]);
        free(out);
    }
}

/* Each value, the tie that follows it, and the floats on either side of that. */
static void list_boundaries(const format *f, float *x)
{
    for (int i = 0; i < PATTERNS; i++, x += 4) {
        int magnitude = i & MAGNITUDE;
        x[0] = (float)value_of(f, i);
        x[1] = magnitude < infinity_of(f)
                   ? (float)((size_of(f, magnitude) + size_of(f, magnitude + 1)) / 2)
                   : ldexpf(1.3F, i % 277 - 149); /* and every exponent that a float has */
        x[1] = i & SIGN ? -x[1] : x[1];
        x[2] = nextafterf(x[1], 0);
        x[3] = nextafterf(x[1], 2 * x[1]);
    }
}

static void floats_narrow_in_each_mode_at_every_boundary(void **state)
{
    static float in[4 * PATTERNS];
    for (const format *f = formats; f < formats + COUNT(formats); f++) {
        list_boundaries(f, in);
        uint16_t(*out)[MODES] = run(*state, "narrow", f, COUNT(in), in, sizeof *in, sizeof *out);
        for (int i = 0; i < COUNT(in); i++)
            for (int mode = 0; mode < MODES; mode++)
                if (!is_same(value_of(f, out[i][mode]), round_to(f, in[i], mode)))
                    fail_msg("%a narrows to %s %#x in mode %d", in[i], f->name, out[i][mode], mode);
        free(out);
    }
}

/* Where a double has no room for c, its sign still breaks a tie. */
static double fused(double a, double b, double c)
{
    double sum = a * b + c;
    return sum == a * b && c != 0 && isfinite(sum) ? nextafter(sum, c * INFINITY) : sum;
}

static double larger(double a, double b)
{
    return a == b && signbit(a) ? b : a == b ? a : fmax(a, b);
}

static void check_results(const format *f, const uint16_t *in, const uint16_t *out)
{
    double a = value_of(f, in[0]);
    double b = value_of(f, in[1]);
    double c = value_of(f, in[2]);
    const double exact[] = {a + b,          a - b,   a * b,        a / b,
                            fused(a, b, c), sqrt(a), larger(a, b), rint(a)};
    for (int k = 0; k < COUNT(exact); k++)
        if (!is_same(value_of(f, out[k]), round_to(f, exact[k], NEAREST)))
            fail_msg("result %d of %s %a, %a and %a is %#x", k, f->name, a, b, c, out[k]);
}

/* Every pattern is an `a`. Its `b` is by turns any other, and one of about its size. */
static void arithmetic_is_rounded_once(void **state)
{
    static uint16_t in[PATTERNS][3];
    uint64_t seed = 1;
    for (int i = 0; i < PATTERNS; i++) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        in[i][0] = (uint16_t)i;
        in[i][1] = (uint16_t)(seed >> 63 ? seed >> 32 : (seed >> 32 & 0x87ff) ^ (unsigned)i);
        in[i][2] = (uint16_t)(seed >> 47);
    }
    for (const format *f = formats; f < formats + COUNT(formats); f++) {
        uint16_t(*out)[8] = run(*state, "calculate", f, PATTERNS, in, sizeof *in, sizeof *out);
        for (int i = 0; i < PATTERNS; i++)
            check_results(f, in[i], out[i]);
        free(out);
    }
}

static void comparisons_and_functions_follow_the_manual(void **state)
{
    expect_facts(*state, KERNELS, "scalars_half", ambi_grid(1, 1), 12);
    expect_facts(*state, KERNELS, "scalars_bfloat16", ambi_grid(1, 1), 12);
}

static void a_pair_works_on_both_of_its_parts(void **state)
{
    expect_facts(*state, KERNELS, "pairs_half", ambi_grid(1, 1), 5);
    expect_facts(*state, KERNELS, "pairs_bfloat16", ambi_grid(1, 1), 5);
}

static void atomics_and_shuffles_take_them(void **state)
{
    expect_facts(*state, KERNELS, "together_half", ambi_grid(1, 64), 3 * 64);
    expect_facts(*state, KERNELS, "together_bfloat16", ambi_grid(1, 64), 3 * 64);
}

static void doubles_and_integers_are_rounded_once(void **state)
{
    expect_facts(*state, KERNELS, "conversions", ambi_grid(1, 1), 11);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_widens_to_its_value),
        cmocka_unit_test(floats_narrow_in_each_mode_at_every_boundary),
        cmocka_unit_test(arithmetic_is_rounded_once),
        cmocka_unit_test(comparisons_and_functions_follow_the_manual),
        cmocka_unit_test(a_pair_works_on_both_of_its_parts),
        cmocka_unit_test(atomics_and_shuffles_take_them),
        cmocka_unit_test(doubles_and_integers_are_rounded_once),
    };
    return RUN_TESTS(tests);
}
