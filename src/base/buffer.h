/* Bytes that grow, and lists of strings. Both start as {0}. Adding cannot fail: running out of
 * memory is remembered, and reported once, by the status function. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <ambi/status.h>

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct buffer {
    char *data; /* followed by a 0, once anything has been added */
    size_t length;
    size_t capacity;
    bool failed;
} buffer;

/* Lengthens it by `bytes`, and returns where they go; NULL if memory has run out. */
char *buffer_extend(buffer *self, size_t bytes);

void buffer_add(buffer *self, const void *data, size_t bytes);
void buffer_print(buffer *self, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_print_list(buffer *self, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void buffer_truncate(buffer *self, size_t length);
ambi_status buffer_status(const buffer *self);
void buffer_destroy(buffer *self);

static inline const char *buffer_text(const buffer *self)
{
    return self->data != NULL ? self->data : "";
}

typedef struct strings {
    char **of; /* followed by NULL, as argv is */
    int count;
    bool failed;
} strings;

void strings_print(strings *self, const char *format, ...) __attribute__((format(printf, 2, 3)));
void strings_add(strings *self, const char *text);

/* Adds the parts of `text` (or NULL) between any of the `separators`, leaving out empty ones. */
void strings_split(strings *self, const char *text, const char *separators);

void strings_add_all(strings *self, const strings *more);
bool strings_contain(const strings *self, const char *text);
void strings_drop_last(strings *self);
ambi_status strings_status(const strings *self);
void strings_destroy(strings *self);

#endif
