/* Turns a kernel into an ambi_host_kernel. Its parameters come from its type, with no parser. */
#ifndef DEVICE_ENGINE_ENTRY_HPP
#define DEVICE_ENGINE_ENTRY_HPP

#include "device/engine/builtins.hpp"

#include <utility>

namespace ambi_engine
{

template <auto kernel>
struct entry;

template <class... Parameters, void (*kernel)(Parameters...)>
struct entry<kernel> {
    static constexpr size_t bytes[] = {sizeof(Parameters)..., 0};

    template <size_t... i>
    static void call([[maybe_unused]] void *const *arguments, std::index_sequence<i...>)
    {
        kernel(*static_cast<Parameters *>(arguments[i])...);
    }

    static void run(ambi_thread *thread, void *const *arguments)
    {
        running = thread;
        call(arguments, std::index_sequence_for<Parameters...>());
    }

    static constexpr ambi_host_kernel named(const char *name)
    {
        return {name, run, sizeof...(Parameters), bytes};
    }
};

} // namespace ambi_engine

#endif
