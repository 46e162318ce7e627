#include "runtime/compile/tokens.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

enum { MAX_RAW_DELIMITER = 16 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' ||
           (unsigned char)c > 127;
}

/* The length of a backslash that joins two lines, or 0. */
static int splice_length(const char *at)
{
    return at[0] != '\\' ? 0 : at[1] == '\n' ? 2 : at[1] == '\r' && at[2] == '\n' ? 3 : 0;
}

static const char *skip_blanks(const char *at, bool *new_line)
{
    for (;;) {
        if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            at = end != NULL ? end + 2 : at + strlen(at);
        } else if (at[0] == '/' && at[1] == '/') {
            while (*at != '\0' && *at != '\n' && *at != '\r')
                at += splice_length(at) > 0 ? splice_length(at) : 1;
        } else if (splice_length(at) > 0) {
            at += splice_length(at);
        } else if (*at != '\0' && strchr(" \t\r\n\f\v", *at) != NULL) {
            *new_line |= *at == '\n' || *at == '\r';
            at++;
        } else {
            return at;
        }
    }
}

/* One that is not closed ends with its line. */
static const char *skip_literal(const char *at)
{
    char quote = *at++;
    while (*at != quote && *at != '\0' && *at != '\n')
        at += splice_length(at) > 0 ? splice_length(at) : at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    return at + (*at == quote);
}

/* From the quote of R"delimiter( ... )delimiter". */
static const char *skip_raw_literal(const char *at)
{
    size_t length = strcspn(at + 1, "( \n");
    if (length > MAX_RAW_DELIMITER)
        return skip_literal(at);
    for (const char *end = at; (end = strchr(end + 1, ')')) != NULL;)
        if (strncmp(end + 1, at + 1, length) == 0 && end[1 + length] == '"')
            return end + length + 2;
    return at + strlen(at);
}

static const char *skip_number(const char *at)
{
    while (is_letter(*at) || is_digit(*at) || *at == '.' ||
           (*at == '\'' && (is_digit(at[1]) || is_letter(at[1]))) ||
           ((*at == '+' || *at == '-') && strchr("eEpP", at[-1]) != NULL))
        at++;
    return at;
}

static token scan(const char *at, bool begins_line)
{
    token found = {.kind = TOKEN_MARK, .begins_line = begins_line};
    const char *end = found.text = at = skip_blanks(at, &found.begins_line);
    if (*at == '\0') {
        found.kind = TOKEN_END;
    } else if (is_letter(*at)) {
        while (is_letter(*end) || is_digit(*end))
            end++;
        found.length = (int)(end - at);
        bool is_raw = *end == '"' && token_is_one_of(&found, "R LR uR UR u8R");
        found.kind = is_raw ? TOKEN_LITERAL : TOKEN_WORD;
        end = is_raw ? skip_raw_literal(end) : end;
    } else if (is_digit(*at) || (*at == '.' && is_digit(at[1]))) {
        found.kind = TOKEN_NUMBER;
        end = skip_number(at);
    } else if (*at == '"' || *at == '\'') {
        found.kind = TOKEN_LITERAL;
        end = skip_literal(at);
    } else {
        end += at[0] == ':' && at[1] == ':' ? 2 : 1;
    }
    found.length = (int)(end - at);
    return found;
}

token token_first(const char *text)
{
    return scan(text, true);
}

token token_next(token previous)
{
    return scan(previous.text + previous.length, false);
}

bool token_is(const token *self, const char *text)
{
    return strncmp(self->text, text, (size_t)self->length) == 0 && text[self->length] == '\0';
}

bool token_equals(const token *a, const token *b)
{
    return a->length == b->length && memcmp(a->text, b->text, (size_t)a->length) == 0;
}

bool token_is_one_of(const token *self, const char *choices)
{
    return text_is_one_of(self->text, (size_t)self->length, choices, " ");
}

/* Where in the user's files a reader of preprocessed text is. */
typedef struct place {
    const char *counted; /* the lines before this have been */
    int line;
    token file;
    token users_file; /* the latest that was */
} place;

static void count_lines(place *self, const char *end)
{
    for (; self->counted < end; self->counted++)
        self->line += *self->counted == '\n';
}

/* In `# 12 "name" 1 3`, the flag 3 means a system header. GCC also gives it to the user's own line,
 * for as long as a system header's macro is being expanded there. */
static void take_marker(place *self, token number)
{
    token file = token_next(number);
    if (number.kind != TOKEN_NUMBER || file.kind != TOKEN_LITERAL)
        return;
    bool is_system = strncmp(file.text, "\"<ambi>", strlen("\"<ambi>")) == 0;
    for (token flag = token_next(file); flag.kind == TOKEN_NUMBER && !flag.begins_line;
         flag = token_next(flag))
        is_system |= token_is(&flag, "3");
    self->counted = file.text;
    self->line = (int)strtol(number.text, NULL, 10) - 1;
    self->file = file;
    if (!is_system || token_equals(&file, &self->users_file))
        self->users_file = file;
}

