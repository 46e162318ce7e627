/* A list on the host that doubles its room as it grows. */
#ifndef BASE_GROWING_H
#define BASE_GROWING_H

#include <ambi/status.h>

#include <stddef.h>
#include <stdint.h>

/* It starts with only `item_bytes` set, and free(items) ends it. */
typedef struct growing {
    void *items;
    size_t item_bytes;
    int64_t count;
    int64_t capacity;
    const char *owner; /* for messages, or NULL */
} growing;

static inline void *growing_at(const growing *self, int64_t index)
{
    return (char *)self->items + (size_t)index * self->item_bytes;
}

/* A failure of either leaves the list as it was. */
ambi_status growing_reserve(growing *self, int64_t more);
ambi_status growing_append(growing *self, const void *items, int64_t count);

/* For a list of int64_t: sorts it, and drops the repeats. */
void growing_make_set(growing *self);

/* The place of `value` in such a set, or -1. */
int64_t set_find(const int64_t *set, int64_t count, int64_t value);

#endif
