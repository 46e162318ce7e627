#include "runtime/compile/front/gcc.h"

#include "base/error.h"
#include "base/process.h"
#include "base/text.h"
#include "runtime/compile/front/tools.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WANTED "ambi-wanted.txt"
#define PTX "ambi-unit.ptx"

/* Loops and addresses stay simple, for the compiler that follows; and each call of a failed check
 * stays on its own line. */
#define UNIT_FLAGS                                                                                 \
    "-c -O2 -fkeep-static-functions -fno-ivopts -fno-tree-vectorize -fno-math-errno "              \
    "-fno-tree-loop-distribute-patterns -fno-crossjumping -fno-tree-tail-merge -fno-ipa-icf "      \
    "-fno-stack-protector -fcf-protection=none -fno-stack-clash-protection -w "                    \
    "-fdiagnostics-color=never -fplugin=./" GCC_PLUGIN " -fplugin-arg-ambi-wanted=" WANTED
#define PTX_FLAGS                                                                                  \
    "-xlto -S -O2 -g1 -fcx-fortran-rules -fdisable-tree-nrv -foffload-abi=lp64 -misa=sm_75 "       \
    "-mptx=7.0 "                                                                                   \
    "-fdiagnostics-color=never -o " PTX

enum { OLDEST_GCC = 12 };

typedef struct route {
    front_job *job;
    const gcc_language *language;
    buffer offloader;
    strings units;   /* the source first */
    strings waiting; /* those of them that have been asked for more since they were compiled */
    strings needed;  /* symbols */
    buffer wanted;   /* those of them that a unit defines, one on a line */
} route;

void gcc_name_product(const char *unit, const char *suffix, buffer *name)
{
    const char *base = tools_base_name(unit);
    buffer_print(name, "./%.*s%s", (int)(strrchr(base, '.') - base), base, suffix);
}

/* Debian has the version behind the name, and GCC's own build does not. */
static ambi_status find_offloader(route *self, const char *version)
{
    buffer *name = &self->offloader;
    TRY(tools_ask(self->job, "-dumpmachine", name));
    buffer_print(name, "-accel-nvptx-none-gcc");
    size_t plain = name->length;
    buffer_print(name, "-%s", version);
    TRY(buffer_status(name));
    if (process_identify(name->data, NULL))
        return AMBI_OK;
    ambi_status status = tools_lack(self->job->front, name->data);
    buffer_truncate(name, plain);
    return process_identify(name->data, NULL) ? AMBI_OK : status;
}

static ambi_status check_compilers(route *self, buffer *answer)
{
    const front_end *front = self->job->front;
    short_text flag;
    snprintf(flag.text, sizeof flag.text, "-print-prog-name=%s", self->language->program);
    TRY(tools_ask(self->job, flag.text, answer));
    if (answer->data[0] != '/')
        return tools_lack(front, self->language->program);
    buffer_truncate(answer, 0);
    TRY(tools_ask(self->job, "-dumpversion", answer));
    if (strtol(answer->data, NULL, 10) < OLDEST_GCC)
        return FAIL(AMBI_ERROR_SYSTEM,
                    "kernels in %s need GCC %d or later, and '%s' is %s; name another in %s",
                    front->language, OLDEST_GCC, tools_compiler(front), answer->data,
                    front->variable);
    return find_offloader(self, answer->data);
}

static ambi_status read_contents(const route *self, const char *unit, buffer *contents)
{
    buffer name = {0};
    gcc_name_product(unit, ".contents", &name);
    ambi_status status =
        name.failed ? buffer_status(&name) : tools_read(self->job, name.data, contents);
    buffer_destroy(&name);
    return status;
}

static ambi_status compile_unit(route *self, const char *unit)
{
    TRY(tools_write(self->job, WANTED, &self->wanted));
    buffer contents = {0};
    buffer object = {0};
    gcc_name_product(unit, ".contents", &contents);
    gcc_name_product(unit, ".o", &object);
    strings words = {.failed = contents.failed || object.failed};
    strings_add(&words, tools_compiler(self->job->front));
    strings_split(&words, UNIT_FLAGS, " ");
    strings_print(&words, "-fplugin-arg-ambi-contents=%s", buffer_text(&contents));
    self->language->add_flags(self->job, unit, &words);
    strings_add(&words, unit);
    ambi_status status = tools_run(self->job, &words, buffer_text(&object), NULL);
    buffer_destroy(&contents);
    buffer_destroy(&object);
    return status;
}