static token skip_directives(token next, place *here)
{
    while (next.begins_line && token_is(&next, "#")) {
        take_marker(here, token_next(next));
        do
            next = token_next(next);
        while (!next.begins_line && next.kind != TOKEN_END);
    }
    count_lines(here, next.text);
    next.line = here->line;
    next.file = here->file.text;
    next.is_users = here->file.text == here->users_file.text;
    return next;
}

ambi_status tokens_list(const char *text, token **list)
{
    *list = NULL;
    token unnamed = token_first("\"\"");
    place here = {text, 1, unnamed, unnamed};
    token next = {.kind = TOKEN_END, .text = text};
    for (int64_t count = 0;; count++) {
        token *grown = memory_grow(*list, count, sizeof **list);
        if (grown == NULL)
            return AMBI_ERROR_MEMORY;
        *list = grown;
        grown[count] = next;
        if (count > 0 && next.kind == TOKEN_END)
            return AMBI_OK;
        next = skip_directives(count == 0 ? token_first(text) : token_next(next), &here);
    }
}

/* Whether it is part of <<, <= or ->. */
static bool is_operator(const token *mark)
{
    const char *at = mark->text;
    bool follows = mark[-1].kind == TOKEN_MARK && mark[-1].text + 1 == at;
    return at[0] == '<' ? at[1] == '<' || at[1] == '=' || (follows && at[-1] == '<')
                        : follows && at[-1] == '-';
}

/* Goes from one bracket to its partner, a `step` at a time. Angles count only outside other
 * brackets. One that is still open at a ; was a comparison. */
static const token *find_partner(const token *bracket, int step)
{
    bool is_angle = token_is_one_of(bracket, "< >");
    int angles = 0;
    int others = 0;
    for (const token *each = bracket;; each += step) {
        if (each->kind == TOKEN_END)
            return each;
        if (each->kind != TOKEN_MARK)
            continue;
        char mark = each->text[0];
        others += step * ((strchr("([{", mark) != NULL) - (strchr(")]}", mark) != NULL));
        if (is_angle && others == 0 && !is_operator(each))
            angles += (mark == '<') - (mark == '>');
        if (is_angle && (others < 0 || (others == 0 && mark == ';')))
            return bracket;
        if (angles == 0 && others == 0)
            return each;
    }
}

const token *token_closing(const token *opening)
{
    return find_partner(opening, 1);
}

const token *token_opening(const token *closing)
{
    return find_partner(closing, -1);
}

const token *token_before_opening(const token *closing)
{
    const token *opening = token_opening(closing);
    return opening - (opening->kind != TOKEN_END);
}

token token_span(const token *first, const token *end)
{
    token whole = *first;
    whole.length = (int)(end[-1].text + end[-1].length - first->text);
    return whole;
}

void tokens_spell(const token *first, const token *end, buffer *out)
{
    for (const token *each = first; each < end; each++) {
        if (each > first && each->kind != TOKEN_MARK && each[-1].kind != TOKEN_MARK)
            buffer_add(out, " ", 1);
        buffer_add(out, each->text, (size_t)each->length);
    }
}

/* The end of the name at `first`, or NULL if the tokens are anything else. */
static const token *name_end(const token *first)
{
    const token *next = first;
    while (next->kind == TOKEN_WORD && token_is(next + 1, "::"))
        next += 2;
    if (next++->kind != TOKEN_WORD)
        return NULL;
    if (token_is(next, "<")) {
        const token *closing = token_closing(next);
        if (!token_is(closing, ">"))
            return NULL;
        for (; next <= closing; next++)
            if (next->kind != TOKEN_WORD && next->kind != TOKEN_NUMBER &&
                !token_is_one_of(next, "< > , :: * -"))
                return NULL;
    }
    return next->kind == TOKEN_END ? next : NULL;
}

static ambi_status spell_name(const char *name, const token *first, buffer *out)
{
    first += token_is(first, "::");
    const token *end = strpbrk(name, "#/\\") == NULL ? name_end(first) : NULL;
    if (end == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "'%.200s' is not a name such as add, physics::step or scale<float, 4>", name);
    tokens_spell(first, end, out);
    return buffer_status(out);
}

ambi_status tokens_spell_name(const char *name, buffer *out)
{
    buffer with_colons = {0};
    for (const char *next = name; *next != '\0'; next++)
        buffer_add(&with_colons, *next == '.' ? "::" : next, *next == '.' ? 2 : 1);
    token *list = NULL;
    ambi_status status = buffer_status(&with_colons);
    if (status == AMBI_OK)
        status = tokens_list(buffer_text(&with_colons), &list);
    if (status == AMBI_OK)
        status = spell_name(name, list + 1, out);
    free(list);
    buffer_destroy(&with_colons);
    return status;
}
