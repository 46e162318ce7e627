/* D, by LDC. It first compiles the whole language to IR, as for a host, so that a kernel's module
 * may import Phobos and hold any code. Then it makes PTX of what the kernels reach. */
#include "base/common.h"
#include "base/error.h"
#include "base/file.h"
#include "runtime/compile/front/d_symbols.h"
#include "runtime/compile/front/sources.h"
#include "runtime/compile/front/tools.h"
#include "runtime/compile/tokens.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HOST_IR "ambi-host.ll"
#define DEVICE_IR "ambi-device.bc" /* LDC reads text too, but takes no other suffix */
#define PTX "ambi-unit.s"
#define EMPTY "ambi_empty.d"

/* Of the Linux machines with a GPU's layout of data, this is the one whose `real` is a double. */
#define IR_FLAGS                                                                                   \
    "-mtriple=powerpc64le-unknown-linux-gnu -c -O0 -gline-tables-only -output-ll -singleobj "      \
    "-i=. -i=std.math -i=-ambi -i=ambi.threads -linkonce-templates "                               \
    "-enable-color=false -d-version=AmbiDevice -I. -of=" HOST_IR " ambi_entries.d"
/* Only with -output-ll does it allow values to have names, as they do in text. */
#define PTX_FLAGS                                                                                  \
    "-mtriple=nvptx64-nvidia-cuda -mcpu=sm_75 -c -O2 -betterC -output-s -disable-loop-unrolling "  \
    "-disable-loop-vectorization -disable-slp-vectorization -disable-lsr -disable-d-passes "       \
    "-singleobj "                                                                                  \
    "-output-ll -enable-color=false -of=" PTX " " EMPTY " " DEVICE_IR

static void scan(sources *all, const char *text)
{
    int length = 0;
    for (const char *at = text; (at = sources_after(at, "import")) != NULL;) {
        for (const char *last = strchrnul(at, ';'), *name;
             (name = sources_next_name(at, last, &length)) != NULL; at = name + length) {
            static const char *const endings[] = {".d", ".di", "/package.d"};
            char file[PATH_MAX];
            for (size_t i = 0; i < COUNT_OF(endings) && length < PATH_MAX / 2; i++) {
                snprintf(file, sizeof file, "%.*s%s", length, name, endings[i]);
                for (char *dot = file;
                     (dot = memchr(dot, '.', (size_t)(file + length - dot))) != NULL;)
                    *dot = '/';
                sources_add(all, file);
            }
        }
    }
}

/* By its declaration, which may follow comments and attributes; or else by its file. */
static void name_module(const front_job *job, buffer *name)
{
    for (token at = token_first(job->source->text.data); at.kind != TOKEN_END;
         at = token_next(at)) {
        if (!at.begins_line || !token_is(&at, "module"))
            continue;
        for (at = token_next(at); at.kind == TOKEN_WORD || token_is(&at, "."); at = token_next(at))
            buffer_add(name, at.text, (size_t)at.length);
        if (token_is(&at, ";") && name->length > 0)
            return;
        buffer_truncate(name, 0);
    }
    const char *base = tools_base_name(job->path);
    buffer_add(name, base, strlen(base) - strlen(".d"));
}

static ambi_status write_unit(const front_job *job)
{
    buffer name = {0};
    buffer text = {0};
    name_module(job, &name);
    int length = 0;
    const char *own = buffer_text(&name);
    ambi_status status = buffer_status(&name);
    if (status == AMBI_OK && (sources_next_name(own, own + name.length, &length) != own ||
                              (size_t)length != name.length))
        status = FAIL(AMBI_ERROR_COMPILE,
                      "%s needs a `module` declaration, as its file's name is no identifier",
                      job->source->name.data);
    buffer_print(&text, "module ambi_unit;\npublic import unit = %s;\nenum unitName = \"%s\";\n",
                 own, own);
    if (status == AMBI_OK)
        status = tools_write(job, "ambi_unit.d", &text);
    buffer_destroy(&name);
    buffer_destroy(&text);
    return status;
}

/* What ambi_entries.d prints has tabs, and comes ahead of any error. */
static ambi_status drop_contents_from_message(const front_job *job, ambi_status status)
{
    if (status != AMBI_ERROR_COMPILE)
        return status;
    strings lines = {0};
    buffer log = {0};
    strings_split(&lines, ambi_last_error(), "\n");
    for (int i = 1; i < lines.count; i++)
        if (strncmp(lines.of[i], "kernel\t", 7) != 0 &&
            strncmp(lines.of[i], "parameter\t", 10) != 0)
            buffer_print(&log, "%s\n", lines.of[i]);
    status = compiler_refuse(job->source, buffer_text(&log));
    strings_destroy(&lines);
    buffer_destroy(&log);
    return status;
}

