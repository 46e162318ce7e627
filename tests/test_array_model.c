/* Random accesses, views and ranges, against a model that keeps a value and two flags an element.
 * The values must agree, and so must the bytes copied each way. */
#include "sample.h"

enum { LENGTH = 97, VIEWS = 6, ROUNDS = 30, STEPS = 120 };

typedef struct model {
    double values[LENGTH];
    bool stale[2][LENGTH]; /* by side */
    int64_t bytes_to[2];
} model;

typedef struct window {
    ambi_array *array;
    int64_t first; /* in the model */
    int64_t count;
} window;

static void model_read(model *m, ambi_side side, int64_t first, int64_t count)
{
    for (int64_t i = first; i < first + count; i++) {
        m->bytes_to[side] += m->stale[side][i] ? 8 : 0;
        m->stale[side][i] = false;
    }
}

static void model_write(model *m, ambi_side side, int64_t first, int64_t count, const double *from)
{
    for (int64_t i = 0; i < count; i++) {
        m->values[first + i] = from[i];
        m->stale[side][first + i] = false;
        m->stale[!side][first + i] = true;
    }
}

static window window_in(window parent, int64_t count, uint64_t *seed)
{
    int64_t offset = random_below(seed, parent.count - count + 1);
    window part = {NULL, parent.first + offset, count};
    assert_ok(ambi_array_view(parent.array, offset, count, &part.array));
    return part;
}

static void read_or_write_a_range(model *m, window w, uint64_t *seed)
{
    int64_t count = random_below(seed, w.count + 1);
    int64_t offset = random_below(seed, w.count - count + 1);
    double buffer[LENGTH];
    if (random_below(seed, 2) == 0) {
        assert_ok(ambi_array_read(w.array, offset, count, buffer));
        model_read(m, AMBI_HOST, w.first + offset, count);
        assert_memory_equal(buffer, m->values + w.first + offset, (size_t)count * 8);
        return;
    }
    for (int64_t i = 0; i < count; i++)
        buffer[i] = (double)(1 + random_below(seed, 99));
    assert_ok(ambi_array_write(w.array, offset, count, buffer));
    model_write(m, AMBI_HOST, w.first + offset, count, buffer);
}

static void borrow_the_host_side(model *m, window w, uint64_t *seed)
{
    ambi_access access = (ambi_access)(1 + random_below(seed, 3));
    void *lent = NULL;
    assert_ok(ambi_array_lend(w.array, AMBI_HOST, access, &lent));
    if (access & AMBI_READ) {
        model_read(m, AMBI_HOST, w.first, w.count);
        assert_memory_equal(lent, m->values + w.first, (size_t)w.count * 8);
    }
    if (access & AMBI_WRITE) {
        for (int64_t i = 0; i < w.count; i++)
            ((double *)lent)[i] = (double)random_below(seed, 99);
        model_write(m, AMBI_HOST, w.first, w.count, lent);
    }
    assert_ok(ambi_array_give_back(w.array, lent));
}

/* y = alpha x + beta y with factors of 0 or 1, where x may overlap y in any way. */
static void combine_on_the_device(model *m, window y, window whole, uint64_t *seed)
{
    window x = window_in(whole, y.count, seed);
    double alpha = (double)random_below(seed, 2);
    double beta = (double)random_below(seed, 2);
    assert_ok(ambi_vector_axpby(alpha, x.array, beta, y.array));
    model_read(m, AMBI_DEVICE, x.first, alpha != 0 ? x.count : 0);
    model_read(m, AMBI_DEVICE, y.first, beta != 0 ? y.count : 0);
    double result[LENGTH];
    for (int64_t i = 0; i < y.count; i++)
        result[i] = alpha * m->values[x.first + i] + beta * m->values[y.first + i];
    model_write(m, AMBI_DEVICE, y.first, y.count, result);
    ambi_array_destroy(x.array);
}

static void step(model *m, window views[VIEWS], uint64_t *seed)
{
    window w = views[random_below(seed, VIEWS)];
    int64_t choice = random_below(seed, 8);
    if (choice < 2) {
        read_or_write_a_range(m, w, seed);
    } else if (choice < 3) {
        borrow_the_host_side(m, w, seed);
    } else if (choice < 6) {
        combine_on_the_device(m, w, views[0], seed);
    } else if (choice < 7) {
        ambi_side side = (ambi_side)random_below(seed, 2);
        assert_ok(ambi_array_sync(w.array, side));
        model_read(m, side, w.first, w.count);
    } else {
        window fresh = window_in(w, (w.count + random_below(seed, w.count + 1)) / 2, seed);
        window *replaced = &views[1 + random_below(seed, VIEWS - 1)];
        ambi_array_destroy(replaced->array);
        *replaced = fresh;
    }
}

static void play(ambi_context *context, uint64_t seed)
{
    model m = {0};
    window views[VIEWS] = {{NULL, 0, LENGTH}};
    assert_ok(ambi_array_create(context, AMBI_F64, LENGTH, &views[0].array));
    for (int i = 1; i < VIEWS; i++)
        views[i] = window_in(views[0], random_below(&seed, LENGTH), &seed);
    for (int i = 0; i < STEPS; i++) {
        step(&m, views, &seed);
        assert_int_equal(ambi_array_count(views[0].array, AMBI_COUNT_UPLOAD_BYTES),
                         if_separate(context, m.bytes_to[AMBI_DEVICE]));
        assert_int_equal(ambi_array_count(views[0].array, AMBI_COUNT_DOWNLOAD_BYTES),
                         if_separate(context, m.bytes_to[AMBI_HOST]));
    }
    double last[LENGTH];
    assert_ok(ambi_array_read(views[0].array, 0, LENGTH, last));
    assert_memory_equal(last, m.values, sizeof last);
    for (int i = 0; i < VIEWS; i++)
        ambi_array_destroy(views[i].array);
}

static void random_play_matches_the_model(void **state)
{
    for (uint64_t seed = 1; seed <= ROUNDS; seed++)
        play(*state, seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_matches_the_model),
    };
    return RUN_TESTS(tests);
}
