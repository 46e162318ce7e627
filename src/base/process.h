/* Running other programs, never through a shell. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include "base/buffer.h"

/* As file_identify, of the program that `name` would start. */
bool process_identify(const char *name, buffer *identity);

/* Runs `words`, and adds all that it prints to `log`; with no log, it prints where we do. It is no
 * error if the program says that it failed: *succeeded tells. `product` is a file that it is to
 * create, or NULL. It works in `folder`, or with NULL in ours. */
ambi_status process_run_in(const char *folder, const strings *words, const char *product,
                           buffer *log, bool *succeeded);

static inline ambi_status process_run(const strings *words, const char *product, buffer *log,
                                      bool *succeeded)
{
    return process_run_in(NULL, words, product, log, succeeded);
}

#endif
