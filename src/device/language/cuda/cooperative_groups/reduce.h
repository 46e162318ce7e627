/* Reductions over a tile or a coalesced group, in the order in which a GPU rounds. Every thread
 * gets the result. */
#ifndef DEVICE_LANGUAGE_CUDA_COOPERATIVE_GROUPS_REDUCE_H
#define DEVICE_LANGUAGE_CUDA_COOPERATIVE_GROUPS_REDUCE_H

#include "scan.h"

#ifdef __CUDACC__

namespace cooperative_groups
{

template <unsigned count, class Parent, class Value, class Operation>
auto reduce(const thread_block_tile<count, Parent> &tile, Value value, Operation &&operation)
{
    std::decay_t<decltype(operation(value, value))> result = value;
    for (unsigned flip = count / 2; flip > 0; flip /= 2)
        result = operation(result, tile.shfl_xor(result, flip));
    return result;
}

template <class Value, class Operation>
auto reduce(const coalesced_group &group, Value value, Operation &&operation)
{
    if (group.size() == AMBI_WARP_SIZE)
        return cooperative_groups::reduce(thread_block_tile<AMBI_WARP_SIZE>(0, 1), value,
                                          operation);
    return group.shfl(cooperative_groups::inclusive_scan(group, value, operation),
                      group.size() - 1);
}

} // namespace cooperative_groups

#endif

#endif
