#include "node.h"

#include <ambi/mpi.h>

#include <stddef.h>

static ambi_status check_running(void)
{
    int has_begun = 0;
    int has_ended = 0;
    MPI_Initialized(&has_begun);
    MPI_Finalized(&has_ended);
    return has_begun && !has_ended
               ? AMBI_OK
               : ambi_backend_fail(
                     AMBI_ERROR_ARGUMENT,
                     "a context on MPI needs MPI_Init before it, and no MPI_Finalize");
}

static ambi_status describe(MPI_Comm own, ambi_backend *backend)
{
    MPI_TRY(MPI_Comm_set_errhandler, own, MPI_ERRORS_RETURN);
    MPI_TRY(MPI_Comm_rank, own, &backend->rank);
    MPI_TRY(MPI_Comm_size, own, &backend->processes);
    backend->takes_device_memory = node_takes_device_memory();
    ambi_status status = node_survey(own, backend);
    return status == AMBI_OK ? transport_create(own, backend) : status;
}

ambi_status ambi_mpi_context_create(MPI_Comm communicator, const char *name, ambi_context **context)
{
    if (context != NULL)
        *context = NULL;
    if (check_running() != AMBI_OK)
        return AMBI_ERROR_ARGUMENT;
    int joins_two_groups = 1;
    if (communicator != MPI_COMM_NULL)
        MPI_TRY(MPI_Comm_test_inter, communicator, &joins_two_groups);
    if (joins_two_groups)
        return ambi_backend_fail(AMBI_ERROR_ARGUMENT,
                                 "the communicator is MPI_COMM_NULL, or an intercommunicator");
    MPI_Comm own = MPI_COMM_NULL;
    MPI_TRY(MPI_Comm_dup, communicator, &own);
    ambi_backend backend = {.version = AMBI_BACKEND_VERSION};
    ambi_status status = describe(own, &backend);
    if (status == AMBI_OK)
        return ambi_context_create_with(&backend, name, context);
    MPI_Comm_free(&own);
    return status;
}

ambi_status ambi_mpi_context_create_fortran(int communicator, const char *name,
                                            ambi_context **context)
{
    MPI_Comm converted = check_running() == AMBI_OK ? MPI_Comm_f2c(communicator) : MPI_COMM_NULL;
    return ambi_mpi_context_create(converted, name, context);
}
