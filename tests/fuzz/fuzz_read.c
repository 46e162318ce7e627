/* Any bytes as a file, after one byte that picks options. They give sound CSR, or a message. */
#include "fuzz.h"

#include "base/common.h"
#include "base/error.h"
#include "io/reading.h"
#include "runtime/context.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_ROWS = 1 << 16 }; /* more are sound, but slow */

void context_report(ambi_context *context, ambi_progress progress)
{
    (void)context;
    (void)progress;
}

static ambi_status keep_all(void *unused, const outline *whole, window *kept)
{
    (void)unused;
    *kept = (window){{0, whole->rows}, {0, whole->cols}};
    return whole->rows <= MOST_ROWS ? AMBI_OK : FAIL(AMBI_ERROR_LIMIT, "too many rows");
}

static void check(const host_csr *csr)
{
    ENSURE(csr->offsets[0] == 0);
    for (int64_t i = 0; i < csr->rows; i++) {
        ENSURE(csr->offsets[i] <= csr->offsets[i + 1]);
        for (int64_t k = csr->offsets[i], last = -1; k < csr->offsets[i + 1]; k++) {
            ENSURE(last < csr->columns[k] && csr->columns[k] < csr->cols);
            last = csr->columns[k];
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const choices[] = {"",
                                          "decimal=comma",
                                          "first_index=0",
                                          "first_line=sizes",
                                          "first_line=entry first_index=1",
                                          "triangle=lower",
                                          "triangle=upper",
                                          "petsc_scalar=c64"};
    if (size == 0)
        return 0;
    option_set options;
    ENSURE(options_parse(choices[data[0] / 2 % COUNT_OF(choices)], ~0, &options) == AMBI_OK);
    int file = memfd_create("input", 0);
    ENSURE(write(file, data + 1, size - 1) == (ssize_t)size - 1);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", file);
    reading self = {.options = &options,
                    .wanted = data[0] % 2 ? WANT_RHS : WANT_MATRIX,
                    .sharers = 1,
                    .choose = keep_all};
    host_csr csr = {0};
    if (reading_run(&self, path, &csr) == AMBI_OK)
        check(&csr);
    else
        ENSURE(strncmp(ambi_last_error(), path, strlen(path)) == 0);
    host_csr_destroy(&csr);
    close(file);
    return 0;
}
