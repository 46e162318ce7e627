#include "node.h"

#include <dlfcn.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

/* A launcher may bind each process to its own cores, to a whole socket, or to nothing. So a core
 * counts for the share of it that is this process's. */
static ambi_status survey(MPI_Comm node, ambi_backend *backend)
{
    cpu_set_t own;
    if (sched_getaffinity(0, sizeof own, &own) != 0)
        CPU_ZERO(&own);
    int sharers[CPU_SETSIZE];
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        sharers[core] = CPU_ISSET(core, &own);
    MPI_TRY(MPI_Allreduce, MPI_IN_PLACE, sharers, CPU_SETSIZE, MPI_INT, MPI_SUM, node);
    double share = 1e-6; /* so that three thirds are one */
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        share += CPU_ISSET(core, &own) ? 1.0 / sharers[core] : 0;
    backend->cores = share >= 1 ? (int)share : 1;
    MPI_TRY(MPI_Comm_rank, node, &backend->rank_in_node);
    MPI_TRY(MPI_Comm_size, node, &backend->processes_in_node);
    return AMBI_OK;
}

ambi_status node_survey(MPI_Comm communicator, ambi_backend *backend)
{
    MPI_Comm node = MPI_COMM_NULL;
    MPI_TRY(MPI_Comm_split_type, communicator, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    ambi_status status = survey(node, backend);
    MPI_Comm_free(&node);
    return status;
}

/* Open MPI and MPICH answer by the same function, if they have it; Cray's has a variable. */
int node_takes_device_memory(void)
{
    const char *wish = getenv("AMBI_MPI_DEVICE_MEMORY");
    wish = wish != NULL ? wish : getenv("MPICH_GPU_SUPPORT_ENABLED");
    if (wish != NULL)
        return strcmp(wish, "1") == 0;
    int (*query)(void) = NULL;
    void *address = dlsym(RTLD_DEFAULT, "MPIX_Query_cuda_support");
    memcpy(&query, &address, sizeof address);
    return query != NULL && query() == 1;
}
