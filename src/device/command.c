#include "device/command.h"

#include "base/memory.h"

#include <string.h>

ambi_status command_keep(const command *original, command *kept)
{
    *kept = *original;
    if (!command_has_arguments(original))
        return AMBI_OK;
    void *arguments = memory_allocate(1, original->bytes);
    if (arguments == NULL)
        return AMBI_ERROR_MEMORY;
    kept->from = memcpy(arguments, original->from, original->bytes);
    return AMBI_OK;
}

void command_drop(command *kept)
{
    if (command_has_arguments(kept))
        free((void *)kept->from);
}
