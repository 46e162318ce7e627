/* The public functions on files: between handles and the host data that the formats work on. Where
 * processes share a matrix or a vector, each reads the whole file, and keeps its own rows. */
#include <ambi/io.h>
#include <ambi/trace.h>

#include "io/output.h"
#include "io/portion.h"
#include "io/reading.h"
#include "io/writing.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

static ambi_status keep_own_rows(void *to, const outline *whole, window *kept)
{
    kept->cols = (range){0, whole->cols};
    return portion_divide(to, whole->rows, whole->cols, &kept->rows);
}

static ambi_status read_matrix(portion *to, const char *path)
{
    reading self = {.context = to->context,
                    .options = &to->options,
                    .wanted = WANT_MATRIX,
                    .sharers = portion_sharers(to),
                    .choose = keep_own_rows,
                    .chooser = to};
    return reading_run(&self, path, &to->csr);
}

ambi_status ambi_matrix_read(ambi_context *context, const char *path, const char *options,
                             ambi_matrix **matrix)
{
    if (matrix != NULL)
        *matrix = NULL;
    REQUIRE(context);
    team *everyone = portion_team(context, options);
    REQUIRE_ON_ALL(everyone, path);
    REQUIRE_ON_ALL(everyone, matrix);
    ambi_range_push(__func__);
    ambi_status status = portion_load(context, path, options, read_matrix, matrix);
    ambi_range_pop();
    return status;
}

typedef struct vector_part {
    const partition *shares; /* this process's part of them is kept; or for NULL all */
    int column;              /* from 1, or 0 if none was named */
} vector_part;

static ambi_status keep_own_elements(void *state, const outline *whole, window *kept)
{
    const vector_part *part = state;
    const partition *shares = part->shares;
    bool is_row = whole->rows == 1 && part->column == 0;
    if (part->column > whole->cols || (part->column == 0 && !is_row && whole->cols != 1))
        return FAIL(AMBI_ERROR_FILE,
                    "the matrix is %" PRId64 " by %" PRId64 ", and a vector has one column or one "
                    "row; choose one of its columns with column=N, from 1",
                    whole->rows, whole->cols);
    int64_t length = is_row ? whole->cols : whole->rows;
    if (shares != NULL && shares->total != length)
        return FAIL(AMBI_ERROR_FILE, "it has %" PRId64 " values, and must have %" PRId64, length,
                    shares->total);
    range own =
        shares != NULL ? (range){shares->first, shares->first + shares->count} : (range){0, length};
    int64_t other = part->column > 0 ? part->column - 1 : 0;
    *kept = is_row ? (window){{0, 1}, own} : (window){own, {other, other + 1}};
    return AMBI_OK;
}

/* Of an entry's row and column one is 0, so their sum is its index in the vector. */
static ambi_status scatter(const host_csr *csr, ambi_array *zeros)
{
    void *values = NULL;
    TRY(ambi_array_lend(zeros, AMBI_HOST, AMBI_READ_WRITE, &values));
    for (int64_t row = 0; row < csr->rows; row++)
        for (int64_t k = csr->offsets[row]; k < csr->offsets[row + 1]; k++)
            number_store(csr->type, values, row + csr->columns[k],
                         number_load(csr->type, csr->values, k));
    return ambi_array_give_back(zeros, values);
}

static ambi_status vector_create(ambi_context *context, host_csr *csr, const option_set *options,
                                 ambi_array **vector)
{
    TRY(host_csr_convert(csr, options_type(options, csr->type)));
    TRY(ambi_array_create(context, csr->type, csr->rows * csr->cols, vector));
    return scatter(csr, *vector);
}

/* The caller destroys the vector in any case. */
static ambi_status read_vector(ambi_context *context, const char *path, const char *options,
                               const partition *shares, ambi_array **vector)
{
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_VALUES | AMBI_SCOPE_FILE | AMBI_SCOPE_FILE_INDICES,
                      &parsed));
    vector_part part = {shares, option_integer_or(&parsed, OPTION_COLUMN, 0)};
    reading self = {.context = context,
                    .options = &parsed,
                    .wanted = WANT_RHS,
                    .sharers = team_size(partition_team(shares)),
                    .choose = keep_own_elements,
                    .chooser = &part};
    host_csr csr = {0};
    ambi_status status = reading_run(&self, path, &csr);
    if (status == AMBI_OK)
        status = vector_create(context, &csr, &parsed, vector);
    host_csr_destroy(&csr);
    return status;
}

static ambi_status deliver(ambi_array **vector, ambi_status outcome)
{
    if (outcome != AMBI_OK) {
        ambi_array_destroy(*vector);
        *vector = NULL;
    }
    return outcome;
}

