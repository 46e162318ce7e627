/* One benchmark case, and the contenders that are checked and timed on it. Any failure ends the
 * program. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <ambi/ambi.h>

#include <stdbool.h>
#include <stddef.h>

_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));
void must(ambi_status status);
void *allocate(int64_t count, size_t size); /* zeroed */

/* In [0.5, 1.5), and unrelated from one key to the next. */
double random_weight(uint64_t key);

/* Sets the function pointer at `function`, from a library that dlopen gave. */
void find_symbol(void *library, const char *name, void *function);

/* Contenders that share a name are one peer's settings, and the fastest of them counts. */
typedef struct contender {
    const char *name;
    char setting[48];
    void *state;
    void (*run)(void *state);
    void (*fetch)(void *state, void *host); /* waits, and copies out the results */
    void (*destroy)(void *state);
    double seconds;
} contender;

enum { MAX_CONTENDERS = 16 };

/* The first contender is ambi. */
typedef struct contest {
    const char *suite;
    const char *name;
    const char *folder; /* of the kernels: bench/, or where they were compiled to */
    ambi_context *context;
    ambi_type type;
    const char *format;            /* of a sparse suite */
    const struct problem *problem; /* likewise */
    char details[96];              /* the suite's own JSON members, each with a comma after it */
    const char *excuse;            /* for a peer that has no contender */
    int steps;                     /* in one run; the time reported is that of one step */
    int count;
    contender of[MAX_CONTENDERS];
    double cpu_seconds[MAX_CONTENDERS]; /* of all threads together, from contest_time_waited */
} contest;

void contest_add(contest *self, contender entrant);
bool contest_on(const contest *self, const char *kind);

/* Runs one contender, and returns its `count` results, which the caller frees. */
void *contest_result(const contest *self, int index, int64_t count, size_t size);

/* Times runs back to back, which may leave their work queued. On cuda the clock is the GPU's. */
void contest_time_queued(contest *self);

/* Times single runs, which wait for their work, by the host's clock. Unless it is NULL, `prepare`
 * comes before each, and is not timed. */
typedef void preparation(const contender *next);
void contest_time_waited(contest *self, int samples, preparation *prepare);

/* Prints one JSON line for each of the NULL-ended `peers`, or one with no peer if that is NULL. The
 * second then destroys the contenders. */
void contest_print(const contest *self, const char *const *peers);
void contest_finish(contest *self, const char *const *peers);

void bench_spmv(contest *self);
void bench_formats(contest *self);
void bench_spmm(contest *self);
void bench_cg(contest *self);
void bench_solve(contest *self);
void bench_convert(contest *self);
void bench_launch(contest *self);
void bench_transfer(contest *self);
void bench_kernels(contest *self);
void bench_check(contest *self);
void bench_languages(contest *self);

/* The seconds that `repeats` runs take on the GPU, by events on the context's stream. */
double gpu_seconds(const contest *self, const contender *timed, int repeats);

#endif
