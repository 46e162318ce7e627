/* A variable of the module, as an array of words with the same bits. */
#include "base/error.h"
#include "runtime/compile/ptx/translate.h"

#include <string.h>

static const char *word_type(int bits)
{
    return bits == 64   ? "unsigned long long"
           : bits == 32 ? "unsigned"
           : bits == 16 ? "unsigned short"
                        : "unsigned char";
}

/* An address is no constant number, so a variable that holds any is a struct. Adds its members. */
static bool write_members(const ptx_item *variable, long long count, buffer *out)
{
    bool has_any = false;
    const token *at = variable->body != NULL ? variable->body : variable->end;
    for (long long i = 0; i < count; i++) {
        bool is_address = false;
        for (at += at < variable->end; at < variable->end && !token_is(at, ","); at++)
            is_address |= ptx_is_name(at);
        if (at == variable->end && !has_any && !is_address)
            return false;
        buffer_print(out, "%s m%lld; ", is_address ? "const char *" : word_type(64), i);
        has_any |= is_address;
    }
    return has_any;
}

/* A real's literal is its bits, after 0f or 0d. */
static void write_number(const token *number, buffer *out)
{
    bool is_real = number->length > 2 && strchr("fFdD", number->text[1]) != NULL;
    buffer_print(out, "%s%.*sULL", is_real ? "0x" : "", number->length - 2 * is_real,
                 number->text + (is_real ? 2 : 0));
}

/* A value is a number or `generic(name)`, and may have more added to it. */
static ambi_status write_values(const ptx_unit *unit, const ptx_item *variable, int bits,
                                buffer *out)
{
    for (const token *at = variable->body + 1; at < variable->end; at++) {
        bool is_generic = token_is(at, "generic") && token_is(at + 1, "(");
        const ptx_item *target = ptx_is_name(at) && !is_generic ? ptx_find(unit, at) : NULL;
        if (target != NULL && target->is_defined) {
            buffer_print(out, "(const char *)");
            ptx_write_name(unit, target, out);
        } else if (target != NULL) {
            buffer_print(out, "nullptr");
        } else if (at->kind == TOKEN_NUMBER) {
            write_number(at, out);
        } else if (token_is(at, "-") && token_is_one_of(at - 1, "= { ,")) {
            buffer_print(out, "(%s)-", word_type(bits));
        } else if (token_is_one_of(at, ", + -")) {
            buffer_add(out, at->text, 1);
        } else if (!is_generic && !token_is_one_of(at, "{ } ( )")) {
            return ptx_refuse(variable->first);
        }
    }
    return AMBI_OK;
}

static ambi_status write_definition(const ptx_unit *unit, const ptx_item *variable,
                                    const char *name, buffer *out)
{
    ptx_declaration declared;
    ptx_read_declaration(variable->first, &declared);
    int bits = ptx_type_bits(declared.type);
    long long count = declared.elements > 0 ? declared.elements : 1;
    bool is_shared =
        strncmp(variable->name->text, PTX_SHARED_PREFIX, strlen(PTX_SHARED_PREFIX)) == 0;
    bool is_const = token_is(declared.space, ".const");
    size_t start = out->length;
    buffer_print(out, "struct ambi_type_of_%s { ", name);
    bool is_struct = !is_shared && write_members(variable, count, out);
    if (is_struct)
        buffer_print(out, "}; ");
    else
        buffer_truncate(out, start);
    buffer_print(out, "%s __align__(%lld) %s%s%s %s[%lld]", is_shared ? "__shared__" : "__device__",
                 declared.alignment > bits / 8 ? declared.alignment : bits / 8,
                 is_const ? "const " : "", is_struct ? "ambi_type_of_" : word_type(bits),
                 is_struct ? name : "", name, is_struct ? 1 : count);
    buffer_print(out, is_shared ? "" : " = {");
    if (variable->body != NULL && !is_shared)
        TRY(write_values(unit, variable, bits, out));
    buffer_print(out, is_shared ? ";" : "};");
    return AMBI_OK;
}

ambi_status ptx_write_variable(const ptx_unit *unit, const ptx_item *variable, buffer *out)
{
    buffer name = {0};
    strings parts = {0};
    ptx_write_name(unit, variable, &name);
    strings_split(&parts, buffer_text(&name), ":");
    ambi_status status = name.failed ? buffer_status(&name) : strings_status(&parts);
    for (int i = 0; i + 1 < parts.count; i++)
        buffer_print(out, "namespace %s { ", parts.of[i]);
    if (status == AMBI_OK)
        status = write_definition(unit, variable, parts.of[parts.count - 1], out);
    for (int i = 0; i + 1 < parts.count; i++)
        buffer_print(out, " }");
    buffer_print(out, "\n");
    strings_destroy(&parts);
    buffer_destroy(&name);
    return status;
}
