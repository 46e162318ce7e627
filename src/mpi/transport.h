/* ambi/backend.h over MPI. */
#ifndef MPI_TRANSPORT_H
#define MPI_TRANSPORT_H

#include <ambi/backend.h>

#include <mpi.h>

/* Turns an MPI error code into a status with a message. The macro returns any failure. */
ambi_status transport_status(int code, const char *call);

#define MPI_TRY(function, ...)                                                                     \
    do {                                                                                           \
        ambi_status tried = transport_status(function(__VA_ARGS__), #function);                    \
        if (tried != AMBI_OK)                                                                      \
            return tried;                                                                          \
    } while (0)

/* Collective. Fills in the functions and the state, which takes the communicator over if this
 * succeeds. The rank and the number of processes must be set. */
ambi_status transport_create(MPI_Comm communicator, ambi_backend *backend);

#endif
