#include "runtime/compile/symbols.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

/* `origin` is the definition that has the kernel's body, or NULL if that is in doubt. */
static void list_kernel(const outline *found, buffer *out, const char *name, const char *address,
                        const definition *origin)
{
    buffer_print(out,
                 "ambi_engine::entry<%s>::symbol(\"%s\", \"%s\", "
                 "&ambi_engine::limits<ambi_engine::numbered<%td>>),\n",
                 address, name, origin != NULL ? buffer_text(&origin->parameter_names) : "",
                 origin != NULL && origin->body != NULL ? origin->body - found->tokens : -1);
}

static const definition *origin_of_instance(const outline *found, const char *name)
{
    for (const definition *each = found->of; each < found->of + found->count; each++)
        if (each->body != NULL && strcmp(each->name.data, name) == 0)
            return each;
    return outline_find(found, name);
}

static void list_definition(const outline *found, buffer *out, const definition *each,
                            const strings *instances, strings *made)
{
    const char *name = each->name.data;
    buffer address = {0};
    buffer_print(&address, "ambi_engine::kernel_among(&::%s)", name);
    if (each->kind == DEFINES_VARIABLE) {
        buffer_print(out, "ambi_engine::variable(\"%s\", &::%s),\n", name, name);
    } else if (each->kind == DEFINES_KERNEL && outline_find(found, name) == NULL) {
        buffer_print(out, "ambi_engine::overloaded(\"%s\"),\n", name);
    } else if (each->kind == DEFINES_KERNEL) {
        list_kernel(found, out, name, buffer_text(&address), each);
    } else if (each->kind == DEFINES_INSTANCE && outline_find(found, name) != NULL &&
               strpbrk(name, "\"\\") == NULL && !strings_contain(instances, name)) {
        list_kernel(found, out, name, buffer_text(&address), origin_of_instance(found, name));
        if (!strings_contain(made, name))
            strings_add(made, name);
    }
    out->failed |= address.failed;
    buffer_destroy(&address);
}

static void list_symbols(const outline *found, buffer *out, const strings *instances, strings *made)
{
    buffer_print(out, "\n# 1 \"<symbols>\"\nextern \"C\" __attribute__((visibility(\"default\"))) "
                      "const ambi_symbol ambi_symbols[] = {\n");
    for (int i = 0; i < found->count; i++)
        list_definition(found, out, &found->of[i], instances, made);
    for (int i = 0; i < instances->count; i++) {
        char address[sizeof INSTANCE_ADDRESS + 16];
        snprintf(address, sizeof address, INSTANCE_ADDRESS, i);
        list_kernel(found, out, instances->of[i], address,
                    origin_of_instance(found, instances->of[i]));
    }
    buffer_print(out, "{}};\n");
}

/* A kernel's number is that of the token which opens its body. */
ambi_status symbols_translate(translation *self, const strings *instances, buffer *out,
                              strings *made)
{
    for (int i = 0; i < self->functions.count; i++) {
        const item *each = &self->functions.of[i];
        if (each->is_kernel)
            rewrite_at(&self->changes, AFTER, each->body,
                       " using ambi_self [[maybe_unused]] = ::ambi_engine::numbered<%td>;",
                       each->body - self->outline.tokens);
    }
    translate(self);
    TRY(rewrite_write(&self->changes, out));
    list_symbols(&self->outline, out, instances, made);
    TRY(strings_status(made));
    return buffer_status(out);
}