ambi_status ambi_vector_read(ambi_context *context, const char *path, const char *options,
                             ambi_array **vector)
{
    REQUIRE(vector);
    *vector = NULL;
    REQUIRE(context);
    REQUIRE(path);
    return deliver(vector, read_vector(context, path, options, NULL, vector));
}

/* Where the owned indices are not one run, each process reads the run that it has the directory of.
 */
static ambi_status read_part(const ambi_descriptor *owners, const char *path, const char *options,
                             ambi_array **part)
{
    ambi_context *context = owners->context;
    if (owners->indices == NULL)
        return read_vector(context, path, options, descriptor_owners(owners), part);
    ambi_array *stretch = NULL;
    ambi_status status = read_vector(context, path, options, owners->shelves, &stretch);
    if (status == AMBI_OK)
        status = ambi_array_create(context, ambi_array_type(stretch), ambi_descriptor_owned(owners),
                                   part);
    if (status == AMBI_OK)
        status = descriptor_route(owners, owners->shelves->first, stretch, *part);
    ambi_array_destroy(stretch);
    return status;
}

ambi_status ambi_descriptor_read(const ambi_descriptor *descriptor, const char *path,
                                 const char *options, ambi_array **part)
{
    if (part != NULL)
        *part = NULL;
    REQUIRE(descriptor);
    team *everyone = descriptor->context->team;
    REQUIRE_ON_ALL(everyone, path);
    REQUIRE_ON_ALL(everyone, part);
    return deliver(part, COLLECTIVE(everyone, read_part(descriptor->plain, path, options, part)));
}

/* A pipe could not be read again. */
int ambi_file_has_rhs(const char *path)
{
    struct stat about;
    if (path == NULL || strcmp(path, "-") == 0 || stat(path, &about) != 0 ||
        !S_ISREG(about.st_mode))
        return 0;
    input archive;
    bool is_found = input_open(&archive, path, WANT_RHS) == AMBI_OK && archive.member[0] != '\0';
    input_close(&archive);
    return is_found;
}

static ambi_status write_matrix(const ambi_matrix *matrix, const char *path)
{
    host_csr csr = {0};
    ambi_status status = matrix_gather_to_host(matrix, &csr);
    if (status == AMBI_OK && team_rank(matrix_team(matrix)) == 0)
        status = writing_matrix(path, &csr);
    host_csr_destroy(&csr);
    return status;
}

ambi_status ambi_matrix_write(const ambi_matrix *matrix, const char *path)
{
    REQUIRE(matrix);
    REQUIRE_ON_ALL(matrix_team(matrix), path);
    return COLLECTIVE(matrix_team(matrix), write_matrix(matrix, path));
}

ambi_status ambi_vector_write(ambi_array *vector, const char *path)
{
    REQUIRE(vector);
    REQUIRE(path);
    ambi_type type = ambi_array_type(vector);
    if (!type_is_scalar(type))
        return FAIL(AMBI_ERROR_ARGUMENT, "cannot write an array of %s; use f32, f64, c64 or c128",
                    ambi_type_name(type));
    void *values = NULL;
    TRY(ambi_array_lend(vector, AMBI_HOST, AMBI_READ, &values));
    ambi_status status = writing_vector(path, type, values, ambi_array_length(vector));
    TRY(ambi_array_give_back(vector, values));
    return status;
}

ambi_status ambi_file_write(const void *data, int64_t bytes, const char *path)
{
    REQUIRE(data);
    REQUIRE(path);
    if (bytes < 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: cannot write %" PRId64 " bytes", __func__, bytes);
    output out;
    ambi_status status = output_open(&out, path);
    return output_close(&out, status == AMBI_OK ? output_write(&out, data, (size_t)bytes) : status);
}

static ambi_status write_parts(const ambi_descriptor *owners, ambi_array *part, const char *path)
{
    ambi_context *context = owners->context;
    int64_t total = ambi_descriptor_total(owners);
    bool is_whole = context->team == NULL && owners->indices == NULL &&
                    ambi_array_length(part) == total && ambi_array_context(part) == context;
    if (is_whole || !type_is_scalar(ambi_array_type(part)))
        return ambi_vector_write(part, path);
    ambi_array *whole = NULL;
    if (team_rank(context->team) == 0)
        TRY(ambi_array_create(context, ambi_array_type(part), total, &whole));
    ambi_status status = ambi_descriptor_gather(owners, 0, part, whole);
    if (status == AMBI_OK && whole != NULL)
        status = ambi_vector_write(whole, path);
    ambi_array_destroy(whole);
    return status;
}

ambi_status ambi_descriptor_write(const ambi_descriptor *descriptor, ambi_array *part,
                                  const char *path)
{
    REQUIRE(descriptor);
    team *everyone = descriptor->context->team;
    REQUIRE_ON_ALL(everyone, part);
    REQUIRE_ON_ALL(everyone, path);
    return COLLECTIVE(everyone, write_parts(descriptor, part, path));
}
