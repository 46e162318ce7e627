#include "runtime/compile/front/llvm.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "runtime/compile/ptx/translate.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$.-"
#define LINKAGES "available_externally linkonce linkonce_odr weak weak_odr internal private hidden"

/* A function or a variable. */
typedef struct global {
    token name; /* without its @ and quotes */
    const char *first;
    const char *end;
    bool is_kept;
    bool keeps_body;
    buffer symbol; /* that it is to have */
} global;

typedef struct module {
    const llvm_language *language;
    global *globals; /* by name */
    int count;
    buffer *contents;
} module;

/* The piece at `at`: a string, a comment, a word with any sigil, or one character. */
static token piece_at(const char *at)
{
    const char *start = at + (strchr("@%$!", *at) != NULL && *at != '\0');
    const char *end = *start == '"' ? strchrnul(start + 1, '"') : start + strspn(start, LETTERS);
    end = *at == ';' ? strchrnul(at, '\n') : end + (*start == '"' && *end == '"');
    return (token){.text = at, .length = end > at ? (int)(end - at) : 1};
}

#define EACH_PIECE(piece, first, end)                                                              \
    for (token piece = piece_at(first); piece.text < (end);                                        \
         piece = piece_at(piece.text + piece.length))

static token name_in(token piece)
{
    int quotes = piece.text[1] == '"';
    return (token){.text = piece.text + 1 + quotes, .length = piece.length - 1 - 2 * quotes};
}

