/* A command's flags: its own, then the library's options. An option such as max_iter is --max-iter.
 */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "command.h"

enum { NAME_BYTES = 64 };

typedef struct flag_entry {
    int next; /* where flags_next goes on; 0 at first */
    char name[NAME_BYTES];
    const char *values; /* NULL for a switch */
    const char *help;
    const ambi_option *option; /* NULL if it is the command's own */
    flag own;
} flag_entry;

/* Moves `entry` to the next flag that the command takes, if there is one. */
bool flags_next(const command *self, flag_entry *entry);

#endif
