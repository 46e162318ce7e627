/* The public functions on files: between handles and the host data that the formats work on. Where
 * processes share a matrix or a vector, each reads the whole file, and keeps its own rows. */
#include <ambi/io.h>
#include <ambi/trace.h>

#include "io/foreign.h"
#include "io/market.h"
#include "io/portion.h"

#include <inttypes.h>

static ambi_status read_header(line_source *source, int sharers, market_header *header)
{
    TRY(foreign_refuse(source->next, (size_t)(source->end - source->next)));
    TRY(market_read_header(source, header));
    return triplets_check(&header->outline, sharers);
}

static ambi_status parse_matrix(line_source *source, portion *to)
{
    market_header header;
    TRY(read_header(source, portion_sharers(to), &header));
    window kept = {.cols = {0, header.outline.cols}};
    TRY(portion_divide(to, header.outline.rows, header.outline.cols, &kept.rows));
    return market_read_entries(source, &header, kept, to->context, &to->csr);
}

static ambi_status read_matrix(portion *to, const char *path)
{
    line_source source;
    ambi_status status = lines_open(&source, path);
    return lines_close(&source, status == AMBI_OK ? parse_matrix(&source, to) : status);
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

/* It keeps this process's part of `shares`, or for NULL all. */
static ambi_status parse_vector(line_source *source, const partition *shares, ambi_context *context,
                                host_csr *csr)
{
    market_header header;
    TRY(read_header(source, team_size(partition_team(shares)), &header));
    int64_t rows = header.outline.rows;
    int64_t cols = header.outline.cols;
    if (rows != 1 && cols != 1)
        return FAIL(AMBI_ERROR_FILE,
                    "the matrix is %" PRId64 " by %" PRId64 "; a vector has one column or one row",
                    rows, cols);
    window kept = {{0, rows}, {0, cols}};
    if (shares != NULL && shares->total != rows * cols)
        return FAIL(AMBI_ERROR_FILE, "it has %" PRId64 " values, and must have %" PRId64,
                    rows * cols, shares->total);
    if (shares != NULL)
        *(cols == 1 ? &kept.rows : &kept.cols) =
            (range){shares->first, shares->first + shares->count};
    return market_read_entries(source, &header, kept, context, csr);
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
    TRY(options_parse(options, AMBI_SCOPE_VALUES, &parsed));
    host_csr csr = {0};
    line_source source;
    ambi_status status = lines_open(&source, path);
    if (status == AMBI_OK)
        status = parse_vector(&source, shares, context, &csr);
    status = lines_close(&source, status);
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

static ambi_status write_matrix(const ambi_matrix *matrix, const char *path)
{
    host_csr csr = {0};
    ambi_status status = matrix_gather_to_host(matrix, &csr);
    if (status == AMBI_OK && team_rank(matrix_team(matrix)) == 0)
        status = market_write_matrix(path, &csr);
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
    ambi_status status = market_write_vector(path, type, values, ambi_array_length(vector));
    TRY(ambi_array_give_back(vector, values));
    return status;
}

static ambi_status write_parts(const ambi_descriptor *owners, ambi_array *part, const char *path)
{
    ambi_context *context = owners->context;
    int64_t total = ambi_descriptor_total(owners);
    bool is_whole =
        context->team == NULL && owners->indices == NULL && ambi_array_length(part) == total;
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
