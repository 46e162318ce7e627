/* A set of the objects of one type that are alive, so that a stale handle is an error. */
#ifndef CUDART_HANDLES_H
#define CUDART_HANDLES_H

#include <stdbool.h>

typedef struct handles {
    void (*release)(void *object);
    void *tree;
} handles;

/* The set owns its objects: one that cannot be added, or that is removed, is released. */
bool handles_add(handles *self, void *object);
bool handles_hold(const handles *self, const void *object);
void handles_remove(handles *self, void *object);
void handles_clear(handles *self);

#endif
