/* Scans over a tile or a coalesced group, and the operations that they and reductions take. */
#ifndef DEVICE_LANGUAGE_CUDA_COOPERATIVE_GROUPS_SCAN_H
#define DEVICE_LANGUAGE_CUDA_COOPERATIVE_GROUPS_SCAN_H

#include "../cooperative_groups.h"

#ifdef __CUDACC__

namespace cooperative_groups
{

#define AMBI_OPERATION(name, result)                                                               \
    template <class Value>                                                                         \
    struct name {                                                                                  \
        Value operator()(Value a, Value b) const                                                   \
        {                                                                                          \
            return result;                                                                         \
        }                                                                                          \
    };
AMBI_OPERATION(plus, a + b)
AMBI_OPERATION(less, b < a ? b : a)
AMBI_OPERATION(greater, a < b ? b : a)
AMBI_OPERATION(bit_and, (a & b))
AMBI_OPERATION(bit_or, a | b)
AMBI_OPERATION(bit_xor, a ^ b)
#undef AMBI_OPERATION

/* Hillis and Steele's, which is also the order in which a GPU rounds. */
template <class Group, class Value, class Operation = plus<Value>>
auto inclusive_scan(const Group &group, Value value, Operation &&operation = {})
{
    std::decay_t<decltype(operation(value, value))> result = value;
    for (unsigned step = 1; step < group.size(); step *= 2) {
        auto earlier = group.shfl_up(result, step);
        if (step <= group.thread_rank())
            result = operation(result, earlier);
    }
    return result;
}

/* The first thread gets zero, whatever the operation. */
template <class Group, class Value, class Operation = plus<Value>>
auto exclusive_scan(const Group &group, Value value, Operation &&operation = {})
{
    auto earlier = group.shfl_up(cooperative_groups::inclusive_scan(group, value, operation), 1);
    return group.thread_rank() == 0 ? decltype(earlier){} : earlier;
}

} // namespace cooperative_groups

#endif

#endif
