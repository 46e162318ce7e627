/* CUB's scan and sort, for C. They follow the device table's contract, in the CUDA context that is
 * current, and return NULL or the name of CUDA's error. One thread at a time may call them. */
#ifndef DEVICE_CUDA_CUB_H
#define DEVICE_CUDA_CUB_H

#include "device/jobs.h"

#include <ambi/linkage.h>

AMBI_BEGIN_DECLARATIONS

const char *cub_scan(void *stream, const scan_job *job, workspace *room);
const char *cub_sort(void *stream, sort_job *job, workspace *room);

AMBI_END_DECLARATIONS

#endif
