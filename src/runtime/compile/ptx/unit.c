#include "runtime/compile/ptx/unit.h"

#include "base/error.h"
#include "base/memory.h"
#include "runtime/compile/ptx/library.h"

#include <string.h>

ambi_status ptx_refuse(const token *first)
{
    enum { MOST_QUOTED = 120 };
    int length = (int)strcspn(first->text, ";\n");
    const char *file = first->file != NULL ? first->file + 1 : "the source\"";
    return FAIL(AMBI_ERROR_COMPILE,
                "%.*s:%d: error: this compiles to PTX that a kernel cannot have: %.*s",
                (int)strcspn(file, "\""), file, first->line,
                length < MOST_QUOTED ? length : MOST_QUOTED, first->text);
}

static const token *skip_linkage(const token *at)
{
    while (token_is_one_of(at, ".visible .extern .weak .common"))
        at++;
    return at;
}

static const token *read_count(const token *at, const char *opening, long long *count)
{
    if (!token_is(at, opening))
        return at;
    if (at[1].kind != TOKEN_NUMBER)
        return at + 1 + (at[1].kind != TOKEN_END);
    *count = strtoll(at[1].text, NULL, 0);
    return at + 2 + (at[2].kind != TOKEN_END);
}

bool ptx_read_declaration(const token *first, ptx_declaration *found)
{
    const token *at = skip_linkage(first);
    *found = (ptx_declaration){.space = at, .alignment = 1};
    if (!token_is_one_of(at++, ".reg .param .local .global .const"))
        return false;
    if (token_is(at, ".align") && at[1].kind == TOKEN_NUMBER) {
        found->alignment = strtoll(at[1].text, NULL, 0);
        at += 2;
    }
    if (ptx_type_bits(at) == 0 || !ptx_is_name(at + 1))
        return false;
    found->type = at;
    found->name = at + 1;
    found->end = read_count(read_count(at + 2, "[", &found->elements), "<", &found->registers);
    return true;
}

static bool read_function(const token *keyword, ptx_item *item)
{
    const token *at = token_is(keyword + 1, "(") ? token_closing(keyword + 1) : keyword;
    if (at->kind == TOKEN_END || !ptx_is_name(item->name = ++at))
        return false;
    while (at->kind != TOKEN_END && !token_is_one_of(at, "{ ;"))
        at++;
    item->is_function = true;
    item->is_defined = token_is(at, "{");
    item->body = item->is_defined ? at : NULL;
    item->end = item->is_defined ? token_closing(at) : at;
    return true;
}

static bool read_variable(ptx_item *item)
{
    ptx_declaration found;
    if (!ptx_read_declaration(item->first, &found))
        return false;
    item->name = found.name;
    item->is_defined = !token_is(item->first, ".extern");
    item->body = token_is(found.end, "=") ? found.end : NULL;
    item->end = ptx_statement_end(found.end);
    return true;
}

/* Definitions come before their declarations. */
static int compare_items(const void *left, const void *right)
{
    const ptx_item *a = left;
    const ptx_item *b = right;
    int order = ptx_compare_names(a->name, b->name);
    return order != 0 ? order : b->is_defined - a->is_defined;
}

static void sort_items(ptx_unit *self)
{
    if (self->count > 0)
        qsort(self->items, (size_t)self->count, sizeof *self->items, compare_items);
    int kept = 0;
    for (int i = 0; i < self->count; i++)
        if (kept == 0 || !token_equals(self->items[kept - 1].name, self->items[i].name))
            self->items[kept++] = self->items[i];
    self->count = kept;
}

/* A section is for debuggers. */
static const token *skip_section(const token *at)
{
    while (at->kind != TOKEN_END && !token_is(at, "{"))
        at++;
    return at->kind == TOKEN_END ? at : token_closing(at);
}

ambi_status ptx_unit_create(ptx_unit *self, const char *text)
{
    TRY(ptx_tokens(text, &self->tokens));
    for (const token *at = self->tokens + 1; at->kind != TOKEN_END; at++) {
        ptx_item item = {.first = at};
        const token *keyword = skip_linkage(at);
        if (token_is(keyword, ".section"))
            item.end = skip_section(at);
        else if (token_is(keyword, ".func") ? !read_function(keyword, &item)
                                            : !read_variable(&item))
            return ptx_refuse(at);
        if (item.end->kind == TOKEN_END)
            return ptx_refuse(at);
        at = item.end;
        if (item.name == NULL)
            continue;
        ptx_item *grown = memory_grow(self->items, self->count, sizeof item);
        if (grown == NULL)
            return AMBI_ERROR_MEMORY;
        self->items = grown;
        self->items[self->count++] = item;
    }
    sort_items(self);
    return AMBI_OK;
}

void ptx_unit_destroy(ptx_unit *self)
{
    free(self->tokens);
    free(self->items);
}

static int compare_with_item(const void *name, const void *item)
{
    return ptx_compare_names(name, ((const ptx_item *)item)->name);
}

ptx_item *ptx_find(const ptx_unit *self, const token *name)
{
    return self->count == 0 ? NULL
                            : bsearch(name, self->items, (size_t)self->count, sizeof *self->items,
                                      compare_with_item);
}

/* Whether a name is an operand, and no opcode, which a user's routine may be named like. */
static bool is_operand(const token *at)
{
    return ptx_is_name(at) && !ptx_is_directive(at + 1) && !at->begins_line;
}

static bool is_callee(const token *name)
{
    const token *before = name - 1;
    if (token_is(before, ",") && token_is(before - 1, ")"))
        before = token_before_opening(before - 1);
    return token_is(before - token_is(before, ".uni"), "call");
}

const ptx_item *ptx_reach(ptx_unit *self, ptx_item *root)
{
    root->is_reached = true;
    if (!root->is_defined)
        return library_has(root) ? NULL : root;
    const ptx_item *first_lacking = NULL;
    for (const token *at = root->body; at != NULL && at < root->end; at++) {
        ptx_item *used = is_operand(at) || is_callee(at) ? ptx_find(self, at) : NULL;
        bool is_address = used != NULL && used->is_function && !is_callee(at);
        if (used == NULL || (used->is_reached && !is_address))
            continue;
        if (!used->is_reached) {
            used->user = root;
            used->use = at;
        }
        const ptx_item *lacking = is_address ? used : ptx_reach(self, used);
        if (lacking != NULL && lacking->is_function && !lacking->is_defined &&
            is_callee(lacking->use))
            return lacking;
        first_lacking = first_lacking != NULL ? first_lacking : lacking;
    }
    if (first_lacking != NULL)
        return first_lacking;
    *(self->last_reached != NULL ? &self->last_reached->next : &self->first_reached) = root;
    self->last_reached = root;
    return NULL;
}
