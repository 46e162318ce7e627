/* CUDA's cooperative groups: a block, the parts of a warp, and a grid. */
#ifndef DEVICE_LANGUAGE_CUDA_COOPERATIVE_GROUPS_H
#define DEVICE_LANGUAGE_CUDA_COOPERATIVE_GROUPS_H

#ifdef __CUDACC__

#include "ambi_groups.hpp"

namespace cooperative_groups
{

class thread_block : public thread_group
{
  public:
    struct arrival_token {
    };

    thread_block() : thread_group(AMBI_WHOLE_BLOCK)
    {
    }

    static void sync(int line = __builtin_LINE())
    {
        __syncthreads(line);
    }

    static arrival_token barrier_arrive()
    {
        return {};
    }

    static void barrier_wait(arrival_token &&, int line = __builtin_LINE())
    {
        __syncthreads(line);
    }

    /* clang-format off */
    static unsigned thread_rank() { return ambi_engine::thread_rank(); }
    static unsigned num_threads() { return ambi_groups::block_threads(); }
    static unsigned size() { return num_threads(); }
    static dim3 group_index() { return ambi_engine::block_index(); }
    static dim3 thread_index() { return ambi_engine::thread_index(); }
    static dim3 dim_threads() { return ambi_engine::block_size(); }
    static dim3 group_dim() { return dim_threads(); }
    /* clang-format on */
};

inline thread_block this_thread_block()
{
    return {};
}

/* Lanes of one warp, which need not be neighbours. */
class coalesced_group : public ambi_groups::lanes<coalesced_group>
{
  public:
    using lanes::lanes;

    /* clang-format off */
    unsigned thread_rank() const { return ambi_engine::rank_among(members); }
    unsigned num_threads() const { return __builtin_popcount(members); }
    unsigned size() const { return num_threads(); }
    unsigned lane_of(unsigned rank) const { return ambi_engine::lane_among(members, rank); }
    /* clang-format on */
};

/* Lanes count as together if they call from one place, so this must be inlined. */
template <class Value = void>
__attribute__((always_inline)) inline coalesced_group coalesced_threads()
{
    return {__activemask<Value>(), 0, 1};
}

template <unsigned count, class Parent = void>
class thread_block_tile : public thread_block_tile<count>
{
  public:
    using thread_block_tile<count>::thread_block_tile;
};

template <unsigned count>
class thread_block_tile<count, void> : public ambi_groups::lanes<thread_block_tile<count>>
{
    static_assert(count != 0 && (count & (count - 1)) == 0, "a tile's size is a power of 2");
    static_assert(count <= AMBI_WARP_SIZE,
                  "a thread_block_tile of over 32 threads works on cuda alone, not on cpu or sim");

  public:
    thread_block_tile(unsigned parent_rank, unsigned parent_size)
        : ambi_groups::lanes<thread_block_tile>(~0U >> (AMBI_WARP_SIZE - count) << lane_of(0),
                                                parent_rank / count,
                                                (parent_size + count - 1) / count)
    {
    }

    /* clang-format off */
    static unsigned thread_rank() { return ambi_engine::thread_rank() % count; }
    static constexpr unsigned num_threads() { return count; }
    static constexpr unsigned size() { return count; }
    static unsigned lane_of(unsigned rank) { return (ambi_engine::own_lane() & -count) + rank; }
    /* clang-format on */

    template <class Value>
    Value shfl_xor(Value value, unsigned flip) const
    {
        return ambi_groups::shuffle(this->members, value,
                                    ambi_engine::flipped_lane(static_cast<int>(flip), count));
    }
};

inline thread_block_tile<1> this_thread()
{
    return {0, 1};
}

/* Partitions */

template <unsigned count, class Parent>
thread_block_tile<count, Parent> tiled_partition(const Parent &parent)
{
    static_assert(!std::is_same<Parent, coalesced_group>::value &&
                      !std::is_same<Parent, thread_group>::value,
                  "tiled_partition<N> takes a block or a tile");
    return {parent.thread_rank(), parent.size()};
}

inline thread_group tiled_partition(const thread_group &parent, unsigned count)
{
    return thread_group(ambi_groups::own_tile(parent.lane_mask(), count));
}

inline coalesced_group tiled_partition(const coalesced_group &parent, unsigned count)
{
    unsigned members = ambi_groups::own_tile(parent.lane_mask(), count);
    return {members, parent.thread_rank() / count, (parent.size() + count - 1) / count};
}

template <class Group, class Label>
coalesced_group labeled_partition(const ambi_groups::lanes<Group> &parent, Label label)
{
    unsigned members = __match_any_sync(parent.lane_mask(), label);
    unsigned leaders = __ballot_sync(parent.lane_mask(), ambi_engine::rank_among(members) == 0);
    unsigned earlier = leaders & ((members & -members) - 1);
    return {members, static_cast<unsigned>(__popc(earlier)),
            static_cast<unsigned>(__popc(leaders))};
}

template <class Group>
coalesced_group binary_partition(const ambi_groups::lanes<Group> &parent, bool side)
{
    unsigned all = parent.lane_mask();
    unsigned ayes = __ballot_sync(all, side);
    if (ayes == 0 || ayes == all)
        return {all, 0, 1};
    return {side ? ayes : all & ~ayes, side, 2};
}

/* The grid. Its blocks can wait for each other only in a whole program's cooperative launch. */

class grid_group
{
    using number = unsigned long long;

