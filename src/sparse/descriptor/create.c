/* The public ways to say who owns what. */
#include "base/options.h"
#include "runtime/compile/hash.h"
#include "runtime/recording.h"
#include "sparse/descriptor/descriptor.h"

#include <inttypes.h>
#include <stdlib.h>

/* Sums over the processes go through doubles. */
#define MOST_INDICES (INT64_C(1) << 53)

typedef enum way { BY_BLOCKS, BY_COUNT, BY_OWNERS, BY_INDICES } way;

typedef struct request {
    way way;
    int64_t count;
    const void *list;
    const char *options;
} request;

static ambi_status check_count(int64_t count, const void *list, bool has_list)
{
    if (count < 0 || count > MOST_INDICES)
        return FAIL(count < 0 ? AMBI_ERROR_ARGUMENT : AMBI_ERROR_LIMIT,
                    "there cannot be %" PRId64 " indices", count);
    if (has_list && count > 0 && list == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "the list of %" PRId64 " is NULL", count);
    return AMBI_OK;
}

static ambi_status list_owned(const team *everyone, const request *asked, growing *indices)
{
    const int *owners = asked->list;
    for (int64_t index = 0; index < asked->count; index++) {
        if (owners[index] < 0 || owners[index] >= team_size(everyone))
            return FAIL(AMBI_ERROR_ARGUMENT,
                        "owners[%" PRId64 "] is %d, and the processes are 0 to %d", index,
                        owners[index], team_size(everyone) - 1);
        if (owners[index] == team_rank(everyone))
            TRY(growing_append(indices, &index, 1));
    }
    return AMBI_OK;
}

static ambi_status from_list(ambi_context *context, const request *asked, int64_t base,
                             growing *indices, ambi_descriptor **made)
{
    TRY(asked->way == BY_OWNERS ? list_owned(context->team, asked, indices)
                                : growing_append(indices, asked->list, asked->count));
    uint64_t *own = indices->items;
    for (int64_t k = 0; asked->way == BY_INDICES && k < indices->count; k++)
        own[k] -= (uint64_t)base;
    return descriptor_from_list(context, indices, base, made);
}

static ambi_status build(ambi_context *context, const request *asked, ambi_descriptor **made)
{
    option_set options;
    TRY(recording_forbids(context, "making a descriptor"));
    TRY(options_parse(asked->options, AMBI_SCOPE_INDICES, &options));
    TRY(check_count(asked->count, asked->list, asked->way >= BY_OWNERS));
    TRY(team_require_same_options(context->team, &options));
    int64_t base = options.of[OPTION_BASE].integer;
    if (asked->way == BY_BLOCKS || asked->way == BY_OWNERS)
        TRY(team_require_same(context->team, asked->count, "the totals"));
    if (asked->way == BY_OWNERS && asked->count > 0) {
        uint64_t digest = XXH3_64bits(asked->list, (size_t)asked->count * sizeof(int));
        TRY(team_require_same(context->team, (int64_t)digest, "the owners"));
    }
    growing indices = numbers_list();
    partition *owners = NULL;
    ambi_status status =
        asked->way == BY_BLOCKS  ? partition_evenly(context, asked->count, 1, &owners)
        : asked->way == BY_COUNT ? partition_from_count(context, asked->count, &owners)
                                 : from_list(context, asked, base, &indices, made);
    if (status == AMBI_OK && owners != NULL)
        status = descriptor_from_partition(owners, base, made);
    partition_destroy(owners);
    free(indices.items);
    return status;
}

static ambi_status create(ambi_context *context, request asked, ambi_descriptor **descriptor,
                          const char *call)
{
    ambi_descriptor *made = NULL;
    ambi_status status = AMBI_ERROR_ARGUMENT;
    if (context == NULL)
        error_set("%s: 'context' is NULL", call);
    else
        status = COLLECTIVE(context->team, descriptor != NULL
                                               ? error_naming(call, build(context, &asked, &made))
                                               : FAIL(status, "%s: 'descriptor' is NULL", call));
    status = descriptor_deliver(&made, status);
    if (descriptor != NULL)
        *descriptor = made;
    return status;
}

ambi_status ambi_descriptor_from_blocks(ambi_context *context, int64_t total, const char *options,
                                        ambi_descriptor **descriptor)
{
    return create(context, (request){BY_BLOCKS, total, NULL, options}, descriptor, __func__);
}

ambi_status ambi_descriptor_from_count(ambi_context *context, int64_t owned, const char *options,
                                       ambi_descriptor **descriptor)
{
    return create(context, (request){BY_COUNT, owned, NULL, options}, descriptor, __func__);
}

ambi_status ambi_descriptor_from_owners(ambi_context *context, int64_t total, const int *owners,
                                        const char *options, ambi_descriptor **descriptor)
{
    return create(context, (request){BY_OWNERS, total, owners, options}, descriptor, __func__);
}

ambi_status ambi_descriptor_from_indices(ambi_context *context, int64_t owned,
                                         const int64_t *indices, const char *options,
                                         ambi_descriptor **descriptor)
{
    return create(context, (request){BY_INDICES, owned, indices, options}, descriptor, __func__);
}

static ambi_status find_ghosts(lookup *numbers, int64_t count, const int64_t *indices,
                               growing *ghosts, halo **found)
{
    int64_t base = numbers->descriptor->base;
    const partition *owners = descriptor_owners(numbers->descriptor);
    TRY(recording_forbids(owners->context, "making a descriptor"));
    TRY(check_count(count, indices, true));
    for (int64_t k = 0; k < count; k++) {
        if (indices[k] < base || indices[k] - base >= owners->total)
            return FAIL(AMBI_ERROR_ARGUMENT,
                        "indices[%" PRId64 "] is %" PRId64 ", outside the %" PRId64
                        " that count from %" PRId64,
                        k, indices[k], owners->total, base);
        TRY(lookup_note(numbers, indices[k] - base));
    }
    TRY(lookup_resolve(numbers));
    for (int64_t k = 0; k < count; k++) {
        int64_t ordinal = lookup_number(numbers, indices[k] - base);
        TRY(growing_append(ghosts, &ordinal, !partition_owns(owners, ordinal)));
    }
    return halo_create(owners, ghosts, found);
}

static ambi_status add_ghosts(const ambi_descriptor *owners, int64_t count, const int64_t *indices,
                              ambi_descriptor **made)
{
    lookup numbers = lookup_of(owners);
    growing ghosts = numbers_list();
    halo *found = NULL;
    ambi_status status = find_ghosts(&numbers, count, indices, &ghosts, &found);
    if (status == AMBI_OK)
        status = descriptor_with_halo(owners, found, made);
    halo_destroy(found);
    free(ghosts.items);
    return lookup_destroy(&numbers, status);
}

ambi_status ambi_descriptor_with_ghosts(const ambi_descriptor *owners, int64_t count,
                                        const int64_t *indices, ambi_descriptor **descriptor)
{
    if (descriptor != NULL)
        *descriptor = NULL;
    REQUIRE(owners);
    team *everyone = owners->context->team;
    REQUIRE_ON_ALL(everyone, descriptor);
    return descriptor_deliver(
        descriptor, COLLECTIVE(everyone, error_naming(__func__, add_ghosts(owners, count, indices,
                                                                           descriptor))));
}
