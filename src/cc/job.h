/* One build, and the commands that its steps share. */
#ifndef CC_JOB_H
#define CC_JOB_H

#include "cc/places.h"
#include "cc/recipe.h"

#ifdef __SANITIZE_ADDRESS__
#define JOB_LIBRARIES "-lambi_cudart -lstdc++ -lm -pthread -fsanitize=address,undefined"
#else
#define JOB_LIBRARIES "-lambi_cudart -lstdc++ -lm -pthread"
#endif

typedef struct job {
    recipe recipe;
    places places;
    char folder[PATH_MAX]; /* private, for files on the way; empty until one is needed */
} job;

/* `self` starts as {0}, and is destroyed also if this fails. */
ambi_status job_create(job *self, const char *const *words);
void job_destroy(job *self);

/* Fails unless there are inputs, and all are files of a known kind. */
ambi_status job_check_inputs(const job *self);

typedef struct job_path {
    char text[PATH_MAX];
} job_path;

/* In the private folder. */
job_path job_file(const job *self, const char *name);

/* The input's name, with no folder and another suffix. */
job_path job_rename(const char *input, const char *suffix);

/* Adds what changes when the compiler is replaced, unless `identity` is NULL. Fails if it is
 * absent. */
ambi_status job_identify_compiler(const job *self, buffer *identity);

/* The compiler, with the flags for every step on a file of that language. */
void job_add_compiler(const job *self, language written_in, strings *words);

void job_add_header_flags(const job *self, language written_in, strings *words);
void job_add_library_flags(const job *self, strings *words);

/* Runs and destroys `words`. What they print goes to `log`, or with none where we print. If they
 * fail, that is AMBI_ERROR_COMPILE, and the message is `subject` and `complaint`. */
ambi_status job_run(const job *self, strings *words, buffer *log, const char *subject,
                    const char *complaint);

#endif
