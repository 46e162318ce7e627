#include "cc/unit.h"

#include "base/error.h"
#include "base/file.h"
#include "cc/program.h"
#include "cc/sides.h"
#include "cc/unsupported.h"
#include "runtime/compile/cxx.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define COMPLAINT "does not compile"

/* nvcc does not warn of these. */
#define QUIET_FLAGS "-Wno-unknown-pragmas -Wno-register -Wno-attributes -Wno-psabi"

typedef struct unit {
    const job *job;
    const char *input;
    const char *object;
    buffer host_text;
    buffer device_text;
    buffer merged_text;
    buffer log; /* of the latest attempt */
} unit;

static void add_source(const job *self, const char *input, strings *words)
{
    language written_in = recipe_language(&self->recipe, input);
    job_add_compiler(self, written_in, words);
    if (written_in == LANGUAGE_CUDA) {
        strings_add(words, "-include");
        strings_add(words, "ambi_program.hpp");
    }
    job_add_header_flags(self, written_in, words);
    strings_add(words, written_in == LANGUAGE_C ? "-xc" : "-xc++");
    strings_add(words, input);
}

static bool has_flag(const strings *flags, const char *start)
{
    for (int i = 0; i < flags->count; i++)
        if (strncmp(flags->of[i], start, strlen(start)) == 0)
            return true;
    return false;
}

/* The compiler would name the rule and its file after a private file of ours. */
static void add_rule_flags(const recipe *given, const char *target, strings *words)
{
    const strings *flags = &given->of[SLOT_RULE_FLAGS];
    if (!has_flag(flags, "-MD") && !has_flag(flags, "-MMD"))
        return;
    strings_add_all(words, flags);
    if (!has_flag(flags, "-MT"))
        strings_print(words, "-MQ%s", target);
    const char *dot = strrchr(target, '.');
    size_t stem = dot != NULL && strchr(dot, '/') == NULL ? (size_t)(dot - target) : strlen(target);
    if (!has_flag(flags, "-MF"))
        strings_print(words, "-MF%.*s.d", (int)stem, target);
}

static void add_output(const char *mode, const char *output, strings *words)
{
    strings_add(words, mode);
    if (output != NULL) {
        strings_add(words, "-o");
        strings_add(words, output);
    }
}

ambi_status unit_preprocess(const job *self, const char *input, const char *mode,
                            const char *output)
{
    strings words = {0};
    add_source(self, input, &words);
    strings_add_all(&words, &self->recipe.of[SLOT_RULE_FLAGS]);
    add_output(mode, output, &words);
    return job_run(self, &words, NULL, input, COMPLAINT);
}

/* Runs and destroys `words`, and keeps what they print in place of the log. */
static ambi_status run(unit *self, strings *words)
{
    buffer_truncate(&self->log, 0);
    if (isatty(STDERR_FILENO))
        strings_add(words, "-fdiagnostics-color=always");
    return job_run(self->job, words, &self->log, self->input, COMPLAINT);
}

static ambi_status expand(unit *self, strings *words, buffer *text)
{
    job_path expanded = job_file(self->job, "expanded.ii");
    add_output("-E", expanded.text, words);
    TRY(run(self, words));
    return file_read(AT_FDCWD, expanded.text, text);
}

static ambi_status write_translation(const unit *self, translation *text, const char *path)
{
    buffer translated = {0};
    ambi_status status =
        program_translate(text, recipe_architecture(&self->job->recipe), &translated);
    if (status == AMBI_OK)
        status = file_create(path, &translated);
    buffer_destroy(&translated);
    return status;
}

static ambi_status attempt(void *state, translation *text)
{
    unit *self = state;
    job_path translated = job_file(self->job, "translated.ii");
    buffer_truncate(&self->log, 0);
    TRY(write_translation(self, text, translated.text));
    strings words = {0};
    job_add_compiler(self->job, LANGUAGE_CUDA, &words);
    cxx_add_flags_for(text, &words);
    strings_split(&words, QUIET_FLAGS, " ");
    if (cxx_clang_version(text) > 0)
        strings_split(&words, "-Qunused-arguments -Wno-pass-failed", " ");
    strings_add(&words, translated.text);
    add_output("-c", self->object, &words);
    ambi_status status = run(self, &words);
    if (status == AMBI_ERROR_COMPILE && unsupported_explain(text, buffer_text(&self->log)))
        buffer_truncate(&self->log, 0);
    return status;
}

static ambi_status merge_sides(unit *self)
{
    strings words = {0};
    add_source(self->job, self->input, &words);
    strings_print(&words, "-D__CUDA_ARCH__=%d", recipe_architecture(&self->job->recipe));
    TRY(expand(self, &words, &self->device_text));
    return sides_merge(buffer_text(&self->host_text), buffer_text(&self->device_text),
                       &self->merged_text);
}

static ambi_status compile_cuda(unit *self, strings *words)
{
    const recipe *given = &self->job->recipe;
    TRY(expand(self, words, &self->host_text));
    fputs(buffer_text(&self->log), stderr);
    buffer_truncate(&self->log, 0);
    bool has_sides = sides_may_differ(buffer_text(&self->host_text));
    for (int i = 0; i < given->of[SLOT_MACROS].count; i++)
        has_sides |= strstr(given->of[SLOT_MACROS].of[i], "__CUDA_ARCH__") != NULL;
    if (has_sides)
        TRY(merge_sides(self));
    cxx_job how = {.unmarked = SIDE_HOST,
                   .is_checked = recipe_is_checked(given),
                   .may_split = !recipe_has(given, "-G"),
                   .attempt = attempt,
                   .state = self};
    return cxx_compile(&how, buffer_text(has_sides ? &self->merged_text : &self->host_text));
}

ambi_status unit_compile(const job *self, const char *input, const char *object,
                         const char *rule_target)
{
    strings words = {0};
    add_source(self, input, &words);
    add_rule_flags(&self->recipe, rule_target, &words);
    if (recipe_language(&self->recipe, input) != LANGUAGE_CUDA) {
        add_output("-c", object, &words);
        return job_run(self, &words, NULL, input, COMPLAINT);
    }
    unit state = {.job = self, .input = input, .object = object};
    ambi_status status = compile_cuda(&state, &words);
    fputs(buffer_text(&state.log), stderr);
    buffer_destroy(&state.host_text);
    buffer_destroy(&state.device_text);
    buffer_destroy(&state.merged_text);
    buffer_destroy(&state.log);
    return status;
}
