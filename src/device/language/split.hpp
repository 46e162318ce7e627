/* What a kernel uses once runtime/compile/split.c has split it at its barriers. Its first thread
 * then runs the whole block, one region after another. */
#ifndef DEVICE_LANGUAGE_SPLIT_HPP
#define DEVICE_LANGUAGE_SPLIT_HPP

#include "device/language/entry.hpp"

namespace ambi_engine
{

/* A variable, for each thread. One that is large, or more than its bytes, is left to fibers. */
template <class T>
struct per_thread {
    static_assert(std::is_trivial<T>::value && sizeof(T) <= 256, "this kernel cannot be split");

    union {
        T of[AMBI_MAX_BLOCK_THREADS];
        char bytes[AMBI_MAX_BLOCK_THREADS][sizeof(T)];
    };

    per_thread()
    {
    }

    void set(unsigned rank, const T &value)
    {
        memcpy(bytes[rank], const_cast<const std::remove_volatile_t<T> *>(&value), sizeof value);
    }
};

struct split_block {
    unsigned count = threads_x * threads_y * threads_z;
    unsigned char levels[AMBI_MAX_BLOCK_THREADS]; /* 0 once a thread has returned */

    bool has(unsigned char level) const
    {
        return memchr(levels, level, count) != nullptr;
    }

    /* Runs a region for the threads at `level`. It may call a function that waits, and then has
     * fibers of its own. */
    template <class Region>
    void run(unsigned char level, Region region)
    {
        auto run_one = [this, level, region] {
            unsigned rank = thread_rank();
            if (levels[rank] == level) {
                unsigned char next = 0;
                region(rank, next);
                levels[rank] = next;
            }
        };
        auto for_fibers = run_one;
        own_scheduler.region = &for_fibers;
        own_scheduler.run_thread = [] {
            (*static_cast<decltype(run_one) *>(running()->block->region))();
        };
        each_thread<long long, ~0U>(run_one);
    }
};

template <class Kernel>
__attribute__((flatten, noinline)) void run_split(Kernel kernel)
{
    void (*whole_kernel)() = own_scheduler.run_thread;
    split_block block;
    memset(block.levels, 1, block.count);
    kernel(block);
    own_scheduler.run_thread = whole_kernel;
    is_block_done = true;
}

} // namespace ambi_engine

#endif
