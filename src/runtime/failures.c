#include "runtime/failures.h"

#include "base/error.h"
#include "runtime/module.h"

#include <string.h>

/* This is no part of a recording that may be being made, and other streams must see it. */
static ambi_status run_now(ambi_context *context, const command *work)
{
    TRY(context_run(context, work));
    return stream_drain(context->streams.active);
}

static ambi_status clear(ambi_context *context)
{
    ambi_failure_line *line = &context->failures;
    line->record->is_whole = 0;
    return run_now(
        context,
        &(command){.kind = COMMAND_SET, .to = line->is_taken, .bytes = sizeof *line->is_taken});
}

/* The pool frees both when the context closes. */
static ambi_status open_line(ambi_context *context)
{
    ambi_failure_line *line = &context->failures;
    if (line->is_taken == NULL)
        TRY(DEVICE_ARRAY(context, 1, &line->is_taken));
    if (line->record != NULL)
        return AMBI_OK;
    TRY(context_allocate(context, AMBI_MEMORY_PINNED, 1, sizeof *line->record,
                         (void **)&line->record));
    return clear(context);
}

ambi_status failures_connect(ambi_module *module)
{
    ambi_context *context = module->context;
    const ambi_symbol *symbol = program_symbol(module->chief, "ambi_failures");
    if (symbol == NULL || symbol->kind != AMBI_SYMBOL_VARIABLE)
        return AMBI_OK;
    void *address = NULL;
    size_t bytes = 0;
    TRY(DEVICE_CALL(context, variable_bind, module->chief->loaded, symbol, &address, &bytes));
    if (bytes != sizeof context->failures)
        return AMBI_OK;
    TRY(open_line(context));
    return run_now(
        context,
        &(command){.kind = COPY_UPLOAD, .to = address, .from = &context->failures, .bytes = bytes});
}

static void write_what(const ambi_failure *failure, buffer *out)
{
    const long long *number = failure->numbers;
    const char *rest = failure->what;
    for (const char *place; number < failure->numbers + 3 && (place = strstr(rest, "%ld")) != NULL;
         rest = place + strlen("%ld"))
        buffer_print(out, "%.*s%lld", (int)(place - rest), rest, *number++);
    buffer_print(out, "%s%s%s", rest, failure->detail[0] != '\0' ? ": " : "", failure->detail);
}

ambi_status failures_report(ambi_context *context)
{
    const ambi_failure *record = context->failures.record;
    if (record == NULL || __atomic_load_n(&record->is_whole, __ATOMIC_ACQUIRE) == 0)
        return AMBI_OK;
    ambi_failure failure = *record;
    TRY(clear(context));
    buffer what = {0};
    write_what(&failure, &what);
    error_set("%s:%d: %s, in block (%u, %u, %u), thread (%u, %u, %u)", failure.file, failure.line,
              buffer_text(&what), failure.block.x, failure.block.y, failure.block.z,
              failure.thread.x, failure.thread.y, failure.thread.z);
    buffer_destroy(&what);
    return AMBI_ERROR_CHECK;
}
