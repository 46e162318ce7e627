#include "runtime/compile/prelude.h"

#include "base/common.h"

#include <string.h>

#define FOLDER "device/language/"

/* clang-format off */
#define EACH_HEADER(X)                                                                             \
    X(abi, h) X(atomics, hpp) X(block, hpp) X(entry, hpp) X(fiber, hpp) X(gpu, hpp) X(host, hpp)   \
    X(intrinsics, hpp) X(math, hpp) X(signature, hpp) X(split, hpp) X(vectors, hpp) X(warp, hpp)   \
    X(hooks, hpp) X(notes, h) X(packed, hpp) X(state, hpp) X(watch, hpp) X(ptx, hpp)               \
    X(ptx_arguments, hpp) X(ptx_checks, hpp) X(ptx_instructions, hpp) X(ptx_library, hpp)          \
    X(ptx_complex, hpp) X(ptx_values, hpp)
/* clang-format on */

#define EMBED(name, suffix)                                                                        \
    extern const char prelude_##name[] __attribute__((visibility("hidden")));                      \
    __asm__(".pushsection .rodata\n"                                                               \
            "prelude_" #name ": .incbin \"" FOLDER #name "." #suffix "\"\n"                        \
            ".byte 0\n"                                                                            \
            ".popsection\n");
EACH_HEADER(EMBED)

static const struct {
    const char *name;
    const char *text;
} embedded[] = {
#define LIST(name, suffix) {#name "." #suffix, prelude_##name},
    EACH_HEADER(LIST)};

/* `name` may go on past its end. */
static size_t index_of(const char *name)
{
    size_t i = 0;
    while (strncmp(name, embedded[i].name, strlen(embedded[i].name)) != 0)
        i++;
    return i;
}

bool prelude_defines(const char *header, const char *function)
{
    const char *text = embedded[index_of(header)].text;
    for (const char *at = text; (at = strstr(at, function)) != NULL; at++)
        if (strchr(" *\n", at[-1]) != NULL && at[strlen(function)] == '(')
            return true;
    return false;
}

static void write_once(const char *name, bool written[], buffer *out)
{
    static const char own_include[] = "#include \"" FOLDER;
    size_t i = index_of(name);
    if (written[i])
        return;
    written[i] = true;
    buffer_print(out, "#line 1 \"<ambi>/%s\"\n", embedded[i].name);
    int number = 1;
    for (const char *line = embedded[i].text; *line != '\0'; number++) {
        size_t length = strcspn(line, "\n") + 1;
        if (strncmp(line, own_include, strlen(own_include)) == 0) {
            write_once(line + strlen(own_include), written, out);
            buffer_print(out, "#line %d \"<ambi>/%s\"\n", number + 1, embedded[i].name);
        } else {
            buffer_add(out, line, length);
        }
        line += length;
    }
}

void prelude_write(const char *name, buffer *out)
{
    bool written[COUNT_OF(embedded)] = {false};
    write_once(name, written, out);
}

/* Headers that the host takes from us, and NVRTC from NVIDIA. The line names one as ours, for the
 * translator and for the checker's reports. */
/* clang-format off */
#define EACH_CUDA_HEADER(X)                                                                        \
    X("", ambi_groups, hpp) X("", ambi_narrow_arithmetic, hpp) X("", ambi_narrow_format, hpp)      \
    X("", ambi_narrow_types, hpp) X("", cooperative_groups, h) X("", cuComplex, h)                 \
    X("", cuda_bf16, h) X("", cuda_fp16, h) X("", math_constants, h)                               \
    X("cooperative_groups/", memcpy_async, h) X("cooperative_groups/", reduce, h)                  \
    X("cooperative_groups/", scan, h)
/* clang-format on */

#define EMBED_CUDA(folder, name, suffix)                                                           \
    extern const char prelude_cuda_##name[] __attribute__((visibility("hidden")));                 \
    __asm__(".pushsection .rodata\n"                                                               \
            "prelude_cuda_" #name ":\n"                                                            \
            ".ascii \"#line 1 \\\"<ambi>/" folder #name "." #suffix "\\\"\\n\"\n"                  \
            ".incbin \"" FOLDER "cuda/" folder #name "." #suffix "\"\n"                            \
            ".byte 0\n"                                                                            \
            ".popsection\n");
EACH_CUDA_HEADER(EMBED_CUDA)

/* clang-format off */
#define FOR_HOST(folder, name, suffix) {folder #name "." #suffix, NULL, prelude_cuda_##name},
#define OF_CUDA(name) {name, "", ""}
#define OF_C(name) {name ".h", "", NULL}, {"c" name, "", NULL}
#define OF_CXX(name)                                                                               \
    {name, "#include <cuda/std/" name ">\nnamespace std { using namespace ::cuda::std; }\n", NULL}
#define GPU_ONLY(name) {name, NULL, "#error " name " works on cuda alone, and not on cpu or sim\n"}
/* clang-format on */

const stand_in prelude_stand_ins[] = {
    OF_CUDA("cuda.h"),
    OF_CUDA("cuda_runtime.h"),
    OF_CUDA("cuda_runtime_api.h"),
    OF_CUDA("device_launch_parameters.h"),
    OF_CUDA("vector_functions.h"),
    OF_CUDA("vector_types.h"),
    OF_C("assert"),
    OF_C("float"),
    OF_C("inttypes"),
    OF_C("limits"),
    OF_C("math"),
    OF_C("stdbool"),
    OF_C("stddef"),
    OF_C("stdint"),
    OF_C("stdio"),
    OF_C("stdlib"),
    OF_C("string"),
    {"algorithm",
     "#pragma once\nnamespace std {\n"
     "template <class T> constexpr const T &min(const T &a, const T &b) { return b < a ? b : a; }\n"
     "template <class T> constexpr const T &max(const T &a, const T &b) { return a < b ? b : a; }\n"
     "}\n",
     NULL},
    OF_CXX("array"),
    OF_CXX("limits"),
    OF_CXX("type_traits"),
    OF_CXX("utility"),
    GPU_ONLY("curand_kernel.h"),
    GPU_ONLY("mma.h"),
    EACH_CUDA_HEADER(FOR_HOST) /* and the end: */
    {NULL, NULL, NULL},
};

bool prelude_stands_in_for(const char *name)
{
    for (const stand_in *each = prelude_stand_ins; each->name != NULL; each++)
        if (each->for_gpu != NULL && each->for_host != NULL && strcmp(each->name, name) == 0)
            return true;
    return false;
}
