/* Users' kernels: finding one, compiling a template instance on demand, and describing it. */
#include "base/error.h"
#include "base/memory.h"
#include "runtime/compile/front/front.h"
#include "runtime/compile/tokens.h"
#include "runtime/module.h"

#include <inttypes.h>
#include <string.h>

static ambi_type type_of(const ambi_layout *layout)
{
    int size = layout->unit_bytes > 0 ? __builtin_ctzll(layout->unit_bytes) : 0;
    switch (layout->made_of) {
    case AMBI_MADE_OF_REAL:
        return layout->unit_bytes == sizeof(float) ? AMBI_F32 : AMBI_F64;
    case AMBI_MADE_OF_SIGNED:
    case AMBI_MADE_OF_CHAR:
    case AMBI_MADE_OF_ENUM:
        return (ambi_type)(AMBI_I8 + size);
    case AMBI_MADE_OF_UNSIGNED:
    case AMBI_MADE_OF_BOOL:
        return (ambi_type)(AMBI_U8 + size);
    default:
        return AMBI_RECORD;
    }
}

static ambi_parameter describe(const ambi_layout *layout, const char *name)
{
    ambi_parameter_kind kind = layout->made_of == AMBI_MADE_OF_UNKNOWN ? AMBI_PARAMETER_UNTYPED
                               : layout->passing == AMBI_BY_VALUE      ? AMBI_PARAMETER_VALUE
                               : layout_only_reads(layout) ? AMBI_PARAMETER_CONST_POINTER
                                                           : AMBI_PARAMETER_POINTER;
    return (ambi_parameter){name, kind, type_of(layout), (int64_t)layout->bytes};
}

/* The names do not match the parameters where a pack or a macro stands for several. */
static void describe_all(ambi_kernel *self)
{
    const ambi_symbol *symbol = self->bound->symbol;
    char *names = self->parameter_names.data;
    int named = 1;
    for (const char *next = names; *next != '\0'; next++)
        named += *next == ',';
    for (int i = 0; i < symbol->parameter_count; i++)
        self->parameters[i] = describe(&symbol->parameters[i],
                                       named == symbol->parameter_count ? strsep(&names, ",") : "");
}

static ambi_status create(ambi_module *module, program *owner, const ambi_symbol *symbol,
                          ambi_kernel **kernel)
{
    if (symbol->kind == AMBI_SYMBOL_OVERLOADED)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "several kernels are called '%s'; give them names of their own", symbol->name);
    ambi_kernel made = {.module = module, .next = module->kernels};
    TRY(program_kernel(module->context, owner, symbol, &made.bound));
    buffer_print(&made.cause, "kernel %s", symbol->name);
    buffer_print(&made.parameter_names, "%s", symbol->parameter_names);
    ambi_kernel *self =
        memory_allocate(1, sizeof *self + (size_t)symbol->parameter_count * sizeof(ambi_parameter));
    if (self == NULL || made.cause.failed || made.parameter_names.failed) {
        buffer_destroy(&made.cause);
        buffer_destroy(&made.parameter_names);
        free(self);
        return AMBI_ERROR_MEMORY;
    }
    *self = made;
    describe_all(self);
    *kernel = module->kernels = self;
    return AMBI_OK;
}

static ambi_status allow_shared(ambi_context *context, const device_kernel *bound, int64_t bytes)
{
    bool is_needed = bytes > 0 && context->device->table->kernel_allow_shared != NULL;
    return is_needed ? DEVICE_CALL(context, kernel_allow_shared, bound, bytes) : AMBI_OK;
}

/* Finds the kernel's twin in the newest program, and switches to it if `for_good`. */
static ambi_status rebind(ambi_kernel *self, bool for_good)
{
    ambi_module *module = self->module;
    const ambi_symbol *old = self->bound->symbol;
    const ambi_symbol *twin = program_symbol(module->programs, old->name);
    if (twin == NULL || twin->kind != old->kind || twin->parameter_count != old->parameter_count ||
        memcmp(twin->parameters, old->parameters,
               (size_t)old->parameter_count * sizeof(ambi_layout)) != 0)
        return FAIL(
            AMBI_ERROR_COMPILE,
            "kernel '%s' has changed in a header since the module was loaded; load it again",
            old->name);
    const device_kernel *bound = NULL;
    TRY(program_kernel(module->context, module->programs, twin, &bound));
    if (!for_good)
        return allow_shared(module->context, bound, self->allowed_shared_bytes);
    self->bound = bound;
    return AMBI_OK;
}

