/* A module's __device__ and __constant__ variables. */
#include "base/error.h"
#include "runtime/compile/tokens.h"
#include "runtime/module.h"
#include "runtime/recording.h"

#include <inttypes.h>

typedef struct variable {
    char *address;
    size_t bytes;
    bool is_const;
} variable;

static ambi_status bind(ambi_context *context, const program *owner, const ambi_symbol *symbol,
                        variable *found)
{
    void *address = NULL;
    TRY(DEVICE_CALL(context, variable_bind, owner->loaded, symbol, &address, &found->bytes));
    found->address = address;
    found->is_const = symbol->kind == AMBI_SYMBOL_CONST_VARIABLE;
    return AMBI_OK;
}

/* Foreign code has no list of its variables, and the driver is asked for the name as it is. */
static ambi_status find_spelled(ambi_module *self, const char *name, variable *found)
{
    ambi_symbol guess = {.name = name, .kind = AMBI_SYMBOL_VARIABLE, .address = name};
    const ambi_symbol *symbol = &guess;
    if (!self->is_foreign)
        TRY(module_find(self, name, false, &symbol));
    return symbol != NULL ? bind(self->context, self->chief, symbol, found)
                          : module_lacks(self, name, false);
}

static ambi_status find(ambi_module *self, const char *name, variable *found)
{
    buffer spelled = {0};
    ambi_status status = tokens_spell_name(name, &spelled);
    if (status == AMBI_OK)
        status = find_spelled(self, spelled.data, found);
    buffer_destroy(&spelled);
    return status;
}

ambi_status ambi_module_variable_bytes(ambi_module *module, const char *name, int64_t *bytes)
{
    REQUIRE(module);
    REQUIRE(name);
    REQUIRE(bytes);
    variable found = {0};
    TRY(find(module, name, &found));
    *bytes = (int64_t)found.bytes;
    return AMBI_OK;
}

/* Finds the part to copy, and orders the copy behind every stream. */
static ambi_status prepare(ambi_module *self, const char *name, int64_t offset, int64_t bytes,
                           variable *part)
{
    TRY(recording_forbids(self->context, "copying a module's variable"));
    TRY(find(self, name, part));
    if (offset < 0 || bytes < 0 || bytes > (int64_t)part->bytes - offset)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%" PRId64 " bytes from %" PRId64
                    " on do not lie in variable '%s', which has %zu",
                    bytes, offset, name, part->bytes);
    part->address += offset;
    return streams_gather(self->context);
}

ambi_status ambi_module_read(ambi_module *module, const char *name, int64_t offset, int64_t bytes,
                             void *values)
{
    REQUIRE(module);
    REQUIRE(name);
    REQUIRE(values);
    variable part = {0};
    TRY(prepare(module, name, offset, bytes, &part));
    return context_copy_now(module->context, COPY_DOWNLOAD, values, part.address, (size_t)bytes);
}

ambi_status ambi_module_write(ambi_module *module, const char *name, int64_t offset, int64_t bytes,
                              const void *values)
{
    REQUIRE(module);
    REQUIRE(name);
    REQUIRE(values);
    variable part = {0};
    TRY(prepare(module, name, offset, bytes, &part));
    if (part.is_const)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "variable '%s' is const, so kernels may have its value built in", name);
    return context_copy_now(module->context, COPY_UPLOAD, part.address, values, (size_t)bytes);
}

ambi_status module_carry_variables(ambi_module *self, const program *to)
{
    ambi_context *context = self->context;
    TRY(streams_gather(context));
    for (const ambi_symbol *each = self->chief->loaded->symbols; each->name != NULL; each++) {
        if (each->kind != AMBI_SYMBOL_VARIABLE)
            continue;
        const ambi_symbol *twin = program_symbol(to, each->name);
        variable old = {0};
        variable fresh = {0};
        TRY(bind(context, self->chief, each, &old));
        if (twin != NULL)
            TRY(bind(context, to, twin, &fresh));
        if (fresh.bytes != old.bytes || fresh.is_const)
            return FAIL(
                AMBI_ERROR_COMPILE,
                "variable '%s' has changed in a header since the module was loaded; load it again",
                each->name);
        TRY(context_run(context, &(command){.kind = COPY_ON_DEVICE,
                                            .to = fresh.address,
                                            .from = old.address,
                                            .bytes = old.bytes}));
    }
    return stream_finish(&context->streams.main);
}
