/* The files that front ends give to compilers, so that kernels need no binding installed. */
#include "base/common.h"
#include "base/error.h"
#include "runtime/compile/front/tools.h"

#include <string.h>

#define OWN "runtime/compile/front/"

/* clang-format off */
#define EACH_FILE(X)                                                                               \
    X(ada, 1, "../bindings/ada/src/", "ambi-threads.ads")                                          \
    X(ada, 2, "../bindings/ada/src/", "ambi-threads.adb")                                          \
    X(ada, 3, "../bindings/ada/src/", "ambi-threads-integers.ads")                                 \
    X(ada, 4, "../bindings/ada/src/", "ambi-threads-integers.adb")                                 \
    X(ada, 5, "../bindings/ada/src/", "ambi-threads-reals.ads")                                    \
    X(ada, 6, "../bindings/ada/src/", "ambi-threads-reals.adb")                                    \
    X(d, 1, "../bindings/d/source/", "ambi/threads.d")                                             \
    X(d, 2, OWN, "ambi_entries.d")                                                                 \
    X(fortran, 1, "../bindings/fortran/src/", "ambi_threads.f90")                                  \
    X(plugin, 1, OWN, "plugin/marks.hpp")                                                          \
    X(plugin, 2, OWN, "plugin/plugin.hpp")                                                         \
    X(plugin, 3, OWN, "plugin/reach.hpp")                                                          \
    X(plugin, 4, OWN, "plugin/signature.hpp")                                                      \
    X(plugin, 5, OWN, "plugin/system.hpp")
/* clang-format on */

#define EMBED(group, number, folder, name)                                                         \
    extern const char carried_##group##number[] __attribute__((visibility("hidden")));             \
    __asm__(".pushsection .rodata\n"                                                               \
            "carried_" #group #number ": .incbin \"" folder name "\"\n"                            \
            ".byte 0\n"                                                                            \
            ".popsection\n");
EACH_FILE(EMBED)

static const struct {
    const char *group;
    const char *name;
    const char *text;
} carried[] = {
#define LIST(group, number, folder, name) {#group, name, carried_##group##number},
    {"ada", "ambi.ads", "package Ambi with Preelaborate is\nend Ambi;\n"}, EACH_FILE(LIST)};

ambi_status tools_unpack(const front_job *job, const char *group)
{
    for (size_t i = 0; i < COUNT_OF(carried); i++) {
        buffer text = {.data = (char *)carried[i].text, .length = strlen(carried[i].text)};
        if (strcmp(carried[i].group, group) == 0)
            TRY(tools_write(job, carried[i].name, &text));
    }
    return AMBI_OK;
}
