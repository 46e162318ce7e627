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
} request;

/* Splits "KIND[:INDEX] [OPTIONS]". No name at all is "auto". */
static ambi_status request_parse(const char *name, request *parsed)
{
    name = name != NULL ? name + strspn(name, OPTION_SPACES) : "";
    int length = (int)strcspn(name, OPTION_SPACES);
    *parsed = (request){.kind = "auto", .index = -1, .options = name + length};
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

static ambi_status open_kind(const char *kind, int named_index, const option_set *options,
                             device **opened, int *index)
{
    const device_table *table = NULL;
    TRY(device_find(kind, &table, index));
    if (named_index >= 0)
        *index = named_index;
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
    if (strcmp(wanted->kind, "auto") != 0)
        return open_kind(wanted->kind, wanted->index, options, opened, index);
    if (open_kind("cuda", -1, options, opened, index) == AMBI_OK)
        return AMBI_OK;
    return open_kind("cpu", -1, options, opened, index);
}

ambi_status select_device(const char *name, option_set *options, device **opened, int *index)
{
    request asked;
    TRY(request_parse(name, &asked));
    const char *environment = getenv("AMBI_DEVICE");
    if (strcmp(asked.kind, "auto") != 0 || environment == NULL)
        return open_request(&asked, NULL, options, opened, index);

    TRY(ambi_options_check(asked.options, AMBI_SCOPE_CONTEXT));
    request preset;
    ambi_status status = request_parse(environment, &preset);
    if (status == AMBI_OK)
        status = open_request(&preset, asked.options, options, opened, index);
    return status == AMBI_OK ? status
                             : FAIL(status, "AMBI_DEVICE=%s: %s", environment, ambi_last_error());
}
