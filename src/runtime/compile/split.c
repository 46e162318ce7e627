/* A statement with no barrier in it goes into the open *region*, a lambda that runs for each
 * thread. A barrier closes the region. A loop or an `if` around one runs for the whole block, with
 * a *level* for each thread: how many of them it is inside. */
#include "runtime/compile/split.h"

#include "base/error.h"

/* Kernels with these need fibers anyway, or jump between regions. */
#define UNSPLIT_WORDS                                                                              \
    "goto __syncthreads_and __syncthreads_or __syncthreads_count __syncwarp "                      \
    "__shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync __ballot_sync __any_sync "        \
    "__all_sync"

/* These ask which lanes have taken the same path. */
#define ACTIVE_LANE_WORDS                                                                          \
    "__activemask coalesced_threads __shfl __shfl_up __shfl_down __shfl_xor __ballot __any __all"

enum { MAX_VARIABLES = 128, MAX_LEVEL = 32 };

typedef struct splitter {
    const token *tokens; /* a variable goes by the number of the token that declares it */
    buffer out;
    buffer region; /* empty if none is open */
    int level;
    const token *variables[MAX_VARIABLES]; /* those in scope that each thread has for itself */
    int variable_count;
} splitter;

/* Each function that returns a bool gives false to leave the kernel alone. */
static bool take_statement(splitter *self, const token *first, const token *end);

static void add_text(buffer *out, const token *first, const token *end)
{
    if (first != NULL && first < end)
        buffer_print(out, " %.*s ", token_span(first, end).length, first->text);
}

static bool mentions_variable(const splitter *self, const token *first, const token *end)
{
    for (; first < end; first++)
        for (int i = 0; i < self->variable_count; i++)
            if (token_equals(first, self->variables[i]))
                return true;
    return false;
}

/* Regions */

static buffer *open_region(splitter *self)
{
    if (self->region.length > 0)
        return &self->region;
    buffer_print(
        &self->region,
        "ambi_block.run(%d, [&]([[maybe_unused]] unsigned ambi_rank, unsigned char &ambi_level) {",
        self->level);
    for (int i = 0; i < self->variable_count; i++) {
        const token *name = self->variables[i];
        buffer_print(&self->region, "[[maybe_unused]] auto &%.*s = ambi_all_%td.of[ambi_rank];",
                     name->length, name->text, name - self->tokens);
    }
    return &self->region;
}

/* Threads that reach its end go to `level`, or one deeper if the condition [first, end) holds.
 * Those that return do not reach it, and are left at level 0. */
static void close_region(splitter *self, int level, const token *first, const token *end)
{
    buffer *region = open_region(self);
    buffer_print(region, "ambi_level = %d + static_cast<bool>((%s", level,
                 first == NULL  ? "false"
                 : first == end ? "true"
                                : "");
    add_text(region, first, end);
    buffer_print(&self->out, "%s)); });", buffer_text(region));
    self->out.failed |= region->failed;
    buffer_truncate(region, 0);
}

static void flush(splitter *self)
{
    if (self->region.length > 0)
        close_region(self, self->level, NULL, NULL);
}

/* Declarations */

/* Gives each thread a variable whose type has been named, with the initialiser [first, end). */
static bool add_variable(splitter *self, const token *name, const char *sign, const token *first,
                         const token *end)
{
    if (self->variable_count == MAX_VARIABLES || mentions_variable(self, name, name + 1))
        return false;
    ptrdiff_t id = name - self->tokens;
    buffer_print(&self->out, "::ambi_engine::per_thread<ambi_type_%td> ambi_all_%td;", id, id);
    buffer *region = open_region(self);
    if (first < end) {
        buffer_print(region, "ambi_type_%td ambi_first_%td %s", id, id, sign);
        add_text(region, first, end);
        buffer_print(region, "; ambi_all_%td.set(ambi_rank, ambi_first_%td);", id, id);
    }
    buffer_print(region, "[[maybe_unused]] auto &%.*s = ambi_all_%td.of[ambi_rank];", name->length,
                 name->text, id);
    self->variables[self->variable_count++] = name;
    return true;
}

