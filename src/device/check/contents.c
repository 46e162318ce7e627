#include "device/check/contents.h"

/* A NaN in both precisions, that no data is likely to hold. */
static const uint64_t FRESH = 0xfff5a5d3fff6b4c1U;

static bool has_unseen_writes;

void contents_forget(region *self)
{
    for (size_t i = 0; i < self->bytes; i += sizeof FRESH)
        memcpy(self->start + i, &FRESH, sizeof FRESH);
    if (self->kind == REGION_SHARED || self->kind == REGION_LOCAL)
        memset(self->written, 0, self->bytes);
}

void contents_expect_unseen_writes(void)
{
    has_unseen_writes = true;
}

/* Among many unseen values, some would pass for a short part of the pattern. */
bool contents_are_unwritten(const region *self, size_t offset, size_t bytes)
{
    if (self->written == NULL || bytes == 0 || memchr(self->written + offset, 1, bytes) != NULL)
        return false;
    bool is_open_to_others = self->kind == REGION_PINNED || self->kind == REGION_UNIFIED ||
                             (self->kind == REGION_DEVICE && has_unseen_writes);
    size_t rounding = is_open_to_others ? sizeof FRESH - 1 : 0;
    for (size_t i = offset & ~rounding; i < ((offset + bytes + rounding) & ~rounding); i++)
        if (self->start[i] != ((const char *)&FRESH)[i % sizeof FRESH])
            return false;
    return true;
}

size_t contents_find_gap(const region *self, size_t offset, size_t bytes)
{
    enum { GAP_BYTES = 16 };
    for (size_t end = offset + bytes; self->written != NULL && offset + GAP_BYTES <= end;
         offset++) {
        const unsigned char *next = memchr(self->written + offset, 0, end - offset - GAP_BYTES + 1);
        if (next == NULL)
            break;
        offset = (size_t)(next - self->written);
        if (contents_are_unwritten(self, offset, GAP_BYTES))
            return offset;
    }
    return SIZE_MAX;
}
