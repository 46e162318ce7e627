#include "sparse/format.h"

#include "base/common.h"
#include "base/error.h"
#include "base/text.h"

#include <string.h>

static const format *const formats[] = {
    &csr_format,  &ell_format,    &hll_format,   &hyb_format,
    &hdia_format, &jagged_format, &panel_format, &cusparse_format,
};

/* A format is refused if it is both this many times the size of CSR, and this large. */
enum { MAX_PADDING = 8, HARMLESS_BYTES = 256 << 20 };

const format *format_at(int index)
{
    return (size_t)index < COUNT_OF(formats) ? formats[index] : NULL;
}

const format *format_named(const char *name)
{
    int index = 0;
    while (format_at(index) != NULL && strcmp(format_at(index)->name, name) != 0)
        index++;
    return format_at(index);
}

static int64_t csr_bytes(const device_csr *csr)
{
    return (csr->rows + 1) * (int64_t)sizeof *csr->offsets +
           csr->entries * (int64_t)(sizeof *csr->columns + type_bytes(csr->type));
}

void blueprint_allow_padding(blueprint *plan, const format *named)
{
    plan->most_bytes = max64(HARMLESS_BYTES, MAX_PADDING * csr_bytes(&plan->csr));
    if (named != NULL && named->leniency != 0)
        plan->most_bytes *= named->leniency;
    plan->most_steps = INT32_MAX;
}

ambi_status blueprint_check(const blueprint *plan, const char *name, double bytes)
{
    if (bytes <= (double)plan->most_bytes)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_LIMIT,
                "format %s would pad this matrix to %s or more, where csr takes %s; choose auto",
                name, text_bytes(bytes).text, text_bytes((double)csr_bytes(&plan->csr)).text);
}
