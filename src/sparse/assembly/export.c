/* A matrix as the user's CSR, in either memory. */
#include "base/error.h"
#include "runtime/recording.h"
#include "sparse/assembly/arguments.h"
#include "sparse/given/given.h"
#include "sparse/matrix.h"

#include <ambi/assembly.h>

#include <inttypes.h>

INDEX_ROUTINE(assembly_export_indices, .totals = 0);

typedef struct target {
    user_array offsets;
    user_array columns;
    user_array values;
    int64_t base;
} target;

static ambi_status copy_out(ambi_context *context, const void *from, user_array to)
{
    ambi_side side = AMBI_HOST;
    TRY(user_array_locate(context, to, &side));
    return context_copy(context, side == AMBI_HOST ? COPY_DOWNLOAD : COPY_ON_DEVICE,
                        (void *)to.start, from, (size_t)to.count * to.element_bytes);
}

static ambi_status convert(ambi_context *context, integers from, int64_t base, user_array to,
                           borrowed *room)
{
    TRY(borrow_to_write(context, to, room));
    export_arguments arguments = {.count = to.count,
                                  .base = base,
                                  .from = from,
                                  .to = {room->pointer, to.element_bytes == sizeof(int64_t)}};
    TRY(routine_each(context, &assembly_export_indices_routine, AMBI_F64, to.count,
                     &arguments.control));
    return room->is_ours ? copy_out(context, room->pointer, to) : AMBI_OK;
}

static ambi_status write_indices(ambi_context *context, integers from, int64_t base, user_array to)
{
    if (base == 0 && from.are_wide == (to.element_bytes == sizeof(int64_t)))
        return copy_out(context, from.of, to);
    borrowed room = {0};
    ambi_status status = convert(context, from, base, to, &room);
    borrowed_release(context, &room);
    return status;
}

/* The user's arrays may be in use on any stream. */
static ambi_status write_csr(const ambi_matrix *matrix, const target *to, device_csr *csr)
{
    ambi_context *context = matrix->context;
    TRY(matrix_to_device_csr(matrix, csr));
    TRY(streams_gather(context));
    TRY(write_indices(context, (integers){csr->offsets, .are_wide = true}, to->base, to->offsets));
    TRY(write_indices(context, (integers){csr->columns, .are_wide = false}, to->base, to->columns));
    return copy_out(context, csr->values, to->values);
}

static ambi_status export_csr(const ambi_matrix *matrix, ambi_type index_type, int64_t base,
                              void *offsets, void *columns, void *values)
{
    ambi_context *context = matrix->context;
    TRY(recording_forbids(context, "exporting a matrix"));
    target to = {user_array_of("offsets", offsets, matrix_range(matrix).length + 1, index_type),
                 user_array_of("columns", columns, matrix->entries, index_type),
                 user_array_of("values", values, matrix->entries, matrix->type), base};
    device_csr csr = {0};
    ambi_status status = write_csr(matrix, &to, &csr);
    ambi_status waited = stream_finish(context->streams.active);
    device_csr_destroy(context, &csr);
    return waited != AMBI_OK ? waited : status;
}

ambi_status ambi_matrix_to_csr(const ambi_matrix *matrix, int64_t *offsets, int64_t *columns,
                               void *values)
{
    REQUIRE(matrix);
    REQUIRE(offsets);
    if (matrix->entries > 0) {
        REQUIRE(columns);
        REQUIRE(values);
    }
    return export_csr(matrix, AMBI_I64, 0, offsets, columns, values);
}

ambi_status ambi_matrix_export_csr(const ambi_matrix *matrix, ambi_type index_type, void *offsets,
                                   void *columns, void *values, const char *options)
{
    REQUIRE(matrix);
    REQUIRE(offsets);
    if (matrix->entries > 0) {
        REQUIRE(columns);
        REQUIRE(values);
    }
    TRY(given_check_index_type(index_type));
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_INDICES, &parsed));
    int64_t base = parsed.of[OPTION_BASE].integer;
    if (index_type == AMBI_I32 && matrix->entries + base > INT32_MAX)
        return FAIL(AMBI_ERROR_LIMIT, "i32 offsets cannot count %" PRId64 " entries; use i64",
                    matrix->entries);
    return export_csr(matrix, index_type, base, offsets, columns, values);
}
