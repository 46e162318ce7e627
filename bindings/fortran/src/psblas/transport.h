/* All that ambi_psblas asks of MPI. It is in C, so that it needs no `mpi` module built by the same
 * Fortran compiler. Without AMBI_PSBLAS_MPI there is one process. transport.f90 declares these.
 *
 * Communicators are Fortran handles. A failure within MPI goes to their error handler. */
#ifndef PSBLAS_TRANSPORT_H
#define PSBLAS_TRANSPORT_H

#include <ambi/ambi.h>

/* Starts MPI if need be, and describes `base`, or the world if that is NULL. */
ambi_status ambi_psblas_start(const int *base, int *parent, int *rank, int *processes);

/* A communicator in which this process has `rank`, or is left out if that is negative. */
int ambi_psblas_split(int parent, int rank);

ambi_status ambi_psblas_open(int communicator, const char *device, ambi_context **context);

/* `how` is 0 for the sum, 1 for the largest and 2 for the least. */
void ambi_psblas_reduce(int communicator, int how, ambi_type type, void *values, int count);
void ambi_psblas_broadcast(int communicator, int root, ambi_type type, void *values, int count);

void ambi_psblas_leave(int communicator, int ends_mpi);

/* Returns if no other process would be left waiting. */
void ambi_psblas_abort(int code);

#endif