/* D drops an attribute of a local without a word, and each thread would then have its own. */
static ambi_status check_shared(const char *name, const char *text)
{
    const char *mark = NULL;
    bool is_static = false;
    for (token at = token_first(text), before = at; at.kind != TOKEN_END;
         before = at, at = token_next(at)) {
        mark = token_is(&at, "blockShared") && token_is(&before, "@") ? at.text : mark;
        is_static |= token_is_one_of(&at, "static __gshared");
        if (!token_is_one_of(&at, "; { }"))
            continue;
        int line = 1;
        for (const char *next = text; mark != NULL && next < mark; next++)
            line += *next == '\n';
        if (mark != NULL && !is_static)
            return FAIL(AMBI_ERROR_COMPILE,
                        "%s:%d: error: a variable that is @blockShared must be static", name, line);
        mark = NULL;
        is_static = false;
    }
    return AMBI_OK;
}

static ambi_status check_all_shared(const front_job *job)
{
    ambi_status status = check_shared(job->source->name.data, job->source->text.data);
    for (int i = 0; status == AMBI_OK && i < job->files->paths.count; i++) {
        buffer text = {0};
        status = file_read(AT_FDCWD, job->files->paths.of[i], &text);
        if (status == AMBI_OK)
            status = check_shared(job->files->paths.of[i], buffer_text(&text));
        buffer_destroy(&text);
    }
    return status;
}

static ambi_status make_ir(front_job *job, buffer *ir)
{
    TRY(check_all_shared(job));
    TRY(tools_unpack(job, "d"));
    TRY(write_unit(job));
    strings words = {0};
    strings_add(&words, tools_compiler(job->front));
    strings_split(&words, IR_FLAGS, " ");
    strings_split(&words, job->source->checks ? "" : "-release -boundscheck=off", " ");
    tools_add_folders(job, "-I", &words);
    tools_add_defines(job, "-d-version=", false, &words);
    strings_add(&words, job->path);
    TRY(drop_contents_from_message(job, tools_run(job, &words, HOST_IR, &job->contents)));
    return tools_read(job, HOST_IR, ir);
}

static ambi_status make_ptx(front_job *job, const buffer *ir)
{
    TRY(tools_write(job, DEVICE_IR, ir));
    TRY(tools_write(job, EMPTY, &(buffer){0}));
    strings words = {0};
    strings_add(&words, tools_compiler(job->front));
    strings_split(&words, PTX_FLAGS, " ");
    TRY(tools_run(job, &words, PTX, NULL));
    return tools_read(job, PTX, &job->ptx);
}

static ambi_status check_compiler(const front_job *job)
{
    static const char banner[] = "LDC - the LLVM D compiler (1.";
    enum { OLDEST_MINOR = 30 };
    buffer answer = {0};
    ambi_status status = tools_ask(job, "--version", &answer);
    if (status == AMBI_OK && (strncmp(answer.data, banner, strlen(banner)) != 0 ||
                              strtol(answer.data + strlen(banner), NULL, 10) < OLDEST_MINOR))
        status = FAIL(AMBI_ERROR_SYSTEM,
                      "kernels in D need LDC 1.%d or later, and '%s' is %s; name another in %s",
                      OLDEST_MINOR, tools_compiler(job->front), answer.data, job->front->variable);
    buffer_destroy(&answer);
    return status;
}

static ambi_status compile(front_job *job)
{
    TRY(check_compiler(job));
    buffer for_host = {0};
    buffer for_device = {0};
    ambi_status status = make_ir(job, &for_host);
    if (status == AMBI_OK)
        status = llvm_retarget(buffer_text(&for_host), &d_symbols, &for_device, &job->contents);
    if (status == AMBI_OK)
        status = make_ptx(job, &for_device);
    buffer_destroy(&for_host);
    buffer_destroy(&for_device);
    return status;
}

const front_end d_front_end = {
    .language = "D",
    .space = "d",
    .suffixes = ".d",
    .compiler = "ldc2",
    .variable = "AMBI_LDC",
    .packages = "ldc",
    .mark = "with `@kernel`",
    .scan = scan,
    .compile = compile,
    .spell = d_spell,
    .services = d_services,
};
