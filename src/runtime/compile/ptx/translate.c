/* Names, and functions but for their instructions. */
#include "runtime/compile/ptx/translate.h"

#include "base/error.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LETTERS_KEPT = 60 }; /* of a symbol, whose number makes it unique */

void ptx_write_local_name(const token *name, buffer *out)
{
    buffer_print(out, name->text[0] == '%' ? "r_" : "n_");
    for (int i = name->text[0] == '%'; i < name->length; i++)
        buffer_add(out, name->text[i] == '$' ? "S" : &name->text[i], 1);
}

/* It keeps enough of the symbol for a debugger, and for the checker's reports. */
void ptx_write_name(const ptx_unit *unit, const ptx_item *item, buffer *out)
{
    if (item->known_as != NULL) {
        buffer_print(out, "::%s", item->known_as);
        return;
    }
    const char *at = item->name->text;
    const char *end = at + item->name->length;
    if (strncmp(at, PTX_SHARED_PREFIX, strlen(PTX_SHARED_PREFIX)) == 0)
        at += strlen(PTX_SHARED_PREFIX);
    while (at < end && strchr("$%_0123456789", *at) != NULL)
        at++;
    buffer_print(out, "::ambi_ptx::");
    for (int kept = 0; at < end && *at != '$' && kept < MOST_LETTERS_KEPT; kept++)
        buffer_print(out, "%c", text_lower(*at++));
    buffer_print(out, "_%d", (int)(item - unit->items));
}

/* A parameter is only its bits, since the two sides of a call may give it different types. */
static void write_type(const ptx_declaration *declared, buffer *out)
{
    int bits = ptx_type_bits(declared->type);
    if (declared->elements > 0 || token_is(declared->space, ".local"))
        buffer_print(out, "memory<%lld, %lld>",
                     (declared->elements > 0 ? declared->elements : 1) * bits / 8,
                     declared->alignment > bits / 8 ? declared->alignment : bits / 8);
    else if (token_is(declared->space, ".param"))
        buffer_print(out, "parameter<b%d>", bits);
    else
        buffer_add(out, declared->type->text + 1, (size_t)declared->type->length - 1);
}

static ambi_status write_parameters(const token *opening, const char *mark, int *count, buffer *out)
{
    for (const token *at = opening; token_is_one_of(at, "( ,") && !token_is(at + 1, ")");) {
        ptx_declaration declared;
        if (!ptx_read_declaration(at + 1, &declared))
            return ptx_refuse(at + 1);
        buffer_print(out, (*count)++ > 0 ? ", " : "");
        write_type(&declared, out);
        buffer_print(out, " %s", mark);
        ptx_write_local_name(declared.name, out);
        at = declared.end;
    }
    return AMBI_OK;
}

static ambi_status write_heading(const ptx_unit *unit, const ptx_item *function, buffer *out)
{
    buffer name = {0};
    ptx_write_name(unit, function, &name);
    buffer_print(out, "static __device__ bool %s(", name.failed ? "" : strrchr(name.data, ':') + 1);
    out->failed |= name.failed;
    buffer_destroy(&name);
    int count = 0;
    if (token_is(function->name - 1, ")"))
        TRY(write_parameters(token_opening(function->name - 1), "&", &count, out));
    TRY(write_parameters(function->name + 1, "", &count, out));
    buffer_print(out, ")");
    return AMBI_OK;
}

static ambi_status write_local(const token *first, buffer *out)
{
    ptx_declaration declared;
    if (token_is(first, ".pragma"))
        return AMBI_OK;
    if (!ptx_read_declaration(first, &declared) || !token_is(declared.end, ";"))
        return ptx_refuse(first);
    write_type(&declared, out);
    for (long long i = 0; i == 0 || i < declared.registers; i++) {
        buffer_print(out, i > 0 ? ", " : " ");
        ptx_write_local_name(declared.name, out);
        if (declared.registers > 0)
            buffer_print(out, "%lld", i);
        buffer_print(out, token_is(declared.space, ".reg") ? "{}" : "");
    }
    buffer_print(out, "; ");
    return AMBI_OK;
}

/* All the statements of one of the source's lines go on one line here. */
static void write_place(const token *at, token *place, buffer *out)
{
    if (at->file == NULL || (at->file == place->file && at->line == place->line))
        return;
    *place = *at;
    buffer_print(out, "\n#line %d %.*s\n", at->line, token_first(at->file).length, at->file);
}

static ambi_status write_statements(const ptx_item *function, const ptx_instruction *next,
                                    buffer *out)
{
    token place = {0};
    buffer_print(out, "{ pred carry{}; ");
    for (const token *at = function->body + 1; at < function->end; at++) {
        if (token_is_one_of(at, "{ }")) {
            buffer_print(out, "%c ", at->text[0]);
        } else if (token_is(at + 1, ":")) {
            ptx_write_local_name(at++, out);
            buffer_print(out, ":; ");
        } else if (ptx_is_directive(at)) {
            TRY(write_local(at, out));
            at = ptx_statement_end(at);
        } else {
            write_place(at, &place, out);
            TRY(ptx_write_instruction(next++, out));
            at = ptx_statement_end(at);
        }
    }
    buffer_print(out, "return true; }\n");
    return AMBI_OK;
}

static ambi_status write_body(const ptx_unit *unit, const ptx_item *function, buffer *out)
{
    ptx_code code = {0};
    ambi_status status = ptx_read_code(unit, function, &code);
    if (status == AMBI_OK)
        status = ptx_find_bases(&code);
    if (status == AMBI_OK)
        status = write_statements(function, code.of, out);
    free(code.of);
    return status;
}

static ambi_status write_functions(const ptx_unit *unit, bool with_bodies, buffer *out)
{
    for (const ptx_item *each = unit->first_reached; each != NULL; each = each->next) {
        if (!each->is_function)
            continue;
        TRY(write_heading(unit, each, out));
        if (with_bodies)
            TRY(write_body(unit, each, out));
        else
            buffer_print(out, ";\n");
    }
    return AMBI_OK;
}

ambi_status ptx_translate(const ptx_unit *unit, buffer *out)
{
    for (const ptx_item *each = unit->first_reached; each != NULL; each = each->next)
        if (!each->is_function)
            TRY(ptx_write_variable(unit, each, out));
    buffer_print(out, "namespace ambi_ptx {\n");
    TRY(write_functions(unit, false, out));
    TRY(write_functions(unit, true, out));
    buffer_print(out, "}\n");
    return buffer_status(out);
}
