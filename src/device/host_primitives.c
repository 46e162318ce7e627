/* Scan and sort for `cpu` and `sim`. Each is one command, so it waits its turn in a queue. Threads
 * first count within their own shares; the counts then say where each share's results begin. */
#include "base/common.h"
#include "base/error.h"
#include "base/threads.h"
#include "device/check/check.h"
#include "device/host.h"

#include <string.h>

enum { MOST_DIGIT_BITS = 11 }; /* a thread's counts, of 16 kB, stay in its first cache */

typedef struct task {
    scan_job scan;
    sort_job sort;
    int shares;
    bool checks;
    workspace room;
} task;

static int64_t share_start(int64_t count, int share, int shares)
{
    return count / shares * share + min64(share, count % shares);
}

static int64_t sum_of(const int64_t *numbers, int64_t begin, int64_t end)
{
    int64_t sum = 0;
    for (int64_t i = begin; i < end; i++)
        sum += numbers[i];
    return sum;
}

static void scan_from(int64_t sum, int64_t *numbers, int64_t begin, int64_t end)
{
    for (int64_t i = begin; i < end; i++) {
        int64_t number = numbers[i];
        numbers[i] = sum;
        sum += number;
    }
}

static void scan(const scan_job *job, int shares, int64_t *sums)
{
    int64_t n = job->count;
    if (shares == 1) {
        scan_from(0, job->numbers, 0, n);
        return;
    }
#pragma omp parallel for schedule(static) num_threads(shares)
    for (int s = 0; s < shares; s++)
        sums[s] = sum_of(job->numbers, share_start(n, s, shares), share_start(n, s + 1, shares));
    scan_from(0, sums, 0, shares);
#pragma omp parallel for schedule(static) num_threads(shares)
    for (int s = 0; s < shares; s++)
        scan_from(sums[s], job->numbers, share_start(n, s, shares), share_start(n, s + 1, shares));
}

/* The bits by which one pass of the radix sort goes. */
typedef struct digit {
    int shift;
    uint64_t mask;
} digit;

static int pass_count(const sort_job *job)
{
    return (int)divide_up(job->end_bit - job->first_bit, MOST_DIGIT_BITS);
}

static digit digit_of_pass(const sort_job *job, int pass)
{
    int bits = job->end_bit - job->first_bit;
    int begin = (int)share_start(bits, pass, pass_count(job));
    int end = (int)share_start(bits, pass + 1, pass_count(job));
    return (digit){job->first_bit + begin, ((uint64_t)1 << (end - begin)) - 1};
}

static void count_digits(const uint64_t *keys, digit by, int64_t begin, int64_t end,
                         int64_t *restrict counts)
{
    memset(counts, 0, (by.mask + 1) * sizeof *counts);
    for (int64_t i = begin; i < end; i++)
        counts[keys[i] >> by.shift & by.mask]++;
}

static void scatter(sort_job job, digit by, int64_t begin, int64_t end, int64_t *restrict places)
{
    for (int64_t i = begin; i < end; i++) {
        uint64_t key = job.keys[i];
        int64_t place = places[key >> by.shift & by.mask]++;
        job.spare_keys[place] = key;
        if (job.payload_bytes == sizeof(uint32_t))
            ((uint32_t *)job.spare_payload)[place] = ((const uint32_t *)job.payload)[i];
        else if (job.payload_bytes == sizeof(uint64_t))
            ((uint64_t *)job.spare_payload)[place] = ((const uint64_t *)job.payload)[i];
    }
}

typedef int64_t histogram[1 << MOST_DIGIT_BITS];

/* Among equal digits an earlier share goes first, which makes the pass stable. */
static void sort_by_digit(const sort_job *job, digit by, int shares, histogram *of_share)
{
    int64_t n = job->count;
#pragma omp parallel for schedule(static) num_threads(shares) if (shares > 1)
    for (int s = 0; s < shares; s++)
        count_digits(job->keys, by, share_start(n, s, shares), share_start(n, s + 1, shares),
                     of_share[s]);
    int64_t place = 0;
    for (uint64_t value = 0; value <= by.mask; value++) {
        for (int s = 0; s < shares; s++) {
            int64_t count = of_share[s][value];
            of_share[s][value] = place;
            place += count;
        }
    }
#pragma omp parallel for schedule(static) num_threads(shares) if (shares > 1)
    for (int s = 0; s < shares; s++)
        scatter(*job, by, share_start(n, s, shares), share_start(n, s + 1, shares), of_share[s]);
}

static void run_scan(const void *packed)
{
    const task *self = packed;
    touched_range ranges[] = {
        {self->scan.numbers, (size_t)self->scan.count * sizeof(int64_t), .is_read = true},
        {self->room.memory, self->room.bytes, .is_read = false},
    };
    if (self->checks)
        check_enter("a scan", ranges, COUNT_OF(ranges));
    scan(&self->scan, self->shares, self->room.memory);
    if (self->checks)
        check_leave(ranges, COUNT_OF(ranges));
}

static void run_sort(const void *packed)
{
    const task *self = packed;
    sort_job job = self->sort;
    size_t count = (size_t)job.count;
    touched_range ranges[] = {
        {job.keys, count * sizeof *job.keys, .is_read = true},
        {job.payload, count * job.payload_bytes, .is_read = true},
        {job.spare_keys, count * sizeof *job.keys, .is_read = false},
        {job.spare_payload, count * job.payload_bytes, .is_read = false},
        {self->room.memory, self->room.bytes, .is_read = false},
    };
    if (self->checks)
        check_enter("a sort", ranges, COUNT_OF(ranges));
    for (int pass = 0; pass < pass_count(&job); pass++) {
        sort_by_digit(&job, digit_of_pass(&job, pass), self->shares, self->room.memory);
        sort_job_swap(&job);
    }
    if (self->checks)
        check_leave(ranges, COUNT_OF(ranges));
}

static ambi_status submit(device *self, void *stream, const char *name,
                          void (*function)(const void *), task work)
{
    work.checks = self->checks;
    command call = {.kind = COMMAND_CALL,
                    .from = &work,
                    .bytes = sizeof work,
                    .name = name,
                    .function = function};
    return self->table->submit(self, stream, &call);
}

ambi_status host_scan(device *self, void *stream, const scan_job *job, workspace *room)
{
    int shares = threads_for(job->count, self->threads);
    room->bytes = (size_t)shares * sizeof(int64_t);
    if (room->memory == NULL)
        return AMBI_OK;
    return submit(self, stream, "scan", run_scan,
                  (task){.scan = *job, .shares = shares, .room = *room});
}

ambi_status host_sort(device *self, void *stream, sort_job *job, workspace *room)
{
    int shares = threads_for(job->count, self->threads);
    room->bytes = (size_t)shares * sizeof(histogram);
    if (room->memory == NULL)
        return AMBI_OK;
    TRY(submit(self, stream, "sort", run_sort,
               (task){.sort = *job, .shares = shares, .room = *room}));
    if (pass_count(job) % 2 != 0)
        sort_job_swap(job);
    return AMBI_OK;
}
