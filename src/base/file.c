#include "base/file.h"

#include "base/destination.h"
#include "base/failure.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_BYTES = 1 << 30, CHUNK_BYTES = 64 << 10, OPEN_FOLDERS = 8 };

static ambi_status read_all(int descriptor, buffer *content)
{
    struct stat about;
    if (fstat(descriptor, &about) != 0)
        return fail_to("read the file", errno);
    for (size_t start = content->length;;) {
        size_t length = content->length;
        if (about.st_size > MOST_BYTES || length - start > MOST_BYTES)
            return FAIL(AMBI_ERROR_LIMIT, "the file is over the limit of 1 GiB");
        char *place = buffer_extend(content, CHUNK_BYTES);
        if (place == NULL)
            return AMBI_ERROR_MEMORY;
        ssize_t got = read(descriptor, place, CHUNK_BYTES);
        buffer_truncate(content, length + (size_t)(got > 0 ? got : 0));
        if (got == 0)
            return AMBI_OK;
        if (got < 0 && errno != EINTR)
            return fail_to("read the file", errno);
    }
}

ambi_status file_read(int folder, const char *path, buffer *content)
{
    int descriptor = openat(folder, path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0)
        return error_naming(path, fail_to("open the file", errno));
    ambi_status status = read_all(descriptor, content);
    close(descriptor);
    return error_naming(path, status);
}

ambi_status file_write_all(int descriptor, const void *data, size_t bytes)
{
    for (size_t done = 0; done < bytes;) {
        ssize_t written = write(descriptor, (const char *)data + done, bytes - done);
        if (written < 0 && errno != EINTR)
            return fail_to("write the file", errno);
        done += (size_t)(written > 0 ? written : 0);
    }
    return AMBI_OK;
}

ambi_status file_create(const char *path, const buffer *content)
{
    TRY(buffer_status(content));
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        return error_naming(path, fail_to("create the file", errno));
    ambi_status status = file_write_all(descriptor, content->data, content->length);
    if (close(descriptor) != 0 && status == AMBI_OK)
        status = fail_to("write the file", errno);
    return error_naming(path, status);
}

ambi_status file_replace(const char *path, const buffer *content)
{
    TRY(buffer_status(content));
    destination place;
    ambi_status status = destination_open(&place, path);
    if (status == AMBI_OK)
        status = file_write_all(place.descriptor, content->data, content->length);
    return error_naming(path, destination_close(&place, status));
}

bool file_exists(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

bool folder_holds(const char *folder, const char *name)
{
    char path[PATH_MAX];
    return snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_MAX && file_exists(path);
}

bool file_is_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_identify(const char *path, buffer *identity)
{
    char real[PATH_MAX];
    struct stat about;
    if (realpath(path, real) == NULL || stat(real, &about) != 0 || !S_ISREG(about.st_mode))
        return false;
    if (identity != NULL)
        buffer_print(identity, "%s %lld %lld.%ld\n", real, (long long)about.st_size,
                     (long long)about.st_mtim.tv_sec, about.st_mtim.tv_nsec);
    return true;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
