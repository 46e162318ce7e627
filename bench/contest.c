/* Timing. Contenders take turns, so that a noisy moment hits them alike, and the median counts. */
#include "bench.h"

#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SAMPLES = 15, LONG_RUN_SAMPLES = 5, MAX_REPEATS = 500 };
#define SAMPLE_SECONDS 5e-3 /* a short run is repeated for about this long */
#define LONG_RUN_SECONDS 50e-3

void contest_add(contest *self, contender entrant)
{
    if (self->count == MAX_CONTENDERS)
        die("more than %d contenders", MAX_CONTENDERS);
    self->of[self->count++] = entrant;
}

bool contest_on(const contest *self, const char *kind)
{
    return strcmp(ambi_context_kind(self->context), kind) == 0;
}

void *contest_result(const contest *self, int index, int64_t count, size_t size)
{
    const contender *entrant = &self->of[index];
    void *result = allocate(count, size);
    entrant->run(entrant->state);
    entrant->fetch(entrant->state, result);
    return result;
}

static double seconds_a_run(const contest *self, const contender *timed, int repeats)
{
    if (contest_on(self, "cuda"))
        return gpu_seconds(self, timed, repeats) / repeats;
    double began = omp_get_wtime();
    for (int i = 0; i < repeats; i++)
        timed->run(timed->state);
    must(ambi_context_synchronize(self->context));
    return (omp_get_wtime() - began) / repeats;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

void contest_time_queued(contest *self)
{
    double warm = seconds_a_run(self, &self->of[0], 2);
    int repeats =
        warm * MAX_REPEATS < SAMPLE_SECONDS ? MAX_REPEATS : 1 + (int)(SAMPLE_SECONDS / warm);
    int samples = warm > LONG_RUN_SECONDS ? LONG_RUN_SAMPLES : SAMPLES;
    double seconds[MAX_CONTENDERS][SAMPLES];
    for (int sample = 0; sample < samples; sample++)
        for (int i = 0; i < self->count; i++)
            seconds[i][sample] = seconds_a_run(self, &self->of[i], repeats);
    for (int i = 0; i < self->count; i++)
        self->of[i].seconds = median(seconds[i], samples) / self->steps;
}

static void time_one(const contender *timed, preparation *prepare, double *wall, double *cpu)
{
    if (prepare != NULL)
        prepare(timed);
    clock_t used = clock();
    double began = omp_get_wtime();
    timed->run(timed->state);
    *wall = omp_get_wtime() - began;
    *cpu = (double)(clock() - used) / CLOCKS_PER_SEC;
}

void contest_time_waited(contest *self, int samples, preparation *prepare)
{
    double(*wall)[samples] = allocate(self->count, sizeof *wall);
    double(*cpu)[samples] = allocate(self->count, sizeof *cpu);
    for (int sample = 0; sample < samples; sample++)
        for (int i = 0; i < self->count; i++)
            time_one(&self->of[i], prepare, &wall[i][sample], &cpu[i][sample]);
    for (int i = 0; i < self->count; i++) {
        self->of[i].seconds = median(wall[i], samples) / self->steps;
        self->cpu_seconds[i] = median(cpu[i], samples) / self->steps;
    }
    free(wall);
    free(cpu);
}

static void print_peer(const contest *self, const char *peer)
{
    const contender *best = NULL;
    for (const contender *each = self->of + 1; each < self->of + self->count; each++)
        if (strcmp(each->name, peer) == 0 && (best == NULL || each->seconds < best->seconds))
            best = each;
    printf("\"peer\": \"%s\", \"peer_setting\": \"%s\", ", peer,
           best != NULL ? best->setting : self->excuse);
    if (best != NULL)
        printf("\"peer_seconds\": %.6g}\n", best->seconds);
    else
        puts("\"peer_seconds\": null}");
}

static void print_line(const contest *self, const char *peer)
{
    printf("{\"suite\": \"%s\", \"device\": \"%s\", \"type\": \"%s\", %s\"seconds\": %.6g, ",
           self->suite, ambi_context_kind(self->context), ambi_type_name(self->type), self->details,
           self->of[0].seconds);
    if (peer != NULL)
        print_peer(self, peer);
    else
        puts("\"peer\": null, \"peer_setting\": null, \"peer_seconds\": null}");
}

void contest_print(const contest *self, const char *const *peers)
{
    if (peers == NULL)
        print_line(self, NULL);
    for (; peers != NULL && *peers != NULL; peers++)
        print_line(self, *peers);
}

void contest_finish(contest *self, const char *const *peers)
{
    contest_print(self, peers);
    while (self->count-- > 0)
        self->of[self->count].destroy(self->of[self->count].state);
}