static ambi_status ask_for(route *self, const char *user, const char *symbol)
{
    if (strings_contain(&self->needed, symbol))
        return AMBI_OK;
    strings_add(&self->needed, symbol);
    buffer unit = {0};
    ambi_status status = self->language->find_unit(self->job, user, symbol, &unit);
    if (status == AMBI_OK && unit.length > 0) {
        buffer_print(&self->wanted, "%s\n", symbol);
        if (!strings_contain(&self->units, unit.data))
            strings_add(&self->units, unit.data);
        if (!strings_contain(&self->waiting, unit.data))
            strings_add(&self->waiting, unit.data);
    }
    self->needed.failed |= unit.failed || self->units.failed || self->waiting.failed;
    buffer_destroy(&unit);
    TRY(status);
    return strings_status(&self->needed);
}

static ambi_status follow_needs(route *self, const char *unit)
{
    static const char key[] = "needs\t";
    buffer contents = {0};
    ambi_status status = read_contents(self, unit, &contents);
    for (char *rest = contents.data, *line;
         status == AMBI_OK && (line = strsep(&rest, "\n")) != NULL;)
        if (strncmp(line, key, strlen(key)) == 0)
            status = ask_for(self, unit, line + strlen(key));
    buffer_destroy(&contents);
    return status;
}

static ambi_status compile_units(route *self)
{
    strings_add(&self->units, self->job->path);
    strings_add(&self->waiting, self->job->path);
    TRY(strings_status(&self->units));
    TRY(strings_status(&self->waiting));
    while (self->waiting.count > 0) {
        char unit[PATH_MAX];
        snprintf(unit, sizeof unit, "%s", self->waiting.of[self->waiting.count - 1]);
        strings_drop_last(&self->waiting);
        TRY(compile_unit(self, unit));
        TRY(follow_needs(self, unit));
    }
    return AMBI_OK;
}

/* The module's kernels are the source's own. Another unit's are ordinary routines. */
static ambi_status gather_contents(route *self)
{
    static const char key[] = "variable\t";
    buffer *all = &self->job->contents;
    TRY(read_contents(self, self->units.of[0], all));
    ambi_status status = AMBI_OK;
    for (int i = 1; status == AMBI_OK && i < self->units.count; i++) {
        buffer contents = {0};
        status = read_contents(self, self->units.of[i], &contents);
        for (char *rest = contents.data, *line; (line = strsep(&rest, "\n")) != NULL;)
            if (strncmp(line, key, strlen(key)) == 0)
                buffer_print(all, "%s\n", line);
        buffer_destroy(&contents);
    }
    TRY(status);
    return buffer_status(all);
}

static ambi_status make_ptx(route *self)
{
    strings words = {0};
    strings_add(&words, self->offloader.data);
    strings_split(&words, PTX_FLAGS, " ");
    for (int i = 0; i < self->units.count; i++) {
        buffer object = {0};
        gcc_name_product(self->units.of[i], ".o", &object);
        strings_add(&words, buffer_text(&object));
        words.failed |= object.failed;
        buffer_destroy(&object);
    }
    TRY(tools_run(self->job, &words, PTX, NULL));
    return tools_read(self->job, PTX, &self->job->ptx);
}

static ambi_status follow_route(route *self, buffer *answer)
{
    TRY(check_compilers(self, answer));
    TRY(gcc_provide_plugin(self->job));
    TRY(tools_unpack(self->job, self->job->front->space));
    if (self->language->prepare != NULL)
        TRY(self->language->prepare(self->job));
    TRY(compile_units(self));
    TRY(gather_contents(self));
    return make_ptx(self);
}

ambi_status gcc_compile(front_job *job, const gcc_language *language)
{
    route self = {.job = job, .language = language};
    buffer answer = {0};
    ambi_status status = follow_route(&self, &answer);
    buffer_destroy(&answer);
    buffer_destroy(&self.offloader);
    strings_destroy(&self.units);
    strings_destroy(&self.waiting);
    strings_destroy(&self.needed);
    buffer_destroy(&self.wanted);
    return status;
}
