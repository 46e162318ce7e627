#include "runtime/compile/translate.h"

#include "base/error.h"
#include "runtime/compile/outline.h"

#include <stdio.h>
#include <string.h>

typedef struct translation {
    outline outline;
    buffer *out;
    const char *copied; /* the text before this has been dealt with */
    int kernel;         /* the definition whose body this is, or -1 */
    const token *body_end;
    int places; /* declarations of shared memory so far */
} translation;

static void copy_until(translation *self, const char *end)
{
    buffer_add(self->out, self->copied, (size_t)(end - self->copied));
    self->copied = end;
}

static void copy_through(translation *self, const token *last)
{
    copy_until(self, last->text + last->length);
}

/* Pads it, so that a compiler's messages keep their columns where they can. */
static void replace(translation *self, const token *old, const char *text)
{
    copy_until(self, old->text);
    buffer_print(self->out, "%-*s", old->length, text);
    self->copied += old->length;
}

static void enter_kernel(translation *self, int index)
{
    const definition *kernel = &self->outline.of[index];
    self->kernel = index;
    self->body_end = token_closing(kernel->body);
    if (kernel->bounds == NULL)
        return;
    copy_through(self, kernel->body);
    buffer_print(self->out, " (void)::ambi_engine::launch_bounds<%d, ::ambi_engine::first_of",
                 index);
    for (const token *each = kernel->bounds; each <= token_closing(kernel->bounds); each++) {
        bool touches = each[-1].text + each[-1].length == each->text;
        buffer_print(self->out, "%s%.*s", touches ? "" : " ", each->length, each->text);
    }
    buffer_print(self->out, ">;");
}

/* Respells the specifiers of a declaration of shared memory. A dynamic one becomes a typedef of
 * each name with a suffix. Returns the declaration's end. */
static const token *respell_shared(translation *self, const token *first, bool is_dynamic)
{
    const token *cursor = first;
    const token *name = syntax_next_declared(&cursor);
    for (const token *at = first; at < cursor; at++) {
        if (at == name) {
            copy_through(self, name);
            buffer_print(self->out, "%s", is_dynamic ? "_ambi_type" : "");
            name = syntax_next_declared(&cursor);
        } else if (token_is(at, "__shared__")) {
            replace(self, at, is_dynamic ? "typedef" : "thread_local");
        } else if (token_is(at, "alignas") && token_closing(at + 1) < cursor) {
            replace(self, at, "__attribute__((aligned"); /* which may stand among specifiers */
            copy_through(self, at = token_closing(at + 1));
            buffer_print(self->out, "))");
        } else if (token_is_one_of(at, "extern __device__")) {
            replace(self, at, "");
        }
    }
    copy_through(self, cursor);
    return cursor;
}

/* Each name of `extern __shared__ T x[];` is a reference to the block's buffer. */
static const token *bind_dynamic_shared(translation *self, const token *first)
{
    const token *end = respell_shared(self, first, true);
    for (const token *name; (name = syntax_next_declared(&first)) != NULL;)
        buffer_print(self->out,
                     " [[maybe_unused]] %s auto &%.*s = "
                     "*(%.*s_ambi_type *)(void *)::ambi_engine::dynamic_shared;",
                     self->kernel < 0 ? "static thread_local" : "", name->length, name->text,
                     name->length, name->text);
    return end;
}

/* A kernel's own arrays count towards its limit. */
static const token *note_static_shared(translation *self, const token *first)
{
    const token *end = respell_shared(self, first, false);
    if (self->kernel < 0 || !token_is(end, ";"))
        return end;
    for (const token *name; (name = syntax_next_declared(&first)) != NULL;)
        buffer_print(self->out, " (void)::ambi_engine::shared_declaration<%d, %d, sizeof %.*s>;",
                     self->kernel, self->places++, name->length, name->text);
    return end;
}

/* The `__shared__` of the declaration that begins at `first`, if it has one. */
static const token *find_shared(const token *first, bool *is_extern)
{
    const token *shared = NULL;
    for (const token *at = first; at->kind == TOKEN_WORD; at++) {
        shared = token_is(at, "__shared__") ? at : shared;
        *is_extern |= token_is(at, "extern");
        if (token_is_one_of(at, "__attribute__ alignas") &&
            token_closing(at + 1)->kind != TOKEN_END)
            at = token_closing(at + 1);
    }
    return shared;
}

