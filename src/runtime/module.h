/* The inside of a user's module, and of its kernels. */
#ifndef RUNTIME_MODULE_H
#define RUNTIME_MODULE_H

#include "runtime/compile/source.h"
#include "runtime/program.h"

#include <ambi/kernel.h>

enum { ORDINARY_SHARED_BYTES = 48 << 10 }; /* of a block, static and dynamic together */

struct ambi_module {
    atomic_int references;
    ambi_context *context;
    source source;     /* with no text if the module came compiled */
    program *programs; /* one more for each template instance that was compiled later */
    program *chief;    /* that has the variables */
    bool is_foreign;   /* PTX, a cubin or a fatbin */
    int recordings;    /* that hold it */
    ambi_kernel *kernels;
};

struct ambi_kernel {
    ambi_module *module;
    ambi_kernel *next;
    const device_kernel *bound;
    int64_t allowed_shared_bytes; /* dynamic, beyond what any kernel may have */
    buffer cause;                 /* "kernel NAME", for the trace */
    buffer parameter_names;       /* cut up */
    ambi_parameter parameters[];
};

/* Compiles the module's source as it now stands, and puts the program at the head of its list. */
ambi_status module_compile(ambi_module *self);

/* The kernel or the variable that a user's spelled name means in the chief program. *found is NULL
 * if there is none; several are an error. */
ambi_status module_find(const ambi_module *self, const char *name, bool is_kernel,
                        const ambi_symbol **found);

/* Fails, and names the nearest. */
ambi_status module_lacks(const ambi_module *self, const char *name, bool is_kernel);

/* Gives the variables of `to` the values that they have in the chief program. */
ambi_status module_carry_variables(ambi_module *self, const program *to);

/* Keeps the module for the recording that is being made. */
void module_hold(ambi_module *self);

#endif
