#include "runtime/compile/cache.h"

#include "base/failure.h"
#include "base/file.h"
#include "base/memory.h"
#include "runtime/compile/hash.h"
#include "runtime/compile/image.h"
#include "runtime/compile/target.h"

#include <ambi/version.h>

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define SUFFIX ".ambi"
#define WORKSHOP "ambi-build-"

enum { DEFAULT_MB = 256, KEY_DIGITS = 32, ABANDONED_SECONDS = 3600, PATH_TO_SPARE = 128 };

typedef struct entry {
    char name[KEY_DIGITS + sizeof SUFFIX];
    int64_t bytes;
    double used;
} entry;

void cache_identify_library(buffer *facts)
{
    static const char version[] = AMBI_VERSION " " TARGET_MACHINE "\n";
    Dl_info own;
    if (dladdr(version, &own) != 0)
        file_identify(own.dli_fname, facts);
    buffer_print(facts, "%s", version);
}

cache_key cache_key_of(const buffer *facts)
{
    XXH128_hash_t hash = XXH3_128bits(buffer_text(facts), facts->length);
    return (cache_key){{hash.low64, hash.high64}};
}

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

/* Absolute, since it goes into a compiler's arguments. */
static bool choose_path(char path[PATH_MAX])
{
    const char *own = setting("AMBI_CACHE_DIR");
    const char *shared = setting("XDG_CACHE_HOME");
    const char *base = own != NULL ? own : shared != NULL ? shared : setting("HOME");
    char here[PATH_MAX] = "";
    if (base == NULL || (base[0] != '/' && getcwd(here, sizeof here) == NULL))
        return false;
    const char *below = own != NULL ? "" : shared != NULL ? "/ambi" : "/.cache/ambi";
    return snprintf(path, PATH_MAX, "%s%s%s%s/modules-%d", here, base[0] != '/' ? "/" : "", base,
                    below, IMAGE_VERSION) < PATH_MAX - PATH_TO_SPARE;
}

static void make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(path, S_IRWXU);
    }
    mkdir(path, S_IRWXU);
}

/* Its entries are run as code, so nobody else may be able to write there. */
static int open_private(char *path)
{
    if (access(path, F_OK) != 0)
        make_folders(path);
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct stat about;
    if (folder < 0 || (fstat(folder, &about) == 0 && about.st_uid == geteuid() &&
                       (about.st_mode & (S_IWGRP | S_IWOTH)) == 0))
        return folder;
    close(folder);
    return -1;
}

ambi_status cache_open(cache *self)
{
    self->folder = -1;
    const char *limit = setting("AMBI_CACHE_MB");
    int64_t megabytes = DEFAULT_MB;
    if (limit != NULL &&
        (!text_to_integer(limit, &megabytes) || megabytes < 0 || megabytes > INT32_MAX))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "AMBI_CACHE_MB is '%.40s'; give a whole number, or 0 for no cache", limit);
    self->most_bytes = megabytes * 1000000;
    if (megabytes > 0 && choose_path(self->path))
        self->folder = open_private(self->path);
    return AMBI_OK;
}

void cache_close(cache *self)
{
    if (self->folder >= 0)
        close(self->folder);
}

static entry entry_of(cache_key key)
{
    entry named = {.bytes = 0};
    snprintf(named.name, sizeof named.name, "%016" PRIx64 "%016" PRIx64 SUFFIX, key.of[0],
             key.of[1]);
    return named;
}

/* The key is the checksum's seed, so an entry under a wrong name counts as damaged. */
bool cache_fetch(const cache *self, cache_key key, const char *target, code *found)
{
    entry wanted = entry_of(key);
    buffer image = {0};
    bool hit = self->folder >= 0 && faccessat(self->folder, wanted.name, F_OK, 0) == 0 &&
               file_read(self->folder, wanted.name, &image) == AMBI_OK &&
               image_extract((ambi_image){image.data, (int64_t)image.length}, key.of[0], target,
                             found) == AMBI_OK;
    buffer_destroy(&image);
    if (hit)
        utimensat(self->folder, wanted.name, NULL, 0);
    else
        code_destroy(found);
    return hit;
}

static bool make_workshop(const char *parent, char folder[PATH_MAX])
{
    return snprintf(folder, PATH_MAX, "%s/" WORKSHOP "XXXXXX", parent) < PATH_MAX - PATH_TO_SPARE &&
           mkdtemp(folder) != NULL;
}

ambi_status cache_workshop(const cache *self, char folder[PATH_MAX])
{
    const char *temporary = setting("TMPDIR");
    if ((self->folder >= 0 && make_workshop(self->path, folder)) ||
        (temporary != NULL && temporary[0] == '/' && make_workshop(temporary, folder)) ||
        make_workshop("/tmp", folder))
        return AMBI_OK;
    return FAIL(AMBI_ERROR_SYSTEM, "cannot create a folder to compile in: %s; set TMPDIR",
                strerror_l(errno, text_locale()));
}

static bool is_entry(const char *name)
{
    return strspn(name, "0123456789abcdef") == KEY_DIGITS && strcmp(name + KEY_DIGITS, SUFFIX) == 0;
}

static void remove_folder(const cache *self, const char *name)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", self->path, name);
    folder_remove(path);
}

static void survey(const cache *self, DIR *listing, buffer *entries)
{
    for (const struct dirent *next; (next = readdir(listing)) != NULL;) {
        struct stat about;
        if (fstatat(self->folder, next->d_name, &about, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        entry found = {.bytes = about.st_size,
                       .used = (double)about.st_mtim.tv_sec + 1e-9 * (double)about.st_mtim.tv_nsec};
        if (is_entry(next->d_name)) {
            memcpy(found.name, next->d_name, sizeof found.name);
            buffer_add(entries, &found, sizeof found);
        } else if (strncmp(next->d_name, WORKSHOP, strlen(WORKSHOP)) == 0 &&
                   about.st_mtime < time(NULL) - ABANDONED_SECONDS) {
            remove_folder(self, next->d_name);
        }
    }
}

static int latest_first(const void *a, const void *b)
{
    double difference = ((const entry *)b)->used - ((const entry *)a)->used;
    return (difference > 0) - (difference < 0);
}

static void trim(const cache *self)
{
    DIR *listing = opendir(self->path);
    if (listing == NULL)
        return;
    buffer list = {0};
    survey(self, listing, &list);
    closedir(listing);
    entry *entries = (entry *)list.data;
    size_t count = list.length / sizeof *entries;
    if (count > 0)
        qsort(entries, count, sizeof *entries, latest_first);
    int64_t total = 0;
    for (size_t i = 0; i < count; i++)
        if ((total += entries[i].bytes) > self->most_bytes)
            unlinkat(self->folder, entries[i].name, 0);
    buffer_destroy(&list);
}

void cache_store(const cache *self, cache_key key, const code *built, const char *workshop)
{
    buffer image = {0};
    entry stored = entry_of(key);
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s/%s", workshop, stored.name);
    if (self->folder >= 0 && image_add(&image, built) == AMBI_OK) {
        image_seal(&image, key.of[0]);
        if (file_create(draft, &image) == AMBI_OK &&
            renameat(AT_FDCWD, draft, self->folder, stored.name) != 0 && errno == EISDIR)
            remove_folder(self, stored.name);
        trim(self);
    }
    buffer_destroy(&image);
}
