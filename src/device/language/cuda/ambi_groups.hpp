/* What the groups of cooperative_groups.h have in common. */
#ifndef DEVICE_LANGUAGE_CUDA_AMBI_GROUPS_HPP
#define DEVICE_LANGUAGE_CUDA_AMBI_GROUPS_HPP

namespace ambi_groups
{

template <class>
constexpr bool never = false;

inline unsigned block_threads()
{
    dim3 size = ambi_engine::block_size();
    return size.x * size.y * size.z;
}

/* Of the runs of `count` lanes into which `parent` falls, the one with this thread. */
inline unsigned own_tile(unsigned parent, unsigned count)
{
    if (__builtin_popcount(count) != 1 || count > AMBI_WARP_SIZE)
        ambi_engine::fail("asked tiled_partition for a size other than 1, 2, 4, 8, 16 or 32");
    unsigned first = ambi_engine::rank_among(parent) & -count;
    unsigned tile = 0;
    for (unsigned rank = 0; parent != 0; rank++, parent &= parent - 1)
        tile |= rank - first < count ? parent & -parent : 0;
    return tile;
}

/* Unlike a warp's own shuffles, it takes a value of any size, and keeps its type. */
template <class Value>
Value shuffle(unsigned members, Value value, unsigned source)
{
    static_assert(std::is_trivially_copyable<Value>::value, "a group shuffles plain values");
    uint64_t words[(sizeof value + sizeof(uint64_t) - 1) / sizeof(uint64_t)] = {};
    __builtin_memcpy(words, &value, sizeof value);
    for (uint64_t &word : words)
        word = ambi_engine::exchange(members, word, source).value;
    __builtin_memcpy(static_cast<void *>(&value), words, sizeof value);
    return value;
}

} // namespace ambi_groups

namespace cooperative_groups
{

/* A block, or some lanes of a warp; which of them is known only at run time. */
class thread_group
{
  public:
    explicit thread_group(unsigned lanes) : members(lanes)
    {
    }

    void sync(int line = __builtin_LINE()) const
    {
        if (members == AMBI_WHOLE_BLOCK)
            __syncthreads(line);
        else
            __syncwarp(members);
    }

    unsigned long long thread_rank() const
    {
        return members == AMBI_WHOLE_BLOCK ? ambi_engine::thread_rank()
                                           : ambi_engine::rank_among(members);
    }

    unsigned long long num_threads() const
    {
        return members == AMBI_WHOLE_BLOCK ? ambi_groups::block_threads()
                                           : __builtin_popcount(members);
    }

    unsigned long long size() const
    {
        return num_threads();
    }

    /* The members that are in this thread's warp. CUDA has no such function. */
    unsigned lane_mask() const
    {
        unsigned warp = ambi_engine::thread_rank() / AMBI_WARP_SIZE;
        return members == AMBI_WHOLE_BLOCK
                   ? ambi_engine::lanes_below(ambi_groups::block_threads(), warp)
                   : members;
    }

  protected:
    enum : unsigned { AMBI_WHOLE_BLOCK = 0 };
    unsigned members;
};

} // namespace cooperative_groups

namespace ambi_groups
{

/* A group within a warp. Group has thread_rank(), size(), and lane_of(rank). Its votes have a bit
 * for each rank, and a thread whose shuffle has no source keeps its value. */
template <class Group>
class lanes : public cooperative_groups::thread_group
{
  public:
    lanes(unsigned mask, unsigned rank_in_parent, unsigned groups_in_parent)
        : thread_group(mask), meta_rank(rank_in_parent), meta_size(groups_in_parent)
    {
    }

    /* clang-format off */
    void sync(int = 0) const { __syncwarp(members); }
    unsigned meta_group_rank() const { return meta_rank; }
    unsigned meta_group_size() const { return meta_size; }
    int any(int predicate) const { return __any_sync(members, predicate); }
    int all(int predicate) const { return __all_sync(members, predicate); }
    unsigned ballot(int predicate) const { return by_rank(__ballot_sync(members, predicate)); }
    /* clang-format on */

    template <class Value>
    Value shfl(Value value, unsigned source) const
    {
        return shuffle(members, value, self().lane_of(source % self().size()));
    }

    template <class Value>
    Value shfl_up(Value value, unsigned delta) const
    {
        unsigned own = self().thread_rank();
        return shfl(value, delta <= own ? own - delta : own);
    }

    template <class Value>
    Value shfl_down(Value value, unsigned delta) const
    {
        unsigned own = self().thread_rank();
        return shfl(value, delta < self().size() - own ? own + delta : own);
    }

    template <class Value>
    unsigned match_any(Value value) const
    {
        return by_rank(__match_any_sync(members, value));
    }

    template <class Value>
    unsigned match_all(Value value, int &all_agree) const
    {
        return by_rank(__match_all_sync(members, value, &all_agree));
    }

  private:
    unsigned meta_rank;
    unsigned meta_size;

    const Group &self() const
    {
        return static_cast<const Group &>(*this);
    }

    unsigned by_rank(unsigned by_lane) const
    {
        unsigned packed = 0;
        for (unsigned left = members, bit = 1; left != 0; left &= left - 1, bit <<= 1)
            packed |= (by_lane & left & -left) != 0 ? bit : 0;
        return packed;
    }
};

} // namespace ambi_groups

#endif
