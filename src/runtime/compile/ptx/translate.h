/* PTX as CUDA C, over device/language/ptx.hpp: a variable for each register, and a call for
 * each instruction. It has the source's own lines.
 *
 * So kernels of any language run on the host, are checked and are cached as CUDA C is; and NVRTC
 * inlines and schedules them together with CUDA's built-ins and mathematics. All addresses are
 * generic. A function takes its result first, by reference, and returns false if a failed check has
 * ended its thread. */
#ifndef RUNTIME_COMPILE_PTX_TRANSLATE_H
#define RUNTIME_COMPILE_PTX_TRANSLATE_H

#include "runtime/compile/ptx/code.h"

/* A variable is in shared memory if its symbol begins so. Its name and another $ follow. */
#define PTX_SHARED_PREFIX "ambi_shared$"

/* Adds all that has been reached. */
ambi_status ptx_translate(const ptx_unit *unit, buffer *out);

/* Adds an item's whole name in C++. */
void ptx_write_name(const ptx_unit *unit, const ptx_item *item, buffer *out);

/* These are its parts. The first adds a name that a function has for itself. */
void ptx_write_local_name(const token *name, buffer *out);
ambi_status ptx_write_variable(const ptx_unit *unit, const ptx_item *variable, buffer *out);
ambi_status ptx_write_instruction(const ptx_instruction *self, buffer *out);

#endif
