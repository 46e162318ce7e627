#include "device/check/shadow.h"

#include <stdlib.h>
#include <string.h>

/* Pages are kept for the next launch, since getting them from the system costs more than using
 * them does. */
static shadow_page *spares[LARGEST_GRAIN + 1];

static size_t page_count(const region *owner)
{
    return owner->bytes / SHADOW_PAGE_BYTES + 1;
}

static shadow_page *take_page(unsigned grain)
{
    size_t bytes = (SHADOW_PAGE_BYTES >> grain) * sizeof(cell);
    shadow_page *page = spares[grain];
    if (page != NULL)
        spares[grain] = page->next_spare;
    else if ((page = malloc(sizeof *page + bytes)) == NULL)
        return NULL;
    page->grain = grain;
    memset(page->cells, 0, bytes);
    return page;
}

static void give_page(shadow_page *page)
{
    page->next_spare = spares[page->grain];
    spares[page->grain] = page;
}

shadow_page *shadow_prepare(region *owner, size_t offset, unsigned grain)
{
    if (owner->shadow == NULL &&
        (owner->shadow = calloc(page_count(owner), sizeof(void *))) == NULL)
        return NULL;
    shadow_page **place = &owner->shadow[offset / SHADOW_PAGE_BYTES];
    shadow_page *coarse = *place;
    shadow_page *fine = take_page(grain);
    if (fine == NULL)
        return NULL;
    if (coarse != NULL) {
        for (unsigned i = 0; i < (unsigned)SHADOW_PAGE_BYTES >> grain; i++)
            fine->cells[i] = coarse->cells[i >> (coarse->grain - grain)];
        give_page(coarse);
    }
    return *place = fine;
}

void shadow_discard(region *owner)
{
    for (size_t i = 0; owner->shadow != NULL && i < page_count(owner); i++)
        if (owner->shadow[i] != NULL)
            give_page(owner->shadow[i]);
    free(owner->shadow);
    owner->shadow = NULL;
}
