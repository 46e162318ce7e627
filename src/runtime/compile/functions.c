#include "runtime/compile/functions.h"

#include "base/error.h"
#include "base/memory.h"

/* Items */

static void take_mark(item *self, const token *at)
{
    bool is_kernel = token_is(at, "__global__");
    self->is_kernel |= is_kernel;
    self->side |= token_is(at, "__host__")                  ? SIDE_HOST
                  : token_is(at, "__device__") || is_kernel ? SIDE_DEVICE
                                                            : 0;
}

/* The parenthesis that opens the parameters of `operator...`. */
static const token *skip_operator(const token *at)
{
    for (at += 2; at[-1].kind != TOKEN_END; at++)
        if (token_is(at, "("))
            return at;
    return at - 1;
}

/* Reads the head up to its parameters, its value, its brace or its end. */
static const token *take_head(item *self, bool *opens_scope)
{
    const token *at = self->first;
    for (; at->kind != TOKEN_END && !token_is_one_of(at, "( = ; { }");
         at = token_is(at, "[") ? syntax_past(at) : syntax_step(at)) {
        take_mark(self, at);
        self->name = at->kind == TOKEN_WORD && syntax_step(at) == at + 1 ? at : self->name;
        if (token_is(at, "operator"))
            return skip_operator(at);
        *opens_scope |= at->kind == TOKEN_LITERAL && token_is(at + 1, "{");
        *opens_scope |=
            token_is_one_of(at, "namespace class struct union") && !token_is(at - 1, "enum");
    }
    return at;
}

/* From the parameters to the body, or to what shows that there is none. */
static const token *skip_to_body(const token *at)
{
    bool has_initialisers = false;
    while (at->kind != TOKEN_END && !token_is_one_of(at, "= ; }")) {
        bool initialises = has_initialisers && (at[-1].kind == TOKEN_WORD || token_is(at - 1, ">"));
        if (token_is(at, "{") && !initialises)
            break;
        has_initialisers |= token_is(at, ":");
        at = token_is_one_of(at, "( {") ? syntax_past(at) : syntax_step(at);
    }
    return at;
}

item item_at(const token *first)
{
    item self = {.kind = ITEM_OTHER, .first = first, .name = first};
    bool opens_scope = false;
    const token *at = take_head(&self, &opens_scope);
    if (token_is(at, "(")) {
        self.kind = ITEM_FUNCTION;
        at = skip_to_body(at);
    } else if (token_is(at, "{") && opens_scope) {
        self.kind = ITEM_SCOPE;
    }
    if (self.kind != ITEM_OTHER && token_is(at, "{")) {
        self.body = at;
        self.end = syntax_past(at);
        return self;
    }
    while (at->kind != TOKEN_END && !token_is_one_of(at, "; }"))
        at = token_is_one_of(at, "( [ {") ? syntax_past(at) : at + 1;
    self.end = at + token_is(at, ";");
    return self;
}

const token *item_code(const item *function)
{
    const token *at = function->name;
    while (at < function->body && !token_is(at, ":"))
        at = token_is(at, "(") ? syntax_past(at) : at + 1;
    return at < function->body ? at : function->body;
}

/* Functions */

typedef struct search {
    side unmarked;
    functions *found;
    functions declared; /* for the device, with no body */
} search;

static ambi_status add(functions *list, item added)
{
    item *grown = memory_grow(list->of, list->count, sizeof *grown);
    if (grown == NULL)
        return AMBI_ERROR_MEMORY;
    list->of = grown;
    grown[list->count++] = added;
    return AMBI_OK;
}

/* A definition may leave out the marks of its declaration. Only names are compared, so it may as
 * well be an overload for the host. */
static side side_with_no_mark(const search *self, const item *function)
{
    if (!function->first->is_users)
        return 0;
    for (int i = 0; i < self->declared.count; i++)
        if (token_equals(self->declared.of[i].name, function->name))
            return self->unmarked | SIDE_DEVICE;
    return self->unmarked;
}

static ambi_status add_nested(search *self, const token *at, const token *end)
{
    for (; at < end; at++) {
        if (!token_is_one_of(at, SIDE_MARKS))
            continue;
        item nested = {.kind = ITEM_FUNCTION, .first = at, .name = at};
        for (; token_is_one_of(at, SIDE_MARKS); at++)
            take_mark(&nested, at);
        nested.body = token_is(nested.first - 1, "]") ? skip_to_body(at) : item_at(at).body;
        if (nested.body != NULL && token_is(nested.body, "{")) {
            nested.end = syntax_past(nested.body);
            TRY(add(self->found, nested));
            at = nested.end - 1;
        }
    }
    return AMBI_OK;
}

static ambi_status take_function(search *self, item each)
{
    if (each.body == NULL)
        return each.side & SIDE_DEVICE ? add(&self->declared, each) : AMBI_OK;
    each.side = each.side != 0 ? each.side : side_with_no_mark(self, &each);
    TRY(add(self->found, each));
    return each.side == SIDE_HOST ? add_nested(self, each.body, each.end) : AMBI_OK;
}

static ambi_status take_all(search *self, const token *at)
{
    while (at->kind != TOKEN_END) {
        if (token_is(at, "}")) {
            at++;
            continue;
        }
        item each = item_at(at);
        if (each.kind == ITEM_FUNCTION)
            TRY(take_function(self, each));
        else if (each.kind == ITEM_OTHER && at->is_users)
            TRY(add_nested(self, at, each.end));
        at = each.kind == ITEM_SCOPE ? each.body + 1 : each.end;
    }
    return AMBI_OK;
}

ambi_status functions_find(const token *first, side unmarked, functions *found)
{
    search self = {.unmarked = unmarked, .found = found};
    ambi_status status = take_all(&self, first);
    free(self.declared.of);
    return status;
}

bool functions_include(const functions *self, const token *name)
{
    for (int i = 0; i < self->count; i++)
        if (self->of[i].side != 0 && token_equals(self->of[i].name, name))
            return true;
    return false;
}
