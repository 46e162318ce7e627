#include "processes.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int processes_begin(char **arguments)
{
    if (launcher_processes() <= 1)
        return EXIT_DONE;
    char own[PATH_MAX] = "";
    char sibling[PATH_MAX + 16];
    bool is_known = readlink("/proc/self/exe", own, sizeof own - 1) > 0;
    snprintf(sibling, sizeof sibling, "%s/ambi-mpi", is_known ? dirname(own) : "");
    execv(sibling, arguments);
    fprintf(stderr,
            "ambi: a launcher has started %d processes, and %s cannot be run: %s; install MPI, and "
            "build ambi again\n",
            launcher_processes(), sibling, strerror(errno));
    return EXIT_BROKEN;
}

void processes_end(void)
{
}

ambi_status processes_context(const char *name, ambi_context **context)
{
    return ambi_context_create(name, context);
}

bool processes_is_first(void)
{
    return launcher_rank() == 0;
}
