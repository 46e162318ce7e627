/* How the engine declares the state that each host thread has. */
#ifndef DEVICE_LANGUAGE_STATE_HPP
#define DEVICE_LANGUAGE_STATE_HPP

/* AMBI_HOT_STATE is for what GCC must be able to keep in a register, which needs a static variable.
 * But the files of a program share their inline functions, and so have to share this state. There
 * the assembler is told what the compiler is not: that the variables of one name are one. */
#if !defined(AMBI_IN_PROGRAM)
#define AMBI_STATE static __thread
#define AMBI_HOT_STATE(type, name) static __thread type name
#elif defined(__clang__)
#define AMBI_STATE __attribute__((visibility("hidden"))) inline __thread
#define AMBI_HOT_STATE(type, name) AMBI_STATE type name
#else
#define AMBI_STATE __attribute__((visibility("hidden"))) inline __thread
#define AMBI_HOT_STATE(type, name)                                                                 \
    __asm__(".weak ambi_" #name "\n.hidden ambi_" #name);                                          \
    static __thread type name __asm__("ambi_" #name) __attribute__((used))
#endif

namespace ambi_engine
{

#ifdef AMBI_IN_PROGRAM
constexpr bool is_in_program = true;
#else
constexpr bool is_in_program = false;
#endif

} // namespace ambi_engine

#endif