  public:
#ifdef AMBI_IN_PROGRAM
    struct arrival_token {
    };

    static bool is_valid()
    {
        return ambi_cuda_is_cooperative() != 0;
    }

    /* The first thread to leave the block's barrier waits for the other blocks. */
    static void sync(int line = __builtin_LINE())
    {
        if (!is_valid())
            ambi_engine::fail("waits for its grid, which needs cudaLaunchCooperativeKernel,");
        __syncthreads(line);
        if (ambi_engine::is_first_to_leave_barrier()) {
            ambi_cuda_await_grid();
            ambi_engine::note_resume();
        }
        __syncthreads(line);
    }

    static arrival_token barrier_arrive()
    {
        return {};
    }

    static void barrier_wait(arrival_token &&, int line = __builtin_LINE())
    {
        sync(line);
    }
#else
    static bool is_valid()
    {
        return false;
    }

    template <class Value = void>
    static void sync(int = 0)
    {
        static_assert(ambi_groups::never<Value>,
                      "grid_group::sync works on cuda alone in a module, and not on cpu or sim");
    }
#endif

    static number block_rank()
    {
        dim3 own = block_index();
        return own.x + dim_blocks().x * (own.y + number{dim_blocks().y} * own.z);
    }

    static dim3 thread_index()
    {
        dim3 own = ambi_engine::thread_index(), size = ambi_engine::block_size();
        dim3 block = block_index();
        return {block.x * size.x + own.x, block.y * size.y + own.y, block.z * size.z + own.z};
    }

    static dim3 dim_threads()
    {
        dim3 blocks = dim_blocks(), size = ambi_engine::block_size();
        return {blocks.x * size.x, blocks.y * size.y, blocks.z * size.z};
    }

    /* clang-format off */
    static dim3 block_index() { return ambi_engine::block_index(); }
    static dim3 dim_blocks() { return ambi_engine::grid_size(); }
    static dim3 group_dim() { return dim_blocks(); }
    static number num_blocks() { return number{dim_blocks().x} * dim_blocks().y * dim_blocks().z; }
    static number num_threads() { return num_blocks() * thread_block::size(); }
    static number size() { return num_threads(); }
    /* clang-format on */

    static number thread_rank()
    {
        return block_rank() * thread_block::size() + thread_block::thread_rank();
    }
};

inline grid_group this_grid()
{
    return {};
}

struct cluster_group {
};

template <class Value = void>
cluster_group this_cluster()
{
    static_assert(ambi_groups::never<Value>,
                  "this_cluster works on cuda alone, and not on cpu or sim");
    return {};
}

/* Of any group */

template <class Group>
void sync(const Group &group, int line = __builtin_LINE())
{
    group.sync(line);
}

template <class Group>
void synchronize(const Group &group, int line = __builtin_LINE())
{
    group.sync(line);
}

template <class Group>
auto thread_rank(const Group &group)
{
    return group.thread_rank();
}

template <class Group>
auto group_size(const Group &group)
{
    return group.size();
}

template <class Group, class Function, class... Arguments>
void invoke_one(const Group &group, Function &&function, Arguments &&...arguments)
{
    if (group.thread_rank() == 0)
        function(static_cast<Arguments &&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
auto invoke_one_broadcast(const Group &group, Function &&function, Arguments &&...arguments)
{
    std::decay_t<decltype(function(static_cast<Arguments &&>(arguments)...))> result{};
    if (group.thread_rank() == 0)
        result = function(static_cast<Arguments &&>(arguments)...);
    return group.shfl(result, 0);
}

} // namespace cooperative_groups

#endif

#endif
