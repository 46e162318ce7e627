#include "runtime/compile/outline.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

/* The namespaces and linkage blocks that are open; the latter, and unnamed ones, are empty. */
typedef struct walk {
    outline *found;
    strings scopes;
} walk;

static definition *add(walk *self, definition_kind kind, const token *name, const token *end)
{
    outline *found = self->found;
    definition *grown = memory_grow(found->of, found->count, sizeof *grown);
    if (grown == NULL)
        return NULL;
    found->of = grown;
    definition *added = &grown[found->count++];
    *added = (definition){.kind = kind};
    for (int i = 0; i < self->scopes.count; i++)
        if (self->scopes.of[i][0] != '\0')
            buffer_print(&added->name, "%s::", self->scopes.of[i]);
    while (token_is(name - 1, "::") && name[-2].kind == TOKEN_WORD)
        name -= 2;
    tokens_spell(name, end, &added->name);
    return buffer_status(&added->name) == AMBI_OK ? added : NULL;
}

static ambi_status add_variables(walk *self, const token *first, const token **end)
{
    *end = first;
    for (const token *name; (name = syntax_next_declared(end)) != NULL;) {
        definition *added = add(self, DEFINES_VARIABLE, name, name + 1);
        if (added == NULL)
            return AMBI_ERROR_MEMORY;
        added->is_managed = syntax_find_among(first, name, "__managed__") != NULL;
        added->is_const =
            syntax_find_among(first, name, "constexpr") != NULL ||
            (syntax_find_among(first, name, "const") != NULL && !token_is(name - 1, "*"));
    }
    return AMBI_OK;
}

static void list_parameters(const token *opening, buffer *names)
{
    for (const token *first = opening + 1;; buffer_add(names, ",", 1)) {
        const token *end = syntax_item_end(first);
        const token *name = syntax_declared_name(first, end);
        if (name != NULL && name != first)
            buffer_add(names, name->text, (size_t)name->length);
        if (!token_is(end, ","))
            return;
        first = end + 1;
    }
}

/* Whether template arguments mean the same outside the namespaces that they stand in. */
static bool means_the_same_anywhere(const walk *self, const token *first, const token *end)
{
    bool is_global = true;
    for (int i = 0; i < self->scopes.count; i++)
        is_global &= self->scopes.of[i][0] == '\0';
    for (; !is_global && first < end; first++)
        if (first->kind == TOKEN_WORD && !token_is_one_of(first, TYPE_WORDS " true false"))
            return false;
    return true;
}

/* `opening` begins the parameters, and `end` is the body or the semicolon. */
static ambi_status add_kernel(walk *self, const token *first, const token *opening,
                              const token *end)
{
    const token *name = first;
    for (const token *at = first; at < opening; at = syntax_step(at))
        name = at->kind == TOKEN_WORD && syntax_step(at) == at + 1 ? at : name;
    bool has_arguments = token_is(name + 1, "<");
    definition_kind kind = has_arguments                 ? DEFINES_INSTANCE
                           : token_is(first, "template") ? DEFINES_TEMPLATE
                                                         : DEFINES_KERNEL;
    if (has_arguments
            ? token_is(first, "extern") || !means_the_same_anywhere(self, name + 1, opening)
            : !token_is(end, "{"))
        return AMBI_OK;
    definition *added = add(self, kind, name, opening);
    if (added == NULL)
        return AMBI_ERROR_MEMORY;
    added->parameters = opening;
    added->body = token_is(end, "{") ? end : NULL;
    list_parameters(opening, &added->parameter_names);
    return buffer_status(&added->parameter_names);
}

static bool defines_variables(const token *first, const token *stop)
{
    const token *bracket = syntax_find(first, "[ ( = ; { }");
    bool is_array = bracket < stop && !token_is(bracket + 1, "[");
    bool is_function = token_is(stop, "(") && !is_array && !token_is_one_of(stop + 1, "* -") &&
                       stop[1].kind != TOKEN_NUMBER;
    bool is_elsewhere = token_is(first, "extern") && first[1].kind != TOKEN_LITERAL;
    return !is_function && !is_elsewhere &&
           syntax_find_among(first, stop, "__device__ __constant__ __managed__") != NULL &&
           syntax_find_among(first, stop, "template typedef using operator __shared__") == NULL;
}

