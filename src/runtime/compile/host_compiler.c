/* Code for cpu and sim: preprocess, split at barriers, translate, and compile to a shared object.
 */
#include "base/error.h"
#include "base/file.h"
#include "device/language/abi.h"
#include "runtime/compile/compiler.h"
#include "runtime/compile/prelude.h"
#include "runtime/compile/process.h"
#include "runtime/compile/split.h"
#include "runtime/compile/translate.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Kernels pun types and narrow in braces freely, and a GPU has neither errno nor traps. */
#define LANGUAGE_FLAGS                                                                             \
    "-std=c++17 -fPIC -fvisibility=hidden -fno-exceptions -fno-rtti -fno-threadsafe-statics "      \
    "-fno-strict-aliasing -fno-math-errno -fno-trapping-math -ffp-contract=fast "                  \
    "-fno-stack-protector -fno-plt -U_FORTIFY_SOURCE -Wno-narrowing -fdiagnostics-color=never "    \
    "-pipe"
#define LINK_FLAGS "-shared -Wl,-z,defs -Wl,--as-needed -lm"
#define AVX2_FLAGS "-mavx2 -mfma"
#define AVX512_FLAGS                                                                               \
    AVX2_FLAGS " -mavx512f -mavx512vl -mavx512dq -mavx512bw -mprefer-vector-width=512"

typedef struct path {
    char text[PATH_MAX];
} path;

static path file_in(const build *job, const char *name)
{
    path joined;
    snprintf(joined.text, sizeof joined.text, "%s/%s", job->folder, name);
    return joined;
}

/* It may be several words, as "ccache g++". */
static void add_command(strings *words)
{
    strings_split(words, getenv("AMBI_CXX"), " ");
    if (words->count == 0)
        strings_split(words, getenv("CXX"), " ");
    if (words->count == 0)
        strings_add(words, "c++");
}

static ambi_status identify_words(const strings *words, buffer *identity)
{
    TRY(strings_status(words));
    for (int i = 0; i < words->count; i++) {
        buffer_print(identity, "%s\n", words->of[i]);
        bool found = process_identify(words->of[i], identity);
        TRY(buffer_status(identity));
        if (!found && i == 0)
            return FAIL(
                AMBI_ERROR_SYSTEM,
                "kernels for cpu and sim need a C++ compiler, and there is no '%s'; install "
                "g++, name one in AMBI_CXX, or build ahead of time with `ambi compile`",
                words->of[0]);
    }
    return AMBI_OK;
}

static ambi_status identify(buffer *identity)
{
    strings words = {0};
    add_command(&words);
    ambi_status status = identify_words(&words, identity);
    strings_destroy(&words);
    return status;
}

static void add_common_flags(const source *given, const char *target, strings *words)
{
    add_command(words);
    strings_split(words, LANGUAGE_FLAGS, " ");
    strings_split(words, given->debug ? "-O0 -g" : "-O3", " ");
    strings_split(words,
                  strcmp(target, "avx512") == 0 ? AVX512_FLAGS
                  : strcmp(target, "avx2") == 0 ? AVX2_FLAGS
                                                : "",
                  " ");
#ifdef AMBI_PORTABLE_FIBERS
    strings_add(words, "-DAMBI_PORTABLE_FIBERS");
#endif
#ifdef __x86_64__
    strings_add(words, "-fcf-protection=none"); /* fibers do not keep a shadow stack */
#endif
    for (int i = 0; i < given->host_flags.count; i++)
        strings_add(words, given->host_flags.of[i]);
}

/* Runs `words`, and adds the file that they make to `output`. */
static ambi_status run(const build *job, strings *words, const char *product, buffer *output)
{
    path made = file_in(job, product);
    path log = file_in(job, "log");
    strings_add(words, "-o");
    strings_add(words, made.text);
    bool succeeded = false;
    TRY(process_run(words, made.text, log.text, &succeeded));
    TRY(file_read(AT_FDCWD, succeeded ? made.text : log.text, output));
    return succeeded ? AMBI_OK : compiler_refuse(job->source, buffer_text(output));
}

