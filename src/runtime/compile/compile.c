#include "runtime/compile/compile.h"

#include "base/error.h"
#include "base/file.h"
#include "runtime/compile/cache.h"
#include "runtime/compile/compiler.h"
#include "runtime/compile/front/front.h"
#include "runtime/compile/image.h"
#include "runtime/compile/target.h"

#include <ambi/options.h>

#include <fcntl.h>
#include <stdio.h>
#include <string.h>

ambi_status compiler_refuse(const source *rejected, const char *log)
{
    const char *error = strstr(log, "error");
    if (error != NULL && error - log > ERROR_MESSAGE_BYTES / 2)
        for (const char *line = log; (line = strchr(line, '\n')) != NULL && line < error;)
            log = ++line;
    size_t length = strnlen(log, ERROR_MESSAGE_BYTES);
    while (length > 0 && log[length - 1] == '\n')
        length--;
    return FAIL(AMBI_ERROR_COMPILE, "%s does not compile:\n%.*s", rejected->name.data, (int)length,
                log);
}

static const compiler *compiler_for(const char *target)
{
    return target_is_gpu(target) ? &gpu_compiler : &host_compiler;
}

static void build_destroy(build *job)
{
    folder_remove(job->folder);
    strings_destroy(&job->made_instances);
    strings_destroy(&job->gpu_kernels);
}

static void add_list(buffer *facts, const strings *list)
{
    buffer_add(facts, &list->count, sizeof list->count);
    for (int i = 0; i < list->count; i++)
        buffer_add(facts, list->of[i], strlen(list->of[i]) + 1);
}

/* The files that a source uses, in whichever language. */
static ambi_status find_files(const source *given, headers *reached)
{
    const front_end *front = front_end_for(given->name.data);
    return front != NULL ? front_find_files(front, given, reached) : headers_find(given, reached);
}

/* Makes the job's source CUDA C, which `lowered` holds if it was not. That starts as {0}. */
static ambi_status lower(build *job, source *lowered)
{
    const front_end *front = front_end_for(job->source->name.data);
    if (front == NULL)
        return AMBI_OK;
    TRY(front_lower(front, job, lowered));
    static const headers none;
    job->source = lowered;
    job->headers = &none;
    return AMBI_OK;
}

/* All that the code depends on. This library is part of it, for its prelude and its flags. */
static ambi_status list_facts(const source *given, const char *target, headers *reached,
                              buffer *facts)
{
    TRY(compiler_for(target)->identify(facts));
    const front_end *front = front_end_for(given->name.data);
    if (front != NULL)
        TRY(front_identify(front, facts));
    TRY(find_files(given, reached));
    cache_identify_library(facts);
    buffer_print(facts, "%s %d %d %d %zu\n", target, given->debug, given->fast_math, given->checks,
                 reached->texts.length);
    buffer_add(facts, reached->texts.data, reached->texts.length);
    add_list(facts, &reached->paths);
    add_list(facts, &given->instances);
    if (given->debug)
        add_list(facts, &given->folders);
    source_write(given, facts);
    return buffer_status(facts);
}

static ambi_status make_key(const source *given, const char *target, headers *reached,
                            cache_key *key)
{
    buffer facts = {0};
    ambi_status status = list_facts(given, target, reached, &facts);
    *key = cache_key_of(&facts);
    buffer_destroy(&facts);
    return status;
}

/* A header may have been saved while the compiler ran. */
static bool key_still_holds(const source *given, const char *target, cache_key key)
{
    headers reached = {0};
    cache_key now;
    bool holds = make_key(given, target, &reached, &now) == AMBI_OK && !reached.some_unknown &&
                 memcmp(&now, &key, sizeof key) == 0;
    headers_destroy(&reached);
    return holds;
}

