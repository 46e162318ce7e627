#include "cc/sides.h"

#include "base/error.h"
#include "base/file.h"
#include "cc/program.h"
#include "cc/unsupported.h"
#include "runtime/compile/functions.h"
#include "runtime/compile/rewrite.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Macros often give these to one side alone. */
#define INCIDENTAL_WORDS                                                                           \
    SIDE_MARKS " __constant__ __managed__ __forceinline__ __inline__ inline static "               \
               "__attribute__ __launch_bounds__"

/* Whether to look */

/* A file that cannot be read, as after a #line, might. */
static bool mentions_macro(const char *path)
{
    buffer text = {0};
    bool mentions = file_read(AT_FDCWD, path, &text) != AMBI_OK ||
                    memmem(buffer_text(&text), text.length, "__CUDA_ARCH__", 13) != NULL;
    buffer_destroy(&text);
    return mentions;
}

/* A line marker is `# 12 "name"`, then flags, of which 3 means a system header. */
bool sides_may_differ(const char *text)
{
    strings seen = {0};
    bool differs = false;
    for (const char *line = text; !differs && line != NULL; line = strstr(line + 1, "\n# ")) {
        token file = token_next(token_next(token_first(line)));
        const char *flags = file.text + file.length;
        if (file.kind != TOKEN_LITERAL || file.text[1] == '<' || flags[-2] == '/' ||
            memchr(flags, '3', strcspn(flags, "\n")) != NULL)
            continue;
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s", file.length - 2, file.text + 1);
        if (!strings_contain(&seen, path)) {
            strings_add(&seen, path);
            differs = mentions_macro(path);
        }
    }
    strings_destroy(&seen);
    return differs;
}

/* Comparing */

static bool are_equal(const item *a, const token *a_first, const item *b, const token *b_first)
{
    if (a->end - a_first != b->end - b_first)
        return false;
    for (; a_first < a->end; a_first++, b_first++)
        if (!token_equals(a_first, b_first))
            return false;
    return true;
}

static const token *head_end(const item *self)
{
    return self->body != NULL ? self->body : self->end;
}

static const token *skip_incidental(const item *self, const token *at)
{
    while (at < head_end(self) && (token_is_one_of(at, INCIDENTAL_WORDS) ||
                                   (self->kind == ITEM_OTHER && token_is(at, "const"))))
        at = syntax_step(at);
    return at;
}

static bool correspond(const item *a, const item *b)
{
    if (a->kind != b->kind || (a->body == NULL) != (b->body == NULL))
        return false;
    for (const token *x = a->first, *y = b->first;; x++, y++) {
        x = skip_incidental(a, x);
        y = skip_incidental(b, y);
        if (x >= head_end(a) || y >= head_end(b))
            return x >= head_end(a) && y >= head_end(b);
        if (!token_equals(x, y))
            return false;
    }
}

/* Finds the user's next item in a scope. At its end, found->first is the closing brace. */
static bool find_item(const token *at, item *found)
{
    for (;; at = found->end) {
        while (token_is_one_of(at, "public protected private") && token_is(at + 1, ":"))
            at += 2;
        *found = (item){.first = at};
        if (at->kind == TOKEN_END || token_is(at, "}"))
            return false;
        *found = item_at(at);
        if (at->is_users)
            return true;
    }
}

static bool has_counterpart(const item *wanted, const token *from)
{
    for (item each; find_item(from, &each); from = each.end)
        if (correspond(wanted, &each))
            return true;
    return false;
}

static const token *name_of(const item *self)
{
    if (self->kind != ITEM_OTHER)
        return self->name;
    const token *name = syntax_declared_name(self->first, self->end);
    const token *brace = name != NULL && token_is(name, "enum") ? name + 1 : NULL;
    return brace != NULL && token_is(brace, "{") ? brace + 1 : name != NULL ? name : self->first;
}

/* Merging */

typedef struct merge {
    rewrite changes; /* to the host's text */
    token *tokens[2];
    functions functions[2];
    bool uses_thrust;
} merge;

enum { OF_HOST, OF_DEVICE };

static ambi_status refuse(const item *at, const char *reason)
{
    const token *name = name_of(at);
    const token *end =
        token_is(name, "operator") ? syntax_find_among(name + 2, at->end, "( ;") : NULL;
    token whole = token_span(name, end != NULL ? end : name + 1);
    return unsupported_refuse(name, "'%.*s' depends on __CUDA_ARCH__; on cpu and sim %s",
                              whole.length, whole.text, reason);
}

/* Puts [first, end) of the device's text before `at` of the host's. */
static void insert(merge *self, const token *at, const token *first, const token *end)
{
    token whole = token_span(first, end);
    rewrite_mark(&self->changes, at, first);
    rewrite_at(&self->changes, BEFORE, at, "%.*s", whole.length, whole.text);
    rewrite_mark(&self->changes, at, at);
}

static void drop(merge *self, const token *first, const token *end)
{
    token whole = token_span(first, end);
    token file = token_first(end[-1].file);
    rewrite_at(&self->changes, INSTEAD, &whole, "\n# %d %.*s\n", end[-1].line, file.length,
               file.text);
}

