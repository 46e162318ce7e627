#include "cudart/handles.h"

#include <search.h>
#include <stddef.h>
#include <stdint.h>

static int compare_addresses(const void *a, const void *b)
{
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

bool handles_add(handles *self, void *object)
{
    if (tsearch(object, &self->tree, compare_addresses) != NULL)
        return true;
    self->release(object);
    return false;
}

bool handles_hold(const handles *self, const void *object)
{
    return tfind(object, &self->tree, compare_addresses) != NULL;
}

void handles_remove(handles *self, void *object)
{
    tdelete(object, &self->tree, compare_addresses);
    self->release(object);
}

void handles_clear(handles *self)
{
    tdestroy(self->tree, self->release);
    self->tree = NULL;
}
