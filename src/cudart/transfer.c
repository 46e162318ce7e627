#include "cudart/transfer.h"

#include "cudart/allocation.h"
#include "cudart/misuse.h"
#include "cudart/stream.h"
#include "cudart/unit.h"

/* From the box's first byte to its last; SIZE_MAX if that is too far to count. */
static size_t reach(side self, cudaExtent box)
{
    size_t rows = 0;
    size_t slices = 0;
    size_t all = 0;
    if (__builtin_mul_overflow(box.height - 1, self.row_pitch, &rows) ||
        __builtin_mul_overflow(box.depth - 1, self.slice_pitch, &slices) ||
        __builtin_add_overflow(rows, slices, &all) || __builtin_add_overflow(all, box.width, &all))
        return SIZE_MAX;
    return all;
}

static cudaError_t check_length(const char *what, const char *end, side self, cudaExtent box,
                                size_t bound)
{
    if (self.start == NULL)
        return call_explain(cudaErrorInvalidValue, "a pointer is null");
    const allocation *found = allocation_find(self.start);
    size_t room = found != NULL ? allocation_bytes_from(found, self.start) : bound;
    size_t bytes = reach(self, box);
    if (bytes <= room && bytes <= PTRDIFF_MAX)
        return cudaSuccess;
    if (room == SIZE_MAX)
        return call_explain(cudaErrorInvalidValue, "its size is negative");
    REPORT(SEVERITY_FAULT, self.start, "%s of %zu bytes is too long: its %s has %zu", what, bytes,
           end, room);
    return call_reported(cudaErrorInvalidValue);
}

static bool device_reaches(const void *address)
{
    return allocation_find(address) != NULL || units_use_thrust();
}

static const char *const kind_names[] = {"cudaMemcpyHostToHost", "cudaMemcpyHostToDevice",
                                         "cudaMemcpyDeviceToHost", "cudaMemcpyDeviceToDevice"};

/* A GPU refuses pageable memory where the kind says device. Where it says host, anything goes. */
static cudaError_t check_direction(const char *end, const void *address, cudaMemcpyKind kind,
                                   bool says_device)
{
    if (says_device && !device_reaches(address)) {
        REPORT(SEVERITY_FAULT, address,
               "a copy in the wrong direction, or of freed memory: it is %s, and its %s is not "
               "on the device",
               kind_names[kind], end);
        return call_reported(cudaErrorInvalidValue);
    }
    if (!says_device && allocation_type_at(address) == cudaMemoryTypeDevice)
        REPORT(SEVERITY_WARNING, address,
               "a copy is labelled with the wrong direction: it is %s, and its %s is on the device",
               kind_names[kind], end);
    return cudaSuccess;
}

/* The end that may be refused comes first, so that one mistake gets one report. */
static cudaError_t check_directions(const void *to, const void *from, cudaMemcpyKind kind)
{
    if (kind == cudaMemcpyDefault)
        return cudaSuccess;
    if (kind == cudaMemcpyDeviceToHost) {
        PASS(check_direction("source", from, kind, true));
        return check_direction("destination", to, kind, false);
    }
    PASS(check_direction("destination", to, kind, kind != cudaMemcpyHostToHost));
    return check_direction("source", from, kind, kind == cudaMemcpyDeviceToDevice);
}

/* Makes one row of rows, and then of slices, that have no gaps on either side. */
static cudaExtent join_rows(side to, side from, cudaExtent box)
{
    if (to.row_pitch == box.width && from.row_pitch == box.width)
        box = make_cudaExtent(box.width * box.height, 1, box.depth);
    if (box.height == 1 && to.slice_pitch == box.width && from.slice_pitch == box.width)
        box = make_cudaExtent(box.width * box.depth, 1, 1);
    return box;
}

static char *row_of(side self, size_t y, size_t z)
{
    return (char *)self.start + y * self.row_pitch + z * self.slice_pitch;
}

static cudaError_t submit_rows(cudaStream_t stream, command work, side to, side from,
                               cudaExtent box)
{
    work.bytes = box.width;
    for (size_t z = 0; z < box.depth; z++) {
        for (size_t y = 0; y < box.height; y++) {
            work.to = row_of(to, y, z);
            work.from = row_of(from, y, z);
            PASS(y + z == 0 ? stream_submit(stream, &work) : stream_submit_row(stream, &work));
        }
    }
    return cudaSuccess;
}

/* Pitched memory is left out: its gaps are never written, and whole rows may not be either. */
static cudaError_t check_contents(cudaStream_t stream, const void *from, cudaExtent box)
{
    if (!gpu->checks || stream->capture != NULL || box.height > 1 || box.depth > 1)
        return cudaSuccess;
    PASS(stream_run(stream));
    if (!gpu_has_failed())
        check_download(from, box.width);
    return cudaSuccess;
}

/* Pageable memory is the host's again when the call returns, even if the copy is queued. */
cudaError_t transfer_copy(side to, side from, cudaExtent box, cudaMemcpyKind kind, timing when)
{
    cudaStream_t stream = NULL;
    PASS(stream_find(when.stream, &stream));
    if (box_is_empty(box))
        return cudaSuccess;
    if ((unsigned)kind > cudaMemcpyDefault)
        return cudaErrorInvalidMemcpyDirection;
    PASS(check_length("a copy", "destination", to, box, call_bounds().to));
    PASS(check_length("a copy", "source", from, box, call_bounds().from));
    PASS(check_directions(to.start, from.start, kind));

    cudaMemoryType target = allocation_type_at(to.start);
    cudaMemoryType source = allocation_type_at(from.start);
    command work = {.kind = source != cudaMemoryTypeDevice   ? COPY_UPLOAD
                            : target != cudaMemoryTypeDevice ? COPY_DOWNLOAD
                                                             : COPY_ON_DEVICE};
    box = join_rows(to, from, box);
    if (work.kind == COPY_DOWNLOAD)
        PASS(check_contents(stream, from.start, box));
    PASS(submit_rows(stream, work, to, from, box));
    if (!when.is_queued)
        return work.kind == COPY_ON_DEVICE ? stream_run(stream) : stream_wait(stream);
    bool is_pageable = target == cudaMemoryTypeUnregistered || source == cudaMemoryTypeUnregistered;
    return is_pageable ? stream_run(stream) : cudaSuccess;
}

cudaError_t transfer_fill(side to, int byte, cudaExtent box, timing when)
{
    cudaStream_t stream = NULL;
    PASS(stream_find(when.stream, &stream));
    if (box_is_empty(box))
        return cudaSuccess;
    PASS(check_length("a memset", "destination", to, box, SIZE_MAX));
    if (!device_reaches(to.start)) {
        REPORT(SEVERITY_FAULT, to.start, "a memset of a host pointer, or of freed memory");
        return call_reported(cudaErrorInvalidValue);
    }
    command work = {.kind = COMMAND_SET, .byte = byte};
    PASS(submit_rows(stream, work, to, to, join_rows(to, to, box)));
    return when.is_queued ? cudaSuccess : stream_run(stream);
}
