#include "transport.h"

#include <ambi/backend.h>

#include <stddef.h>

#ifdef AMBI_PSBLAS_MPI

#include <ambi/mpi.h>

ambi_status ambi_psblas_start(const int *base, int *parent, int *rank, int *processes)
{
    int has_begun = 0;
    int has_ended = 0;
    int provided = 0;
    MPI_Initialized(&has_begun);
    MPI_Finalized(&has_ended);
    if (has_ended)
        return ambi_backend_fail(AMBI_ERROR_ARGUMENT,
                                 "MPI has ended; give close=.false. to each psb_exit but the last");
    if (!has_begun)
        MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm communicator = base != NULL ? MPI_Comm_f2c(*base) : MPI_COMM_WORLD;
    if (communicator == MPI_COMM_NULL)
        return ambi_backend_fail(AMBI_ERROR_ARGUMENT, "the communicator is MPI_COMM_NULL");
    *parent = MPI_Comm_c2f(communicator);
    MPI_Comm_rank(communicator, rank);
    MPI_Comm_size(communicator, processes);
    return AMBI_OK;
}

int ambi_psblas_split(int parent, int rank)
{
    MPI_Comm part = MPI_COMM_NULL;
    MPI_Comm_split(MPI_Comm_f2c(parent), rank >= 0 ? 0 : MPI_UNDEFINED, rank, &part);
    return MPI_Comm_c2f(part);
}

ambi_status ambi_psblas_open(int communicator, const char *device, ambi_context **context)
{
    return ambi_mpi_context_create_fortran(communicator, device, context);
}

static MPI_Datatype datatype(ambi_type type)
{
    const MPI_Datatype types[] = {
        [AMBI_F32] = MPI_FLOAT,           [AMBI_F64] = MPI_DOUBLE,
        [AMBI_C64] = MPI_C_FLOAT_COMPLEX, [AMBI_C128] = MPI_C_DOUBLE_COMPLEX,
        [AMBI_I32] = MPI_INT32_T,         [AMBI_I64] = MPI_INT64_T,
        [AMBI_U8] = MPI_UINT8_T};
    return types[type];
}

void ambi_psblas_reduce(int communicator, int how, ambi_type type, void *values, int count)
{
    const MPI_Op operations[] = {MPI_SUM, MPI_MAX, MPI_MIN};
    MPI_Allreduce(MPI_IN_PLACE, values, count, datatype(type), operations[how],
                  MPI_Comm_f2c(communicator));
}

void ambi_psblas_broadcast(int communicator, int root, ambi_type type, void *values, int count)
{
    MPI_Bcast(values, count, datatype(type), root, MPI_Comm_f2c(communicator));
}

static int is_running(void)
{
    int has_begun = 0;
    int has_ended = 0;
    MPI_Initialized(&has_begun);
    MPI_Finalized(&has_ended);
    return has_begun && !has_ended;
}

void ambi_psblas_leave(int communicator, int ends_mpi)
{
    if (!is_running())
        return;
    MPI_Comm own = MPI_Comm_f2c(communicator);
    if (own != MPI_COMM_NULL)
        MPI_Comm_free(&own);
    if (ends_mpi)
        MPI_Finalize();
}

void ambi_psblas_abort(int code)
{
    int processes = 1;
    if (is_running())
        MPI_Comm_size(MPI_COMM_WORLD, &processes);
    if (processes > 1)
        MPI_Abort(MPI_COMM_WORLD, code);
}

#else

ambi_status ambi_psblas_start(const int *base, int *parent, int *rank, int *processes)
{
    *parent = *rank = 0;
    *processes = 1;
    return base == NULL ? AMBI_OK
                        : ambi_backend_fail(AMBI_ERROR_ARGUMENT,
                                            "extcomm is given, but this was built without MPI");
}

int ambi_psblas_split(int parent, int rank)
{
    (void)rank;
    return parent;
}

ambi_status ambi_psblas_open(int communicator, const char *device, ambi_context **context)
{
    (void)communicator;
    return ambi_context_create(device, context);
}

void ambi_psblas_reduce(int communicator, int how, ambi_type type, void *values, int count)
{
    (void)communicator, (void)how, (void)type, (void)values, (void)count;
}

void ambi_psblas_broadcast(int communicator, int root, ambi_type type, void *values, int count)
{
    (void)communicator, (void)root, (void)type, (void)values, (void)count;
}

void ambi_psblas_leave(int communicator, int ends_mpi)
{
    (void)communicator, (void)ends_mpi;
}

void ambi_psblas_abort(int code)
{
    (void)code;
}

#endif
