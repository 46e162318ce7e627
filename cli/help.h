#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command.h"

#include <stdio.h>

void help_overview(FILE *stream);
void help_command(const command *self);

/* As roff, on standard output. */
void help_man_page(void);

#endif
