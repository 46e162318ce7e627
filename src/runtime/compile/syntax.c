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

/* A name that a word, or a * or & and no =, follows. `T (*p)[4]` would pass for a call, so a
 * statement that begins so counts too. */
bool syntax_is_declaration(const token *first)
{
    if (token_is_one_of(first,
                        TYPE_WORDS " " COMMON_WORDS
                                   " [ __attribute__ alignas decltype class struct union enum"))
        return true;
    const token *at = first + token_is(first, "::");
    if (at->kind != TOKEN_WORD || token_is_one_of(at, STATEMENT_WORDS))
        return false;
    for (at++; token_is(at, "::") || (token_is(at, "<") && syntax_step(at) > at + 1);)
        at = token_is(at, "::") && at[1].kind != TOKEN_END ? at + 2 : syntax_step(at);
    if (token_is(at, "(") && token_is_one_of(at + 1, "* &"))
        return token_is_one_of(syntax_past(at), "[ ( =");
    return at->kind == TOKEN_WORD || (token_is_one_of(at, "* &") && !token_is(at + 1, "="));
}

bool syntax_is_use(const token *name)
{
    const token *before = name - 1;
    if (before->kind == TOKEN_WORD)
        return token_is_one_of(before, STATEMENT_WORDS);
    bool is_arrow = token_is(before, ">") && token_is(before - 1, "-");
    return !is_arrow && !token_is_one_of(before, ". ::");
}

const token *syntax_library_name(const token *name)
{
    const token *first = name - token_is(name - 1, "::");
    first -= first < name && token_is(first - 1, "std");
    return syntax_is_use(first) ? first : NULL;
}

bool syntax_may_declare(const token *name)
{
    const token *first = name;
    while (first->kind != TOKEN_END && first[-1].kind != TOKEN_END &&
           !token_is_one_of(first - 1, "; { } ( ["))
        first = token_is_one_of(first - 1, ") ]") ? token_opening(first - 1) : first - 1;
    if (first->kind == TOKEN_END || !syntax_is_declaration(first) ||
        (token_is_one_of(first - 1, "( [") && !token_is_one_of(first, TYPE_WORDS)))
        return false;
    for (const token *each; first < name && (each = syntax_next_declared(&first)) != NULL;)
        if (each == name)
            return true;
    return false;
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
