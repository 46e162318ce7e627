#include "runtime/compile/nvrtc.h"

#include "base/error.h"
#include "base/file.h"
#include "base/library.h"
#include "runtime/compile/compiler.h"
#include "runtime/compile/prelude.h"

#include <limits.h>
#include <link.h>
#include <nvrtc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LIBRARY "libnvrtc.so." AMBI_CUDA_MAJOR

#define NVRTC_FUNCTIONS(X)                                                                         \
    X(nvrtcGetErrorString)                                                                         \
    X(nvrtcGetNumSupportedArchs)                                                                   \
    X(nvrtcGetSupportedArchs)                                                                      \
    X(nvrtcCreateProgram)                                                                          \
    X(nvrtcDestroyProgram)                                                                         \
    X(nvrtcAddNameExpression)                                                                      \
    X(nvrtcCompileProgram)                                                                         \
    X(nvrtcGetLoweredName)                                                                         \
    X(nvrtcGetProgramLogSize)                                                                      \
    X(nvrtcGetProgramLog)                                                                          \
    X(nvrtcGetPTXSize)                                                                             \
    X(nvrtcGetPTX)                                                                                 \
    X(nvrtcGetCUBINSize)                                                                           \
    X(nvrtcGetCUBIN)

enum { MAX_ARCHITECTURES = 256, MAX_STAND_INS = 64 };

static struct {
#define MEMBER(name) __typeof__(name) *(name);
    NVRTC_FUNCTIONS(MEMBER)
#undef MEMBER
} nvrtc;

static char library_path[PATH_MAX]; /* empty if there is none */
static char open_failure[512];

static bool try_folder(const char *folder, const char *below)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s/" LIBRARY, folder != NULL ? folder : "", below);
    return folder != NULL && access(path, R_OK) == 0 && realpath(path, library_path) != NULL;
}

static void locate_once(void)
{
    strings folders = {0};
    strings_split(&folders, getenv("LD_LIBRARY_PATH"), ":");
    bool found = false;
    for (int i = 0; !found && i < folders.count; i++)
        found = try_folder(folders.of[i], "");
    strings_destroy(&folders);
    if (found || try_folder(getenv("CUDA_HOME"), "/lib64") || try_folder(AMBI_NVRTC_FOLDER, "") ||
        try_folder("/usr/local/cuda", "/lib64"))
        return;
    void *library = dlopen(LIBRARY, RTLD_LAZY | RTLD_LOCAL);
    struct link_map *map = NULL;
    if (library == NULL || dlinfo(library, RTLD_DI_LINKMAP, &map) != 0 ||
        realpath(map->l_name, library_path) == NULL)
        library_path[0] = '\0';
}

static ambi_status locate(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, locate_once);
    if (library_path[0] == '\0')
        return FAIL(AMBI_ERROR_SYSTEM,
                    "compiling for a GPU needs " LIBRARY ", which is in the CUDA toolkit; set "
                    "CUDA_HOME, or build ahead of time elsewhere with `ambi compile`");
    return AMBI_OK;
}

ambi_status nvrtc_identify(buffer *identity)
{
    TRY(locate());
    file_identify(library_path, identity);
    return buffer_status(identity);
}

static int folder_length(void)
{
    return (int)(strrchr(library_path, '/') - library_path);
}

/* NVRTC asks for its built-ins by name alone, so where the loader would not look they come first.
 */
static void open_builtins(void)
{
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%.*s/libnvrtc-builtins.so", folder_length(), library_path);
    dlopen(path, RTLD_LAZY | RTLD_LOCAL);
}

static void open_once(void)
{
    open_builtins();
    void *library = dlopen(library_path, RTLD_LAZY | RTLD_LOCAL);
#define FIND(name) &&library_find(library, #name, &nvrtc.name)
    if (!(library != NULL NVRTC_FUNCTIONS(FIND)))
        snprintf(open_failure, sizeof open_failure, "%s", dlerror());
#undef FIND
}

static ambi_status start(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    TRY(locate());
    pthread_once(&once, open_once);
    return open_failure[0] == '\0' ? AMBI_OK
                                   : FAIL(AMBI_ERROR_SYSTEM, "cannot open NVRTC: %s", open_failure);
}

static ambi_status check(nvrtcResult result)
{
    if (result == NVRTC_SUCCESS)
        return AMBI_OK;
    return FAIL(result == NVRTC_ERROR_OUT_OF_MEMORY ? AMBI_ERROR_MEMORY : AMBI_ERROR_SYSTEM,
                "NVRTC failed: %s", nvrtc.nvrtcGetErrorString(result));
}

ambi_status nvrtc_architecture(int wanted, int *known)
{
    TRY(start());
    int count = 0;
    int all[MAX_ARCHITECTURES];
    TRY(check(nvrtc.nvrtcGetNumSupportedArchs(&count)));
    TRY(check(count <= MAX_ARCHITECTURES ? nvrtc.nvrtcGetSupportedArchs(all)
                                         : NVRTC_ERROR_INTERNAL_ERROR));
    *known = 0;
    for (int i = 0; i < count; i++)
        *known = all[i] <= wanted && all[i] > *known ? all[i] : *known;
    if (*known == 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "this NVRTC knows no GPU as old as sm_%d", wanted);
    return AMBI_OK;
}

