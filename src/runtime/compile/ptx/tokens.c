#include "runtime/compile/ptx/tokens.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

#define DIGITS "0123456789"
#define WORD_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$" DIGITS

/* Comments, spaces and strings are as in C++, so its tokeniser finds where each token begins. */
static token next_token(token previous, bool is_first)
{
    token next = is_first ? token_first(previous.text) : token_next(previous);
    if (next.kind == TOKEN_END || next.kind == TOKEN_LITERAL)
        return next;
    if (strchr(DIGITS, next.text[0]) != NULL) {
        next.kind = TOKEN_NUMBER;
        next.length = (int)strspn(next.text, WORD_LETTERS ".");
    } else if (strchr(WORD_LETTERS ".%", next.text[0]) != NULL) {
        next.kind = TOKEN_WORD;
        next.length = 1 + (int)strspn(next.text + 1, WORD_LETTERS);
    }
    return next;
}

static ambi_status list_all(const char *text, token **list)
{
    int64_t count = 0;
    for (token at = {.text = text};; at = next_token(at, count == 1)) {
        token *grown = memory_grow(*list, count, sizeof at);
        if (grown == NULL)
            return AMBI_ERROR_MEMORY;
        *list = grown;
        grown[count++] = at;
        if (count > 1 && at.kind == TOKEN_END)
            return AMBI_OK;
    }
}

static token *next_line(token *at)
{
    do
        at++;
    while (at->kind != TOKEN_END && !at->begins_line);
    return at;
}

static int64_t number_after(const token *directive)
{
    return directive[1].kind == TOKEN_NUMBER ? strtoll(directive[1].text, NULL, 10) : 0;
}

/* A file may be numbered after its use. Its name is its line's last string, as a folder may come
 * first. There are fewer files than tokens. */
static void name_files(token *list, int64_t count, const char **names)
{
    for (token *at = list + 1; at->kind != TOKEN_END; at++) {
        if (!token_is(at, ".file") || number_after(at) >= count)
            continue;
        for (const token *part = at, *end = next_line(at); part < end; part++)
            if (part->kind == TOKEN_LITERAL)
                names[number_after(at)] = part->text;
    }
}

static void keep_statements(token *list, int64_t count, const char *const *names)
{
    token *kept = list + 1;
    token place = {0};
    token *at = list + 1;
    while (at->kind != TOKEN_END) {
        if (token_is(at, ".loc") && number_after(at) < count && number_after(at + 1) > 0)
            place = (token){.file = names[number_after(at)], .line = (int)number_after(at + 1)};
        if (token_is_one_of(at, ".loc .file .version .target .address_size")) {
            at = next_line(at);
            continue;
        }
        *kept = *at++;
        kept->file = place.file;
        kept++->line = place.file != NULL ? place.line : 0;
    }
    *kept = *at;
}

ambi_status ptx_tokens(const char *text, token **list)
{
    *list = NULL;
    TRY(list_all(text, list));
    int64_t count = 1;
    while ((*list)[count].kind != TOKEN_END)
        count++;
    const char **names = memory_allocate_zeroed(count, sizeof *names);
    if (names == NULL)
        return AMBI_ERROR_MEMORY;
    name_files(*list, count, names);
    keep_statements(*list, count, names);
    free(names);
    return AMBI_OK;
}

int ptx_compare_names(const token *a, const token *b)
{
    return a->length != b->length ? a->length - b->length
                                  : memcmp(a->text, b->text, (size_t)a->length);
}

int ptx_type_bits(const token *self)
{
    if (token_is_one_of(self, ".b8 .b16 .b32 .b64 .s8 .s16 .s32 .s64 .u8 .u16 .u32 .u64 .f32 .f64"))
        return (int)strtol(self->text + 2, NULL, 10);
    return token_is(self, ".pred");
}

const token *ptx_statement_end(const token *first)
{
    while (first->kind != TOKEN_END && !token_is(first, ";"))
        first++;
    return first;
}
