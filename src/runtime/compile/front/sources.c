#include "runtime/compile/front/sources.h"

#include "base/error.h"
#include "base/file.h"
#include "runtime/compile/front/tools.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>

static bool is_in_name(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           (unsigned char)c > 127;
}

const char *sources_after(const char *text, const char *keyword)
{
    size_t length = strlen(keyword);
    for (const char *at = text; (at = strcasestr(at, keyword)) != NULL; at++)
        if ((at == text || !is_in_name(at[-1])) && !is_in_name(at[length]))
            return at + length;
    return NULL;
}

const char *sources_next_name(const char *at, const char *end, int *length)
{
    while (at < end && !is_in_name(*at))
        at++;
    *length = 0;
    while (at + *length < end && (is_in_name(at[*length]) || at[*length] == '.'))
        ++*length;
    return *length > 0 ? at : NULL;
}

/* One that cannot be read is the compiler's to complain of. */
static void add_file(sources *self, const char *path)
{
    if (strings_contain(&self->seen, path) || self->seen.failed)
        return;
    strings_add(&self->seen, path);
    buffer text = {0};
    self->found->some_unknown |= file_read(AT_FDCWD, path, &text) != AMBI_OK;
    self->front->scan(self, buffer_text(&text));
    strings_add(&self->found->paths, path);
    buffer_print(&self->found->texts, "\n%zu\n", text.length);
    buffer_add(&self->found->texts, text.data, text.length);
    buffer_destroy(&text);
}

bool sources_add(sources *self, const char *name)
{
    for (int i = 0; i < self->root->folders.count; i++) {
        char path[PATH_MAX];
        if (snprintf(path, sizeof path, "%s/%s", name[0] == '/' ? "" : self->root->folders.of[i],
                     name) < PATH_MAX &&
            file_exists(path)) {
            add_file(self, path);
            return true;
        }
    }
    return false;
}

/* The compiler reads the source's own file again, so that counts too. */
ambi_status front_find_files(const front_end *self, const source *root, headers *found)
{
    sources all = {.front = self, .root = root, .found = found};
    if (!root->is_file || !sources_add(&all, tools_base_name(root->name.data)))
        self->scan(&all, root->text.data);
    ambi_status status = strings_status(&all.seen);
    strings_destroy(&all.seen);
    TRY(status);
    TRY(buffer_status(&found->texts));
    return strings_status(&found->paths);
}
