/* What the checker needs of device code, beyond the compiler's calls at each access. The other half
 * is device/language/watch.hpp. */
#include "runtime/compile/translate.h"

#include <string.h>

#define NOT_A_VARIABLE "__shared__ extern typedef using constexpr static_assert"

static bool is_variable(const translation *self, const token *name)
{
    for (int i = 0; i < self->outline.count; i++) {
        const definition *each = &self->outline.of[i];
        const char *last = strrchr(each->name.data, ':');
        if (each->kind == DEFINES_VARIABLE &&
            token_is(name, last != NULL ? last + 1 : each->name.data))
            return true;
    }
    return false;
}

/* A module's variables lie side by side, so an address does not show which one was meant. */
static void watch_index(translation *self, const token *name)
{
    if (!syntax_is_use(name) || syntax_may_declare(name) || token_is(name - 1, "&"))
        return;
    rewrite_at(&self->changes, AFTER, name + 1, "::ambi_engine::watch_index(%.*s, \"%.*s\", (",
               name->length, name->text, name->length, name->text);
    rewrite_at(&self->changes, BEFORE, token_closing(name + 1), "))");
}

static void watch_declaration(translation *self, const token *first)
{
    const token *end = syntax_statement_end(first) - 1;
    const token *head_end = syntax_find(first, "= ( [ { ;");
    if (!token_is(end, ";") || syntax_find_among(first, head_end, NOT_A_VARIABLE) != NULL ||
        token_is(head_end, "{"))
        return;
    bool is_static = syntax_find_among(first, head_end, "static") != NULL;
    for (const token *name, *start = first; (name = syntax_next_declared(&first)) != NULL;
         start = first) {
        if (syntax_find(start, "( ;") < name)
            continue;
        int length = name->length;
        if (is_static) {
            rewrite_at(&self->changes, AFTER, end, " ::ambi_engine::watch_static(%.*s, \"%.*s\");",
                       length, name->text, length, name->text);
        } else if (token_is(name + 1, "[") && self->watching == WATCH_ALL) {
            rewrite_at(&self->changes, AFTER, name, "_ambi");
            rewrite_at(&self->changes, AFTER, end,
                       " [[maybe_unused]] auto &%.*s = "
                       "::ambi_engine::watch_local(%.*s_ambi, \"%.*s\", %d);",
                       length, name->text, length, name->text, length, name->text,
                       syntax_find_among(name, first, "= {") != NULL);
        }
    }
}

/* `first` follows a statement, or a brace that may as well open a list of values. */
static void watch_statements(translation *self, const token *first, const token *end)
{
    for (const token *at = first; at < end; at++) {
        if (token_is_one_of(at, "struct class union") && token_is(syntax_find(at, "; ( {"), "{"))
            at = token_closing(syntax_find(at, "{"));
        else if (token_is(at, "for") && token_is(at + 1, "("))
            at = token_closing(at + 1);
        else if (token_is_one_of(at - 1, "; { }") && syntax_is_declaration(at))
            watch_declaration(self, at);
    }
}

void translate_for_checker(translation *self, const item *function)
{
    watch_statements(self, function->body + 1, function->end);
    for (const token *at = item_code(function); at < function->end; at++) {
        if (token_is_one_of(at, "memcpy memmove memset malloc free"))
            translate_call(self, at, "ambi_engine::watched");
        else if (token_is(at, "new") && !token_is(at + 1, "(") && !token_is(at - 1, "operator"))
            rewrite_at(&self->changes, AFTER, at, " (::ambi_engine::watched::heap{})");
        else if (token_is(at + 1, "[") && is_variable(self, at))
            watch_index(self, at);
    }
}
