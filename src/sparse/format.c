#include "sparse/format.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

static const format *const formats[] = {&csr_format, &hll_format, &hdia_format};

enum {
    /* A format is refused if it is both this many times the size of CSR, and this large. */
    MAX_PADDING = 8,
    HARMLESS_BYTES = 256 << 20,
    /* A GPU streams about this many entries in the time that one thread takes over one... */
    ENTRIES_PER_STEP = 65536,
    /* ...and takes this many steps in the time of a launch. */
    STEPS_PER_LAUNCH = 32,
};

ambi_status storage_allocate(storage *self, int part, int64_t count, size_t size)
{
    self->view.parts[part] = memory_allocate(count, size);
    self->bytes[part] = (size_t)count * size;
    return self->view.parts[part] != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

/* A product is bound by the bytes that it moves, unless one thread's rows outlast all the others.
 * The choice rests on the structure alone, so it is the same on every device and in every run. */
static const format *fastest(const host_csr *csr)
{
    int64_t longest_chain = max64(STEPS_PER_LAUNCH, host_csr_entries(csr) / ENTRIES_PER_STEP);
    const format *best = &csr_format;
    int64_t least_bytes = INT64_MAX;
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        estimate cost = formats[i]->estimate(csr, least_bytes);
        if (cost.bytes < least_bytes && cost.longest_chain <= longest_chain) {
            best = formats[i];
            least_bytes = cost.bytes;
        }
    }
    return best;
}

static ambi_status check_padding(const host_csr *csr, const format *wanted)
{
    int64_t plain = csr_format.estimate(csr, INT64_MAX).bytes;
    int64_t padded = wanted->estimate(csr, INT64_MAX).bytes;
    if (padded <= HARMLESS_BYTES || padded <= MAX_PADDING * plain)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_LIMIT,
                "format %s would pad this matrix to %s, where csr takes %s; choose csr or auto",
                wanted->name, text_bytes((double)padded).text, text_bytes((double)plain).text);
}

ambi_status format_choose(const host_csr *csr, const option_value *wanted, const format **chosen)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcmp(formats[i]->name, wanted->word) == 0) {
            *chosen = formats[i];
            return check_padding(csr, *chosen);
        }
    }
    *chosen = fastest(csr);
    return AMBI_OK;
}
