#include "runtime/compile/rewrite.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

typedef struct change {
    const char *at;
    rewrite_place place;
    int removed;
    size_t first; /* of what it adds, in `additions` */
    size_t end;
} change;

void rewrite_at(rewrite *self, rewrite_place place, const token *at, const char *format, ...)
{
    change made = {.at = at->text + (place == AFTER ? at->length : 0),
                   .place = place,
                   .removed = place == INSTEAD ? at->length : 0,
                   .first = self->additions.length};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&self->additions, format, arguments);
    va_end(arguments);
    made.end = self->additions.length;
    buffer_add(&self->changes, &made, sizeof made);
}

void rewrite_erase(rewrite *self, const token *first, const token *end)
{
    for (; first < end; first++)
        rewrite_at(self, INSTEAD, first, "%*s", first->length, "");
}

void rewrite_copy(rewrite *self, const token *at, const token *from, const token *from_end)
{
    for (; from < from_end; from++)
        rewrite_at(self, BEFORE, at, "%.*s%s", from->length, from->text,
                   from->text + from->length == from[1].text ? "" : " ");
}

void rewrite_mark(rewrite *self, const token *at, const token *place)
{
    token file = token_first(place->file);
    rewrite_at(self, BEFORE, at, "\n# %d %.*s\n", place->line, file.length, file.text);
}

static int in_order(const void *a, const void *b)
{
    const change *x = a;
    const change *y = b;
    if (x->at != y->at)
        return x->at < y->at ? -1 : 1;
    if (x->place != y->place)
        return (int)x->place - (int)y->place;
    return (x->first > y->first) - (x->first < y->first);
}

/* Of two replacements of one token, the first holds. */
ambi_status rewrite_write(rewrite *self, buffer *out)
{
    TRY(buffer_status(&self->changes));
    TRY(buffer_status(&self->additions));
    change *changes = (change *)self->changes.data;
    size_t count = self->changes.length / sizeof *changes;
    if (count > 0)
        qsort(changes, count, sizeof *changes, in_order);
    const char *copied = self->text;
    for (size_t i = 0; i < count; i++) {
        const change *each = &changes[i];
        if (each->at < copied)
            continue;
        buffer_add(out, copied, (size_t)(each->at - copied));
        buffer_add(out, buffer_text(&self->additions) + each->first, each->end - each->first);
        copied = each->at + each->removed;
    }
    buffer_add(out, copied, strlen(copied));
    return buffer_status(out);
}

void rewrite_destroy(rewrite *self)
{
    buffer_destroy(&self->changes);
    buffer_destroy(&self->additions);
}
