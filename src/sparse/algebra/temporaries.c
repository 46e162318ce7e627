#include "sparse/algebra/temporaries.h"

#include "base/error.h"

ambi_status temporaries_allocate(temporaries *self, int64_t count, size_t size, void **pointer)
{
    if (self->count == MAX_TEMPORARIES)
        return FAIL(AMBI_ERROR_LIMIT, "an operation has only %d temporary arrays", MAX_TEMPORARIES);
    TRY(context_allocate(self->context, AMBI_MEMORY_DEVICE, count, size, pointer));
    self->blocks[self->count++] = *pointer;
    return AMBI_OK;
}

ambi_status temporaries_release(temporaries *self, ambi_status outcome)
{
    while (self->count > 0)
        context_release(self->context, self->blocks[--self->count]);
    return outcome;
}
