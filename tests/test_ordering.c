/* Streams and events. sim runs a stream only when something waits for it, so missing order shows.
 */
#include "kernels.h"

#include <string.h>

enum { DAWDLE_CYCLES = 20000000 };

static ambi_geometry on(ambi_stream *stream, int64_t count)
{
    ambi_geometry geometry = ambi_cover(count, 32);
    geometry.stream = stream;
    return geometry;
}

static ambi_stream *make_stream(ambi_context *context)
{
    ambi_stream *stream = NULL;
    assert_ok(ambi_stream_create(context, &stream));
    return stream;
}

static ambi_event *mark(ambi_context *context, ambi_stream *stream)
{
    ambi_event *event = NULL;
    assert_ok(ambi_event_create(context, &event));
    assert_ok(ambi_event_record(event, stream));
    return event;
}

static void an_event_orders_raw_memory_and_times_work(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_stream *first = make_stream(*state);
    ambi_stream *second = make_stream(*state);
    void *device = NULL;
    void *pinned = NULL;
    assert_ok(ambi_memory_allocate(*state, AMBI_MEMORY_DEVICE, 1, &device));
    assert_ok(ambi_memory_allocate(*state, AMBI_MEMORY_PINNED, 1, &pinned));
    ambi_event *began = mark(*state, first);
    assert_ok(AMBI_LAUNCH(find_kernel(module, "dawdle"), on(first, 1), DAWDLE_CYCLES));
    assert_ok(ambi_memory_queue_set(*state, device, 7, 1, first));
    ambi_event *ended = mark(*state, first);
    assert_ok(ambi_stream_wait_event(second, ended));
    assert_ok(ambi_memory_queue_copy(*state, AMBI_DEVICE_TO_HOST, pinned, device, 1, second));
    assert_ok(ambi_stream_synchronize(second));
    assert_int_equal(*(char *)pinned, 7);

    double forward = 0;
    double backward = 0;
    ambi_event *unrecorded = NULL;
    assert_ok(ambi_event_seconds(began, ended, &forward));
    assert_ok(ambi_event_seconds(ended, began, &backward));
    assert_true(forward > 0 && backward == -forward);
    assert_ok(ambi_event_create(*state, &unrecorded));
    assert_ok(ambi_event_synchronize(unrecorded));
    assert_fails(ambi_event_seconds(began, unrecorded, &forward), AMBI_ERROR_ARGUMENT,
                 "'to' was never recorded");
    assert_ok(ambi_event_record(ended, second));
    for (int happened = 0; !happened;)
        assert_ok(ambi_event_query(ended, &happened));

    ambi_stream_destroy(first);
    ambi_stream_destroy(second);
    ambi_event_destroy(began);
    ambi_event_destroy(ended);
    ambi_event_destroy(unrecorded);
    ambi_module_destroy(module);
}

/* The number is in raw memory, which nothing tracks. `mix` makes it 4 n + offset. */
static void new_streams_replays_and_waiting_copies_follow_earlier_work(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_kernel *dawdle = find_kernel(module, "dawdle");
    void *number = NULL;
    ambi_recording *step = NULL;
    assert_ok(ambi_memory_allocate(*state, AMBI_MEMORY_DEVICE, sizeof(unsigned), &number));
    assert_ok(ambi_recording_begin(*state));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "mix"), on(NULL, 1), 1, 1, number, number));
    assert_ok(ambi_recording_end(*state, &step));
    ambi_stream *early = make_stream(*state);
    assert_ok(AMBI_LAUNCH(dawdle, on(NULL, 1), DAWDLE_CYCLES));
    assert_ok(ambi_memory_queue_set(*state, number, 0, sizeof(unsigned), NULL));
    ambi_stream *late = make_stream(*state);
    assert_ok(ambi_recording_replay(step, late));
    assert_ok(ambi_recording_replay(step, early));
    assert_ok(ambi_stream_synchronize(early));
    assert_ok(AMBI_LAUNCH(dawdle, on(early, 1), DAWDLE_CYCLES));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "mix"), on(early, 1), 1, 0, number, number));
    unsigned found = 0;
    assert_ok(ambi_memory_copy(*state, AMBI_DEVICE_TO_HOST, &found, number, sizeof found));
    assert_int_equal(found, 4 * (4 * 1 + 1));
    ambi_recording_destroy(step);
    ambi_stream_destroy(early);
    ambi_stream_destroy(late);
    ambi_module_destroy(module);
}

