/* CUDA reports a kernel's fault from any later call in the process, and does not say whose it was.
 * The suspects are the users' kernels that were queued since their stream was last waited for. */
#ifndef DEVICE_CUDA_SUSPECTS_H
#define DEVICE_CUDA_SUSPECTS_H

#include <ambi/status.h>

enum { MOST_SUSPECTS = 8 };

void suspects_add(const void *stream, const char *kernel);
void suspects_clear(const void *stream);

/* Fails with a message that names them. */
ambi_status suspects_blame(const char *reason, int error);

#endif