/* There is one copy of the variables, so the whole module moves to the newest program. */
static ambi_status move_to_newest(ambi_module *self)
{
    for (ambi_kernel *each = self->kernels; each != NULL; each = each->next)
        TRY(rebind(each, false));
    TRY(module_carry_variables(self, self->programs));
    for (ambi_kernel *each = self->kernels; each != NULL; each = each->next)
        (void)rebind(each, true);
    self->chief = self->programs;
    return AMBI_OK;
}

static bool has_variables(const ambi_module *self)
{
    const ambi_symbol *each = self->chief->loaded->symbols;
    while (each->name != NULL && each->kind != AMBI_SYMBOL_VARIABLE)
        each++;
    return each->name != NULL;
}

/* Leaves the instance in the newest program. */
static ambi_status instantiate(ambi_module *self, const char *name)
{
    bool moves = has_variables(self);
    if (moves && self->recordings > 0)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "a recording uses this module's variables, so it can gain no instance; ask for "
                    "'%s' before recording",
                    name);
    strings *instances = &self->source.instances;
    int before = instances->count;
    strings_add(instances, name);
    ambi_status status = strings_status(instances);
    instances->failed = false;
    if (status == AMBI_OK)
        status = module_compile(self);
    if (status == AMBI_OK && moves && (status = move_to_newest(self)) != AMBI_OK)
        program_unload(self->context, &self->programs);
    if (instances->count > before && (status != AMBI_OK || !moves))
        strings_drop_last(instances);
    return status;
}

static ambi_status find_spelled(ambi_module *self, const char *name, ambi_kernel **kernel)
{
    const ambi_symbol *symbol = NULL;
    TRY(module_find(self, name, true, &symbol));
    for (ambi_kernel *each = self->kernels; each != NULL; each = each->next) {
        if (strcmp(ambi_kernel_name(each), symbol != NULL ? symbol->name : name) == 0) {
            *kernel = each;
            return AMBI_OK;
        }
    }
    if (symbol != NULL)
        return create(self, self->chief, symbol, kernel);
    if (strchr(name, '<') == NULL || self->source.text.data == NULL ||
        front_end_for(self->source.name.data) != NULL)
        return module_lacks(self, name, true);
    TRY(instantiate(self, name));
    return create(self, self->programs, program_symbol(self->programs, name), kernel);
}

ambi_status ambi_module_kernel(ambi_module *module, const char *name, ambi_kernel **kernel)
{
    REQUIRE(kernel);
    *kernel = NULL;
    REQUIRE(module);
    REQUIRE(name);
    buffer spelled = {0};
    ambi_status status = tokens_spell_name(name, &spelled);
    if (status == AMBI_OK)
        status = find_spelled(module, spelled.data, kernel);
    buffer_destroy(&spelled);
    return status;
}

const char *ambi_kernel_name(const ambi_kernel *kernel)
{
    return kernel != NULL ? kernel->bound->symbol->name : NULL;
}

const ambi_parameter *ambi_kernel_parameter(const ambi_kernel *kernel, int index)
{
    bool exists = kernel != NULL && index >= 0 && index < kernel->bound->symbol->parameter_count;
    return exists ? &kernel->parameters[index] : NULL;
}

int ambi_kernel_parameter_rank(const ambi_kernel *kernel, int index)
{
    bool exists = ambi_kernel_parameter(kernel, index) != NULL;
    return exists ? layout_rank(&kernel->bound->symbol->parameters[index]) : 0;
}

ambi_status ambi_kernel_allow_shared(ambi_kernel *kernel, int64_t bytes)
{
    REQUIRE(kernel);
    ambi_context *context = kernel->module->context;
    int64_t own = kernel->bound->static_shared_bytes;
    int64_t most = context->device->max_shared_bytes - own;
    if (bytes < 0 || bytes > most)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "kernel '%s' can have 0 to %" PRId64
                    " bytes of dynamic shared memory on this device, not %" PRId64,
                    ambi_kernel_name(kernel), most, bytes);
    if (bytes <= kernel->allowed_shared_bytes || bytes + own <= ORDINARY_SHARED_BYTES)
        return AMBI_OK;
    TRY(allow_shared(context, kernel->bound, bytes));
    kernel->allowed_shared_bytes = bytes;
    return AMBI_OK;
}
