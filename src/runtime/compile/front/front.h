/* Kernels in Ada, D and Fortran. A language's own compiler makes PTX, and tells what is in it; that
 * becomes CUDA C, and from there on it is a source like any other. */
#ifndef RUNTIME_COMPILE_FRONT_FRONT_H
#define RUNTIME_COMPILE_FRONT_FRONT_H

#include "runtime/compile/compiler.h"

#include <limits.h>

struct sources;

/* `contents` has lines of fields, apart by tabs. A NAME has dots between its parts.
 *
 *     kernel     NAME SYMBOL         a function of the PTX; what it takes follows, in order
 *     parameter  NAME TYPE PASSING   in CUDA C, and a function of device/language/ptx_arguments.hpp
 *     zero                           an argument that is no parameter
 *     variable   NAME SYMBOL
 *     obstacle   SYMBOL WHY          a function that was left out of the PTX, as it "uses ..." */
typedef struct front_job {
    const struct front_end *front;
    const source *source;
    const headers *files;
    const char *folder;  /* private; the compilers work in it */
    char path[PATH_MAX]; /* of the source */
    buffer ptx;
    buffer contents;
} front_job;

/* What the host alone does in the routines whose symbols begin with one of `prefixes`. */
typedef struct host_service {
    const char *prefixes;
    const char *what;
} host_service;

/* What the first that fits says, or NULL. */
const char *front_find_service(const host_service *services, const char *symbol);

typedef struct front_end {
    const char *language;
    const char *space; /* the outermost namespace of its kernels and variables */
    const char *suffixes;
    const char *compiler; /* unless `variable` names another */
    const char *variable;
    const char *packages; /* of Debian's, that it needs */
    const char *mark;     /* how a kernel is marked, for a message */
    /* Calls sources_add for each file that `text` names. */
    void (*scan)(struct sources *all, const char *text);
    /* Fills in the job's PTX and contents. */
    ambi_status (*compile)(front_job *job);
    /* Adds a symbol as the user would write it. */
    void (*spell)(const char *symbol, buffer *out);
    const host_service *services; /* to one with no prefixes */
} front_end;

extern const front_end ada_front_end;
extern const front_end d_front_end;
extern const front_end fortran_front_end;

/* By a file's suffix. NULL means CUDA C. */
const front_end *front_end_for(const char *name);

/* As compiler.identify, and as headers_find. */
ambi_status front_identify(const front_end *self, buffer *identity);
ambi_status front_find_files(const front_end *self, const source *root, headers *found);

/* The job's source as CUDA C. `lowered` starts as {0}, and is destroyed also if this fails. */
ambi_status front_lower(const front_end *self, const build *job, source *lowered);

#endif
