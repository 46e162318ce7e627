/* The command among a launcher's processes. `ambi` has processes_alone.c, and hands such work over
 * to its sibling `ambi-mpi`, which has processes_mpi.c. */
#ifndef CLI_PROCESSES_H
#define CLI_PROCESSES_H

#include "command.h"

/* launcher.c: as the launcher's variables tell. Without one, they are 0 and 1. */
int launcher_rank(void);
int launcher_processes(void);

/* Before and after a command that processes share. `arguments` are all of main's. */
int processes_begin(char **arguments);
void processes_end(void);

ambi_status processes_context(const char *name, ambi_context **context);

/* Whether this is the process that prints. */
bool processes_is_first(void);

#endif
