#include "runtime/compile/front/llvm_text.h"

#include "base/memory.h"
#include "runtime/compile/ptx/tokens.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$.-"
#define LINKAGES "available_externally linkonce linkonce_odr weak weak_odr internal private hidden"
#define ORDERINGS "unordered monotonic acquire release acq_rel seq_cst"

token llvm_piece(const char *at)
{
    const char *start = at + (strchr("@%$!", *at) != NULL && *at != '\0');
    const char *end = *start == '"' ? strchrnul(start + 1, '"') : start + strspn(start, LETTERS);
    end = *at == ';' ? strchrnul(at, '\n') : end + (*start == '"' && *end == '"');
    return (token){.text = at, .length = end > at ? (int)(end - at) : 1};
}

static token name_in(token piece)
{
    int quotes = piece.text[1] == '"';
    return (token){.text = piece.text + 1 + quotes, .length = piece.length - 1 - 2 * quotes};
}

static const char *find_piece(const char *first, const char *end, const char *choices)
{
    EACH_PIECE (piece, first, end)
        if (token_is_one_of(&piece, choices))
            return piece.text;
    return NULL;
}

bool llvm_has_piece(const llvm_global *self, const char *choices)
{
    return find_piece(self->first, self->end, choices) != NULL;
}

static int compare(const void *left, const void *right)
{
    return ptx_compare_names(left, right);
}

llvm_global *llvm_find(const llvm_globals *all, token piece)
{
    if (piece.text[0] != '@')
        return NULL;
    token name = name_in(piece);
    return bsearch(&name, all->of, (size_t)all->count, sizeof *all->of, compare);
}

static token first_name(const char *first, const char *end)
{
    EACH_PIECE (piece, first, end)
        if (piece.text[0] == '@')
            return name_in(piece);
    return (token){0};
}

ambi_status llvm_read(const char *text, llvm_globals *found, buffer *out)
{
    for (const char *line = text, *end; *line != '\0'; line = end + (*end != '\0')) {
        const char *closing = begins(line, "define ") ? strstr(line, "\n}\n") : NULL;
        end = closing != NULL ? closing + 2 : strchrnul(line, '\n');
        llvm_global next = {first_name(line, end), line, end, .is_variable = *line == '@'};
        if (begins(line, "attributes "))
            buffer_print(out, "%.*s nounwind }\n", (int)(end - line - 1), line);
        if (next.name.text == NULL && strchr("%!", *line) != NULL && !begins(line, "!llvm.ldc"))
            buffer_print(out, "%.*s\n", (int)(end - line), line);
        if (next.name.text == NULL || *line == '!')
            continue;
        next.is_defined = next.is_variable ? !llvm_has_piece(&next, "external") : closing != NULL;
        llvm_global *grown = memory_grow(found->of, found->count, sizeof next);
        if (grown == NULL)
            return AMBI_ERROR_MEMORY;
        found->of = grown;
        grown[found->count++] = next;
    }
    if (found->count > 0)
        qsort(found->of, (size_t)found->count, sizeof *found->of, compare);
    return AMBI_OK;
}

/* The end of the piece at `first`, or of the bracket that it opens. */
static const char *skip_group(const char *first, const char *end)
{
    int depth = 0;
    EACH_PIECE (piece, first, end) {
        depth += token_is_one_of(&piece, "( [ { <") - token_is_one_of(&piece, ") ] } >");
        if (depth == 0)
            return piece.text + piece.length;
    }
    return end;
}

static void declare_variable(const llvm_global *variable, buffer *out)
{
    const char *keyword = find_piece(variable->first, variable->end, "global constant");
    const char *type = keyword != NULL ? strchrnul(keyword, ' ') + 1 : variable->end;
    const char *end = skip_group(type, variable->end);
    while (begins(end, "*") || begins(end, " ("))
        end = *end == '*' ? end + 1 : skip_group(end + 1, variable->end);
    buffer_print(out, "@\"%s\" = external global %.*s\n", buffer_text(&variable->symbol),
                 (int)(end - type), type);
}

/* Nothing is per thread, or in a section. An atomic load or store becomes a volatile one. */
static void write_line(const llvm_globals *all, const char *first, const char *end, buffer *out)
{
    bool is_ordered = find_piece(first, end, "atomic") != NULL;
    EACH_PIECE (piece, first, end) {
        const llvm_global *used = llvm_find(all, piece);
        const char *after = piece.text + piece.length;
        if (used != NULL)
            buffer_print(out, "@\"%s\"", buffer_text(&used->symbol));
        else if (token_is(&piece, ",") && (begins(after, " section") || begins(after, " comdat")))
            piece.length += (int)strcspn(after, ",;\n");
        else if (token_is_one_of(&piece, "comdat thread_local"))
            piece.length += *after == '(' ? (int)strcspn(after, ")") + 1 : 0;
        else if (token_is(&piece, "atomic"))
            buffer_print(out, "volatile");
        else if (!token_is_one_of(&piece, is_ordered      ? ORDERINGS " volatile"
                                          : *first == '@' ? "hidden"
                                                          : LINKAGES))
            buffer_add(out, piece.text, (size_t)piece.length);
    }
    buffer_print(out, "\n");
}

static void write_statement(const llvm_globals *all, const char *first, const char *end,
                            buffer *out)
{
    const char *ordered = find_piece(first, end, "atomic fence");
    buffer_print(out, ordered != NULL ? "  call " LLVM_FENCE "\n" : "");
    if (ordered != NULL && begins(ordered, "fence"))
        return;
    write_line(all, first, end, out);
    buffer_print(out, ordered != NULL ? "  call " LLVM_FENCE "\n" : "");
}

void llvm_write(const llvm_globals *all, const llvm_global *written, bool is_entry, buffer *out)
{
    const char *first = written->first;
    if (written->is_variable && written->is_defined && !written->keeps_body) {
        declare_variable(written, out);
    } else if (written->is_variable || !written->is_defined) {
        write_line(all, first, written->end, out);
    } else if (!written->keeps_body) {
        const char *parameters = strchrnul(written->name.text + written->name.length, '(');
        buffer_print(out, "declare");
        write_line(all, first + strlen("define"), skip_group(parameters, written->end), out);
    } else {
        buffer_print(out, is_entry ? "define" : "define internal");
        for (first += strlen("define"); first < written->end; first = strchrnul(first, '\n') + 1)
            write_statement(all, first, strchrnul(first, '\n'), out);
    }
}
