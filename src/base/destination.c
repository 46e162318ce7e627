#include "base/destination.h"

#include "base/common.h"
#include "base/failure.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; /* as many as Linux follows */

/* Replaces the last part of `path` by `name`, or all of it if `name` is absolute. */
static ambi_status resolve_beside(char path[PATH_MAX], const char *name)
{
    const char *slash = strrchr(path, '/');
    size_t kept = slash == NULL || name[0] == '/' ? 0 : (size_t)(slash - path) + 1;
    if (kept + strlen(name) >= PATH_MAX)
        return fail_to("create the file", ENAMETOOLONG);
    memcpy(path + kept, name, strlen(name) + 1);
    return AMBI_OK;
}

/* N for /dev/fd/N and /proc/self/fd/N, where /dev/stdout leads; otherwise -1. */
static int named_descriptor(const char *path)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        size_t length = strlen(folders[i]);
        int64_t n = 0;
        if (strncmp(path, folders[i], length) == 0 && text_to_integer(path + length, &n))
            return n >= 0 && n <= INT_MAX ? (int)n : -1;
    }
    return -1;
}

/* Unlike realpath, this reaches a file that does not exist yet, and stops at a descriptor. */
static ambi_status follow_links(char path[PATH_MAX])
{
    for (int links = 0; links <= MOST_LINKS; links++) {
        char name[PATH_MAX];
        ssize_t length = named_descriptor(path) < 0 ? readlink(path, name, sizeof name - 1) : -1;
        if (length < 0)
            return AMBI_OK;
        name[length] = '\0';
        TRY(resolve_beside(path, name));
    }
    return fail_to("create the file", ELOOP);
}

static ambi_status create_temporary(destination *place, mode_t mode)
{
    char path[PATH_MAX];
    memcpy(path, place->target, sizeof path);
    for (unsigned attempt = 0; place->descriptor < 0; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".ambi-%d-%u.tmp", getpid(), attempt);
        TRY(resolve_beside(path, name));
        place->descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (place->descriptor < 0 && errno != EEXIST)
            return fail_to("create a file in that folder", errno);
    }
    memcpy(place->temporary, path, sizeof path);
    return AMBI_OK;
}

/* A rename asks only the folder's permission, so the file's own is checked here. Some file systems
 * have no owners or modes, and only root may give a file away: EPERM is no failure. */
static ambi_status create_replacement(destination *place, const struct stat *old)
{
    if (faccessat(AT_FDCWD, place->target, W_OK, AT_EACCESS) != 0)
        return fail_to("replace the file", errno);
    TRY(create_temporary(place, S_IRUSR | S_IWUSR));
    if (fchown(place->descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(place->descriptor, (uid_t)-1, old->st_gid) != 0 && errno != EPERM && errno != EINVAL)
        return fail_to("keep the file's group", errno);
    if (fchmod(place->descriptor, old->st_mode & ACCESSPERMS) != 0 && errno != EPERM)
        return fail_to("keep the file's permissions", errno);
    return AMBI_OK;
}

static ambi_status adopt(destination *place, int descriptor)
{
    place->descriptor = descriptor;
    return descriptor >= 0 ? AMBI_OK : fail_to("open the file", errno);
}

ambi_status destination_open(destination *place, const char *path)
{
    *place = (destination){.descriptor = -1};
    TRY(resolve_beside(place->target, path));
    TRY(follow_links(place->target));

    /* A duplicate shares its offset, so output that the shell sends to a file stays in order. */
    int inherited = named_descriptor(place->target);
    if (inherited >= 0)
        return adopt(place, fcntl(inherited, F_DUPFD_CLOEXEC, 0));

    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT && path[0] != '\0' ? create_temporary(place, DEFFILEMODE)
                                                  : fail_to("create the file", errno);
    if (S_ISREG(old.st_mode))
        return create_replacement(place, &old);
    return adopt(place, open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC));
}

ambi_status destination_close(destination *place, ambi_status status)
{
    bool staged = place->temporary[0] != '\0';
    if (status == AMBI_OK && staged && fsync(place->descriptor) != 0)
        status = fail_to("write the file", errno);
    if (place->descriptor >= 0 && close(place->descriptor) != 0 && status == AMBI_OK)
        status = fail_to("write the file", errno);
    if (status == AMBI_OK && staged && rename(place->temporary, place->target) != 0)
        status = fail_to("put the file in place", errno);
    if (status != AMBI_OK && staged)
        unlink(place->temporary);
    return status;
}
