#include "runtime/compile/syntax.h"

#define TAKES_PARENTHESES                                                                          \
    "__attribute__ __launch_bounds__ __maxnreg__ __cluster_dims__ __align__ alignas decltype "     \
    "__typeof__ __asm__ asm"

const token *syntax_past(const token *opening)
{
    const token *closing = token_closing(opening);
    return closing + (closing->kind != TOKEN_END);
}

const token *syntax_step(const token *at)
{
    if (token_is(at + 1, "(") && token_is_one_of(at, TAKES_PARENTHESES))
        return syntax_past(at + 1);
    if (token_is(at, "<") || (token_is(at, "[") && token_is(at + 1, "[")))
        return syntax_past(at);
    return at + 1;
}

const token *syntax_find(const token *at, const char *stops)
{
    while (at->kind != TOKEN_END && !token_is_one_of(at, stops))
        at = syntax_step(at);
    return at;
}

const token *syntax_find_among(const token *first, const token *end, const char *words)
{
    for (; first < end; first++)
        if (token_is_one_of(first, words))
            return first;
    return NULL;
}

const token *syntax_item_end(const token *at)
{
    while (token_is_one_of(at = syntax_find(at, ", ; ( [ { ) ] }"), "( [ {"))
        at = syntax_past(at);
    return at;
}

const token *syntax_declared_name(const token *first, const token *end)
{
    const token *name = NULL;
    for (const token *at = first; at < end; at = syntax_step(at)) {
        if (token_is_one_of(at, "= { )") || (token_is(at, "[") && !token_is(at + 1, "[")))
            break;
        if (at->kind == TOKEN_WORD && syntax_step(at) == at + 1)
            name = at;
    }
    return name != NULL && !token_is_one_of(name, TYPE_WORDS " __restrict__") ? name : NULL;
}

/* Past the members of `struct {...} x`, which declare nothing outside it. */
static const token *skip_type_body(const token *first)
{
    const token *stop = syntax_find(first, "= ; ( [ {");
    bool is_type = token_is_one_of(stop - 1, "struct union enum") ||
                   (stop > first && token_is_one_of(stop - 2, "struct union enum"));
    return token_is(stop, "{") && is_type ? syntax_past(stop) : first;
}

const token *syntax_next_declared(const token **cursor)
{
    while ((*cursor)->kind != TOKEN_END && !token_is_one_of(*cursor, "; ) ] }")) {
        const token *first = skip_type_body(*cursor);
        const token *end = syntax_item_end(first);
        *cursor = end + token_is(end, ",");
        const token *name = syntax_declared_name(first, end);
        if (name != NULL)
            return name;
    }
    return NULL;
}

const token *syntax_statement_end(const token *first)
{
    if (token_is(first, "{"))
        return syntax_past(first);
    const token *head = first + 1 + (token_is(first, "if") && token_is(first + 1, "constexpr"));
    if (token_is_one_of(first, "if for while switch") && token_is(head, "(")) {
        const token *end = syntax_statement_end(syntax_past(head));
        return token_is(first, "if") && token_is(end, "else") ? syntax_statement_end(end + 1) : end;
    }
    const token *at = token_is(first, "do") ? syntax_statement_end(first + 1) : first;
    while (at->kind != TOKEN_END && !token_is_one_of(at, "; }"))
        at = token_is_one_of(at, "( [ {") ? syntax_past(at) : at + 1;
    return at + token_is(at, ";");
}