/* Translates what begins at `at`, and returns its last token. */
static const token *translate_at(translation *self, const token *at)
{
    bool is_extern = false;
    if (token_is_one_of(at, "extern __shared__") && find_shared(at, &is_extern) != NULL)
        return is_extern ? bind_dynamic_shared(self, at) : note_static_shared(self, at);
    if (token_is_one_of(at, "__global__ __device__ __constant__ __managed__"))
        replace(self, at, "");
    if (!token_is_one_of(at, "__launch_bounds__ __maxnreg__") || !token_is(at + 1, "("))
        return at;
    const token *last = token_closing(at + 1);
    for (; at <= last; at++)
        replace(self, at, "");
    return last;
}

static void translate_text(translation *self)
{
    const outline *found = &self->outline;
    const token *at = found->tokens + 1;
    for (int next = 0; at->kind != TOKEN_END; at += at->kind != TOKEN_END) {
        while (next < found->count && (found->of[next].body == NULL || found->of[next].body < at))
            next++;
        if (next < found->count && at == found->of[next].body)
            enter_kernel(self, next);
        if (at == self->body_end)
            self->kernel = -1;
        if (at->kind == TOKEN_WORD)
            at = translate_at(self, at);
    }
    copy_through(self, at);
}

/* `origin` is the definition that has the kernel's body, or NULL if that is in doubt. */
static void list_kernel(translation *self, const char *name, const char *address,
                        const definition *origin)
{
    buffer_print(self->out,
                 "ambi_engine::entry<%s>::symbol(\"%s\", \"%s\", &ambi_engine::limits<%d>),\n",
                 address, name, origin != NULL ? buffer_text(&origin->parameter_names) : "",
                 origin != NULL ? (int)(origin - self->outline.of) : -1);
}

static const definition *origin_of_instance(const outline *found, const char *name)
{
    for (const definition *each = found->of; each < found->of + found->count; each++)
        if (each->body != NULL && strcmp(each->name.data, name) == 0)
            return each;
    return outline_find(found, name);
}

static void list_definition(translation *self, const definition *each, const strings *instances,
                            strings *made)
{
    const char *name = each->name.data;
    buffer address = {0};
    buffer_print(&address, "ambi_engine::kernel_among(&::%s)", name);
    if (each->kind == DEFINES_VARIABLE) {
        buffer_print(self->out, "ambi_engine::variable(\"%s\", &::%s),\n", name, name);
    } else if (each->kind == DEFINES_KERNEL && outline_find(&self->outline, name) == NULL) {
        buffer_print(self->out, "ambi_engine::overloaded(\"%s\"),\n", name);
    } else if (each->kind == DEFINES_KERNEL) {
        list_kernel(self, name, buffer_text(&address), each);
    } else if (each->kind == DEFINES_INSTANCE && outline_find(&self->outline, name) != NULL &&
               strpbrk(name, "\"\\") == NULL && !strings_contain(instances, name)) {
        list_kernel(self, name, buffer_text(&address), origin_of_instance(&self->outline, name));
        if (!strings_contain(made, name))
            strings_add(made, name);
    }
    self->out->failed |= address.failed;
    buffer_destroy(&address);
}

static void list_symbols(translation *self, const strings *instances, strings *made)
{
    buffer_print(self->out,
                 "\n# 1 \"<symbols>\"\nextern \"C\" __attribute__((visibility(\"default\"))) "
                 "const ambi_symbol ambi_symbols[] = {\n");
    for (int i = 0; i < self->outline.count; i++)
        list_definition(self, &self->outline.of[i], instances, made);
    for (int i = 0; i < instances->count; i++) {
        char address[sizeof INSTANCE_ADDRESS + 16];
        snprintf(address, sizeof address, INSTANCE_ADDRESS, i);
        list_kernel(self, instances->of[i], address,
                    origin_of_instance(&self->outline, instances->of[i]));
    }
    buffer_print(self->out, "{}};\n");
}

ambi_status translate(const char *text, const strings *instances, buffer *out, strings *made)
{
    translation self = {.out = out, .copied = text, .kernel = -1};
    ambi_status status = outline_create(text, &self.outline);
    if (status == AMBI_OK) {
        translate_text(&self);
        list_symbols(&self, instances, made);
    }
    outline_destroy(&self.outline);
    TRY(status);
    TRY(strings_status(made));
    return buffer_status(out);
}
