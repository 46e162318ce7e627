/* A module's symbols: each kernel as a loop over blocks and threads, and what the translator notes
 * down in its body. */
#ifndef DEVICE_LANGUAGE_ENTRY_HPP
#define DEVICE_LANGUAGE_ENTRY_HPP

#include "device/language/block.hpp"
#include "device/language/signature.hpp"

#include <type_traits>
#include <utility>

namespace ambi_engine
{

using ambi_signature::number;

alignas(128) AMBI_STATE char dynamic_shared_bytes[AMBI_MAX_SHARED_BYTES] __attribute__((unused));

inline void *dynamic_shared()
{
    return is_checked ? note(AMBI_NOTE_DYNAMIC_SHARED) : dynamic_shared_bytes;
}

/* A type stands for a kernel. In a module the instances of a template share one, and their limits
 * are then the mildest of any of them. */
template <int>
struct numbered;

template <class kernel>
ambi_limits limits;

template <class kernel>
bool note_threads(number threads)
{
    limits<kernel>.threads = threads > limits<kernel>.threads ? threads : limits<kernel>.threads;
    return true;
}

template <class kernel, int place>
bool note_shared(number bytes)
{
    static number least = 0;
    if (least == 0 || bytes < least) {
        limits<kernel>.static_shared_bytes += bytes - least;
        least = bytes;
    }
    return true;
}

constexpr number first_of(number threads, number = 0, number = 0)
{
    return threads;
}

/* Naming one of these makes it be initialised when the module is loaded. */
template <class kernel, number threads>
const bool launch_bounds = note_threads<kernel>(threads);

template <class kernel, int place, number bytes>
const bool shared_declaration = note_shared<kernel, place>(bytes);

template <class... Parameter>
constexpr size_t offset_of_parameter(size_t index)
{
    const size_t sizes[] = {sizeof(Parameter)..., 0};
    const size_t alignments[] = {alignof(Parameter)..., 1};
    size_t offset = 0;
    for (size_t i = 0; i < index; i++)
        offset = (offset + sizes[i] + alignments[i + 1] - 1) & -alignments[i + 1];
    return offset;
}

inline void set_block_index(number rank)
{
    block_x = static_cast<unsigned>(rank % blocks_x);
    block_y = static_cast<unsigned>(rank / blocks_x % blocks_y);
    block_z = static_cast<unsigned>(rank / blocks_x / blocks_y);
}

inline void advance_block_index()
{
    if (++block_x < blocks_x)
        return;
    block_x = 0;
    block_y = block_y + 1 < blocks_y ? block_y + 1 : 0;
    block_z += block_y == 0;
}

/* Runs the threads of the block, up to the first that had to wait.
 *
 * The inner loop counts blockIdx.x * blockDim.x + threadIdx.x, as an int. GCC then sees a kernel's
 * `if (i < n)` as a bound on that loop, and vectorises it with no masks. The masks here change
 * nothing, but show that the sum cannot wrap. */
template <class Index, unsigned block_mask, class Body>
__attribute__((always_inline)) inline void each_thread(Body body)
{
    running_fiber = nullptr;
    for (unsigned z = 0; z < threads_z; z++) {
        for (unsigned y = 0; y < threads_y; y++) {
            threads_x &= 2 * AMBI_MAX_BLOCK_THREADS - 1;
            block_x &= block_mask;
            unsigned first = block_x * threads_x;
            for (Index i = static_cast<Index>(first), end = i + static_cast<Index>(threads_x);
                 i < end; i++) {
                is_plain_loop = true;
                is_block_done = false;
                thread_x = static_cast<unsigned>(i) - first, thread_y = y, thread_z = z;
                note_resume();
                body();
                if (running() != nullptr)
                    return finish_fibers();
                if (is_block_done)
                    return;
            }
        }
    }
}

constexpr unsigned AMBI_SMALL_GRID_MASK = (1U << 31) / (2 * AMBI_MAX_BLOCK_THREADS) - 1;

AMBI_UNWATCHED __attribute__((noinline)) inline void run_any_grid(number count)
{
    for (; count > 0; count--, advance_block_index())
        each_thread<long long, ~0U>(own_scheduler.run_thread);
}

/* A kernel may share its name with a function of the C library, as `div` does. */
template <class... Parameter>
constexpr auto kernel_among(void (*overloads)(Parameter...))
{
    return overloads;
}

template <auto kernel, class Type = decltype(kernel)>
struct entry;

template <auto kernel, class... Parameter>
struct entry<kernel, void (*)(Parameter...)> {
    template <class T>
    using of = ambi_signature::parameter<T>;
    static constexpr ambi_layout layouts[] = {{of<Parameter>::passing, of<Parameter>::made_of,
                                               of<Parameter>::unit_bytes, of<Parameter>::bytes,
                                               of<Parameter>::alignment}...,
                                              {}};

    template <class Function, size_t... i>
    static void unpack(Function function, std::index_sequence<i...>)
    {
        [[maybe_unused]] auto packed = static_cast<const char *>(
            (running() ? *running()->block : own_scheduler).worker->arguments);
        function(*reinterpret_cast<const Parameter *>(
            packed +
            std::integral_constant<size_t, offset_of_parameter<Parameter...>(i)>::value)...);
    }

    __attribute__((flatten)) static void run_thread()
    {
        unpack([](const Parameter &...values) { kernel(values...); },
               std::index_sequence_for<Parameter...>());
    }

    __attribute__((flatten, noinline)) static void run_small_grid(number count, Parameter... values)
    {
        for (; count > 0; count--, advance_block_index())
            each_thread<int, AMBI_SMALL_GRID_MASK>([&] { kernel(values...); });
    }

    static void run(ambi_worker *worker, number first, number count)
    {
        fiber *callers = running_fiber; /* whatever the library keeps in that register */
        running_fiber = nullptr;
        is_in_kernel = true;
        if constexpr (is_checked || is_in_program)
            worker->on_failure = leave_kernel;
        if constexpr (is_checked)
            start_watching(worker->checker);
        own_scheduler.worker = worker;
        own_scheduler.run_thread = run_thread;
        threads_x = worker->block.x, threads_y = worker->block.y, threads_z = worker->block.z;
        blocks_x = worker->grid.x, blocks_y = worker->grid.y, blocks_z = worker->grid.z;
        set_block_index(first);
        if (is_checked || blocks_x > AMBI_SMALL_GRID_MASK + 1 || needs_one_copy)
            run_any_grid(count);
        else if constexpr (!is_checked)
            unpack([count](const Parameter &...values) { run_small_grid(count, values...); },
                   std::index_sequence_for<Parameter...>());
        leave_kernel();
        running_fiber = callers;
    }

    static constexpr ambi_symbol symbol(const char *name, const char *parameter_names,
                                        const ambi_limits *noted)
    {
        return {name,
                parameter_names,
                AMBI_SYMBOL_KERNEL,
                sizeof...(Parameter),
                layouts,
                run,
                noted,
                nullptr,
                0};
    }
};

template <class T>
constexpr ambi_symbol variable(const char *name, T *address)
{
    int kind = std::is_const<T>::value ? AMBI_SYMBOL_CONST_VARIABLE : AMBI_SYMBOL_VARIABLE;
    return {name, "", kind, 0, nullptr, nullptr, nullptr, address, sizeof(T)};
}

constexpr ambi_symbol overloaded(const char *name)
{
    return {name, "", AMBI_SYMBOL_OVERLOADED, 0, nullptr, nullptr, nullptr, nullptr, 0};
}

} // namespace ambi_engine

#endif