/* A declaration ends at a semicolon or after braces. What is left of one, as in `struct {} x;`,
 * passes for another. */
static ambi_status take_declaration(walk *self, const token **at)
{
    const token *first = *at;
    const token *stop = syntax_find(first, "( = ; { }");
    if (defines_variables(first, stop)) {
        TRY(add_variables(self, first, at));
        *at += (*at)->kind != TOKEN_END;
        return AMBI_OK;
    }
    const token *end = first;
    while (end->kind != TOKEN_END && !token_is_one_of(end, "; { }"))
        end = token_is(end, "(") ? syntax_past(end) : end + 1;
    *at = token_is(end, "{") ? syntax_past(end) : end + token_is(end, ";");
    if (token_is(stop, "(") && stop < end && syntax_find_among(first, stop, "__global__") != NULL)
        return add_kernel(self, first, stop, end);
    return AMBI_OK;
}

/* Enters the namespace or linkage block that begins at *at, if one does. */
static bool enter_scope(walk *self, const token **at)
{
    const token *first = *at + token_is(*at, "inline");
    bool is_linkage = token_is(first, "extern") && first[1].kind == TOKEN_LITERAL;
    if (!is_linkage && !token_is(first, "namespace"))
        return false;
    const token *brace = is_linkage ? first + 2 : syntax_find(first, "{ ;");
    if (!token_is(brace, "{"))
        return false;
    buffer name = {0};
    for (const token *part = first + 1; !is_linkage && part < brace; part = syntax_step(part))
        if (syntax_step(part) == part + 1)
            buffer_add(&name, part->text, (size_t)part->length);
    self->scopes.failed |= name.failed;
    strings_add(&self->scopes, buffer_text(&name));
    buffer_destroy(&name);
    *at = brace + 1;
    return true;
}

/* In text that has not been preprocessed, `MACRO(...)` may be a declaration with no semicolon. */
static bool is_macro_call(const token *at)
{
    return at->kind == TOKEN_WORD && token_is(at + 1, "(") && syntax_step(at) == at + 1;
}

static ambi_status take_all(walk *self)
{
    for (const token *at = self->found->tokens + 1; at->kind != TOKEN_END;) {
        if (token_is(at, "}")) {
            if (self->scopes.count > 0)
                strings_drop_last(&self->scopes);
            at++;
        } else if (is_macro_call(at)) {
            at = syntax_past(at + 1);
        } else if (!enter_scope(self, &at)) {
            TRY(take_declaration(self, &at));
        }
    }
    return strings_status(&self->scopes);
}

ambi_status outline_create(const char *text, outline *self)
{
    *self = (outline){0};
    TRY(tokens_list(text, &self->tokens));
    walk state = {.found = self};
    ambi_status status = take_all(&state);
    strings_destroy(&state.scopes);
    return status;
}

void outline_destroy(outline *self)
{
    for (int i = 0; i < self->count; i++) {
        buffer_destroy(&self->of[i].name);
        buffer_destroy(&self->of[i].parameter_names);
    }
    free(self->of);
    free(self->tokens);
    *self = (outline){0};
}

const definition *outline_find(const outline *self, const char *name)
{
    size_t length = strcspn(name, "<");
    const definition *found[2] = {NULL, NULL}; /* by the whole name, and by its end */
    int counts[2] = {0, 0};
    for (const definition *each = self->of; each < self->of + self->count; each++) {
        if (each->kind == DEFINES_INSTANCE || each->name.length < length)
            continue;
        const char *tail = each->name.data + each->name.length - length;
        bool is_part = tail > each->name.data;
        if (strncmp(tail, name, length) == 0 && (!is_part || tail[-1] == ':')) {
            found[is_part] = each;
            counts[is_part]++;
        }
    }
    bool by_end = counts[0] == 0;
    return counts[by_end] == 1 ? found[by_end] : NULL;
}
