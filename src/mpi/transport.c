#include "transport.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { TAG_PARCEL = 1, TAG_REFUSAL = 2 };

typedef struct transport {
    MPI_Comm communicator;
    int parcels; /* on their way; the requests for those that come are first */
    MPI_Request *requests;
    MPI_Status *statuses;
} transport;

ambi_status transport_status(int code, const char *call)
{
    if (code == MPI_SUCCESS)
        return AMBI_OK;
    char reason[MPI_MAX_ERROR_STRING + 1] = "";
    int length = 0;
    MPI_Error_string(code, reason, &length);
    char message[sizeof reason + 64];
    snprintf(message, sizeof message, "%s has failed: %s", call, reason);
    return ambi_backend_fail(AMBI_ERROR_SYSTEM, message);
}

/* So many bytes, as MPI counts: in an int. */
typedef struct extent {
    int count;
    MPI_Datatype type;
} extent;

static ambi_status extent_create(int64_t bytes, extent *made)
{
    enum { CHUNK = 1 << 20 };
    *made = (extent){bytes <= INT_MAX ? (int)bytes : 1, MPI_BYTE};
    if (bytes <= INT_MAX)
        return AMBI_OK;
    MPI_Datatype types[2] = {MPI_DATATYPE_NULL, MPI_BYTE};
    int counts[2] = {(int)(bytes / CHUNK), (int)(bytes % CHUNK)};
    MPI_Aint places[2] = {0, bytes - bytes % CHUNK};
    MPI_TRY(MPI_Type_contiguous, CHUNK, MPI_BYTE, &types[0]);
    MPI_TRY(MPI_Type_create_struct, 2, counts, places, types, &made->type);
    MPI_TRY(MPI_Type_free, &types[0]);
    MPI_TRY(MPI_Type_commit, &made->type);
    return AMBI_OK;
}

/* Starts a parcel going, or if `room` is not NULL, coming. MPI keeps a type while it is in use. */
static ambi_status post(const transport *self, int rank, const void *out, void *room, int64_t bytes,
                        MPI_Request *request)
{
    extent size;
    ambi_status status = extent_create(bytes, &size);
    if (status != AMBI_OK)
        return status;
    if (room != NULL)
        MPI_TRY(MPI_Irecv, room, size.count, size.type, rank, MPI_ANY_TAG, self->communicator,
                request);
    else
        MPI_TRY(MPI_Isend, out, size.count, size.type, rank, TAG_PARCEL, self->communicator,
                request);
    if (size.type != MPI_BYTE)
        MPI_TRY(MPI_Type_free, &size.type);
    return AMBI_OK;
}

static ambi_status start(void *state, const ambi_parcel *parcels, int count)
{
    transport *self = state;
    ambi_status status = AMBI_OK;
    self->parcels = count;
    for (int i = 0; i < count && status == AMBI_OK; i++)
        status = post(self, parcels[i].rank, NULL, parcels[i].in_bytes > 0 ? parcels[i].in : self,
                      parcels[i].in_bytes, &self->requests[i]);
    for (int i = 0; i < count && status == AMBI_OK; i++)
        status = post(self, parcels[i].rank, parcels[i].out, NULL, parcels[i].out_bytes,
                      &self->requests[count + i]);
    return status;
}

static ambi_status finish(void *state, int *was_refused)
{
    transport *self = state;
    MPI_TRY(MPI_Waitall, 2 * self->parcels, self->requests, self->statuses);
    for (int i = 0; i < self->parcels; i++)
        *was_refused |= self->statuses[i].MPI_TAG == TAG_REFUSAL;
    return AMBI_OK;
}

/* With no memory even for this, receiving too little still takes the parcel off its sender's hands.
 */
