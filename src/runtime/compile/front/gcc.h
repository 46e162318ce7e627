/* The route that Ada and Fortran share. With our plugin, GCC keeps the code that kernels reach in
 * its object files; its compiler for OpenMP's offloading turns those into PTX. A unit is compiled
 * when another needs one of its symbols. */
#ifndef RUNTIME_COMPILE_FRONT_GCC_H
#define RUNTIME_COMPILE_FRONT_GCC_H

#include "runtime/compile/front/front.h"

typedef struct gcc_language {
    const char *program; /* behind the driver: "gnat1" or "f951" */
    /* Runs before any unit is compiled. It may be NULL. */
    ambi_status (*prepare)(front_job *job);
    void (*add_flags)(const front_job *job, const char *unit, strings *words);
    /* Adds the file that defines a symbol, if a device may have it. `user` is the unit that needs
     * it. */
    ambi_status (*find_unit)(const front_job *job, const char *user, const char *symbol,
                             buffer *path);
} gcc_language;

ambi_status gcc_compile(front_job *job, const gcc_language *language);

/* Adds the name of what compiling `unit` leaves in the job's folder, such as its ".o". */
void gcc_name_product(const char *unit, const char *suffix, buffer *name);

/* Leaves the plugin there as GCC_PLUGIN, from the cache if it can. */
#define GCC_PLUGIN "ambi.so"
ambi_status gcc_provide_plugin(const front_job *job);

#endif
