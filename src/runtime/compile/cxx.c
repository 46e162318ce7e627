#include "runtime/compile/cxx.h"

#include "base/error.h"
#include "base/process.h"
#include "runtime/compile/split.h"
#include "runtime/compile/target.h"

#include <stdlib.h>
#include <string.h>

/* Kernels pun types and narrow in braces freely, and a GPU has neither errno nor traps. */
#define LANGUAGE_FLAGS                                                                             \
    "-fno-strict-aliasing -fno-math-errno -fno-trapping-math -ffp-contract=fast "                  \
    "-fno-stack-protector -fno-plt -U_FORTIFY_SOURCE -Wno-narrowing -pipe"
#define AVX2_FLAGS "-mavx2 -mfma"
#define AVX512_FLAGS                                                                               \
    AVX2_FLAGS " -mavx512f -mavx512vl -mavx512dq -mavx512bw -mprefer-vector-width=512"

/* An optimiser that did more would move accesses, and invent races; or take the copy of a struct
 * apart, and so read members that nothing needs to have written. */
#define CHECK_FLAGS                                                                                \
    "-O1 -fno-optimize-sibling-calls -fno-sanitize=address,undefined "                             \
    "-fsanitize=thread,alignment -fsanitize-recover=alignment"
#define GCC_CHECK_FLAGS                                                                            \
    "--param=tsan-instrument-func-entry-exit=0 --param=tsan-distinguish-volatile=1 -Wno-tsan "     \
    "-fno-tree-sra"
#define CLANG_CHECK_FLAGS                                                                          \
    "-fno-sanitize-thread-func-entry-exit -fno-sanitize-thread-atomics -gdwarf-4 "                 \
    "-mllvm -tsan-instrument-read-before-write -mllvm -tsan-distinguish-volatile"

void cxx_add_command(strings *words)
{
    int before = words->count;
    strings_split(words, getenv("AMBI_CXX"), " ");
    if (words->count == before)
        strings_split(words, getenv("CXX"), " ");
    if (words->count == before)
        strings_add(words, "c++");
}

static ambi_status identify_words(const strings *words, buffer *identity)
{
    TRY(strings_status(words));
    for (int i = 0; i < words->count; i++) {
        bool found = process_identify(words->of[i], identity);
        if (identity != NULL) {
            buffer_print(identity, "%s\n", words->of[i]);
            TRY(buffer_status(identity));
        }
        if (!found && i == 0)
            return FAIL(
                AMBI_ERROR_SYSTEM,
                "kernels for cpu and sim need a C++ compiler, and there is no '%s'; install "
                "g++, name one in AMBI_CXX, or build ahead of time with `ambi compile`",
                words->of[0]);
    }
    return AMBI_OK;
}

ambi_status cxx_identify(buffer *identity)
{
    strings words = {0};
    cxx_add_command(&words);
    ambi_status status = identify_words(&words, identity);
    strings_destroy(&words);
    return status;
}

void cxx_add_flags(const char *target, strings *words)
{
    strings_split(words, LANGUAGE_FLAGS, " ");
    strings_split(words,
                  strcmp(target, "avx512") == 0         ? AVX512_FLAGS
                  : strcmp(target, "avx2") == 0         ? AVX2_FLAGS
                  : strcmp(target, TARGET_CHECKED) == 0 ? "-DAMBI_CHECKED"
                                                        : "",
                  " ");
#ifdef AMBI_PORTABLE_FIBERS
    strings_add(words, "-DAMBI_PORTABLE_FIBERS");
#endif
#ifdef __x86_64__
    strings_add(words, "-fcf-protection=none"); /* fibers do not keep a shadow stack */
#endif
}

long cxx_clang_version(const translation *text)
{
    const char *found = strstr(text->changes.text, "ambi_clang_version =");
    return found != NULL ? strtol(strchr(found, '=') + 1, NULL, 10) : 0;
}

static void add_gcc_flags(const translation *text, strings *words)
{
    /* `row < n && column < n` must stay two tests, for the second to become a bound on a loop. */
    strings_add(words, "--param=logical-op-non-short-circuit=0");
    if (split_is_barred(&text->outline))
        strings_split(words,
                      "-fno-crossjumping -fno-tree-tail-merge -fno-thread-jumps -fno-split-paths",
                      " ");
}

/* A shuffle's argument is often set in one lane alone. Clang would conclude that all lanes set it.
 */
static void add_clang_flags(long version, strings *words)
{
    strings_split(words,
                  version > 14    ? "-Xclang -no-enable-noundef-analysis"
                  : version == 14 ? "-Xclang -disable-noundef-analysis"
                                  : "",
                  " ");
}

void cxx_add_flags_for(const translation *text, strings *words)
{
    long clang = cxx_clang_version(text);
    if (clang > 0)
        add_clang_flags(clang, words);
    else
        add_gcc_flags(text, words);
    if (text->watching != WATCH_NOTHING)
        strings_split(
            words, clang > 0 ? CHECK_FLAGS " " CLANG_CHECK_FLAGS : CHECK_FLAGS " " GCC_CHECK_FLAGS,
            " ");
}

static ambi_status attempt(const cxx_job *job, const char *text, watching watched)
{
    translation translated;
    ambi_status status = translation_create(&translated, text, job->unmarked, watched);
    if (status == AMBI_OK)
        status = job->attempt(job->state, &translated);
    translation_destroy(&translated);
    return status;
}

static ambi_status attempt_split(const cxx_job *job, const char *text)
{
    buffer split = {0};
    ambi_status status = job->may_split ? split_kernels(text, &split) : AMBI_OK;
    if (status == AMBI_OK)
        status = split.length > 0 ? attempt(job, split.data, WATCH_NOTHING) : AMBI_ERROR_COMPILE;
    buffer_destroy(&split);
    return status;
}

ambi_status cxx_compile(const cxx_job *job, const char *text)
{
    ambi_status status = job->is_checked ? attempt(job, text, WATCH_ALL) : attempt_split(job, text);
    if (status != AMBI_ERROR_COMPILE)
        return status;
    return attempt(job, text, job->is_checked ? WATCH_ALL_BUT_LOCALS : WATCH_NOTHING);
}
