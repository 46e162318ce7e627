/* What front ends do in a job's folder: write files, run compilers, and read what they made. */
#ifndef RUNTIME_COMPILE_FRONT_TOOLS_H
#define RUNTIME_COMPILE_FRONT_TOOLS_H

#include "runtime/compile/front/front.h"

const char *tools_compiler(const front_end *front);

/* Fails, and says what to install. */
ambi_status tools_lack(const front_end *front, const char *missing);

const char *tools_base_name(const char *file);

/* `name` is in the job's folder. The first replaces the file, and makes one folder on the way. */
ambi_status tools_write(const front_job *job, const char *name, const buffer *content);
ambi_status tools_read(const front_job *job, const char *name, buffer *content);

/* Writes the files that the library carries for a group: "ada", "d", "fortran" or "plugin". */
ambi_status tools_unpack(const front_job *job, const char *group);

/* Runs and destroys `words`, which must make `product`, unless that is NULL. A failure is the
 * source's. What they print is added to `printed`, which may be NULL. */
ambi_status tools_run(const front_job *job, strings *words, const char *product, buffer *printed);

/* Adds the first line that the language's compiler prints for one flag. */
ambi_status tools_ask(const front_job *job, const char *flag, buffer *answer);

/* Adds `flag` joined to each of the source's folders; or to each of its macros, as NAME=VALUE. */
void tools_add_folders(const front_job *job, const char *flag, strings *words);
void tools_add_defines(const front_job *job, const char *flag, bool with_values, strings *words);

#endif
