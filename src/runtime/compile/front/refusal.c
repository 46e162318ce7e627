/* Why a kernel cannot use a routine, and through which calls it does. */
#include "base/text.h"
#include "runtime/compile/front/shell.h"

#include <string.h>

const char *front_find_service(const host_service *services, const char *symbol)
{
    for (const host_service *each = services; each->prefixes != NULL; each++)
        if (text_begins_with_one_of(symbol, each->prefixes))
            return each->what;
    return NULL;
}

static void write_reason(const front_job *job, const ptx_item *lacking, const char *symbol,
                         buffer *out)
{
    static const host_service of_c[] = {
        {"malloc calloc realloc free __nvptx_malloc __nvptx_realloc __nvptx_free",
         "allocates memory"},
        {"printf fprintf puts putchar fwrite fread fopen scanf", "does input or output"},
        {NULL, NULL}};
    buffer key = {0};
    buffer_print(&key, "obstacle\t%s\t", symbol);
    const char *obstacle = strstr(buffer_text(&job->contents), buffer_text(&key));
    const char *service = front_find_service(job->front->services, symbol);
    service = service != NULL ? service : front_find_service(of_c, symbol);
    if (service != NULL)
        buffer_print(out, "%s", service);
    else if (obstacle != NULL)
        buffer_add(out, obstacle + key.length, strcspn(obstacle + key.length, "\n"));
    else if (lacking->is_defined)
        buffer_print(out, "is called through its address, as a method or a callback is");
    else
        buffer_print(out, "is in none of the module's sources");
    out->failed |= key.failed;
    buffer_destroy(&key);
}

static void write_name(const front_job *job, const ptx_item *item, buffer *symbol, buffer *out)
{
    buffer_truncate(symbol, 0);
    buffer_add(symbol, item->name->text, (size_t)item->name->length);
    job->front->spell(buffer_text(symbol), out);
}

/* A place in our own entries for D would mean nothing to the user. */
static void write_place(const token *at, buffer *out)
{
    if (at != NULL && at->file != NULL &&
        memmem(at->file, (size_t)token_first(at->file).length, "/ambi_entries.d",
               strlen("/ambi_entries.d")) == NULL)
        buffer_print(out, "%.*s:%d: ", token_first(at->file).length - 2, at->file + 1, at->line);
}

ambi_status shell_refuse(const front_job *job, const char *kernel, const ptx_item *lacking)
{
    buffer log = {0};
    buffer symbol = {0};
    write_place(lacking->use, &log);
    buffer_print(&log, "error: kernel '%s' cannot use '", kernel);
    write_name(job, lacking, &symbol, &log);
    buffer_print(&log, "', which ");
    write_reason(job, lacking, buffer_text(&symbol), &log);
    for (const ptx_item *each = lacking->user; each != NULL && each->user != NULL;
         each = each->user) {
        buffer_print(&log, "\n");
        write_place(each->use, &log);
        buffer_print(&log, "note: through '");
        write_name(job, each, &symbol, &log);
        buffer_print(&log, "'");
    }
    ambi_status status = log.failed ? buffer_status(&log) : compiler_refuse(job->source, log.data);
    buffer_destroy(&log);
    buffer_destroy(&symbol);
    return status;
}
