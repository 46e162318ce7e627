/* Contexts that span the processes of an MPI communicator. Link libambi_mpi for these two
 * functions; all else about several processes is in ambi/descriptor.h. */
#ifndef AMBI_MPI_H
#define AMBI_MPI_H

#include <ambi/ambi.h>

#include <mpi.h>

AMBI_BEGIN_DECLARATIONS

/* As ambi_context_create, on all of the communicator's processes together, which must come to the
 * same kind of device. The context has a private copy of the communicator, and calls MPI only from
 * the thread that calls it.
 *
 * Unless `name` has an index, a process takes GPU (its rank within the node) mod (the node's GPUs).
 * Unless it has `threads`, or OMP_NUM_THREADS is set, a process takes its share of the cores that
 * the launcher gave it. */
ambi_status ambi_mpi_context_create(MPI_Comm communicator, const char *name,
                                    ambi_context **context);

/* The same from a Fortran handle, which other languages have too, as mpi4py's comm.py2f(). */
ambi_status ambi_mpi_context_create_fortran(int communicator, const char *name,
                                            ambi_context **context);

AMBI_END_DECLARATIONS

#endif
