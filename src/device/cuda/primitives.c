/* Scan and sort by CUB, which reaches the GPU through a private copy of CUDA's runtime. */
#include "base/error.h"
#include "device/cuda/cub.h"
#include "device/cuda/gpu.h"

#include <pthread.h>

/* CUB's static variables are built without the C++ library's guards. */
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

static ambi_status enter(const device *self, const char *doing)
{
    TRY(driver_check(cuda_enter(self), doing));
    pthread_mutex_lock(&turn);
    return AMBI_OK;
}

static ambi_status leave(const char *error, const char *doing)
{
    pthread_mutex_unlock(&turn);
    (void)cuda_leave(CUDA_SUCCESS);
    return error == NULL ? AMBI_OK : FAIL(AMBI_ERROR_DEVICE, "%s on the GPU: %s", doing, error);
}

ambi_status cuda_scan(device *self, void *stream, const scan_job *job, workspace *room)
{
    TRY(enter(self, "scanning"));
    return leave(cub_scan(stream, job, room), "scanning");
}

ambi_status cuda_sort(device *self, void *stream, sort_job *job, workspace *room)
{
    TRY(enter(self, "sorting"));
    return leave(cub_sort(stream, job, room), "sorting");
}
