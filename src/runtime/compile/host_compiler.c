/* Code for cpu and sim: preprocess, split at barriers, translate, and compile to a shared object.
 */
#include "base/error.h"
#include "base/file.h"
#include "base/process.h"
#include "device/language/abi.h"
#include "runtime/compile/compiler.h"
#include "runtime/compile/cxx.h"
#include "runtime/compile/prelude.h"
#include "runtime/compile/symbols.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define MODULE_FLAGS                                                                               \
    "-std=c++17 -fPIC -fvisibility=hidden -fno-exceptions -fno-rtti -fno-threadsafe-statics "      \
    "-fdiagnostics-color=never"
#define LINK_FLAGS "-shared -Wl,-z,defs -Wl,--as-needed -lm"

typedef struct path {
    char text[PATH_MAX];
} path;

static path file_in(const build *job, const char *name)
{
    path joined;
    snprintf(joined.text, sizeof joined.text, "%s/%s", job->folder, name);
    return joined;
}

static void add_common_flags(const source *given, const char *target, strings *words)
{
    cxx_add_command(words);
    strings_split(words, MODULE_FLAGS, " ");
    cxx_add_flags(target, words);
    strings_split(words, given->debug ? "-O0 -g" : "-O3", " ");
    if (!given->debug && strcmp(target, TARGET_CHECKED) == 0)
        strings_add(words, "-g1"); /* reports need lines; the rest would double the image */
    strings_add_all(words, &given->host_flags);
}

/* Runs and destroys `words`, and adds the file that they make to `output`, unless that is NULL. */
static ambi_status run(const build *job, strings *words, const char *product, buffer *output)
{
    path made = file_in(job, product);
    strings_add(words, "-o");
    strings_add(words, made.text);
    buffer log = {0};
    bool succeeded = false;
    ambi_status status = process_run(words, made.text, &log, &succeeded);
    if (status == AMBI_OK && !succeeded)
        status = compiler_refuse(job->source, buffer_text(&log));
    if (status == AMBI_OK && output != NULL)
        status = file_read(AT_FDCWD, made.text, output);
    buffer_destroy(&log);
    strings_destroy(words);
    return status;
}

static ambi_status write_unit(const build *job)
{
    mkdir(file_in(job, STAND_IN_FOLDER).text, S_IRWXU); /* a failure shows in its first file */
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
    return run(job, &words, "ambi-expanded.ii", text);
}

static ambi_status write_translation(build *job, translation *text)
{
    buffer translated = {0};
    ambi_status status =
        symbols_translate(text, &job->source->instances, &translated, &job->made_instances);
    if (status == AMBI_OK)
        status = file_create(file_in(job, "ambi-unit.ii").text, &translated);
    buffer_destroy(&translated);
    return status;
}

static ambi_status make_object(build *job, const char *target, translation *text)
{
    TRY(write_translation(job, text));
    strings words = {0};
    add_common_flags(job->source, target, &words);
    cxx_add_flags_for(text, &words);
    bool is_clang = cxx_clang_version(text) > 0;
    strings_print(&words, "-W%sframe-larger-than=%d",
                  is_clang ? "" : "error=", AMBI_MAX_FRAME_BYTES);
    strings_split(&words, is_clang ? "-Werror=frame-larger-than -c" : "-c", " ");
    strings_add(&words, file_in(job, "ambi-unit.ii").text);
    return run(job, &words, "ambi-unit.o", NULL);
}

typedef struct goal {
    build *job;
    code *result;
} goal;

static ambi_status attempt(void *state, translation *text)
{
    const goal *self = state;
    TRY(make_object(self->job, self->result->target, text));
    strings words = {0};
    add_common_flags(self->job->source, self->result->target, &words);
    if (text->watching != WATCH_NOTHING)
        strings_add(&words, "-fno-sanitize=all");
    strings_add(&words, file_in(self->job, "ambi-unit.o").text);
    strings_split(&words, LINK_FLAGS, " ");
    return run(self->job, &words, "ambi-unit.so", &self->result->binary);
}

static ambi_status compile(build *job, code *result)
{
    cxx_job how = {.unmarked = SIDE_DEVICE,
                   .is_checked = strcmp(result->target, TARGET_CHECKED) == 0,
                   .may_split = !job->source->debug,
                   .attempt = attempt,
                   .state = &(goal){job, result}};
    buffer expanded = {0};
    ambi_status status = preprocess(job, result->target, &expanded);
    if (status == AMBI_OK)
        status = cxx_compile(&how, buffer_text(&expanded));
    buffer_destroy(&expanded);
    return status;
}

const compiler host_compiler = {cxx_identify, compile};
