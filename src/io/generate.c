/* The table of model problems, and the loop that builds one from its rows. */
#include <ambi/io.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"
#include "base/text.h"
#include "base/threads.h"
#include "io/portion.h"
#include "io/problems.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    CHUNKS = 512,      /* the heaviest of so many holds a twelfth of rmat's entries */
    LEAST_CHUNK = 2048 /* fewer rows than this are not worth a thread */
};

/* Counts of rows are doubles, which cannot overflow and are exact within the limit. */
static double linear(double n)
{
    return n;
}

static double square(double n)
{
    return n * n;
}

static double cube(double n)
{
    return n * n * n;
}

static double three_cubes(double n)
{
    return 3 * cube(n);
}

static double power_of_two(double n)
{
    return ldexp(1, (int)fmin(n, 64));
}

typedef struct generator {
    ambi_generator about;
    row_function *row;
    double (*rows)(double n);
    double row_entries; /* about, for an estimate of memory */
} generator;

static const generator table[] = {
    {{"poisson2d", "5-point Laplacian on N^2 points"}, poisson2d_row, square, 5},
    {{"poisson3d", "7-point Laplacian on N^3 points"}, poisson3d_row, cube, 7},
    {{"poisson27", "27-point Laplacian on N^3 points"}, poisson27_row, cube, 27},
    {{"aniso3d", "as poisson3d, with weight 0.001 along z"}, aniso3d_row, cube, 7},
    {{"jump3d", "as poisson3d, with a checkerboard of 1 and 10^4"}, jump3d_row, cube, 7},
    {{"convect3d", "convection-diffusion on N^3 points, upwind"}, convect3d_row, cube, 7},
    {{"elastic3d", "linear elasticity on N^3 nodes"}, elastic3d_row, three_cubes, 81},
    {{"star2d", "as poisson2d, with random weights"}, star2d_row, square, 5},
    {{"star3d", "as poisson3d, with random weights"}, star3d_row, cube, 7},
    {{"box3d", "as poisson27, with random weights"}, box3d_row, cube, 27},
    {{"block3", "as box3d, with dense 3x3 blocks"}, block3_row, three_cubes, 81},
    {{"mesh", "N^3 points with uneven rows of nearby columns"}, mesh_row, cube, 15.5},
    {{"uniform", "N rows of 32 random columns"}, uniform_row, linear, 32},
    {{"rmat", "power-law graph of 2^N rows, 16 edges a row"}, rmat_row, power_of_two, 16},
};

const ambi_generator *ambi_generator_at(int index)
{
    return index >= 0 && (size_t)index < COUNT_OF(table) ? &table[index].about : NULL;
}

static ambi_status find_generator(const char *problem, const generator **found)
{
    char name[OPTION_WORD_BYTES];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(problem, ":"), problem);
    const generator *nearest = table;
    for (size_t i = 1; i < COUNT_OF(table); i++)
        if (text_distance(name, table[i].about.name) < text_distance(name, nearest->about.name))
            nearest = &table[i];
    if (text_distance(name, nearest->about.name) > 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "unknown generator '%s'; the nearest is '%s'", name,
                    nearest->about.name);
    *found = nearest;
    return AMBI_OK;
}

static int64_t largest_size(const generator *kind)
{
    int64_t n = 0;
    for (int64_t step = INT64_C(1) << 30; step > 0; step /= 2)
        if (kind->rows((double)(n + step)) <= INT32_MAX)
            n += step;
    return n;
}

static ambi_status parse_size(const char *problem, const generator *kind, int64_t *n)
{
    const char *colon = strchr(problem, ':');
    const char *digits = colon != NULL ? colon + 1 : "";
    *n = strtoll(digits, NULL, 10); /* saturates */
    if (digits[strspn(digits, "0123456789")] != '\0' || *n == 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "'%s' needs a whole size of 1 or more, as in '%s:16'",
                    problem, kind->about.name);
    if (*n > largest_size(kind))
        return FAIL(AMBI_ERROR_LIMIT,
                    "'%s' is past the limit of %d rows; the largest is '%s:%" PRId64 "'", problem,
                    INT32_MAX, kind->about.name, largest_size(kind));
    return AMBI_OK;
}

/* Stores each row's length until the entries are allocated, and then the row itself. */
static void visit_rows(row_function *make_row, int64_t n, int64_t first, host_csr *csr)
{
    int64_t chunk = max64(LEAST_CHUNK, csr->rows / CHUNKS);
#pragma omp parallel for num_threads(threads_of_process())                                         \
    schedule(dynamic, chunk) if (csr->rows > chunk)
    for (int64_t row = 0; row < csr->rows; row++) {
        row_sink sink = {0};
        if (csr->columns != NULL) {
            sink.columns = csr->columns + csr->offsets[row];
            sink.values = (double *)csr->values + csr->offsets[row];
        }
        make_row(n, first + row, &sink);
        if (csr->columns == NULL)
            csr->offsets[row + 1] = sink.length;
    }
}

static ambi_status generate(portion *to, const char *problem)
{
    const generator *kind = NULL;
    int64_t n = 0;
    TRY(find_generator(problem, &kind));
    TRY(parse_size(problem, kind, &n));
    int64_t total = (int64_t)kind->rows((double)n);
    range own;
    TRY(portion_require_same(to, problem));
    TRY(portion_divide(to, total, total, &own));
    double row_bytes = sizeof(int64_t) + kind->row_entries * (sizeof(int32_t) + sizeof(double));
    TRY(memory_check((double)(own.end - own.begin) * row_bytes, problem));
    TRY(host_csr_create(&to->csr, AMBI_F64, own.end - own.begin, total));
    visit_rows(kind->row, n, own.begin, &to->csr);
    TRY(host_csr_allocate_entries(&to->csr));
    visit_rows(kind->row, n, own.begin, &to->csr);
    return AMBI_OK;
}

ambi_status ambi_matrix_generate(ambi_context *context, const char *problem, const char *options,
                                 ambi_matrix **matrix)
{
    if (matrix != NULL)
        *matrix = NULL;
    REQUIRE(context);
    team *everyone = portion_team(context, options);
    REQUIRE_ON_ALL(everyone, problem);
    REQUIRE_ON_ALL(everyone, matrix);
    return portion_load(context, problem, options, generate, matrix);
}
