/* A context is one device and the stream on which its work is queued. */
#ifndef AMBI_CONTEXT_H
#define AMBI_CONTEXT_H

#include <ambi/device.h>
#include <ambi/status.h>
#include <ambi/types.h>

AMBI_BEGIN_DECLARATIONS

/* `name` is "cuda", "cuda:1", "cpu", "sim" or "auto", and options may follow it, as in
 * "cpu threads=4". "auto" (or NULL) is what AMBI_DEVICE names, else cuda if one works, else cpu.
 * A device asked for by name is never swapped for another. */
ambi_status ambi_context_create(const char *name, ambi_context **context);
void ambi_context_destroy(ambi_context *context);

/* Waits for all queued work on all its streams, and reports a fault in any of it. */
ambi_status ambi_context_synchronize(ambi_context *context);

/* The device's kind, its index within the kind, and its properties (owned by the context). */
const char *ambi_context_kind(const ambi_context *context);
int ambi_context_index(const ambi_context *context);
const ambi_device_info *ambi_context_info(const ambi_context *context);

/* The current stream: a cudaStream_t on cuda. The other devices begin with NULL. */
void *ambi_context_stream(const ambi_context *context);

/* Queues later work on `stream`, behind all that the context has queued so far. On cuda it is any
 * cudaStream_t of the device's primary context, NULL being CUDA's default stream, and it must live
 * for as long as it is current. The other devices take NULL, and an ambi_stream_handle. */
ambi_status ambi_context_set_stream(ambi_context *context, void *stream);

typedef enum ambi_counter {
    AMBI_COUNT_UPLOADS = 0, /* copies from the host to the device */
    AMBI_COUNT_UPLOAD_BYTES = 1,
    AMBI_COUNT_DOWNLOADS = 2, /* copies from the device to the host */
    AMBI_COUNT_DOWNLOAD_BYTES = 3,
    AMBI_COUNT_LAUNCHES = 4,
    AMBI_COUNT_WAITS = 5,      /* times that the host has waited for the device */
    AMBI_COUNT_COMPILES = 6,   /* modules compiled, and not found in the cache */
    AMBI_COUNT_ALLOCATIONS = 7 /* blocks of memory that the pool could not supply */
} ambi_counter;

/* A total since the context was made; -1 for a bad argument. */
int64_t ambi_context_count(const ambi_context *context, ambi_counter counter);

typedef enum ambi_stage { AMBI_STAGE_READ = 0, AMBI_STAGE_SOLVE = 1 } ambi_stage;

typedef struct ambi_progress {
    ambi_stage stage;
    int64_t done;    /* entries read, or iterations */
    int64_t total;   /* entries in the file, or the most iterations allowed */
    double residual; /* in a solve, the method's own estimate of the relative residual */
} ambi_progress;

typedef void (*ambi_progress_function)(const ambi_progress *progress, void *user);

/* Has long calls report now and then, on the calling thread; NULL stops that. The function must
 * not call into this context, except for ambi_solver_stop. */
ambi_status ambi_context_set_progress(ambi_context *context, ambi_progress_function function,
                                      void *user);

AMBI_END_DECLARATIONS

#endif
