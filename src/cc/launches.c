/* Kernels, and `<<<...>>>`. cudart/include/ambi_launch.hpp says what they become. */
#include "base/error.h"
#include "base/text.h"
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

/* The token after a cast to `void *` that begins at `at`; or NULL. */
static const token *past_cast(const token *at)
{
    if (token_is(at, "("))
        return skip_void_pointer(at + 1, ")");
    bool is_named = token_is(at, "reinterpret_cast") && token_is(at + 1, "<");
    return is_named ? skip_void_pointer(at + 2, ">") : NULL;
}

/* Whether an operand begins as `k`, `&ns::k` or `(k<T>)` do, for one of the kernels' names. */
static bool names_kernel(const buffer *names, const token *at)
{
    while (token_is_one_of(at, "( & ::") || (at->kind == TOKEN_WORD && token_is(at + 1, "::")))
        at++;
    return text_is_one_of(at->text, (size_t)at->length, buffer_text(names), " ");
}

/* The library needs a kernel's type, which a cast to `void *` loses. So a launch does without the
 * cast, and elsewhere the type is noted first. A pointer to a kernel is known by where it goes. */
static void translate_cast(translation *self, const buffer *names, const token *cast,
                           const token *operand)
{
    rewrite *changes = &self->changes;
    if (token_is(cast - 1, "(") &&
        token_is_one_of(cast - 2, "cudaLaunchKernel cudaLaunchCooperativeKernel")) {
        rewrite_erase(changes, cast, operand);
        return;
    }
    bool is_for_node = token_is(cast - 1, "=") && token_is(cast - 2, "func");
    if ((!is_for_node && !names_kernel(names, operand)) || !cast->is_users ||
        is_in_device_code(self, cast))
        return;
    if (!token_is(cast, "(")) {
        rewrite_at(changes, INSTEAD, cast, "(");
        rewrite_erase(changes, cast + 1, cast + 2);
    }
    rewrite_at(changes, INSTEAD, operand - 1, ")(::ambi_engine::untyped)");
}

/* A kernel may be only declared, and so be in none of the translation's lists. */
static ambi_status translate_casts(translation *self)
{
    buffer names = {0};
    for (const token *at = self->outline.tokens + 1; at->kind != TOKEN_END; at++) {
        const token *kernel = token_is(at, "__global__") ? item_at(at).name : NULL;
        if (kernel != NULL)
            buffer_print(&names, "%.*s ", kernel->length, kernel->text);
        const token *operand = past_cast(at);
        if (operand != NULL && operand->kind != TOKEN_END)
            translate_cast(self, &names, at, operand);
    }
    ambi_status status = buffer_status(&names);
    buffer_destroy(&names);
    return status;
}

ambi_status program_translate_launches(translation *self)
{
    for (const token *at = self->outline.tokens + 1; at->kind != TOKEN_END; at++)
        if (is_triple(at, "<") && !token_is(at - 1, "operator"))
            TRY(translate_launch(self, at));
    return translate_casts(self);
}
