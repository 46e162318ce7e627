#include "base/buffer.h"

#include "base/error.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

char *buffer_extend(buffer *self, size_t bytes)
{
    if (!self->failed && bytes >= self->capacity - self->length) {
        size_t capacity = self->length + bytes + self->length / 2 + 64;
        char *grown = memory_resize(self->data, 1, capacity);
        self->failed = grown == NULL;
        if (grown != NULL)
            *self = (buffer){grown, self->length, capacity, false};
    }
    if (self->failed)
        return NULL;
    self->length += bytes;
    self->data[self->length] = '\0';
    return self->data + self->length - bytes;
}

void buffer_add(buffer *self, const void *data, size_t bytes)
{
    char *place = buffer_extend(self, bytes);
    if (place != NULL && bytes > 0)
        memcpy(place, data, bytes);
}

void buffer_print_list(buffer *self, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    self->failed |= length < 0;
    char *place = buffer_extend(self, (size_t)length);
    if (place != NULL)
        vsnprintf(place, (size_t)length + 1, format, again);
    va_end(again);
}

void buffer_print(buffer *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(self, format, arguments);
    va_end(arguments);
}

void buffer_truncate(buffer *self, size_t length)
{
    if (length < self->length)
        self->data[self->length = length] = '\0';
}

ambi_status buffer_status(const buffer *self)
{
    return self->failed ? FAIL(AMBI_ERROR_MEMORY, "out of host memory") : AMBI_OK;
}

void buffer_destroy(buffer *self)
{
    free(self->data);
    *self = (buffer){0};
}

void strings_print(strings *self, const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&text, format, arguments);
    va_end(arguments);
    char **grown = text.failed ? NULL : memory_grow(self->of, self->count, sizeof *self->of);
    if (grown == NULL) {
        self->failed = true;
        buffer_destroy(&text);
        return;
    }
    self->of = grown;
    self->of[self->count++] = text.data;
    self->of[self->count] = NULL;
}

void strings_add(strings *self, const char *text)
{
    strings_print(self, "%s", text);
}

void strings_split(strings *self, const char *text, const char *separators)
{
    while (text != NULL && *(text += strspn(text, separators)) != '\0') {
        int length = (int)strcspn(text, separators);
        strings_print(self, "%.*s", length, text);
        text += length;
    }
}

void strings_add_all(strings *self, const strings *more)
{
    self->failed |= more->failed;
    for (int i = 0; i < more->count; i++)
        strings_add(self, more->of[i]);
}

bool strings_contain(const strings *self, const char *text)
{
    for (int i = 0; i < self->count; i++)
        if (strcmp(self->of[i], text) == 0)
            return true;
    return false;
}

void strings_drop_last(strings *self)
{
    free(self->of[--self->count]);
    self->of[self->count] = NULL;
}

ambi_status strings_status(const strings *self)
{
    return self->failed ? FAIL(AMBI_ERROR_MEMORY, "out of host memory") : AMBI_OK;
}

void strings_destroy(strings *self)
{
    while (self->count > 0)
        strings_drop_last(self);
    free(self->of);
    *self = (strings){0};
}
