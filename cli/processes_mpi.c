#include "processes.h"

#include <ambi/mpi.h>

#include <stdio.h>

static int rank = -1; /* until MPI has begun */

/* Another MPI's launcher starts processes that each believe themselves alone. */
int processes_begin(char **arguments)
{
    (void)arguments;
    int provided = 0;
    int processes = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_size(MPI_COMM_WORLD, &processes);
    if (processes >= launcher_processes()) {
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        return EXIT_DONE;
    }
    MPI_Finalize();
    return complain(EXIT_BROKEN,
                    "a launcher has started %d processes, and MPI sees %d; use the launcher of the "
                    "MPI that ambi was built with",
                    launcher_processes(), processes);
}

/* A launcher ends all processes as soon as one has failed, so none leaves before the first has
 * printed. */
void processes_end(void)
{
    fflush(stdout);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Finalize();
}

ambi_status processes_context(const char *name, ambi_context **context)
{
    return rank >= 0 ? ambi_mpi_context_create(MPI_COMM_WORLD, name, context)
                     : ambi_context_create(name, context);
}

bool processes_is_first(void)
{
    return (rank >= 0 ? rank : launcher_rank()) == 0;
}