/* One declarator, [first, end), of a declaration whose type is [type, type_end). */
static bool take_declarator(splitter *self, const token *type, const token *type_end,
                            const token *first, const token *end)
{
    const token *name = syntax_declared_name(first, end);
    const token *value = syntax_find(first, "= { , ;");
    if (name == NULL || value > end || syntax_find_among(first, name, "( &") != NULL ||
        token_is(name + 1, "(") || mentions_variable(self, first, value))
        return false;
    buffer_print(&self->out, "typedef");
    add_text(&self->out, type, type_end);
    add_text(&self->out, first, name);
    buffer_print(&self->out, " ambi_type_%td", name - self->tokens);
    add_text(&self->out, name + 1, value);
    buffer_print(&self->out, ";");
    return add_variable(self, name, "", value, end);
}

static bool take_variables(splitter *self, const token *type, const token *end)
{
    const token *name = syntax_declared_name(type, syntax_item_end(type));
    if (name == NULL || syntax_find_among(type, name, "auto decltype ( {") != NULL ||
        mentions_variable(self, type, name))
        return false;
    const token *type_end = type;
    while (type_end < name && !token_is_one_of(type_end, "* &"))
        type_end = syntax_step(type_end);
    for (const token *first = type_end; first < end; first = syntax_item_end(first) + 1)
        if (!take_declarator(self, type, type_end, first, syntax_item_end(first)))
            return false;
    return true;
}

/* Whether all threads share what is declared. So it is with `const int n = 16`, which may size an
 * array. */
static bool is_common(const token *first, const token *end)
{
    if (syntax_find_among(first, syntax_find(first, "= ( [ { ;"), COMMON_WORDS) != NULL)
        return true;
    const token *value = syntax_find(first, "= ;");
    for (const token *at = value; at < end; at++)
        if (at->kind == TOKEN_WORD)
            return false;
    return token_is(first, "const") && token_is(value, "=") &&
           syntax_find_among(first, value, "*") == NULL;
}

static bool take_plain(splitter *self, const token *first, const token *end)
{
    if (!syntax_is_declaration(first)) {
        add_text(open_region(self), first, end);
        return syntax_find_among(first, end, "break continue") == NULL ||
               syntax_find_among(first, end, "for while switch") != NULL;
    }
    if (!is_common(first, end))
        return take_variables(self, first, end);
    flush(self);
    add_text(&self->out, first, end);
    return !mentions_variable(self, first, end);
}

/* Statements around barriers */

static bool take_block(splitter *self, const token *first, const token *end)
{
    while (first < end) {
        const token *next = syntax_statement_end(first);
        if (next == first || next > end || !take_statement(self, first, next))
            return false;
        first = next;
    }
    flush(self);
    return true;
}

/* A loop, or an `if`, which is one that does not repeat. A missing condition is an empty range. */
typedef struct control {
    const token *entry; /* the condition for the first round */
    const token *entry_end;
    const token *body;
    const token *body_end;
    const token *step; /* of a `for` */
    const token *step_end;
    const token *repeat; /* the condition for another, or NULL */
    const token *repeat_end;
} control;

static bool take_control(splitter *self, control parts)
{
    close_region(self, self->level, parts.entry, parts.entry_end);
    buffer_print(&self->out, "while (ambi_block.has(%d)) {", ++self->level);
    if (self->level == MAX_LEVEL || syntax_statement_end(parts.body) != parts.body_end ||
        !take_statement(self, parts.body, parts.body_end))
        return false;
    add_text(open_region(self), parts.step, parts.step_end);
    buffer_print(&self->region, ";");
    close_region(self, --self->level, parts.repeat, parts.repeat_end);
    buffer_print(&self->out, "}");
    return true;
}

static bool take_for(splitter *self, const token *opening, const token *end)
{
    const token *closing = token_closing(opening);
    const token *test = syntax_statement_end(opening + 1);
    const token *step = syntax_statement_end(test);
    return step <= closing && take_plain(self, opening + 1, test) &&
           take_control(self,
                        (control){test, step - 1, closing + 1, end, step, closing, test, step - 1});
}

