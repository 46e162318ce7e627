/* The one file that nvcc builds. It needs nothing of the C++ library at run time. */
#include "device/cuda/cub.h"

/* CUB's headers mention the standard streams in code that is not used here. Merely including
 * <iostream> would tie libambi to libstdc++, so it is marked as seen. */
#define _GLIBCXX_IOSTREAM 1
#include <istream>
namespace std
{
extern ostream cout;
extern ostream cerr;
} // namespace std

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>
#include <cub/version.cuh>

#if CUB_VERSION >= 200800
using item_count = uint64_t;
#else
using item_count = int;
#endif

static const char *const TOO_MANY = "over 2^31 elements need a build with CUDA 12.9 or later";

static bool is_countable(int64_t count)
{
    return static_cast<int64_t>(static_cast<item_count>(count)) == count;
}

/* CUB would take an error that the runtime remembers for one of its own. */
static const char *outcome(cudaError_t error)
{
    if (error == cudaSuccess)
        return nullptr;
    (void)cudaGetLastError();
    return cudaGetErrorString(error);
}

const char *cub_scan(void *stream, const scan_job *job, workspace *room)
{
    if (!is_countable(job->count))
        return TOO_MANY;
    return outcome(cub::DeviceScan::ExclusiveSum(room->memory, room->bytes, job->numbers,
                                                 job->numbers, static_cast<item_count>(job->count),
                                                 static_cast<cudaStream_t>(stream)));
}

template <class Payload>
static cudaError_t sort_pairs(cudaStream_t stream, const sort_job *job,
                              cub::DoubleBuffer<uint64_t> &keys, workspace *room)
{
    cub::DoubleBuffer<Payload> payload(static_cast<Payload *>(job->payload),
                                       static_cast<Payload *>(job->spare_payload));
    return cub::DeviceRadixSort::SortPairs(room->memory, room->bytes, keys, payload,
                                           static_cast<item_count>(job->count), job->first_bit,
                                           job->end_bit, stream);
}

static cudaError_t sort(cudaStream_t stream, const sort_job *job, cub::DoubleBuffer<uint64_t> &keys,
                        workspace *room)
{
    if (job->payload_bytes == sizeof(uint32_t))
        return sort_pairs<uint32_t>(stream, job, keys, room);
    if (job->payload_bytes == sizeof(uint64_t))
        return sort_pairs<uint64_t>(stream, job, keys, room);
    return cub::DeviceRadixSort::SortKeys(room->memory, room->bytes, keys,
                                          static_cast<item_count>(job->count), job->first_bit,
                                          job->end_bit, stream);
}

/* Keys and payload change buffers together. */
const char *cub_sort(void *stream, sort_job *job, workspace *room)
{
    if (!is_countable(job->count))
        return TOO_MANY;
    cub::DoubleBuffer<uint64_t> keys(job->keys, job->spare_keys);
    cudaError_t error = sort(static_cast<cudaStream_t>(stream), job, keys, room);
    if (room->memory != nullptr && keys.Current() != job->keys)
        sort_job_swap(job);
    return outcome(error);
}