static ambi_status refuse(const transport *self, const MPI_Status *waiting)
{
    MPI_Count bytes = 0;
    MPI_TRY(MPI_Get_elements_x, waiting, MPI_BYTE, &bytes);
    char *room = malloc((size_t)bytes + 1);
    char none = 0;
    MPI_Request request = MPI_REQUEST_NULL;
    if (post(self, waiting->MPI_SOURCE, NULL, room != NULL ? room : &none, room != NULL ? bytes : 0,
             &request) == AMBI_OK)
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    free(room);
    MPI_TRY(MPI_Send, NULL, 0, MPI_BYTE, waiting->MPI_SOURCE, TAG_REFUSAL, self->communicator);
    return AMBI_OK;
}

/* A blocking sum would not match the one that a refusing process needs. */
static ambi_status tally(void *state, double *values, int refuses)
{
    const transport *self = state;
    MPI_Request *sum = self->requests;
    MPI_TRY(MPI_Iallreduce, MPI_IN_PLACE, values, AMBI_BACKEND_TALLY, MPI_DOUBLE, MPI_SUM,
            self->communicator, sum);
    for (int is_done = !refuses; !is_done;) {
        int has_parcel = 0;
        MPI_Status waiting;
        MPI_TRY(MPI_Iprobe, MPI_ANY_SOURCE, TAG_PARCEL, self->communicator, &has_parcel, &waiting);
        ambi_status status = has_parcel ? refuse(self, &waiting) : AMBI_OK;
        if (status != AMBI_OK)
            return status;
        MPI_TRY(MPI_Test, sum, &is_done, MPI_STATUS_IGNORE);
    }
    MPI_TRY(MPI_Wait, sum, MPI_STATUS_IGNORE);
    return AMBI_OK;
}

static ambi_status reduce(void *state, ambi_reduction how, double *values, int count)
{
    MPI_TRY(MPI_Allreduce, MPI_IN_PLACE, values, count, MPI_DOUBLE,
            how == AMBI_REDUCE_SUM ? MPI_SUM : MPI_MAX, ((transport *)state)->communicator);
    return AMBI_OK;
}

static ambi_status broadcast(void *state, int root, void *data, int bytes)
{
    MPI_TRY(MPI_Bcast, data, bytes, MPI_BYTE, root, ((transport *)state)->communicator);
    return AMBI_OK;
}

static ambi_status all_to_all(void *state, const int64_t *to_each, int64_t *from_each)
{
    MPI_TRY(MPI_Alltoall, to_each, 1, MPI_INT64_T, from_each, 1, MPI_INT64_T,
            ((transport *)state)->communicator);
    return AMBI_OK;
}

/* Objects may be destroyed in any order, and so also after MPI's own end. */
static void destroy(void *state)
{
    transport *self = state;
    int has_ended = 0;
    MPI_Finalized(&has_ended);
    if (!has_ended)
        MPI_Comm_free(&self->communicator);
    free(self);
}

ambi_status transport_create(MPI_Comm communicator, ambi_backend *backend)
{
    size_t most = 2 * (size_t)backend->processes;
    transport *self = malloc(sizeof *self + most * (sizeof(MPI_Request) + sizeof(MPI_Status)));
    int have_room = self != NULL;
    ambi_status status =
        transport_status(MPI_Allreduce(MPI_IN_PLACE, &have_room, 1, MPI_INT, MPI_MIN, communicator),
                         "MPI_Allreduce");
    if (status != AMBI_OK || self == NULL || !have_room) {
        free(self);
        return status != AMBI_OK
                   ? status
                   : ambi_backend_fail(AMBI_ERROR_MEMORY, "a process is out of memory");
    }
    MPI_Status *statuses = (MPI_Status *)(self + 1);
    *self = (transport){communicator, 0, (MPI_Request *)(statuses + most), statuses};
    backend->state = self;
    backend->tally = tally;
    backend->reduce = reduce;
    backend->broadcast = broadcast;
    backend->all_to_all = all_to_all;
    backend->start = start;
    backend->finish = finish;
    backend->destroy = destroy;
    return AMBI_OK;
}
