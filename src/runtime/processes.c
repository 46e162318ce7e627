/* Contexts that span several processes. */
#include "base/memory.h"
#include "base/threads.h"
#include "runtime/context.h"
#include "runtime/team.h"

#include <ambi/descriptor.h>

#include <string.h>

static int kind_number(const ambi_context *context)
{
    int number = 0;
    while (strcmp(ambi_device_kind(number), ambi_context_kind(context)) != 0)
        number++;
    return number;
}

/* Kinds may round differently, and then they would not agree on when a solve has ended. */
static ambi_status open_on_all(team *everyone, const char *name, ambi_context **context,
                               team **kept)
{
    const ambi_backend *backend = &everyone->backend;
    placement where = {backend->rank_in_node, getenv("OMP_NUM_THREADS") ? 0 : backend->cores,
                       backend->processes_in_node};
    threads_set_cores(where.threads);
    TRY(context_create(name, where, context));
    size_t parcel_bytes = (size_t)backend->processes * sizeof(ambi_parcel);
    if ((*kept = memory_allocate(1, sizeof **kept + parcel_bytes)) == NULL)
        return AMBI_ERROR_MEMORY;
    **kept = (team){*backend, .parcels = (ambi_parcel *)(*kept + 1)};
    return team_require_same(everyone, kind_number(*context), "the kinds of device");
}

ambi_status ambi_context_create_with(const ambi_backend *backend, const char *name,
                                     ambi_context **context)
{
    if (context != NULL)
        *context = NULL;
    REQUIRE(backend);
    if (backend->version != AMBI_BACKEND_VERSION)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the backend has version %d, and this libambi takes %d; use libambi_mpi and "
                    "libambi of one release",
                    backend->version, AMBI_BACKEND_VERSION);
    team everyone = {.backend = *backend};
    team *kept = NULL;
    ambi_status status = context != NULL ? AMBI_OK : AMBI_ERROR_ARGUMENT;
    if (status != AMBI_OK)
        error_set("the pointer for the context is NULL");
    status = COLLECTIVE(&everyone,
                        context != NULL ? open_on_all(&everyone, name, context, &kept) : status);
    if (status == AMBI_OK && kept != NULL && backend->processes > 1) {
        (*context)->team = kept;
        return AMBI_OK;
    }
    if (status != AMBI_OK && context != NULL) {
        ambi_context_destroy(*context);
        *context = NULL;
    }
    free(kept);
    backend->destroy(backend->state);
    return status;
}

void context_leave_team(ambi_context *context)
{
    team *everyone = context->team;
    if (everyone == NULL)
        return;
    if (everyone->ready != NULL)
        DEVICE_CALL(context, event_destroy, everyone->ready);
    everyone->backend.destroy(everyone->backend.state);
    free(everyone);
}

ambi_status ambi_backend_fail(ambi_status status, const char *message)
{
    return FAIL(status, "%s", message != NULL ? message : "the backend has failed");
}

int ambi_context_rank(const ambi_context *context)
{
    return context != NULL ? team_rank(context->team) : -1;
}

int ambi_context_processes(const ambi_context *context)
{
    return context != NULL ? team_size(context->team) : -1;
}

ambi_status ambi_context_agree(ambi_context *context, ambi_status status)
{
    REQUIRE(context);
    return COLLECTIVE(context->team, status);
}
