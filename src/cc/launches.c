/* Kernels, and `<<<...>>>`. cudart/include/ambi_launch.hpp says what they become. */
#include "base/error.h"
#include "cc/program.h"
#include "cc/unsupported.h"

void program_translate_kernel(translation *self, const item *kernel)
{
    const token *name = kernel->name;
    rewrite_at(&self->changes, AFTER, kernel->body,
               " struct ambi_self; ::ambi_engine::submit<ambi_self>(\"%.*s\", "
               "[&] { return [=]() mutable -> void {",
               name->length, name->text);
    rewrite_at(&self->changes, AFTER, kernel->end - 1, "; }); }");
    for (const token *at = kernel->body; at < kernel->end; at++)
        if (token_is_one_of(at, "__func__ __FUNCTION__"))
            rewrite_at(&self->changes, INSTEAD, at, "\"%.*s\"", name->length, name->text);
}

static bool is_triple(const token *at, const char *mark)
{
    return token_is(at, mark) && token_is(at + 1, mark) && token_is(at + 2, mark);
}

static bool is_name(const token *at)
{
    return at->kind == TOKEN_WORD && !token_is_one_of(at, STATEMENT_WORDS);
}

/* The first token of what is launched, as `ns::k<T>`, `table[i]`, `self->k` or `(*k)`, whose last
 * token is `at`. NULL if it is none of those. */
static const token *kernel_start(const token *at)
{
    while (token_is_one_of(at, ") ] >")) {
        const token *opening = token_opening(at);
        if (opening == at || opening->kind == TOKEN_END)
            return NULL;
        if (token_is(at, ")") && !is_name(opening - 1) && !token_is_one_of(opening - 1, "] >"))
            return opening;
        at = opening - 1;
    }
    if (!is_name(at))
        return NULL;
    at -= token_is(at - 1, "template");
    if (token_is(at - 1, "::"))
        return is_name(at - 2) || token_is(at - 2, ">") ? kernel_start(at - 2) : at - 1;
    if (token_is(at - 1, ">") && token_is(at - 2, "-"))
        return kernel_start(at - 3);
    return token_is(at - 1, ".") ? kernel_start(at - 2) : at;
}

/* The `>>>` that the arguments follow, or NULL. */
static const token *configuration_end(const token *at)
{
    while (at->kind != TOKEN_END && !token_is_one_of(at, "; ) ] }")) {
        if (is_triple(at, ">") && token_is(at + 3, "("))
            return at;
        at = token_is_one_of(at, "( [ {") ? syntax_past(at) : at + 1;
    }
    return NULL;
}

static bool is_in_device_code(const translation *self, const token *at)
{
    for (int i = 0; i < self->functions.count; i++) {
        const item *each = &self->functions.of[i];
        if (each->side == SIDE_DEVICE && each->body < at && at < each->end)
            return true;
    }
    return false;
}

static ambi_status translate_launch(translation *self, const token *opening)
{
    const token *kernel = kernel_start(opening - 1);
    const token *closing = configuration_end(opening + 3);
    if (kernel == NULL || closing == NULL || token_closing(closing + 3)->kind == TOKEN_END)
        return unsupported_refuse(opening,
                                  "a launch is written kernel<<<grid, block>>>(arguments)");
    if (is_in_device_code(self, opening))
        return unsupported_refuse(opening, "a launch from device code is dynamic parallelism, "
                                           "which is not supported on cpu and sim");
    rewrite *changes = &self->changes;
    rewrite_at(changes, INSTEAD, opening, "(::ambi_engine::begin_launch(");
    rewrite_erase(changes, kernel, opening + 3);
    rewrite_at(changes, INSTEAD, closing, "), ");
    rewrite_erase(changes, closing + 1, closing + 3);
    rewrite_copy(changes, closing + 3, kernel, opening);
    rewrite_at(changes, AFTER, token_closing(closing + 3), ", ::ambi_engine::end_launch())");
    return AMBI_OK;
}

static const token *skip_void_pointer(const token *at, const char *closing)
{
    at += token_is(at, "const");
    if (!token_is(at, "void"))
        return NULL;
    at += 1 + token_is(at + 1, "const");
    return token_is(at, "*") && token_is(at + 1, closing) ? at + 2 : NULL;
}

static void drop_cast(translation *self, const token *at)
{
    const token *end = token_is(at, "(") ? skip_void_pointer(at + 1, ")")
                       : token_is(at, "reinterpret_cast") && token_is(at + 1, "<")
                           ? skip_void_pointer(at + 2, ">")
                           : NULL;
    if (end != NULL)
        rewrite_erase(&self->changes, at, end);
}

ambi_status program_translate_launches(translation *self)
{
    for (const token *at = self->outline.tokens + 1; at->kind != TOKEN_END; at++) {
        if (is_triple(at, "<") && !token_is(at - 1, "operator"))
            TRY(translate_launch(self, at));
        else if (token_is(at + 1, "(") &&
                 token_is_one_of(at, "cudaLaunchKernel cudaLaunchCooperativeKernel"))
            drop_cast(self, at + 2);
    }
    return AMBI_OK;
}
