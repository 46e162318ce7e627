/* One benchmark case: a problem, and the contenders that are checked and timed on it. Any failure
 * ends the program. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <ambi/ambi.h>

#include <stdbool.h>
#include <stddef.h>

_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));
void must(ambi_status status);
void *allocate(int64_t count, size_t size); /* zeroed */

/* A square matrix as plain CSR, and a vector: x of a product, or b of a solve. */
typedef struct problem {
    ambi_type type; /* f32 or f64 */
    size_t size;    /* of a value */
    int32_t n;
    int32_t *offsets;
    int32_t *columns;
    void *values;
    void *vector;
} problem;

/* With `scale_rows`, each row is scaled at random, so that symmetry does not help. */
problem problem_create(const char *name, ambi_type type, bool scale_rows);
void problem_destroy(problem *self);

double problem_value(const problem *self, const void *values, int64_t i);

/* Row i of A x, by the plainest loop. */
double problem_row(const problem *self, const void *x, int32_t i);

/* The problem as ambi holds it. */
typedef struct operands {
    ambi_matrix *a;
    ambi_array *in;
    ambi_array *out;
} operands;

operands operands_create(ambi_context *context, const problem *given, const char *options);
void operands_destroy(operands *self);

/* Contenders that share a name are one peer's settings, and the fastest of them counts. */
typedef struct contender {
    const char *name;
    char setting[48];
    void *state;
    void (*run)(void *state);               /* may leave its work queued */
    void (*fetch)(void *state, void *host); /* waits, and copies out the n results */
    void (*destroy)(void *state);
    double seconds;
} contender;

enum { MAX_CONTENDERS = 16 };

/* The first contender is ambi. */
typedef struct contest {
    const char *suite;
    const char *name;
    ambi_context *context;
    const problem *problem;
    int steps; /* in one run; the time reported is that of one step */
    int count;
    contender of[MAX_CONTENDERS];
} contest;

void contest_add(contest *self, contender entrant);
bool contest_on(const contest *self, const char *kind);

/* Runs one contender, and returns its results, which the caller frees. */
void *contest_result(const contest *self, int index);

/* Times all in turn, prints one JSON line for each of the NULL-ended `peers`, and destroys all. */
void contest_finish(contest *self, const char *const *peers);

void bench_spmv(contest *self, const char *options);
void bench_cg(contest *self, const char *options);

/* Each adds nothing if its library is not installed. */
void add_mkl(contest *self);
void add_cusparse(contest *self);
void add_vendor_cg(contest *self);

/* The seconds that `repeats` runs take on the GPU, by events on the context's stream. */
double gpu_seconds(const contest *self, const contender *timed, int repeats);

#endif
