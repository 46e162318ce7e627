#include "runtime/program.h"

#include "base/error.h"
#include "base/memory.h"
#include "runtime/compile/image.h"

#include <string.h>

static void destroy(ambi_context *context, program *self)
{
    if (self->loaded != NULL)
        DEVICE_CALL(context, module_unload, self->loaded);
    for (int i = 0; self->kernels != NULL && i < self->symbol_count; i++)
        free(self->kernels[i]);
    free(self->kernels);
    free(self);
}

static ambi_status load(ambi_context *context, const code *compiled, program *self)
{
    TRY(DEVICE_CALL(context, module_load, compiled, &self->loaded));
    while (self->loaded->symbols[self->symbol_count].name != NULL)
        self->symbol_count++;
    self->kernels = memory_allocate_zeroed(self->symbol_count, sizeof(void *));
    return self->kernels != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

ambi_status program_load(ambi_context *context, const code *compiled, program **list)
{
    program *self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    ambi_status status = load(context, compiled, self);
    if (status != AMBI_OK) {
        destroy(context, self);
        return status;
    }
    self->next = *list;
    *list = self;
    return AMBI_OK;
}

ambi_status program_load_image(ambi_context *context, ambi_image image, program **list)
{
    code found = {0};
    ambi_status status = image_extract(image, 0, program_target(context), &found);
    if (status == AMBI_ERROR_FILE && context->device->checks && found.target[0] == '\0')
        status = image_extract(image, 0, context->device->info.instruction_set, &found);
    if (status == AMBI_OK)
        status = program_load(context, &found, list);
    code_destroy(&found);
    return status;
}

void program_unload(ambi_context *context, program **list)
{
    program *self = *list;
    *list = self->next;
    (void)streams_drain(context);
    destroy(context, self);
}

const ambi_symbol *program_symbol(const program *self, const char *name)
{
    for (const ambi_symbol *each = self->loaded->symbols; each->name != NULL; each++)
        if (strcmp(each->name, name) == 0)
            return each;
    return NULL;
}

static ambi_status lay_out(device_kernel *kernel)
{
    const ambi_symbol *symbol = kernel->symbol;
    if (symbol->parameter_count > MAX_PARAMETERS)
        return FAIL(AMBI_ERROR_LIMIT, "kernel '%s' has over %d parameters", symbol->name,
                    MAX_PARAMETERS);
    size_t end = 0;
    for (int i = 0; i < symbol->parameter_count; i++) {
        const ambi_layout *layout = &symbol->parameters[i];
        bool by_value = layout->passing == AMBI_BY_VALUE;
        size_t alignment = by_value ? layout->alignment : sizeof(void *);
        size_t offset = (end + alignment - 1) & -alignment;
        end = offset + (by_value ? layout->bytes : sizeof(void *)) +
              2 * sizeof(int64_t) * (size_t)layout_rank(layout);
        if (end > MAX_ARGUMENT_BYTES)
            return FAIL(AMBI_ERROR_LIMIT, "the parameters of kernel '%s' take over %d bytes",
                        symbol->name, MAX_ARGUMENT_BYTES);
        kernel->offsets[i] = (uint16_t)offset;
    }
    kernel->argument_bytes = end;
    return AMBI_OK;
}

ambi_status program_kernel(ambi_context *context, program *self, const ambi_symbol *symbol,
                           const device_kernel **kernel)
{
    device_kernel **kept = &self->kernels[symbol - self->loaded->symbols];
    if (*kept == NULL) {
        device_kernel bound = {.symbol = symbol};
        TRY(lay_out(&bound));
        TRY(DEVICE_CALL(context, kernel_bind, self->loaded, &bound));
        if ((*kept = memory_allocate(1, sizeof bound)) == NULL)
            return AMBI_ERROR_MEMORY;
        **kept = bound;
    }
    *kernel = *kept;
    return AMBI_OK;
}

ambi_status program_own_kernel(ambi_context *context, const ambi_image *image, const char *name,
                               const device_kernel **kernel)
{
    program *own = context->own_programs;
    while (own != NULL && own->image != image)
        own = own->next;
    if (own == NULL) {
        TRY(program_load_image(context, *image, &context->own_programs));
        own = context->own_programs;
        own->image = image;
    }
    const ambi_symbol *symbol = program_symbol(own, name);
    if (symbol == NULL)
        return FAIL(AMBI_ERROR_DEVICE, "this build of ambi lacks its kernel '%s'", name);
    return program_kernel(context, own, symbol, kernel);
}