static ambi_status write_unit(const build *job)
{
    for (const stand_in *each = prelude_stand_ins; each->name != NULL; each++)
        if (each->for_host != NULL)
            TRY(file_create(
                file_in(job, each->name).text,
                &(buffer){.data = (char *)each->for_host, .length = strlen(each->for_host)}));
    buffer unit = {0};
    prelude_write("host.hpp", &unit);
    source_write(job->source, &unit);
    buffer_print(&unit, "\n#line 1 \"<instances>\"\n");
    for (int i = 0; i < job->source->instances.count; i++)
        buffer_print(&unit, "constexpr auto " INSTANCE_ADDRESS " = &::%s;\n", i,
                     job->source->instances.of[i]);
    ambi_status status = file_create(file_in(job, "ambi-unit.cpp").text, &unit);
    buffer_destroy(&unit);
    return status;
}

static ambi_status preprocess(const build *job, const char *target, buffer *text)
{
    TRY(write_unit(job));
    strings words = {0};
    add_common_flags(job->source, target, &words);
    strings_print(&words, "-I%s", job->folder);
    for (int i = 0; i < job->source->folders.count; i++)
        strings_print(&words, "%s%s", i == 0 ? "-iquote" : "-I", job->source->folders.of[i]);
    strings_add(&words, "-E");
    strings_add(&words, file_in(job, "ambi-unit.cpp").text);
    ambi_status status = run(job, &words, "ambi-expanded.ii", text);
    strings_destroy(&words);
    return status;
}

/* The prelude itself has the word once. */
static bool uses_active_mask(const buffer *text)
{
    const char *own = strstr(buffer_text(text), "__activemask");
    return own != NULL && strstr(own + 1, "__activemask") != NULL;
}

static void add_gcc_flags(const buffer *text, strings *words)
{
    strings_print(words, "-Werror=frame-larger-than=%d", AMBI_MAX_FRAME_BYTES);
    /* `row < n && column < n` must stay two tests, for the second to become a bound on a loop. */
    strings_add(words, "--param=logical-op-non-short-circuit=0");
    if (uses_active_mask(text))
        strings_split(words,
                      "-fno-crossjumping -fno-tree-tail-merge -fno-thread-jumps -fno-split-paths",
                      " ");
}

/* A shuffle's argument is often set in one lane alone. Clang would conclude that all lanes set it.
 */
static void add_clang_flags(long version, strings *words)
{
    strings_print(words, "-Wframe-larger-than=%d", AMBI_MAX_FRAME_BYTES);
    strings_add(words, "-Werror=frame-larger-than");
    strings_split(words,
                  version > 14    ? "-Xclang -no-enable-noundef-analysis"
                  : version == 14 ? "-Xclang -disable-noundef-analysis"
                                  : "",
                  " ");
}

static ambi_status write_translation(build *job, const buffer *text)
{
    buffer translated = {0};
    ambi_status status =
        translate(buffer_text(text), &job->source->instances, &translated, &job->made_instances);
    if (status == AMBI_OK)
        status = file_create(file_in(job, "ambi-unit.ii").text, &translated);
    buffer_destroy(&translated);
    return status;
}

static ambi_status compile_text(build *job, const buffer *text, code *result)
{
    TRY(write_translation(job, text));
    strings words = {0};
    add_common_flags(job->source, result->target, &words);
    const char *clang = strstr(buffer_text(text), "ambi_clang_version =");
    if (clang != NULL)
        add_clang_flags(strtol(strchr(clang, '=') + 1, NULL, 10), &words);
    else
        add_gcc_flags(text, &words);
    strings_add(&words, file_in(job, "ambi-unit.ii").text);
    strings_split(&words, LINK_FLAGS, " ");
    buffer_truncate(&result->binary, 0);
    ambi_status status = run(job, &words, "ambi-unit.so", &result->binary);
    strings_destroy(&words);
    return status;
}

/* If the split text does not compile, the user's own does, or has the right error to show. */
static ambi_status compile_either(build *job, const buffer *expanded, buffer *split, code *result)
{
    if (!job->source->debug && !uses_active_mask(expanded))
        TRY(split_kernels(buffer_text(expanded), split));
    ambi_status status = split->length > 0 ? compile_text(job, split, result) : AMBI_OK;
    return split->length == 0 || status == AMBI_ERROR_COMPILE ? compile_text(job, expanded, result)
                                                              : status;
}

static ambi_status compile(build *job, code *result)
{
    buffer expanded = {0};
    buffer split = {0};
    ambi_status status = preprocess(job, result->target, &expanded);
    if (status == AMBI_OK)
        status = compile_either(job, &expanded, &split, result);
    buffer_destroy(&expanded);
    buffer_destroy(&split);
    return status;
}

const compiler host_compiler = {identify, compile};
