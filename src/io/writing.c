#include "io/writing.h"

#include "base/common.h"

#include <string.h>

static const file_writer *writer_for(const char *path)
{
    static const struct {
        const char *suffix;
        const file_writer *writer;
    } known[] = {{".npy", &npy_writer}, {".npz", &npz_writer}, {".petsc", &petsc_writer}};
    const char *last = strrchr(path, '.');
    size_t length = last != NULL && strcmp(last, ".gz") == 0 ? (size_t)(last - path) : strlen(path);
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        size_t own = strlen(known[i].suffix);
        if (length >= own && strncasecmp(path + length - own, known[i].suffix, own) == 0)
            return known[i].writer;
    }
    return &market_writer;
}

ambi_status writing_matrix(const char *path, const host_csr *csr)
{
    output out;
    ambi_status status = output_open(&out, path);
    return output_close(&out, status == AMBI_OK ? writer_for(path)->matrix(&out, csr) : status);
}

ambi_status writing_vector(const char *path, ambi_type type, const void *values, int64_t length)
{
    output out;
    ambi_status status = output_open(&out, path);
    return output_close(
        &out, status == AMBI_OK ? writer_for(path)->vector(&out, type, values, length) : status);
}
