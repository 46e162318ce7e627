/* Streams on the device's own, with the rule of CUDA's legacy stream: its work follows all earlier
 * work in the streams that block, and theirs follows its. */
#ifndef CUDART_STREAM_H
#define CUDART_STREAM_H

#include "cudart/gpu.h"
#include "cudart/graph.h"

#include <pthread.h>

struct CUstream_st {
    void *queue; /* the device's */
    unsigned flags;
    int priority;
    cudaAccessPolicyWindow window; /* these two are hints, which are kept and have no effect */
    cudaSynchronizationPolicy waiting;
    bool is_per_thread;
    pthread_t thread;
    bool is_busy;        /* it may have work that has not run */
    bool leads_legacy;   /* it has work that the legacy stream does not follow yet */
    bool trails_legacy;  /* and the other way round */
    cudaGraph_t capture; /* that takes its work in its place, or NULL */
    node_set frontier;   /* of that graph: the nodes that its next one follows */
    struct CUstream_st *next;
};

typedef struct host_call {
    cudaHostFn_t function;
    void *data;
} host_call;

cudaError_t stream_create(unsigned flags, int priority, cudaStream_t *created);
void stream_destroy(cudaStream_t self);

/* The stream behind a user's handle, which may be 0, cudaStreamLegacy or cudaStreamPerThread. The
 * other functions take only what this gives. */
cudaError_t stream_find(cudaStream_t handle, cudaStream_t *found);

/* A COMMAND_CALL holds a host_call. That runs before this returns, also on sim, since the host may
 * wait for it by means of its own. */
cudaError_t stream_submit(cudaStream_t self, const command *work);

/* A further row of the copy or fill that was last submitted, which a capture adds to its node. */
cudaError_t stream_submit_row(cudaStream_t self, const command *work);

cudaError_t stream_record(cudaStream_t self, device_event *event);
cudaError_t stream_follow(cudaStream_t self, device_event *event);

/* To run is to finish, unnoticed, all that the stream's next step would follow. To wait is also to
 * learn of that work's output and of its fault. */
cudaError_t stream_run(cudaStream_t self);
cudaError_t stream_wait(cudaStream_t self);
cudaError_t streams_run(void);
cudaError_t streams_wait(void);

/* For a call that a graph cannot hold: fails if the stream is capturing, and spoils the capture. */
cudaError_t stream_refuse_capture(cudaStream_t self);

/* The capture under way that has this number, or NULL. */
cudaGraph_t streams_find_capture(uint64_t number);
void streams_end_capture(cudaGraph_t capture);

/* Destroys all but the legacy stream. */
void streams_reset(void);

#endif
