/* Code for a GPU, in two passes of NVRTC. The PTX of the first lists the kernels. The second asks
 * for each one's name in the binary, and for its signature. */
#include "base/error.h"
#include "base/mangled.h"
#include "device/language/abi.h"
#include "runtime/compile/compiler.h"
#include "runtime/compile/nvrtc.h"
#include "runtime/compile/outline.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct pass {
    build *job;
    buffer text;     /* of the headers and the source */
    outline outline; /* for what PTX does not tell: parameters' names, and const */
    strings kernels; /* as C++ names them */
    strings expressions;
    nvrtc_result result;
    buffer *manifest;
} pass;

/* As for a string literal. */
static bool is_made_up(const char *name)
{
    return name[0] == '$' || strncmp(name, "__", 2) == 0;
}

/* Adds the names that PTX defines with one of `directives`. Such lines begin with a dot, and the
 * name is their last word before any extent or value. */
static void list_defined(const char *ptx, const char *directives, strings *names)
{
    for (const char *line = ptx; (line = strstr(line, "\n.")) != NULL; line++) {
        bool wanted = false;
        token at = token_first(line);
        token name = at;
        do {
            wanted |= token_is_one_of(&at, directives) && at.text[-1] == '.';
            name = at.kind == TOKEN_WORD ? at : name;
            at = token_next(at);
        } while (!at.begins_line && at.kind != TOKEN_END && !token_is_one_of(&at, "[ = ;"));
        if (wanted && strncmp(line, "\n.extern", 8) != 0 && !is_made_up(name.text))
            strings_print(names, "%.*s", name.length, name.text);
    }
}

static ambi_status list_kernels(build *job, int architecture)
{
    if (job->has_gpu_kernels)
        return AMBI_OK;
    char target[TARGET_BYTES];
    snprintf(target, sizeof target, "compute_%d", architecture);
    nvrtc_result first = {0};
    ambi_status status = nvrtc_compile(job->source, target, &(strings){0}, &first);
    list_defined(buffer_text(&first.ptx), "entry", &job->gpu_kernels);
    nvrtc_result_destroy(&first);
    TRY(status);
    job->has_gpu_kernels = true;
    return strings_status(&job->gpu_kernels);
}

/* Adds the C++ name of a symbol, if it has a plain one. The binary forgets the namespace of one
 * that is extern "C". */
static void add_plain_name(const pass *self, const char *mangled, strings *names)
{
    buffer plain = {0};
    if (mangled_to_plain(mangled, &plain) && !plain.failed) {
        const definition *found = outline_find(&self->outline, buffer_text(&plain));
        bool is_c = strcmp(buffer_text(&plain), mangled) == 0;
        strings_add(names, is_c && found != NULL ? found->name.data : buffer_text(&plain));
    }
    names->failed |= plain.failed;
    buffer_destroy(&plain);
}

static bool is_overloaded(const pass *self, const strings *names, const char *name)
{
    int count = 0;
    for (int i = 0; i < names->count; i++)
        count += strcmp(names->of[i], name) == 0;
    for (const definition *each = self->outline.of; each < self->outline.of + self->outline.count;
         each++)
        count += each->kind == DEFINES_TEMPLATE && strcmp(each->name.data, name) == 0;
    return count > 1;
}

static void ask_for(pass *self, const char *name)
{
    if (strings_contain(&self->kernels, name))
        return;
    strings_add(&self->kernels, name);
    strings_print(&self->expressions, "&::%s", name);
    strings_print(&self->expressions, "&ambi_signature::probe<decltype(ambi_signature::of(&::%s))>",
                  name);
}

static ambi_status ask_for_all(pass *self)
{
    const build *job = self->job;
    strings names = {0};
    for (int i = 0; i < job->gpu_kernels.count; i++)
        add_plain_name(self, job->gpu_kernels.of[i], &names);
    for (int i = 0; i < names.count; i++) {
        if (is_overloaded(self, &names, names.of[i]))
            buffer_print(self->manifest, "%d\t%s\t\t\t\n", AMBI_SYMBOL_OVERLOADED, names.of[i]);
        else
            ask_for(self, names.of[i]);
    }
    for (int i = 0; i < job->made_instances.count; i++)
        ask_for(self, job->made_instances.of[i]);
    for (int i = 0; i < job->source->instances.count; i++)
        ask_for(self, job->source->instances.of[i]);
    self->kernels.failed |= names.failed;
    strings_destroy(&names);
    return strings_status(&self->kernels);
}

/* A mangled name has each unsigned long long argument of a template as "Ly", digits and "E". */
static void describe_kernel(pass *self, const char *name, const char *linked, const char *probe)
{
    const definition *origin = outline_find(&self->outline, name);
    buffer_print(self->manifest, "%d\t%s\t%s\t%s\t", AMBI_SYMBOL_KERNEL, name, linked,
                 origin != NULL ? buffer_text(&origin->parameter_names) : "");
    for (const char *next = strstr(probe, "7numbers"); next && (next = strstr(next, "Ly")) != NULL;
         next++)
        buffer_print(self->manifest, " %llu", strtoull(next + 2, NULL, 10));
    buffer_print(self->manifest, "\n");
}

static void describe_variables(pass *self)
{
    strings linked = {0};
    strings names = {0};
    list_defined(buffer_text(&self->result.ptx), "global const", &linked);
    for (int i = 0; i < linked.count; i++) {
        add_plain_name(self, linked.of[i], &names);
        if (names.count == 0)
            continue;
        const definition *origin = outline_find(&self->outline, names.of[0]);
        bool is_const = origin != NULL && origin->is_const;
        buffer_print(self->manifest, "%d\t%s\t%s\t\t\n",
                     is_const ? AMBI_SYMBOL_CONST_VARIABLE : AMBI_SYMBOL_VARIABLE, names.of[0],
                     linked.of[i]);
        strings_drop_last(&names);
    }
    self->manifest->failed |= linked.failed || names.failed;
    strings_destroy(&linked);
    strings_destroy(&names);
}

static ambi_status compile_and_describe(pass *self, code *result)
{
    buffer_print(&self->text, "%s\n%s", self->job->source->text.data,
                 buffer_text(&self->job->headers->texts));
    TRY(buffer_status(&self->text));
    TRY(outline_create(self->text.data, &self->outline));
    TRY(ask_for_all(self));
    TRY(nvrtc_compile(self->job->source, result->target, &self->expressions, &self->result));
    char **lowered = self->result.lowered.of;
    for (int i = 0; i < self->kernels.count; i++, lowered += 2)
        describe_kernel(self, self->kernels.of[i], lowered[0], lowered[1]);
    describe_variables(self);
    const buffer *binary = result->target[0] == 's' ? &self->result.cubin : &self->result.ptx;
    buffer_add(&result->binary, binary->data, binary->length);
    TRY(buffer_status(&result->binary));
    return buffer_status(&result->manifest);
}

static ambi_status compile(build *job, code *result)
{
    int wanted = (int)strtol(strchr(result->target, '_') + 1, NULL, 10);
    int known = 0;
    TRY(nvrtc_architecture(wanted, &known));
    if (known != wanted)
        snprintf(result->target, sizeof result->target, "compute_%d", known);
    TRY(list_kernels(job, known));
    pass self = {.job = job, .manifest = &result->manifest};
    ambi_status status = compile_and_describe(&self, result);
    outline_destroy(&self.outline);
    buffer_destroy(&self.text);
    strings_destroy(&self.kernels);
    strings_destroy(&self.expressions);
    nvrtc_result_destroy(&self.result);
    return status;
}

const compiler gpu_compiler = {nvrtc_identify, compile};
