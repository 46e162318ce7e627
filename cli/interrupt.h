/* Ctrl-C ends the command at once, until it has a solve to report or a file to finish. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on the first Ctrl-C is only noted. */
void interrupt_defer(void);
bool interrupt_is_pending(void);

/* If one was noted, ends the process by it, so that a shell's loop ends too. */
void interrupt_deliver(void);

#endif