static ambi_status fetch_or_compile(const cache *store, const source *given, const char *target,
                                    headers *reached, code *result, bool *compiled)
{
    cache_key key;
    TRY(make_key(given, target, reached, &key));
    *compiled = reached->some_unknown || !cache_fetch(store, key, target, result);
    if (!*compiled)
        return AMBI_OK;
    char folder[PATH_MAX];
    TRY(cache_workshop(store, folder));
    build job = {.source = given, .headers = reached, .folder = folder};
    snprintf(result->target, sizeof result->target, "%s", target);
    source lowered = {0};
    ambi_status status = lower(&job, &lowered);
    if (status == AMBI_OK)
        status = compiler_for(target)->compile(&job, result);
    source_destroy(&lowered);
    if (status == AMBI_OK && key_still_holds(given, target, key))
        cache_store(store, key, result, folder);
    build_destroy(&job);
    return status;
}

ambi_status compile_cached(const source *given, const char *target, code *result, bool *compiled)
{
    cache store;
    TRY(cache_open(&store));
    headers reached = {0};
    ambi_status status = fetch_or_compile(&store, given, target, &reached, result, compiled);
    headers_destroy(&reached);
    cache_close(&store);
    return status;
}

static ambi_status add_target(build *job, const char *target, buffer *image)
{
    buffer identity = {0};
    code built = {0};
    snprintf(built.target, sizeof built.target, "%s", target);
    ambi_status status = compiler_for(target)->identify(&identity);
    if (status == AMBI_OK)
        status = compiler_for(target)->compile(job, &built);
    if (status == AMBI_OK)
        status = image_add(image, &built);
    code_destroy(&built);
    buffer_destroy(&identity);
    return status;
}

/* What compile_ahead holds. */
typedef struct ahead {
    buffer text;
    source source;
    strings targets;
    buffer image;
} ahead;

static ambi_status build_image(ahead *self, const headers *reached)
{
    char folder[PATH_MAX];
    TRY(cache_workshop(&(cache){.folder = -1}, folder));
    build job = {.source = &self->source, .headers = reached, .folder = folder};
    source lowered = {0};
    ambi_status status = lower(&job, &lowered);
    for (int i = 0; status == AMBI_OK && i < self->targets.count; i++)
        status = add_target(&job, self->targets.of[i], &self->image);
    source_destroy(&lowered);
    build_destroy(&job);
    TRY(status);
    image_seal(&self->image, 0);
    return AMBI_OK;
}

static ambi_status read_source(ahead *self, const char *path, const char *options,
                               const char *output, headers *reached)
{
    TRY(file_read(AT_FDCWD, path, &self->text));
    if (image_recognise(&self->text) != IMAGE_NEITHER)
        return FAIL(AMBI_ERROR_FILE, "%s is compiled already; give its source", path);
    TRY(source_create(&self->source, path, path, &self->text, options,
                      AMBI_SCOPE_SOURCE | AMBI_SCOPE_COMPILE));
    TRY(find_files(&self->source, reached));
    for (int i = -1; i < reached->paths.count; i++)
        if (file_is_same(i < 0 ? path : reached->paths.of[i], output))
            return FAIL(AMBI_ERROR_ARGUMENT, "%s is part of the source; name another output",
                        output);
    return targets_list(options, &self->targets);
}

static void describe(const ahead *self, ambi_compile_report *report)
{
    *report = (ambi_compile_report){.bytes = (int64_t)self->image.length};
    for (int i = 0; i < self->targets.count; i++) {
        size_t used = strlen(report->targets);
        snprintf(report->targets + used, sizeof report->targets - used, "%s%s", i > 0 ? " " : "",
                 self->targets.of[i]);
    }
}

ambi_status compile_ahead(const char *path, const char *options, const char *output,
                          ambi_compile_report *report, headers *reached)
{
    ahead self = {0};
    ambi_status status = read_source(&self, path, options, output, reached);
    if (status == AMBI_OK)
        status = build_image(&self, reached);
    if (status == AMBI_OK)
        status = file_replace(output, &self.image);
    if (status == AMBI_OK && report != NULL)
        describe(&self, report);
    buffer_destroy(&self.text);
    source_destroy(&self.source);
    strings_destroy(&self.targets);
    buffer_destroy(&self.image);
    return status;
}

ambi_status ambi_compile(const char *path, const char *options, const char *output,
                         ambi_compile_report *report)
{
    REQUIRE(path);
    REQUIRE(output);
    headers reached = {0};
    ambi_status status = compile_ahead(path, options, output, report, &reached);
    headers_destroy(&reached);
    return status;
}