static bool has_own_header(const source *given, const char *name)
{
    for (int i = 0; i < given->folders.count; i++)
        if (folder_holds(given->folders.of[i], name))
            return true;
    return false;
}

/* NVRTC looks for quoted includes beside the program's name. */
static ambi_status create_program(const source *given, nvrtcProgram *program)
{
    const char *names[MAX_STAND_INS];
    const char *texts[MAX_STAND_INS];
    int count = 0;
    for (const stand_in *each = prelude_stand_ins; each->name != NULL; each++) {
        if (each->for_gpu != NULL &&
            (each->for_host != NULL || !has_own_header(given, each->name))) {
            names[count] = each->name;
            texts[count++] = each->for_gpu;
        }
    }
    char name[PATH_MAX + 32];
    snprintf(name, sizeof name, "%s/ambi-unit.cu", given->folders.of[0]);
    buffer unit = {0};
    prelude_write("gpu.hpp", &unit);
    source_write(given, &unit);
    ambi_status status = buffer_status(&unit);
    if (status == AMBI_OK)
        status = check(nvrtc.nvrtcCreateProgram(program, unit.data, name, count, texts, names));
    buffer_destroy(&unit);
    return status;
}

/* As on the host, a function with no mark can be called by a kernel. */
static void list_options(const source *given, const char *target, strings *options)
{
    strings_print(options, "-arch=%s", target);
    strings_split(options, "-std=c++17 -default-device -device-int128 -w", " ");
    strings_split(options, given->debug ? "-G" : "", " ");
    strings_split(options, given->fast_math ? "-use_fast_math" : "", " ");
    for (int i = 1; i < given->folders.count; i++)
        strings_print(options, "-I%s", given->folders.of[i]);
    strings_print(options, "-I%.*s/../include", folder_length(), library_path);
    strings_print(options, "-I%.*s/../include/cccl", folder_length(), library_path);
    strings_add(options, "-I" AMBI_CUDA_INCLUDE_FOLDER);
}

/* `measure` and `get` are a pair of NVRTC's functions. */
static ambi_status fetch(nvrtcProgram program, nvrtcResult (*measure)(nvrtcProgram, size_t *),
                         nvrtcResult (*get)(nvrtcProgram, char *), buffer *out)
{
    size_t bytes = 0;
    TRY(check(measure(program, &bytes)));
    char *place = buffer_extend(out, bytes);
    TRY(buffer_status(out));
    return bytes > 0 ? check(get(program, place)) : AMBI_OK;
}

/* NVRTC writes "file(12): ", and everything else "file:12: ". */
static ambi_status refuse(const source *given, nvrtcProgram program, nvrtcResult outcome)
{
    buffer log = {0};
    ambi_status status =
        fetch(program, nvrtc.nvrtcGetProgramLogSize, nvrtc.nvrtcGetProgramLog, &log);
    for (char *at = log.data; status == AMBI_OK && (at = strchr(at, '(')) != NULL; at++) {
        size_t digits = strspn(at + 1, "0123456789");
        if (digits > 0 && strncmp(at + 1 + digits, "): ", 3) == 0) {
            at[0] = ':';
            memmove(at + 1 + digits, at + 2 + digits, strlen(at + 1 + digits));
        }
    }
    if (status == AMBI_OK && outcome == NVRTC_ERROR_COMPILATION)
        status = compiler_refuse(given, log.data);
    else if (status == AMBI_OK)
        status = FAIL(AMBI_ERROR_SYSTEM, "NVRTC failed: %s\n%s", nvrtc.nvrtcGetErrorString(outcome),
                      log.data);
    buffer_destroy(&log);
    return status;
}

static ambi_status run(const source *given, nvrtcProgram program, const strings *options,
                       const strings *expressions, nvrtc_result *result)
{
    TRY(strings_status(options));
    TRY(strings_status(expressions));
    for (int i = 0; i < expressions->count; i++)
        TRY(check(nvrtc.nvrtcAddNameExpression(program, expressions->of[i])));
    nvrtcResult outcome =
        nvrtc.nvrtcCompileProgram(program, options->count, (const char *const *)options->of);
    if (outcome != NVRTC_SUCCESS)
        return refuse(given, program, outcome);
    for (int i = 0; i < expressions->count; i++) {
        const char *lowered = NULL;
        TRY(check(nvrtc.nvrtcGetLoweredName(program, expressions->of[i], &lowered)));
        strings_add(&result->lowered, lowered);
    }
    TRY(fetch(program, nvrtc.nvrtcGetPTXSize, nvrtc.nvrtcGetPTX, &result->ptx));
    TRY(fetch(program, nvrtc.nvrtcGetCUBINSize, nvrtc.nvrtcGetCUBIN, &result->cubin));
    return strings_status(&result->lowered);
}

ambi_status nvrtc_compile(const source *given, const char *target, const strings *expressions,
                          nvrtc_result *result)
{
    TRY(start());
    nvrtcProgram program = NULL;
    TRY(create_program(given, &program));
    strings options = {0};
    list_options(given, target, &options);
    ambi_status status = run(given, program, &options, expressions, result);
    strings_destroy(&options);
    nvrtc.nvrtcDestroyProgram(&program);
    return status;
}