static bool take_scope(splitter *self, const token *first, const token *end)
{
    if (token_is(first, "{"))
        return take_block(self, first + 1, end - 1);
    if (token_is(first, "do")) {
        const token *tail = syntax_statement_end(first + 1);
        return token_is(tail, "while") &&
               take_control(
                   self, (control){first, first, first + 1, tail, NULL, NULL, tail + 1, end - 1});
    }
    if (!token_is_one_of(first, "if while for") || !token_is(first + 1, "("))
        return false;
    const token *body = syntax_past(first + 1);
    if (syntax_find_among(first, body, "__syncthreads") != NULL)
        return false;
    if (token_is(first, "for"))
        return take_for(self, first + 1, end);
    bool repeats = token_is(first, "while");
    return take_control(self, (control){first + 1, body, body, end, NULL, NULL,
                                        repeats ? first + 1 : NULL, repeats ? body : NULL});
}

static bool take_statement(splitter *self, const token *first, const token *end)
{
    if (syntax_find_among(first, end, "__syncthreads") == NULL)
        return take_plain(self, first, end);
    flush(self);
    if (token_is(first, "__syncthreads"))
        return end == first + 4;
    int outside = self->variable_count;
    buffer_print(&self->out, "{");
    bool taken = take_scope(self, first, end);
    buffer_print(&self->out, "}");
    self->variable_count = outside;
    return taken;
}

/* Kernels */

static bool is_assigned(const token *name, const token *first, const token *end)
{
    for (const token *at = first; at < end; at++) {
        bool is_operator = token_is_one_of(at + 1, "+ - * / % & | ^");
        bool is_stepped = (token_is_one_of(at + 1, "+ -") && token_equals(at + 1, at + 2)) ||
                          (token_is_one_of(at - 1, "+ -") && token_equals(at - 1, at - 2));
        const token *sign = at + 1 + is_operator;
        if (token_equals(at, name) &&
            (is_stepped ||
             (token_is(sign, "=") && !token_is(sign + 1, "=") && !token_is_one_of(at - 1, "* ."))))
            return true;
    }
    return false;
}

/* The block's lambda has const copies of the parameters, so only those that are plainly assigned to
 * can be changed, and each thread gets its own of those. */
static bool take_kernel(splitter *self, const definition *kernel)
{
    const token *end = token_closing(kernel->body);
    if (end->kind == TOKEN_END || syntax_find_among(kernel->body, end, "__syncthreads") == NULL ||
        syntax_find_among(kernel->body, end, UNSPLIT_WORDS) != NULL)
        return false;
    buffer_print(&self->out,
                 "{ ::ambi_engine::run_split([=](::ambi_engine::split_block &ambi_block) {");
    for (const token *at = kernel->parameters; !token_is(at, ")") && at < kernel->body;
         at = syntax_item_end(at + 1)) {
        const token *name = syntax_declared_name(at + 1, syntax_item_end(at + 1));
        if (name == NULL || !is_assigned(name, kernel->body + 1, end))
            continue;
        buffer_print(&self->out, "typedef decltype(%.*s) ambi_type_%td;", name->length, name->text,
                     name - self->tokens);
        if (!add_variable(self, name, "=", name, name + 1))
            return false;
    }
    flush(self);
    bool taken = take_block(self, kernel->body + 1, end);
    buffer_print(&self->out, "}); }");
    return taken;
}

static void split_all(const char *text, const outline *found, buffer *out)
{
    const char *copied = text;
    for (const definition *each = found->of; each < found->of + found->count; each++) {
        splitter self = {.tokens = found->tokens, .level = 1};
        if (each->body != NULL && take_kernel(&self, each)) {
            const token *end = token_closing(each->body);
            token file = token_first(end->file);
            buffer_print(out, "%.*s%s\n# %d %.*s\n", (int)(each->body->text - copied), copied,
                         buffer_text(&self.out), end->line, file.length, file.text);
            copied = end->text + 1;
        }
        out->failed |= self.out.failed;
        buffer_destroy(&self.out);
        buffer_destroy(&self.region);
    }
    if (copied != text)
        buffer_print(out, "%s", copied);
}

bool split_is_barred(const outline *text)
{
    for (const token *at = text->tokens + 1; at->kind != TOKEN_END; at++)
        if (at->is_users && token_is_one_of(at, ACTIVE_LANE_WORDS))
            return true;
    return false;
}

ambi_status split_kernels(const char *text, buffer *out)
{
    outline found;
    ambi_status status = outline_create(text, &found);
    if (status == AMBI_OK && !split_is_barred(&found))
        split_all(text, &found, out);
    outline_destroy(&found);
    TRY(status);
    return buffer_status(out);
}
