/* The public functions on files: between handles and the host data that the formats work on. */
#include <ambi/io.h>
#include <ambi/trace.h>

#include "base/error.h"
#include "base/options.h"
#include "io/foreign.h"
#include "io/market.h"
#include "sparse/matrix.h"

#include <inttypes.h>

typedef enum wanted_shape { ANY_SHAPE, ROW_OR_COLUMN } wanted_shape;

static ambi_status parse_file(line_source *source, wanted_shape shape, ambi_context *context,
                              host_csr *csr)
{
    TRY(foreign_refuse(source->next, (size_t)(source->end - source->next)));
    market_header header;
    TRY(market_read_header(source, &header));
    if (shape == ROW_OR_COLUMN && header.outline.rows != 1 && header.outline.cols != 1)
        return FAIL(AMBI_ERROR_FILE,
                    "the matrix is %" PRId64 " by %" PRId64 "; a vector has one column or one row",
                    header.outline.rows, header.outline.cols);
    return market_read_entries(source, &header, context, csr);
}

static ambi_status read_file(const char *path, wanted_shape shape, ambi_context *context,
                             host_csr *csr)
{
    line_source source;
    ambi_status status = lines_open(&source, path);
    if (status == AMBI_OK)
        status = parse_file(&source, shape, context, csr);
    return lines_close(&source, status);
}

ambi_status ambi_matrix_read(ambi_context *context, const char *path, const char *options,
                             ambi_matrix **matrix)
{
    REQUIRE(matrix);
    *matrix = NULL;
    REQUIRE(context);
    REQUIRE(path);
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX, &parsed));

    host_csr csr = {0};
    ambi_range_push(__func__);
    ambi_status status = read_file(path, ANY_SHAPE, context, &csr);
    if (status == AMBI_OK)
        status = matrix_create(context, &csr, &parsed, matrix);
    ambi_range_pop();
    host_csr_destroy(&csr);
    return status;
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
    ambi_status status = scatter(csr, *vector);
    if (status != AMBI_OK) {
        ambi_array_destroy(*vector);
        *vector = NULL;
    }
    return status;
}

ambi_status ambi_vector_read(ambi_context *context, const char *path, const char *options,
                             ambi_array **vector)
{
    REQUIRE(vector);
    *vector = NULL;
    REQUIRE(context);
    REQUIRE(path);
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_VALUES, &parsed));

    host_csr csr = {0};
    ambi_status status = read_file(path, ROW_OR_COLUMN, context, &csr);
    if (status == AMBI_OK)
        status = vector_create(context, &csr, &parsed, vector);
    host_csr_destroy(&csr);
    return status;
}

ambi_status ambi_matrix_write(const ambi_matrix *matrix, const char *path)
{
    REQUIRE(matrix);
    REQUIRE(path);
    host_csr csr = {0};
    ambi_status status = matrix_to_host(matrix, &csr);
    if (status == AMBI_OK)
        status = market_write_matrix(path, &csr);
    host_csr_destroy(&csr);
    return status;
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
