/* The suite transfer: one large copy between the host and the device, by the host's clock. */
#include "transfer/transfer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 9, WORDS = TRANSFER_BYTES / sizeof(uint64_t) };

static const struct transfer_case {
    const char *name;
    bool pinned;
    ambi_side from;
    ambi_side to;
} cases[] = {
    {"pageable-up", false, AMBI_HOST, AMBI_DEVICE},
    {"pageable-down", false, AMBI_DEVICE, AMBI_HOST},
    {"pinned-up", true, AMBI_HOST, AMBI_DEVICE},
    {"pinned-down", true, AMBI_DEVICE, AMBI_HOST},
};

/* Between the host and side `to` or `from`. */
static void copy(ambi_context *context, ambi_side to, void *target, ambi_side from,
                 const void *source)
{
    ambi_direction direction = to == AMBI_DEVICE ? AMBI_HOST_TO_DEVICE : AMBI_DEVICE_TO_HOST;
    if (to == from)
        memcpy(target, source, TRANSFER_BYTES);
    else
        must(ambi_memory_copy(context, direction, target, source, TRANSFER_BYTES));
}

static void copy_memory(void *state)
{
    route *ours = state;
    copy(ours->context, ours->to, ours->memory[ours->to], ours->from, ours->memory[ours->from]);
}

static void sync_array(void *state)
{
    route *ours = state;
    ambi_counter bytes =
        ours->to == AMBI_DEVICE ? AMBI_COUNT_UPLOAD_BYTES : AMBI_COUNT_DOWNLOAD_BYTES;
    int64_t before = ambi_array_count(ours->array, bytes);
    must(ambi_array_sync(ours->array, ours->to));
    must(ambi_context_synchronize(ours->context));
    if (ambi_array_count(ours->array, bytes) - before != TRANSFER_BYTES)
        die("the array was not copied whole; on cpu, its two sides are one");
}

static void destroy(void *state)
{
    route *ours = state;
    ambi_array_destroy(ours->array);
    free(ours->memory[AMBI_HOST]);
    must(ambi_memory_free(ours->context, ours->memory[AMBI_DEVICE]));
}

static void *borrow(const route *self, ambi_side side, ambi_access access)
{
    void *pointer = self->memory[side];
    if (self->array != NULL)
        must(ambi_array_lend(self->array, side, access, &pointer));
    return pointer;
}

static void give_back(const route *self, const void *pointer)
{
    if (self->array != NULL)
        must(ambi_array_give_back(self->array, pointer));
}

static void make_target_stale(const contender *next)
{
    const route *self = next->state;
    give_back(self, borrow(self, self->from, AMBI_WRITE));
    must(ambi_context_synchronize(self->context));
}

/* No two words are alike, not even those of two contenders, which may share their memory. */
static uint64_t word_at(int contender_index, int64_t i)
{
    return (uint64_t)((int64_t)contender_index * WORDS + i + 1) * 0x9e3779b97f4a7c15U;
}

static void write_source(const route *self, int index, uint64_t *words)
{
#pragma omp parallel for schedule(static)
    for (int64_t i = 0; i < WORDS; i++)
        words[i] = word_at(index, i);
    void *source = borrow(self, self->from, AMBI_WRITE);
    copy(self->context, self->from, source, AMBI_HOST, words);
    give_back(self, source);
}

static int64_t count_wrong_words(const route *self, int index, uint64_t *words)
{
    memset(words, 0, TRANSFER_BYTES);
    void *target = borrow(self, self->to, AMBI_READ);
    copy(self->context, AMBI_HOST, words, self->to, target);
    give_back(self, target);
    int64_t wrong = 0;
#pragma omp parallel for schedule(static) reduction(+ : wrong)
    for (int64_t i = 0; i < WORDS; i++)
        wrong += words[i] != word_at(index, i);
    return wrong;
}

/* This also touches every page, and has each side make its buffers. */
static void check_all(const contest *self)
{
    uint64_t *words = allocate(WORDS, sizeof *words);
    for (int i = 0; i < self->count; i++) {
        const contender *each = &self->of[i];
        write_source(each->state, i, words);
        each->run(each->state);
        if (count_wrong_words(each->state, i, words) != 0)
            die("%s copied wrongly on %s", each->name, self->name);
    }
    free(words);
}

static const struct transfer_case *find_case(const char *name)
{
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        if (strcmp(cases[i].name, name) == 0)
            return &cases[i];
    die("the suite transfer has no case '%s'", name);
}

void bench_transfer(contest *self)
{
    const struct transfer_case *asked = find_case(self->name);
    self->type = AMBI_U8;
    snprintf(self->details, sizeof self->details, "\"bytes\": %d, ", TRANSFER_BYTES);
    route ours = {.context = self->context, .from = asked->from, .to = asked->to};
    if (asked->pinned) {
        must(ambi_array_create_with(self->context, AMBI_U8, TRANSFER_BYTES, "storage=pinned",
                                    &ours.array));
    } else {
        ours.memory[AMBI_HOST] = allocate(TRANSFER_BYTES, 1);
        must(ambi_memory_allocate(self->context, AMBI_MEMORY_DEVICE, TRANSFER_BYTES,
                                  &ours.memory[AMBI_DEVICE]));
    }
    contest_add(self, (contender){.name = "ambi",
                                  .state = &ours,
                                  .run = asked->pinned ? sync_array : copy_memory,
                                  .destroy = destroy});
    if (contest_on(self, "cuda"))
        add_cuda_memcpy(self, &ours);
    check_all(self);
    contest_time_waited(self, SAMPLES, make_target_stale);
    contest_finish(self, (const char *const[]){"cudaMemcpy", NULL});
}
