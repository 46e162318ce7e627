/* Declarations of shared memory. A block has one host thread, so what is `__shared__` is
 * `thread_local`; and each name of `extern __shared__ T x[];` is a reference to one buffer. */
#include "runtime/compile/translate.h"

static void respell_specifiers(rewrite *changes, const token *at, const token *end, bool is_dynamic)
{
    for (; at < end; at++) {
        if (token_is(at, "__shared__")) {
            rewrite_at(changes, INSTEAD, at, is_dynamic ? "typedef   " : "thread_local");
        } else if (token_is(at, "extern")) {
            rewrite_erase(changes, at, at + 1);
        } else if (token_is(at, "alignas") && token_closing(at + 1) < end) {
            /* An attribute may stand among the specifiers. */
            rewrite_at(changes, INSTEAD, at, "__attribute__((aligned");
            rewrite_at(changes, AFTER, token_closing(at + 1), "))");
        }
    }
}

/* The declaration keeps the name with a suffix, and a reference after its `end` takes it over. */
static void rename_declared(rewrite *changes, const token *name, const token *end, bool lasts)
{
    rewrite_at(changes, AFTER, name, "_ambi");
    rewrite_at(changes, AFTER, end,
               " [[maybe_unused]] %s auto &%.*s = ", lasts ? "static thread_local" : "",
               name->length, name->text);
}

void translate_shared(translation *self, const token *first, const item *kernel)
{
    rewrite *changes = &self->changes;
    const token *end = syntax_statement_end(first) - 1;
    bool is_dynamic = syntax_find_among(first, end, "extern") != NULL;
    respell_specifiers(changes, first, end, is_dynamic);
    for (const token *name; token_is(end, ";") && (name = syntax_next_declared(&first)) != NULL;) {
        if (is_dynamic) {
            rename_declared(changes, name, end, kernel == NULL);
            rewrite_at(changes, AFTER, end, "*(%.*s_ambi *)::ambi_engine::dynamic_shared();",
                       name->length, name->text);
            continue;
        }
        if (self->watching != WATCH_NOTHING) {
            rename_declared(changes, name, end, true);
            rewrite_at(changes, AFTER, end, "::ambi_engine::watch_shared(%.*s_ambi, \"%.*s\");",
                       name->length, name->text, name->length, name->text);
        }
        if (kernel != NULL) /* its own arrays count towards its limit */
            rewrite_at(changes, AFTER, end,
                       " (void)::ambi_engine::shared_declaration<ambi_self, %td, sizeof %.*s>;",
                       name - kernel->body, name->length, name->text);
    }
}
