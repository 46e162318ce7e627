#include "runtime/select.h"

#include "base/error.h"
#include "base/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct request {
    char kind[32];
    int index; /* negative if none is named */
    const char *options;
    placement where;
} request;

/* Splits "KIND[:INDEX] [OPTIONS]". No name at all is "auto". */
static ambi_status request_parse(const char *name, placement where, request *parsed)
{
    name = name != NULL ? name + strspn(name, OPTION_SPACES) : "";
    int length = (int)strcspn(name, OPTION_SPACES);
    *parsed = (request){.kind = "auto", .index = -1, .options = name + length, .where = where};
    if (length > 0)
        snprintf(parsed->kind, sizeof parsed->kind, "%.*s", length, name);
    for (char *letter = parsed->kind; *letter != '\0'; letter++)
        *letter = text_lower(*letter);
    char *colon = strchr(parsed->kind, ':');
    if (colon == NULL)
        return AMBI_OK;
    *colon = '\0';
    int64_t index = 0;
    if (!text_to_integer(colon + 1, &index) || index < 0 || index > INT_MAX ||
        strcmp(parsed->kind, "auto") == 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "device '%.*s' is not a kind and an index, as cuda:1 is",
                    length, name);
    parsed->index = (int)index;
    return AMBI_OK;
}

static ambi_status open_kind(const char *kind, const request *wanted, const option_set *options,
                             device **opened, int *index)
{
    const device_table *table = NULL;
    TRY(device_find(kind, &table, index));
    int count = wanted->where.turn >= 0 ? table->count() : 0;
    if (wanted->index >= 0)
        *index = wanted->index;
    else if (count > 0)
        *index = wanted->where.turn % count;
    *opened = NULL;
    ambi_status status = table->open(*index, options, opened);
    if (status != AMBI_OK && *opened != NULL)
        table->close(*opened);
    return status;
}

static ambi_status open_request(const request *wanted, const char *own_options, option_set *options,
                                device **opened, int *index)
{
    TRY(options_parse(wanted->options, AMBI_SCOPE_CONTEXT, options));
    TRY(options_apply(own_options, AMBI_SCOPE_CONTEXT, options));
    if (options->of[OPTION_THREADS].automatic && wanted->where.threads > 0)
        options->of[OPTION_THREADS] = (option_value){.integer = wanted->where.threads};
    if (strcmp(wanted->kind, "auto") != 0)
        return open_kind(wanted->kind, wanted, options, opened, index);
    if (open_kind("cuda", wanted, options, opened, index) == AMBI_OK)
        return AMBI_OK;
    return open_kind("cpu", wanted, options, opened, index);
}

ambi_status select_device(const char *name, placement where, option_set *options, device **opened,
                          int *index)
{
    request asked;
    TRY(request_parse(name, where, &asked));
    const char *environment = getenv("AMBI_DEVICE");
    if (strcmp(asked.kind, "auto") != 0 || environment == NULL)
        return open_request(&asked, NULL, options, opened, index);

    TRY(ambi_options_check(asked.options, AMBI_SCOPE_CONTEXT));
    request preset;
    ambi_status status = request_parse(environment, where, &preset);
    if (status == AMBI_OK)
        status = open_request(&preset, asked.options, options, opened, index);
    return status == AMBI_OK ? status
                             : FAIL(status, "AMBI_DEVICE=%s: %s", environment, ambi_last_error());
}
