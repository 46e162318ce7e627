#include "runtime/compile/ptx/code.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* Spaces, scopes, vectors, and what is so in any case or may be. */
static const char ignored_modifiers[] =
    ".global .local .const .param .to .nc .uni .cta .gl .gpu .sys .v2 .v4 .rn .full .approx .ftz";

static const token *read_modifiers(ptx_instruction *self)
{
    const token *at = self->opcode;
    char *name = self->function.text;
    snprintf(name, sizeof self->function.text, "do_%.*s%s", at->length, at->text,
             token_is(at, "set") ? "p" : "");
    for (at++; ptx_is_directive(at); at++) {
        size_t used = strlen(name);
        if (ptx_type_bits(at) > 0 && self->type_count < PTX_MAX_TYPES)
            self->types[self->type_count++] = at;
        else if (!token_is_one_of(at, ignored_modifiers))
            snprintf(name + used, sizeof self->function.text - used, "_%.*s", at->length - 1,
                     at->text + 1);
    }
    return at;
}

static bool read_operands(ptx_instruction *self, const token *at, const token *end)
{
    for (; at < end && self->operand_count < PTX_MAX_OPERANDS; at++) {
        self->operands[self->operand_count++] = at;
        for (; at < end && !token_is(at, ","); at++)
            at = token_is_one_of(at, "( [ {") ? token_closing(at) : at;
    }
    self->operands[self->operand_count] = at;
    return at == end + (self->operand_count > 0);
}

static bool read_instruction(ptx_instruction *self, const token *end)
{
    self->opcode = self->first;
    if (token_is(self->first, "@")) {
        self->predicate = self->first + 1 + token_is(self->first + 1, "!");
        self->opcode = self->predicate + 1;
    }
    return self->opcode < end && ptx_is_name(self->opcode) &&
           read_operands(self, read_modifiers(self), end);
}

ambi_status ptx_read_code(const ptx_unit *unit, const ptx_item *function, ptx_code *code)
{
    for (const token *at = function->body; at < function->end; at++) {
        if (token_is_one_of(at, "{ } :") || token_is(at + 1, ":"))
            continue;
        ptx_instruction next = {.unit = unit, .first = at};
        at = ptx_statement_end(at);
        if (at < function->end && ptx_is_directive(next.first))
            continue;
        if (at > function->end || !read_instruction(&next, at))
            return ptx_refuse(next.first);
        ptx_instruction *grown = memory_grow(code->of, code->count, sizeof next);
        if (grown == NULL)
            return AMBI_ERROR_MEMORY;
        code->of = grown;
        grown[code->count++] = next;
    }
    return AMBI_OK;
}
