/* Much code trusts a warp to move in step through volatile memory, with no __syncwarp, and GPUs let
 * it. So before each use of a volatile pointer or shared variable, a lane waits for its warp. In
 * `v[i] += v[i + 1]` the right side comes first, so all lanes read before any of them writes. */
#include "runtime/compile/translate.h"

/* All of a statement has one number, since its parts do not run in the order of the text. */
ptrdiff_t translate_step_number(const translation *self, const token *at)
{
    while (at->kind != TOKEN_END && !token_is_one_of(at, "; { }"))
        at--;
    return at - self->outline.tokens;
}

static void step_before_uses(translation *self, const token *name, const token *end)
{
    for (const token *at = name + 1; at < end; at++) {
        if (!token_equals(at, name) || !syntax_is_use(at) || syntax_may_declare(at))
            continue;
        rewrite_at(&self->changes, BEFORE, at, "(::ambi_engine::keep_step(%td), ",
                   translate_step_number(self, at));
        rewrite_at(&self->changes, AFTER, at, ")");
    }
}

static const token *scope_end(const token *at)
{
    while (at->kind != TOKEN_END && !token_is(at, "}"))
        at = token_is(at, "{") ? syntax_past(at) : at + 1;
    return at;
}

void translate_volatiles(translation *self, const item *function)
{
    for (const token *at = function->name; at < function->end; at++) {
        if (!token_is(at, "volatile") || token_is(at - 1, "<"))
            continue;
        bool is_parameter = at < function->body;
        const token *first = at - token_is(at - 1, "__shared__");
        const token *cursor = at;
        for (const token *name; (name = syntax_next_declared(&cursor)) != NULL;) {
            bool is_reached = syntax_find_among(first, name, "* __shared__") != NULL ||
                              (is_parameter && token_is(name + 1, "["));
            if (is_reached && !token_is_one_of(name + 1, "* ( <"))
                step_before_uses(self, name, is_parameter ? function->end : scope_end(name));
            if (is_parameter)
                break;
        }
    }
}