/* Both read one array, and write two halves of another. */
static void work_that_does_not_conflict_is_not_ordered(void **state)
{
    if (!is_kind(*state, "sim"))
        skip_because("only sim is sure to leave a stream alone");
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_array *input = make_array(*state, AMBI_U32, 1, &(unsigned){5}, NULL);
    ambi_array *output = make_array(*state, AMBI_U32, 2, NULL, NULL);
    assert_ok(ambi_array_sync(input, AMBI_DEVICE));
    ambi_stream *streams[2];
    ambi_array *halves[2];
    ambi_event *ends[2];
    for (int i = 0; i < 2; i++) {
        streams[i] = make_stream(*state);
        assert_ok(ambi_array_view(output, i, 1, &halves[i]));
        assert_ok(
            AMBI_LAUNCH(find_kernel(module, "mix"), on(streams[i], 1), 1, i, input, halves[i]));
        ends[i] = mark(*state, streams[i]);
    }
    int happened = 1;
    assert_close(value_at(output, 1), 6, 0);
    assert_ok(ambi_event_query(ends[0], &happened));
    assert_false(happened);
    for (int i = 0; i < 2; i++) {
        ambi_event_destroy(ends[i]);
        ambi_array_destroy(halves[i]);
        ambi_stream_destroy(streams[i]);
    }
    ambi_array_destroy(input);
    ambi_array_destroy(output);
    ambi_module_destroy(module);
}

static void the_librarys_calls_run_on_a_stream_that_is_made_current(void **state)
{
    void *own = ambi_context_stream(*state);
    ambi_stream *stream = make_stream(*state);
    ambi_array *x = make_array(*state, AMBI_F64, 1, NULL, NULL);
    assert_ok(ambi_vector_fill(2, x));
    assert_ok(ambi_context_set_stream(*state, ambi_stream_handle(stream)));
    assert_ok(ambi_vector_scale(3, x));
    ambi_stream_destroy(stream);
    assert_ptr_equal(ambi_context_stream(*state), own);
    assert_ok(ambi_vector_scale(5, x));
    assert_close(value_at(x, 0), 30, 0);
    ambi_array_destroy(x);
}

static void streams_are_limited_and_belong_to_their_context(void **state)
{
    ambi_context *other = NULL;
    assert_ok(ambi_context_create("cpu", &other));
    ambi_stream *all[256];
    for (int i = 0; i < 255; i++)
        all[i] = make_stream(other);
    assert_fails(ambi_stream_create(other, &all[255]), AMBI_ERROR_LIMIT, "at most 255 streams");
    assert_fails(ambi_memory_queue_set(*state, NULL, 0, 0, all[0]), AMBI_ERROR_ARGUMENT,
                 "another context");
    ambi_context_destroy(other);
    for (int i = 0; i < 255; i++)
        ambi_stream_destroy(all[i]);
}

/* Random work on random streams gives what it would in program order. */

enum { ARRAYS = 4, LENGTH = 48, STREAMS = 20, MOVES = 1500 };

typedef struct game {
    ambi_context *context;
    ambi_module *module;
    ambi_stream *streams[STREAMS]; /* the first is NULL */
    int stream_count;
    ambi_array *arrays[ARRAYS];
    unsigned model[ARRAYS][LENGTH];
    uint64_t seed;
} game;

static int draw(game *self, int count)
{
    self->seed = self->seed * 6364136223846793005U + 1442695040888963407U;
    return (int)(self->seed >> 33) % count;
}