/* The function as functions_find lists it. Those nested in it come next. */
static const item *listed(const merge *self, int text, const item *function)
{
    const functions *all = &self->functions[text];
    for (int i = 0; i < all->count; i++)
        if (all->of[i].body == function->body)
            return &all->of[i];
    return function;
}

static int count_nested(const merge *self, int text, const item *function)
{
    const functions *all = &self->functions[text];
    int count = 0;
    for (int i = 0; i < all->count; i++)
        count += all->of[i].body > function->body && all->of[i].body < function->end;
    return count;
}

static ambi_status merge_bodies(merge *self, const item *host, const item *device);

static ambi_status merge_lambdas(merge *self, const item *host, const item *device)
{
    int count = count_nested(self, OF_HOST, host);
    if (count > 0 && count != count_nested(self, OF_DEVICE, device))
        return refuse(host, "both sides must see the same __device__ lambdas");
    for (int i = 1; i <= count; i++)
        TRY(merge_bodies(self, host + i, device + i));
    return AMBI_OK;
}

static ambi_status merge_bodies(merge *self, const item *host, const item *device)
{
    side runs_on = host->side | device->side;
    if (are_equal(host, host->body, device, device->body))
        return AMBI_OK;
    if (runs_on == SIDE_HOST)
        return merge_lambdas(self, host, device);
    if (runs_on == SIDE_DEVICE) {
        insert(self, host->body, device->body, device->end);
        drop(self, host->body, host->end);
        return AMBI_OK;
    }
    if (syntax_find_among(host->first, host->name, "constexpr consteval") != NULL)
        return refuse(host, "a constexpr function cannot");
    if (self->uses_thrust)
        return refuse(host, "Thrust would run the host's branch, so in a file that uses it only a "
                            "__device__ function can");
    rewrite_at(&self->changes, BEFORE, host->body, "{ if (::ambi_engine::is_on_device())");
    insert(self, host->body, device->body, device->end);
    rewrite_at(&self->changes, BEFORE, host->body, "else ");
    rewrite_at(&self->changes, AFTER, host->end - 1, "}");
    return AMBI_OK;
}

static ambi_status merge_scopes(merge *self, const token *of_host, const token *of_device);

static ambi_status merge_pair(merge *self, const item *host, const item *device)
{
    if (are_equal(host, host->first, device, device->first))
        return AMBI_OK;
    if (host->kind == ITEM_SCOPE)
        return merge_scopes(self, host->body + 1, device->body + 1);
    if (host->kind == ITEM_OTHER) {
        insert(self, host->first, device->first, device->end);
        drop(self, host->first, host->end);
        return AMBI_OK;
    }
    if (!(host->side & SIDE_DEVICE) && (device->side & SIDE_DEVICE))
        rewrite_at(&self->changes, BEFORE, host->name, " __host__ __device__ ");
    if (host->body == NULL)
        return AMBI_OK;
    return merge_bodies(self, listed(self, OF_HOST, host), listed(self, OF_DEVICE, device));
}

/* An item that only the device has may join the host's, unless one of those has its name. */
static ambi_status check_addition(const item *added, const token *of_host, const token *of_device)
{
    for (item each; find_item(of_host, &each); of_host = each.end)
        if (token_equals(name_of(&each), name_of(added)) && !has_counterpart(&each, of_device) &&
            !token_is(added->first, "static_assert"))
            return refuse(added, "only the body of a function can");
    return AMBI_OK;
}

static ambi_status merge_scopes(merge *self, const token *of_host, const token *of_device)
{
    item host;
    item device;
    bool has_host = find_item(of_host, &host);
    bool has_device = find_item(of_device, &device);
    while (has_host || has_device) {
        bool is_pair = has_host && has_device && correspond(&host, &device);
        bool is_addition = !is_pair && has_device && !has_counterpart(&device, host.first);
        if (is_pair) {
            TRY(merge_pair(self, &host, &device));
        } else if (is_addition) {
            TRY(check_addition(&device, of_host, of_device));
            insert(self, host.first, device.first, device.end);
        } else if (host.kind == ITEM_FUNCTION && host.side == SIDE_DEVICE && !host.is_kernel) {
            drop(self, host.first, host.end);
        }
        if (!is_addition)
            has_host = find_item(host.end, &host);
        if (is_pair || is_addition)
            has_device = find_item(device.end, &device);
    }
    return AMBI_OK;
}

static ambi_status merge_texts(merge *self, const char *const texts[2], buffer *out)
{
    for (int i = OF_HOST; i <= OF_DEVICE; i++) {
        TRY(tokens_list(texts[i], &self->tokens[i]));
        TRY(functions_find(self->tokens[i] + 1, SIDE_HOST, &self->functions[i]));
    }
    TRY(merge_scopes(self, self->tokens[OF_HOST] + 1, self->tokens[OF_DEVICE] + 1));
    return rewrite_write(&self->changes, out);
}

ambi_status sides_merge(const char *host_text, const char *device_text, buffer *out)
{
    merge self = {.changes = {.text = host_text}, .uses_thrust = program_uses_thrust(host_text)};
    ambi_status status = merge_texts(&self, (const char *const[]){host_text, device_text}, out);
    for (int i = OF_HOST; i <= OF_DEVICE; i++) {
        free(self.tokens[i]);
        free(self.functions[i].of);
    }
    rewrite_destroy(&self.changes);
    return status;
}
