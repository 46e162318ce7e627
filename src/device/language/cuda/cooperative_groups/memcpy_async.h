/* Copies by a group. Each thread copies its share at once, and waiting is the group's sync. */
#ifndef DEVICE_LANGUAGE_CUDA_COOPERATIVE_GROUPS_MEMCPY_ASYNC_H
#define DEVICE_LANGUAGE_CUDA_COOPERATIVE_GROUPS_MEMCPY_ASYNC_H

#include "../cooperative_groups.h"

#ifdef __CUDACC__

namespace cooperative_groups
{

template <class Group, class Value>
void memcpy_async(const Group &group, Value *to, const Value *from, size_t bytes)
{
    size_t share = (bytes + group.size() - 1) / group.size();
    size_t first = share * group.thread_rank();
    for (size_t i = first; i < first + share && i < bytes; i++)
        reinterpret_cast<char *>(to)[i] = reinterpret_cast<const char *>(from)[i];
}

/* These counts are of elements. */
template <class Group, class Value>
void memcpy_async(const Group &group, Value *to, size_t room, const Value *from, size_t count)
{
    cooperative_groups::memcpy_async(group, to, from,
                                     (count < room ? count : room) * sizeof(Value));
}

template <class Group>
void wait(const Group &group, int line = __builtin_LINE())
{
    group.sync(line);
}

template <unsigned still_pending, class Group>
void wait_prior(const Group &group, int line = __builtin_LINE())
{
    group.sync(line);
}

} // namespace cooperative_groups

#endif

#endif