static bool begins(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool has_piece(const global *self, const char *choices)
{
    EACH_PIECE(piece, self->first, self->end)
    if (token_is_one_of(&piece, choices))
        return true;
    return false;
}

static int compare(const void *left, const void *right)
{
    return ptx_compare_names(left, right);
}

static global *find(const module *self, token piece)
{
    token name = name_in(piece);
    return piece.text[0] == '@'
               ? bsearch(&name, self->globals, (size_t)self->count, sizeof(global), compare)
               : NULL;
}

/* Lists the globals, and passes on the types, the attributes and the source's lines. */
static ambi_status read_globals(module *self, const char *text, buffer *out)
{
    for (const char *line = text, *end; *line != '\0'; line = end + (*end != '\0')) {
        const char *closing = begins(line, "define ") ? strstr(line, "\n}\n") : NULL;
        end = closing != NULL ? closing + 2 : strchrnul(line, '\n');
        global found = {.first = line, .end = end};
        EACH_PIECE(piece, line, found.name.text == NULL ? end : line)
        found.name = piece.text[0] == '@' ? name_in(piece) : found.name;
        if (found.name.text == NULL && (strchr("%!a", *line) != NULL) && !begins(line, "!llvm.ldc"))
            buffer_print(out, "%.*s\n", (int)(end - line), line);
        if (found.name.text == NULL || *line == '!')
            continue;
        global *grown = memory_grow(self->globals, self->count, sizeof found);
        if (grown == NULL)
            return AMBI_ERROR_MEMORY;
        self->globals = grown;
        grown[self->count++] = found;
    }
    if (self->count > 0)
        qsort(self->globals, (size_t)self->count, sizeof(global), compare);
    return AMBI_OK;
}

/* The back end has no instruction for these, and calls nothing. */
static void find_math(const module *self, const char *symbol, buffer *name)
{
    if (!begins(symbol, "llvm.")) {
        self->language->find_math(symbol, name);
        return;
    }
    const char *operation = symbol + strlen("llvm.");
    int length = (int)strcspn(operation, ".");
    bool is_float = begins(operation + length, ".f32");
    if (text_is_one_of(operation, (size_t)length, "sin cos exp exp2 log log2 log10 pow", " "))
        buffer_print(name, "%.*s%s", length, operation, is_float ? "f" : "");
    else if (begins(operation, "powi."))
        buffer_print(name, is_float ? "__powisf2" : "__powidf2");
}

static const char *find_obstacle(const global *function)
{
    return has_piece(function, "asm")                              ? "uses assembly language"
           : has_piece(function, "@_d_eh_enter_catch")             ? "has an exception handler"
           : has_piece(function, "x86_fp80 fp128 ppc_fp128")       ? "uses a real of over 64 bits"
           : has_piece(function, "@llvm.va_start @llvm.stacksave") ? "has a frame of no fixed size"
                                                                   : NULL;
}

static void settle_function(module *self, global *function)
{
    buffer math = {0};
    const char *symbol = buffer_text(&function->symbol);
    find_math(self, symbol, &math);
    bool is_defined = begins(function->first, "define ");
    const char *obstacle = is_defined && math.length == 0 ? find_obstacle(function) : NULL;
    function->keeps_body =
        is_defined && math.length == 0 && obstacle == NULL && !self->language->stays_behind(symbol);
    if (obstacle != NULL)
        buffer_print(self->contents, "obstacle\t%s\t%s\n", symbol, obstacle);
    if (math.length > 0) {
        buffer_truncate(&function->symbol, 0);
        buffer_print(&function->symbol, "%s$%td", math.data, function - self->globals);
    }
    function->symbol.failed |= math.failed;
    buffer_destroy(&math);
}

static void settle_variable(module *self, global *variable)
{
    buffer name = {0};
    const char *symbol = buffer_text(&variable->symbol);
    self->language->spell(symbol, &name);
    variable->keeps_body = true;
    if (has_piece(variable, "\"ambi_shared\"")) {
        const char *dot = strrchr(buffer_text(&name), '.');
        buffer_truncate(&variable->symbol, 0);
        buffer_print(&variable->symbol, PTX_SHARED_PREFIX "%s$%td", dot != NULL ? dot + 1 : "",
                     variable - self->globals);
    } else if (!has_piece(variable, "constant external") && self->language->is_users(symbol)) {
        buffer_print(self->contents, "variable\t%s\t%s\n", buffer_text(&name), symbol);
    }
    variable->symbol.failed |= name.failed;
    buffer_destroy(&name);
}

static void keep(module *self, global *used)
{
    if (used == NULL || used->is_kept)
        return;
    used->is_kept = true;
    buffer_add(&used->symbol, used->name.text, (size_t)used->name.length);
    (used->first[0] == '@' ? settle_variable : settle_function)(self, used);
    EACH_PIECE(piece, used->first, used->keeps_body ? used->end : used->first)
    keep(self, find(self, piece));
}

/* A declaration ends with its parameters. */
static const char *end_of_declaration(const global *function)
{
    int depth = 0;
    EACH_PIECE(piece,
               function->name.text + function->name.length + (function->name.text[-1] == '"'),
               function->end)
    {
        depth += token_is(&piece, "(") - token_is(&piece, ")");
        if (depth == 0)
            return piece.text + 1;
    }
    return function->end;
}

/* Only entries and variables stay visible, and nothing is per thread or in a section. */
static void write_global(const module *self, const global *written, buffer *out)
{
    bool is_variable = written->first[0] == '@';
    bool is_cut = !written->keeps_body && begins(written->first, "define ");
    bool is_entry = begins(written->name.text, LLVM_ENTRY_PREFIX);
    EACH_PIECE(piece, written->first, is_cut ? end_of_declaration(written) : written->end)
    {
        const global *used = find(self, piece);
        const char *after = piece.text + piece.length;
        if (used != NULL)
            buffer_print(out, "@\"%s\"", buffer_text(&used->symbol));
        else if (token_is(&piece, "define"))
            buffer_print(out, is_cut ? "declare" : is_entry ? "define" : "define internal");
        else if (is_variable && token_is(&piece, ",") &&
                 (begins(after, " section") || begins(after, " comdat")))
            piece.length += (int)strcspn(after, ",;\n");
        else if (token_is_one_of(&piece, "comdat thread_local"))
            piece.length += *after == '(' ? (int)strcspn(after, ")") + 1 : 0;
        else if (!token_is_one_of(&piece, is_variable ? "hidden" : LINKAGES))
            buffer_add(out, piece.text, (size_t)piece.length);
    }
    buffer_print(out, "\n");
}

ambi_status llvm_retarget(const char *text, const llvm_language *language, buffer *out,
                          buffer *contents)
{
    module self = {.language = language, .contents = contents};
    buffer_print(out, "target datalayout = \"e-i64:64-i128:128-v16:16-v32:32-n16:32:64\"\n"
                      "target triple = \"nvptx64-nvidia-cuda\"\n");
    ambi_status status = read_globals(&self, text, out);
    for (int i = 0; status == AMBI_OK && i < self.count; i++)
        if (begins(self.globals[i].name.text, LLVM_ENTRY_PREFIX))
            keep(&self, &self.globals[i]);
    for (int i = 0; i < self.count; i++)
        if (self.globals[i].is_kept)
            write_global(&self, &self.globals[i], out);
    for (int i = 0; i < self.count; i++) {
        out->failed |= self.globals[i].symbol.failed;
        buffer_destroy(&self.globals[i].symbol);
    }
    free(self.globals);
    TRY(status);
    TRY(buffer_status(contents));
    return buffer_status(out);
}
