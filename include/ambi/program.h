/* Whole CUDA programs, with `main` and `<<<...>>>`: `ambi cc` and `ambi run` as functions.
 * docs/programs.md has the flags. Lists of words end with NULL, and the messages of compilers go to
 * standard error. */
#ifndef AMBI_PROGRAM_H
#define AMBI_PROGRAM_H

#include <ambi/status.h>

AMBI_BEGIN_DECLARATIONS

/* Does what nvcc would with these files and flags, but for cpu and sim. */
ambi_status ambi_program_build(const char *const *words);

/* Builds the program for a device, or finds it in the cache, and runs it with `arguments` in place
 * of this process. So it returns only if it fails. `device` is as for a context. */
ambi_status ambi_program_execute(const char *device, const char *const *words,
                                 const char *const *arguments);

AMBI_END_DECLARATIONS

#endif
