/* Memory outside all regions that a kernel may yet use. */
#include "base/common.h"
#include "device/check/launch.h"

#include <link.h>

typedef struct search {
    uintptr_t address;
    bool writes;
    extent found;
} search;

static bool holds(extent range, uintptr_t address)
{
    return address - range.low < range.span;
}

static extent extent_of(const struct dl_phdr_info *object, const ElfW(Phdr) * segment)
{
    if (segment->p_type != PT_TLS)
        return (extent){object->dlpi_addr + segment->p_vaddr, segment->p_memsz};
    return (extent){(uintptr_t)object->dlpi_tls_data,
                    object->dlpi_tls_data != NULL ? segment->p_memsz : 0};
}

static int search_object(struct dl_phdr_info *object, size_t size, void *state)
{
    (void)size;
    search *self = state;
    bool is_module = false;
    for (int i = 0; i < object->dlpi_phnum; i++)
        is_module |= holds(extent_of(object, &object->dlpi_phdr[i]), (uintptr_t)running.module);
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        bool is_loaded = segment->p_type == PT_LOAD;
        bool is_constant =
            segment->p_type == PT_GNU_RELRO || (is_loaded && (segment->p_flags & PF_W) == 0);
        self->found = extent_of(object, segment);
        if (holds(self->found, self->address) &&
            (is_constant ? !self->writes : segment->p_type == PT_TLS || (is_loaded && is_module)))
            return 1;
    }
    return 0;
}

bool own_memory_find(const volatile void *address, bool writes, extent *around)
{
    const worker *own = running.seat.worker;
    const extent always[] = {
        {(uintptr_t)running.seat.stack_top - AMBI_STACK_BYTES, AMBI_STACK_BYTES},
        {(uintptr_t)own->stacks, (size_t)own->stack_count * AMBI_STACK_BYTES},
        {(uintptr_t)running.work->from, running.work->bytes},
        {(uintptr_t)&own->visible, sizeof own->visible},
    };
    for (size_t i = 0; i < COUNT_OF(always); i++)
        if (holds(*around = always[i], (uintptr_t)address))
            return true;
    for (int i = 0; !writes && i < running.own_count; i++)
        if (holds(*around = running.own[i], (uintptr_t)address))
            return true;
    search self = {.address = (uintptr_t)address, .writes = writes};
    if (dl_iterate_phdr(search_object, &self) == 0)
        return false;
    if (!writes && running.own_count < MOST_OWN_RANGES)
        running.own[running.own_count++] = self.found;
    *around = self.found;
    return true;
}