static void renew_array(game *self, int i)
{
    const char *kinds[] = {"storage=mirrored", "storage=device", "storage=pinned",
                           "storage=unified"};
    ambi_array_destroy(self->arrays[i]);
    self->arrays[i] = make_array(self->context, AMBI_U32, LENGTH, NULL, kinds[draw(self, 4)]);
    memset(self->model[i], 0, sizeof self->model[i]);
}

static void launch_mix(game *self, int to, int first, int count)
{
    int from = (to + 1 + draw(self, ARRAYS - 1)) % ARRAYS;
    int source = draw(self, LENGTH - count + 1);
    int offset = draw(self, 1000);
    ambi_stream *stream = self->streams[draw(self, self->stream_count)];
    ambi_array *in = NULL;
    ambi_array *out = NULL;
    assert_ok(ambi_array_view(self->arrays[from], source, count, &in));
    assert_ok(ambi_array_view(self->arrays[to], first, count, &out));
    assert_ok(AMBI_LAUNCH(find_kernel(self->module, "dawdle"), on(stream, 1), draw(self, 200000)));
    assert_ok(
        AMBI_LAUNCH(find_kernel(self->module, "mix"), on(stream, count), count, offset, in, out));
    ambi_array_destroy(in);
    ambi_array_destroy(out);
    for (int k = 0; k < count; k++)
        self->model[to][first + k] =
            3 * self->model[to][first + k] + self->model[from][source + k] + (unsigned)offset;
}

static void play_move(game *self, int widest)
{
    int i = draw(self, ARRAYS);
    int count = 1 + draw(self, widest);
    int first = draw(self, LENGTH - count + 1);
    unsigned *expected = &self->model[i][first];
    unsigned found[LENGTH];
    int move = draw(self, 200);
    if (move < 2) {
        renew_array(self, i);
    } else if (move < 3) {
        int stream = 1 + draw(self, self->stream_count - 1);
        ambi_stream_destroy(self->streams[stream]);
        self->streams[stream] = make_stream(self->context);
    } else if (move < 13) {
        assert_ok(ambi_array_read(self->arrays[i], first, count, found));
        assert_memory_equal(found, expected, (size_t)count * sizeof *found);
    } else if (move < 30) {
        for (int k = 0; k < count; k++)
            expected[k] = (unsigned)(move < 20 ? move : draw(self, 1000));
        assert_ok((move < 20 ? ambi_array_fill : ambi_array_write)(self->arrays[i], first, count,
                                                                   expected));
    } else {
        launch_mix(self, i, first, count);
    }
}

static void arrays_order_their_work_across_streams(void **state)
{
    for (int round = 0; round < 6; round++) {
        game self = {.context = *state,
                     .module = load_module(*state, "basic.cu", NULL),
                     .stream_count = round % 2 ? STREAMS : 3,
                     .seed = (uint64_t)round};
        for (int i = 1; i < self.stream_count; i++)
            self.streams[i] = make_stream(*state);
        for (int i = 0; i < ARRAYS; i++)
            renew_array(&self, i);
        for (int move = 0; move < MOVES; move++)
            play_move(&self, round < 4 ? 2 : LENGTH);
        for (int i = 0; i < ARRAYS; i++) {
            unsigned found[LENGTH];
            assert_ok(ambi_array_read(self.arrays[i], 0, LENGTH, found));
            assert_memory_equal(found, self.model[i], sizeof found);
            ambi_array_destroy(self.arrays[i]);
        }
        for (int i = 0; i < self.stream_count; i++)
            ambi_stream_destroy(self.streams[i]);
        ambi_module_destroy(self.module);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_event_orders_raw_memory_and_times_work),
        cmocka_unit_test(new_streams_replays_and_waiting_copies_follow_earlier_work),
        cmocka_unit_test(work_that_does_not_conflict_is_not_ordered),
        cmocka_unit_test(the_librarys_calls_run_on_a_stream_that_is_made_current),
        cmocka_unit_test(streams_are_limited_and_belong_to_their_context),
        cmocka_unit_test(arrays_order_their_work_across_streams),
    };
    return RUN_TESTS(tests);
}
