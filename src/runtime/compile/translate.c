#include "runtime/compile/translate.h"

#include "base/error.h"

#include <stdlib.h>

ambi_status translation_create(translation *self, const char *text, side unmarked, watching watched)
{
    *self = (translation){.changes = {.text = text}, .watching = watched};
    TRY(outline_create(text, &self->outline));
    return functions_find(self->outline.tokens + 1, unmarked, &self->functions);
}

void translation_destroy(translation *self)
{
    outline_destroy(&self->outline);
    free(self->functions.of);
    rewrite_destroy(&self->changes);
}

void translate_call(translation *self, const token *at, const char *space)
{
    const token *first = syntax_library_name(at);
    if (first == NULL || !token_is(at + 1, "(") || functions_include(&self->functions, at))
        return;
    rewrite_erase(&self->changes, first, at);
    rewrite_at(&self->changes, BEFORE, at, " ::%s::", space);
}

static void note_bounds(translation *self, const item *kernel)
{
    const token *bounds = syntax_find_among(kernel->first, kernel->body, "__launch_bounds__");
    if (bounds == NULL)
        return;
    const token *start = kernel->body + 1;
    rewrite_at(&self->changes, BEFORE, start,
               "(void)::ambi_engine::launch_bounds<ambi_self, ::ambi_engine::first_of");
    rewrite_copy(&self->changes, start, bounds + 1, syntax_past(bounds + 1));
    rewrite_at(&self->changes, BEFORE, start, ">;");
}

static const token *first_specifier(const token *at)
{
    for (;; at--) {
        const token *before = token_is(at - 1, ")") ? token_before_opening(at - 1) : at - 1;
        if (before->kind != TOKEN_WORD || (before < at - 1 && syntax_step(before) != at))
            return at;
        at = before + 1;
    }
}

static bool is_inline_already(const token *mark)
{
    const token *first = first_specifier(mark);
    return syntax_find_among(first, syntax_find(first, "( ; {"), "inline __inline__") != NULL;
}

static void translate_word(translation *self, const token *at, const item *kernel)
{
    if (token_is(at, "__shared__"))
        translate_shared(self, first_specifier(at), kernel);
    else if (token_is_one_of(at, SIDE_MARKS " __constant__ __managed__"))
        rewrite_erase(&self->changes, at, at + 1);
    else if (token_is(at, "__forceinline__"))
        rewrite_at(&self->changes, INSTEAD, at, "%s__attribute__((always_inline))",
                   is_inline_already(at) ? "" : "inline ");
    else if (token_is_one_of(at, "__launch_bounds__ __maxnreg__") && token_is(at + 1, "("))
        rewrite_erase(&self->changes, at, syntax_past(at + 1));
}

static void translate_words(translation *self)
{
    const item *next = self->functions.of;
    const item *end = next + self->functions.count;
    for (const token *at = self->outline.tokens + 1; at->kind != TOKEN_END; at++) {
        if (at->text[0] != '_' || at->text[at->length - 1] != '_')
            continue;
        while (next < end && (!next->is_kernel || next->end <= at))
            next++;
        translate_word(self, at, next < end && next->body < at ? next : NULL);
    }
}

void translate(translation *self)
{
    for (int i = 0; i < self->functions.count; i++) {
        const item *each = &self->functions.of[i];
        if (each->is_kernel)
            note_bounds(self, each);
        if (each->side & SIDE_DEVICE)
            translate_volatiles(self, each);
        if (each->side & SIDE_DEVICE && self->watching != WATCH_NOTHING)
            translate_for_checker(self, each);
    }
    translate_words(self);
}
