/* Running other programs, never through a shell. */
#ifndef RUNTIME_COMPILE_PROCESS_H
#define RUNTIME_COMPILE_PROCESS_H

#include "base/buffer.h"

/* Adds the identity of the program that `name` would start. False if there is none. */
bool process_identify(const char *name, buffer *identity);

/* Runs `words`, which is to create `product`, with all that it prints going to `log`. It is no
 * error if the program says that it failed: *succeeded tells. */
ambi_status process_run(const strings *words, const char *product, const char *log,
                        bool *succeeded);

#endif
