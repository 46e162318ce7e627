/* A plugin serves only the GCC whose headers it was built with, so it is built here, and cached. */
#include "base/error.h"
#include "base/file.h"
#include "runtime/compile/cache.h"
#include "runtime/compile/cxx.h"
#include "runtime/compile/front/gcc.h"
#include "runtime/compile/front/tools.h"

#define TARGET "portable"

typedef struct making {
    const front_job *job;
    cache store;
    buffer headers; /* their folder */
    buffer facts;
    code plugin;
} making;

static ambi_status list_facts(making *self)
{
    TRY(tools_ask(self->job, "-print-file-name=plugin", &self->headers));
    buffer_print(&self->headers, "/include");
    size_t folder = self->headers.length;
    buffer_print(&self->headers, "/plugin-version.h");
    TRY(buffer_status(&self->headers));
    if (!file_identify(self->headers.data, &self->facts))
        return tools_lack(self->job->front, "GCC's headers for plugins");
    buffer_truncate(&self->headers, folder);
    cache_identify_library(&self->facts);
    return cxx_identify(&self->facts);
}

static ambi_status build_plugin(making *self)
{
    const front_job *job = self->job;
    TRY(tools_unpack(job, "plugin"));
    strings words = {0};
    cxx_add_command(&words);
    strings_split(&words,
                  "-std=c++17 -shared -fPIC -fno-rtti -w -x c++ plugin/plugin.hpp -o " GCC_PLUGIN,
                  " ");
    strings_print(&words, "-I%s", self->headers.data);
    ambi_status status = tools_run(job, &words, GCC_PLUGIN, NULL);
    if (status == AMBI_ERROR_COMPILE)
        return FAIL(AMBI_ERROR_SYSTEM,
                    "'%s' is not supported for kernels in %s, as ambi's plugin does not build for "
                    "it; GCC 12 is. %s",
                    tools_compiler(job->front), job->front->language, ambi_last_error());
    TRY(status);
    return tools_read(job, GCC_PLUGIN, &self->plugin.binary);
}

static ambi_status provide(making *self)
{
    TRY(list_facts(self));
    cache_key key = cache_key_of(&self->facts);
    if (cache_fetch(&self->store, key, TARGET, &self->plugin))
        return tools_write(self->job, GCC_PLUGIN, &self->plugin.binary);
    self->plugin = (code){.target = TARGET};
    TRY(build_plugin(self));
    cache_store(&self->store, key, &self->plugin, self->job->folder);
    return AMBI_OK;
}

ambi_status gcc_provide_plugin(const front_job *job)
{
    making self = {.job = job};
    TRY(cache_open(&self.store));
    ambi_status status = provide(&self);
    cache_close(&self.store);
    buffer_destroy(&self.headers);
    buffer_destroy(&self.facts);
    code_destroy(&self.plugin);
    return status;
}
