#include "runtime/compile/front/tools.h"

#include "base/error.h"
#include "base/file.h"
#include "base/process.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct path {
    char text[2 * PATH_MAX];
} path;

static path file_in(const front_job *job, const char *name)
{
    path joined;
    snprintf(joined.text, sizeof joined.text, "%s/%s", job->folder, name);
    return joined;
}

const char *tools_compiler(const front_end *front)
{
    const char *named = getenv(front->variable);
    return named != NULL && named[0] != '\0' ? named : front->compiler;
}

ambi_status tools_lack(const front_end *front, const char *missing)
{
    return FAIL(AMBI_ERROR_SYSTEM,
                "kernels in %s need '%s', which is not there; install %s, name another compiler in "
                "%s, or build ahead of time elsewhere with `ambi compile`",
                front->language, missing, front->packages, front->variable);
}

const char *tools_base_name(const char *file)
{
    const char *slash = strrchr(file, '/');
    return slash != NULL ? slash + 1 : file;
}

ambi_status tools_write(const front_job *job, const char *name, const buffer *content)
{
    path file = file_in(job, name);
    char *slash = strrchr(file.text, '/');
    *slash = '\0';
    mkdir(file.text, S_IRWXU); /* a failure shows in the file */
    *slash = '/';
    unlink(file.text);
    return file_create(file.text, content);
}

ambi_status tools_read(const front_job *job, const char *name, buffer *content)
{
    return file_read(AT_FDCWD, file_in(job, name).text, content);
}

ambi_status tools_run(const front_job *job, strings *words, const char *product, buffer *printed)
{
    buffer log = {0};
    bool succeeded = false;
    ambi_status status = process_run_in(
        job->folder, words, product != NULL ? file_in(job, product).text : NULL, &log, &succeeded);
    if (status == AMBI_OK && !succeeded)
        status = compiler_refuse(job->source, buffer_text(&log));
    const char *giving_up = strstr(buffer_text(&log), "LLVM ERROR: ");
    if (giving_up != NULL)
        status = FAIL(AMBI_ERROR_COMPILE,
                      "%s does not compile: a kernel uses what the back end for GPUs lacks (%.*s)",
                      job->source->name.data, (int)strcspn(giving_up, "\n"), giving_up);
    if (status == AMBI_OK && printed != NULL) {
        buffer_add(printed, log.data, log.length);
        status = buffer_status(printed);
    }
    buffer_destroy(&log);
    strings_destroy(words);
    return status;
}

ambi_status tools_ask(const front_job *job, const char *flag, buffer *answer)
{
    strings words = {0};
    strings_add(&words, tools_compiler(job->front));
    strings_add(&words, flag);
    size_t before = answer->length;
    ambi_status status = tools_run(job, &words, NULL, answer);
    if (status == AMBI_ERROR_COMPILE)
        return FAIL(AMBI_ERROR_SYSTEM, "'%s' is not supported for kernels in %s; install %s",
                    tools_compiler(job->front), job->front->language, job->front->packages);
    TRY(status);
    buffer_truncate(answer, before + strcspn(answer->data + before, "\n"));
    return AMBI_OK;
}

void tools_add_folders(const front_job *job, const char *flag, strings *words)
{
    for (int i = 0; i < job->source->folders.count; i++)
        strings_print(words, "%s%s", flag, job->source->folders.of[i]);
}

void tools_add_defines(const front_job *job, const char *flag, bool with_values, strings *words)
{
    for (int i = 0; i < job->source->defines.count; i++) {
        const char *define = job->source->defines.of[i];
        int length = (int)strcspn(define, " ");
        strings_print(words, "%s%.*s%s%s", flag, length, define, with_values ? "=" : "",
                      with_values ? define + length + 1 : "");
    }
}
