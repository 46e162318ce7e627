#include "runtime/compile/source.h"

#include "base/failure.h"
#include "base/options.h"
#include "runtime/compile/tokens.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* A module may be compiled again later, when the working folder has changed. */
static ambi_status add_folder(source *self, const char *folder)
{
    char absolute[PATH_MAX];
    struct stat about;
    int error = realpath(folder, absolute) == NULL || stat(absolute, &about) != 0 ? errno
                : S_ISDIR(about.st_mode)                                          ? 0
                                                                                  : ENOTDIR;
    if (error != 0)
        return error_naming(folder, fail_to("search the folder for headers", error));
    strings_add(&self->folders, absolute);
    return strings_status(&self->folders);
}

static ambi_status add_own_folder(source *self, const char *path)
{
    const char *slash = path != NULL ? strrchr(path, '/') : NULL;
    char folder[PATH_MAX] = ".";
    if (slash != NULL)
        snprintf(folder, sizeof folder, "%.*s", (int)(slash + 1 - path), path);
    return add_folder(self, folder);
}

/* The value must end with its line. */
static ambi_status add_define(source *self, const char *define)
{
    token name = token_first(define);
    size_t length = strcspn(define, "=");
    bool is_named = name.kind == TOKEN_WORD && name.text == define &&
                    (length == (size_t)name.length ||
                     (define[name.length] == '(' && define[length - 1] == ')'));
    if (!is_named || strpbrk(define, "\r\n") != NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "define is '%.100s'; give NAME or NAME=VALUE, on one line",
                    define);
    buffer line = {0};
    buffer_print(&line, "%.*s %s\n;", (int)length, define,
                 define[length] ? define + length + 1 : "1");
    token last = token_first(buffer_text(&line));
    for (token next = last; next.kind != TOKEN_END; next = token_next(next))
        last = next;
    bool ends = line.failed || (last.begins_line && token_is(&last, ";"));
    self->defines.failed |= line.failed;
    strings_print(&self->defines, "%.*s", (int)strcspn(buffer_text(&line), "\n"),
                  buffer_text(&line));
    buffer_destroy(&line);
    if (!ends)
        return FAIL(AMBI_ERROR_ARGUMENT, "define '%.100s' would run on into the source", define);
    return strings_status(&self->defines);
}

static ambi_status add_instance(source *self, const char *instance)
{
    buffer name = {0};
    ambi_status status = tokens_spell_name(instance, &name);
    if (status == AMBI_OK && strchr(name.data, '<') == NULL)
        status = FAIL(AMBI_ERROR_ARGUMENT, "instance '%s' lacks its <arguments>", name.data);
    if (status == AMBI_OK && !strings_contain(&self->instances, name.data))
        strings_add(&self->instances, name.data);
    buffer_destroy(&name);
    TRY(status);
    return strings_status(&self->instances);
}

static ambi_status add_each(source *self, const char *options, option_key key,
                            ambi_status (*add)(source *, const char *))
{
    strings values = {0};
    ambi_status status = options_texts(options, key, &values);
    for (int i = 0; status == AMBI_OK && i < values.count; i++)
        status = add(self, values.of[i]);
    strings_destroy(&values);
    return status;
}

static ambi_status take_text(source *self)
{
    buffer_add(&self->text, "\n", 1);
    TRY(buffer_status(&self->text));
    if (strlen(self->text.data) != self->text.length)
        return FAIL(AMBI_ERROR_FILE, "%s is neither a module nor text; save source as UTF-8",
                    self->name.data);
    if (strncmp(self->text.data, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        memset(self->text.data, ' ', strlen(BYTE_ORDER_MARK));
    return AMBI_OK;
}

ambi_status source_create(source *self, const char *path, const char *name, buffer *text,
                          const char *options, int scopes)
{
    self->text = *text;
    *text = (buffer){0};
    option_set parsed;
    TRY(options_parse(options, scopes, &parsed));
    self->fast_math = parsed.of[OPTION_FAST_MATH].integer != 0;
    self->checks = parsed.of[OPTION_CHECKS].integer != 0;
    self->is_file = path != NULL;
    if (!parsed.of[OPTION_DEBUG].automatic)
        self->debug = parsed.of[OPTION_DEBUG].integer != 0;
    buffer_print(&self->name, "%s", name);
    TRY(buffer_status(&self->name));
    TRY(take_text(self));
    TRY(add_own_folder(self, path));
    TRY(add_each(self, options, OPTION_INCLUDE, add_folder));
    TRY(add_each(self, options, OPTION_DEFINE, add_define));
    TRY(add_each(self, options, OPTION_INSTANCE, add_instance));
    return options_texts(options, OPTION_HOST_FLAG, &self->host_flags);
}

void source_destroy(source *self)
{
    buffer_destroy(&self->name);
    buffer_destroy(&self->text);
    strings_destroy(&self->folders);
    strings_destroy(&self->defines);
    strings_destroy(&self->instances);
    strings_destroy(&self->host_flags);
}

void source_write(const source *self, buffer *out)
{
    buffer_print(out, "#line 1 \"<defines>\"\n");
    for (int i = 0; i < self->defines.count; i++)
        buffer_print(out, "#define %s\n", self->defines.of[i]);
    buffer_print(out, "#line 1 \"");
    for (const char *next = self->name.data; *next != '\0'; next++) {
        bool is_control = (unsigned char)*next < ' ';
        buffer_print(out, "%s%c", *next == '"' || *next == '\\' ? "\\" : "",
                     is_control ? '?' : *next);
    }
    buffer_print(out, "\"\n");
    buffer_add(out, self->text.data, self->text.length);
}
