#include "processes.h"

#include <stdlib.h>

/* Of Open MPI; MPICH and its kin; and srun. A batch script has Slurm's other variables, but no
 * step.
 */
static const struct {
    const char *processes;
    const char *rank;
} launchers[] = {
    {"OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK"},
    {"PMI_SIZE", "PMI_RANK"},
    {"SLURM_STEP_NUM_TASKS", "SLURM_PROCID"},
};

static int look_up(bool wants_rank, int otherwise)
{
    for (size_t i = 0; i < sizeof launchers / sizeof *launchers; i++) {
        const char *processes = getenv(launchers[i].processes);
        const char *rank = getenv(launchers[i].rank);
        if (processes != NULL && rank != NULL)
            return (int)strtol(wants_rank ? rank : processes, NULL, 10);
    }
    return otherwise;
}

int launcher_rank(void)
{
    return look_up(true, 0);
}

int launcher_processes(void)
{
    return look_up(false, 1);
}
