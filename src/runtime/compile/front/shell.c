#include "runtime/compile/front/shell.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "runtime/compile/prelude.h"
#include "runtime/compile/ptx/translate.h"

#include <string.h>

/* A user's name that C++ keeps for itself gets an underscore behind it. */
static const char reserved[] =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t "
    "class compl const const_cast constexpr continue decltype default defined delete do double "
    "dynamic_cast else enum explicit export extern false float for friend goto if inline int long "
    "mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public "
    "register reinterpret_cast return short signed sizeof static static_assert static_cast struct "
    "switch template this thread_local throw true try typedef typeid typename typeof union "
    "unsigned using virtual void volatile wchar_t while xor xor_eq";

enum { MAX_FIELDS = 4 };

typedef struct line {
    const char *kind;
    const char *of[MAX_FIELDS - 1]; /* empty past the last */
    strings name;                   /* in C++, part by part */
    buffer whole_name;
} line;

typedef struct shell {
    front_job *job;
    ptx_unit unit;
    buffer text; /* the contents, cut up */
    line *lines;
    int count;
} shell;

static bool is_a(const line *self, const char *kind)
{
    return strcmp(self->kind, kind) == 0;
}

static void add_part(const char *part, strings *name)
{
    size_t length = strlen(part);
    bool is_taken = text_is_one_of(part, length, reserved, " ") || strncmp(part, "ambi_", 5) == 0;
    strings_print(name, "%s%s", part, is_taken ? "_" : "");
}

static ambi_status name_line(const front_end *front, line *self)
{
    strings parts = {0};
    strings_split(&parts, self->of[0], ".");
    if (!is_a(self, "parameter"))
        strings_add(&self->name, front->space);
    for (int i = 0; i < parts.count; i++)
        add_part(parts.of[i], &self->name);
    self->name.failed |= parts.failed;
    strings_destroy(&parts);
    for (int i = 0; i < self->name.count; i++)
        buffer_print(&self->whole_name, "%s%s", i > 0 ? "::" : "", self->name.of[i]);
    TRY(strings_status(&self->name));
    return buffer_status(&self->whole_name);
}

static ambi_status read_lines(shell *self)
{
    buffer_add(&self->text, self->job->contents.data, self->job->contents.length);
    TRY(buffer_status(&self->text));
    for (char *rest = self->text.data, *text; (text = strsep(&rest, "\n")) != NULL;) {
        line *grown = memory_grow(self->lines, self->count, sizeof *grown);
        if (grown == NULL)
            return AMBI_ERROR_MEMORY;
        self->lines = grown;
        line *next = &grown[self->count++];
        *next = (line){.kind = strsep(&text, "\t")};
        for (int i = 0; i < MAX_FIELDS - 1; i++)
            next->of[i] = text != NULL ? strsep(&text, "\t") : "";
        if (is_a(next, "kernel") || is_a(next, "parameter") || is_a(next, "variable"))
            TRY(name_line(self->job->front, next));
    }
    return AMBI_OK;
}

static ptx_item *item_of(const shell *self, const line *named)
{
    return ptx_find(&self->unit,
                    &(token){.text = named->of[1], .length = (int)strlen(named->of[1])});
}

static ambi_status reach_all(shell *self)
{
    bool has_kernels = false;
    for (const line *each = self->lines; each < self->lines + self->count; each++) {
        ptx_item *item = item_of(self, each);
        if (is_a(each, "variable") && item != NULL)
            item->known_as = each->whole_name.data;
        if (!is_a(each, "kernel"))
            continue;
        if (item == NULL)
            return FAIL(AMBI_ERROR_COMPILE, "%s: the compiler made no code for kernel '%s'",
                        self->job->source->name.data, each->of[0]);
        const ptx_item *lacking = item->is_reached ? NULL : ptx_reach(&self->unit, item);
        if (lacking != NULL)
            return shell_refuse(self->job, each->of[0], lacking);
        has_kernels = true;
    }
    return has_kernels ? AMBI_OK
                       : FAIL(AMBI_ERROR_COMPILE, "%s has no kernel; mark one, as %s",
                              self->job->source->name.data, self->job->front->mark);
}

/* The kernel's lines are those of its first instruction, since it has no others. */
static void write_place(const ptx_item *function, buffer *out)
{
    const token *at = function->body;
    while (at < function->end && (at->file == NULL || (at->file == function->body->file &&
                                                       at->line == function->body->line)))
        at++;
    if (at->file != NULL)
        buffer_print(out, "#line %d %.*s\n", at->line, token_first(at->file).length, at->file);
}

static void write_kernel(const shell *self, const line *kernel, buffer *out)
{
    const line *end = kernel + 1;
    while (end < self->lines + self->count && (is_a(end, "parameter") || is_a(end, "zero")))
        end++;
    write_place(item_of(self, kernel), out);
    for (int i = 0; i + 1 < kernel->name.count; i++)
        buffer_print(out, "namespace %s { ", kernel->name.of[i]);
    buffer_print(out, "__global__ void %s(", kernel->name.of[kernel->name.count - 1]);
    const char *comma = "";
    for (const line *each = kernel + 1; each < end; each++) {
        if (is_a(each, "parameter")) {
            buffer_print(out, "%s%s %s", comma, each->of[1], each->whole_name.data);
            comma = ", ";
        }
    }
    buffer_print(out, ") { ");
    ptx_write_name(&self->unit, item_of(self, kernel), out);
    buffer_print(out, "(");
    for (const line *each = kernel + 1; each < end; each++) {
        buffer_print(out, each > kernel + 1 ? ", " : "");
        if (is_a(each, "zero"))
            buffer_print(out, "0");
        else
            buffer_print(out, "::ambi_ptx::%s(%s, {__FILE__, __LINE__}).argument()", each->of[2],
                         each->whole_name.data);
    }
    buffer_print(out, ");");
    for (int i = 0; i < kernel->name.count; i++)
        buffer_print(out, " }");
    buffer_print(out, "\n");
}

static ambi_status write_all(shell *self, buffer *out)
{
    TRY(read_lines(self));
    TRY(ptx_unit_create(&self->unit, buffer_text(&self->job->ptx)));
    TRY(reach_all(self));
    buffer_print(out, "#define AMBI_PTX_CHECKS %d\n", self->job->source->checks);
    prelude_write("ptx.hpp", out);
    buffer_print(out, "#line 1 \"<ambi>/translation\"\n");
    for (const line *each = self->lines; each < self->lines + self->count; each++)
        for (int i = 0; i < each->name.count; i++)
            buffer_print(out, "#undef %s\n", each->name.of[i]);
    TRY(ptx_translate(&self->unit, out));
    for (const line *each = self->lines; each < self->lines + self->count; each++)
        if (is_a(each, "kernel"))
            write_kernel(self, each, out);
    return buffer_status(out);
}

ambi_status shell_write(front_job *job, buffer *out)
{
    shell self = {.job = job};
    ambi_status status = write_all(&self, out);
    for (int i = 0; i < self.count; i++) {
        strings_destroy(&self.lines[i].name);
        buffer_destroy(&self.lines[i].whole_name);
    }
    free(self.lines);
    buffer_destroy(&self.text);
    ptx_unit_destroy(&self.unit);
    return status;
}
