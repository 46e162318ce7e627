#include "runtime/compile/front/front.h"

#include "base/common.h"
#include "base/error.h"
#include "base/process.h"
#include "base/text.h"
#include "runtime/compile/front/shell.h"
#include "runtime/compile/front/tools.h"

#include <stdio.h>
#include <string.h>

static const front_end *const front_ends[] = {&ada_front_end, &d_front_end, &fortran_front_end};

const front_end *front_end_for(const char *name)
{
    const char *suffix = strrchr(name, '.');
    for (size_t i = 0; suffix != NULL && i < COUNT_OF(front_ends); i++)
        if (text_is_one_of(suffix, strlen(suffix), front_ends[i]->suffixes, " "))
            return front_ends[i];
    return NULL;
}

ambi_status front_identify(const front_end *self, buffer *identity)
{
    if (!process_identify(tools_compiler(self), identity))
        return tools_lack(self, tools_compiler(self));
    return identity != NULL ? buffer_status(identity) : AMBI_OK;
}

/* A source that came as text gets a file, as the compilers go by its name. */
static ambi_status place_source(front_job *job)
{
    const source *given = job->source;
    const char *name = tools_base_name(given->name.data);
    if (given->instances.count > 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "instance is for CUDA C; in %s, instantiate in the source",
                    job->front->language);
    snprintf(job->path, sizeof job->path, "%s/%s", given->is_file ? given->folders.of[0] : ".",
             name);
    return given->is_file ? AMBI_OK : tools_write(job, name, &given->text);
}

static ambi_status lower(front_job *job, source *lowered)
{
    const source *given = job->source;
    TRY(front_identify(job->front, NULL));
    TRY(place_source(job));
    TRY(job->front->compile(job));
    lowered->fast_math = given->fast_math;
    lowered->debug = given->debug;
    buffer_print(&lowered->name, "%s", given->name.data);
    strings_add(&lowered->folders, given->folders.of[0]);
    strings_add_all(&lowered->host_flags, &given->host_flags);
    TRY(buffer_status(&lowered->name));
    TRY(strings_status(&lowered->folders));
    return shell_write(job, &lowered->text);
}

ambi_status front_lower(const front_end *self, const build *job, source *lowered)
{
    front_job own = {
        .front = self, .source = job->source, .files = job->headers, .folder = job->folder};
    ambi_status status = lower(&own, lowered);
    buffer_destroy(&own.ptx);
    buffer_destroy(&own.contents);
    return status;
}
