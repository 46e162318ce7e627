/* Finding headers as the compilers do, without running one: a cached module must load in a few
 * milliseconds, and NVRTC cannot list them. It also notices a new header that hides an old one. */
#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "runtime/compile/prelude.h"
#include "runtime/compile/source.h"
#include "runtime/compile/tokens.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct search {
    const source *root;
    strings elsewhere; /* folders that the environment adds */
    headers *found;
} search;

/* Adds folder/name if that is a file. Its folder is resolved, so that a cycle of includes ends. */
static bool try_folder(search *self, const char *folder, const char *name)
{
    char path[PATH_MAX];
    char resolved[PATH_MAX];
    if ((size_t)snprintf(path, sizeof path, "%s/%s", name[0] == '/' ? "" : folder, name) >=
            sizeof path ||
        !file_exists(path))
        return false;
    char *slash = strrchr(path, '/');
    *slash = '\0';
    if (realpath(slash > path ? path : "/", resolved) == NULL)
        return false;
    strings *paths = &self->found->paths;
    strings_print(paths, "%s/%s", resolved, slash + 1);
    for (int i = 0; !paths->failed && i + 1 < paths->count; i++)
        if (strcmp(paths->of[i], paths->of[paths->count - 1]) == 0)
            strings_drop_last(paths);
    return true;
}

/* `operand` follows an #include in a file of `folder`. */
static void resolve(search *self, const char *folder, token operand)
{
    bool quoted = operand.text[0] == '"';
    if (!quoted && operand.text[0] != '<') {
        self->found->some_unknown = true;
        return;
    }
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(operand.text + 1, quoted ? "\"\n" : ">\n"),
             operand.text + 1);
    if (quoted && try_folder(self, folder, name))
        return;
    if (quoted)
        try_folder(self, self->root->folders.of[0],
                   name); /* where only the host's compiler looks */
    if (prelude_stands_in_for(name))
        return;
    for (int i = 1; i < self->root->folders.count; i++)
        if (try_folder(self, self->root->folders.of[i], name))
            return;
    for (int i = 0; i < self->elsewhere.count; i++)
        if (try_folder(self, self->elsewhere.of[i], name))
            return;
}

static void scan(search *self, const char *folder, const char *text)
{
    for (token at = token_first(text); at.kind != TOKEN_END; at = token_next(at)) {
        bool is_directive = at.begins_line && token_is(&at, "#");
        if (!is_directive && !token_is(&at, "__has_include"))
            continue;
        token next = token_next(at);
        if (token_is_one_of(&next, is_directive ? "include import" : "("))
            resolve(self, folder, token_next(next));
        self->found->some_unknown |= token_is_one_of(&next, "include_next embed");
    }
}

/* One that cannot be read is the compiler's to complain of, if it is really included. */
static ambi_status scan_header(search *self, const char *path)
{
    buffer *texts = &self->found->texts;
    buffer_add(texts, "\n", 1);
    size_t start = texts->length;
    self->found->some_unknown |= file_read(AT_FDCWD, path, texts) != AMBI_OK;
    TRY(buffer_status(texts));
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", (int)(strrchr(path, '/') - path), path);
    size_t mark = strlen(BYTE_ORDER_MARK);
    start += strncmp(texts->data + start, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    scan(self, folder, texts->data + start);
    return AMBI_OK;
}

ambi_status headers_find(const source *root, headers *found)
{
    search self = {.root = root, .found = found};
    strings_split(&self.elsewhere, getenv("CPATH"), ":");
    strings_split(&self.elsewhere, getenv("CPLUS_INCLUDE_PATH"), ":");
    ambi_status status = strings_status(&self.elsewhere);
    scan(&self, root->folders.of[0], root->text.data);
    for (int i = 0; status == AMBI_OK && i < found->paths.count; i++)
        status = scan_header(&self, found->paths.of[i]);
    strings_destroy(&self.elsewhere);
    TRY(status);
    return strings_status(&found->paths);
}

void headers_destroy(headers *self)
{
    strings_destroy(&self->paths);
    buffer_destroy(&self->texts);
}
