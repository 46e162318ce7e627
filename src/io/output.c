#include "io/output.h"

#include "base/failure.h"

#include <fcntl.h>
#include <stdarg.h>
#include <unistd.h>

enum { BUFFER_BYTES = 128 << 10 };

static bool names_gzip(const char *path)
{
    const char *suffix = strrchr(path, '.');
    return suffix != NULL && strcmp(suffix, ".gz") == 0;
}

ambi_status output_open(output *out, const char *path)
{
    out->path = path;
    out->file = NULL;
    TRY(destination_open(&out->place, path));

    /* zlib closes the descriptor that it is given, and the destination has yet to sync its own. */
    int descriptor = fcntl(out->place.descriptor, F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0)
        return fail_to("open the file", errno);
    out->file = gzdopen(descriptor, names_gzip(path) ? "w" : "wT");
    if (out->file == NULL) {
        close(descriptor);
        return fail_to("open the file", ENOMEM);
    }
    gzbuffer(out->file, BUFFER_BYTES);
    return AMBI_OK;
}

static ambi_status check_write(int code)
{
    if (code == Z_OK)
        return AMBI_OK;
    return fail_to("write the file", code == Z_ERRNO ? errno : code == Z_MEM_ERROR ? ENOMEM : EIO);
}

ambi_status output_print(output *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    locale_t callers = uselocale(text_locale());
    gzvprintf(out->file, format, arguments);
    uselocale(callers);
    va_end(arguments);
    int code = Z_OK;
    gzerror(out->file, &code);
    return check_write(code);
}

ambi_status output_write(output *out, const void *data, size_t bytes)
{
    int code = Z_OK;
    if (bytes > 0 && gzfwrite(data, 1, bytes, out->file) != bytes)
        gzerror(out->file, &code);
    return check_write(code);
}

ambi_status output_close(output *out, ambi_status status)
{
    int code = out->file != NULL ? gzclose(out->file) : Z_OK;
    if (status == AMBI_OK)
        status = check_write(code);
    status = destination_close(&out->place, status);
    return error_naming(out->path, status);
}
