#include "processes.h"

#include <ambi/mpi.h>

#include <stdio.h>
#include <string.h>

static int rank = -1; /* until MPI has begun */

/* A process may have a device and threads of its own. */
static bool have_same_arguments(char **arguments)
{
    uint32_t digest = 0;
    for (char **word = arguments + 1; *word != NULL; word++) {
        bool is_own = strncmp(*word, "--device", strlen("--device")) == 0 ||
                      strncmp(*word, "--threads", strlen("--threads")) == 0;
        if (is_own && strchr(*word, '=') == NULL && word[1] != NULL)
            word++;
        for (const char *letter = *word; !is_own && *letter != '\0'; letter++)
            digest = (digest ^ (unsigned char)*letter) * 0x01000193U;
    }
    uint32_t bounds[2] = {digest, ~digest};
    MPI_Allreduce(MPI_IN_PLACE, bounds, 2, MPI_UINT32_T, MPI_MAX, MPI_COMM_WORLD);
    return bounds[0] == ~bounds[1];
}

/* Another MPI's launcher starts processes that each believe themselves alone. */
int processes_begin(char **arguments)
{
    int provided = 0;
    int processes = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_size(MPI_COMM_WORLD, &processes);
    int status = EXIT_DONE;
    if (processes >= launcher_processes())
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    else
        status = complain(
            EXIT_BROKEN,
            "a launcher has started %d processes, and MPI sees %d; use the launcher of the "
            "MPI that ambi was built with",
            launcher_processes(), processes);
    if (status == EXIT_DONE && !have_same_arguments(arguments))
        status = complain(
            EXIT_BAD_INPUT,
            "the processes have different arguments; only --device and --threads may differ");
    if (status != EXIT_DONE)
        processes_end();
    return status;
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
