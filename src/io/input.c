#include "io/input.h"

#include "base/common.h"
#include "base/error.h"
#include "base/failure.h"
#include "base/text.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_AT_ONCE = 1 << 30, SKIP_BYTES = 32 << 10, MOST_EXPANSION = 1032 /* of deflate */ };
enum { TAR_SIZE = 124, TAR_SIZE_BYTES = 12, TAR_KIND = 156, TAR_MAGIC = 257 };

#define MATRIX_SUFFIXES ".mtx .rb .hb .rua .rsa .rra .cua .csa .cha .pua .psa"

static ambi_status check_stream(gzFile file)
{
    int error = errno;
    int code = Z_OK;
    gzerror(file, &code);
    switch (code) {
    case Z_OK:
        return AMBI_OK;
    case Z_ERRNO:
        return fail_to("read the file", error);
    case Z_MEM_ERROR:
        return fail_to("read the file", ENOMEM);
    case Z_BUF_ERROR:
        return FAIL(AMBI_ERROR_FILE, "the gzip data is truncated; copy or download the file again");
    default:
        return FAIL(AMBI_ERROR_FILE, "the gzip data is corrupt; copy or download the file again");
    }
}

/* Gives how many of the bytes the file has, or minus errno. */
static ssize_t read_part(int descriptor, char *to, size_t bytes, size_t position)
{
    size_t done = 0;
    while (done < bytes) {
        ssize_t more = pread(descriptor, to + done, bytes - done, (off_t)(position + done));
        if (more < 0)
            return -errno;
        if (more == 0)
            break;
        done += (size_t)more;
    }
    return (ssize_t)done;
}

/* The parts are tasks, so within a parallel region any idle thread takes some. */
static ambi_status read_in_parts(input *self, char *to, size_t bytes, size_t *got)
{
    enum { LEAST_PART = 256 << 10, MOST_PARTS = 64 };
    size_t step = (size_t)max64(LEAST_PART, divide_up((int64_t)bytes, MOST_PARTS));
    size_t parts = (bytes + step - 1) / step;
    ssize_t lengths[MOST_PARTS];
    for (size_t i = 0; i < parts; i++) {
#pragma omp task shared(lengths)
        lengths[i] = read_part(self->descriptor, to + i * step,
                               i + 1 < parts ? step : bytes - i * step, self->position + i * step);
    }
#pragma omp taskwait
    for (size_t i = 0; i < parts && *got == i * step; i++) {
        if (lengths[i] < 0)
            return fail_to("read the file", (int)-lengths[i]);
        *got += (size_t)lengths[i];
    }
    self->position += *got;
    return AMBI_OK;
}

static ambi_status read_raw(input *self, char *to, size_t bytes, size_t *got)
{
    *got = 0;
    if (self->is_plain_file)
        return read_in_parts(self, to, bytes, got);
    for (int part = 1; part > 0 && *got < bytes; *got += (size_t)part) {
        part =
            gzread(self->file, to + *got, (unsigned)min64((int64_t)(bytes - *got), MOST_AT_ONCE));
        TRY(check_stream(self->file));
    }
    return AMBI_OK;
}

static ambi_status refuse_short_archive(void)
{
    return FAIL(AMBI_ERROR_FILE, "the archive is truncated; copy or download the file again");
}

/* `bytes` may be past the end, if that is allowed. */
static ambi_status skip(input *self, int64_t bytes, bool may_end)
{
    char spare[SKIP_BYTES];
    for (size_t got = 1; got > 0 && bytes > 0; bytes -= (int64_t)got)
        TRY(read_raw(self, spare, (size_t)min64(bytes, SKIP_BYTES), &got));
    return bytes == 0 || may_end ? AMBI_OK : refuse_short_archive();
}

/* Archives */

/* In octal; or past 8 GiB in binary, behind a byte with its top bit set. */
static int64_t member_bytes(const char *header)
{
    char digits[TAR_SIZE_BYTES + 1] = "";
    memcpy(digits, header + TAR_SIZE, TAR_SIZE_BYTES);
    if ((digits[0] & 0x80) == 0)
        return max64(strtoll(digits, NULL, 8), 0);
    int64_t bytes = 0;
    for (int i = TAR_SIZE_BYTES - 7; i < TAR_SIZE_BYTES; i++)
        bytes = bytes << 8 | (unsigned char)digits[i];
    return bytes;
}

static bool is_wanted(const char *path, wanted what)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    const char *suffix = strrchr(name, '.');
    if (name[0] == '.' || suffix == NULL ||
        !text_is_one_of(suffix, strlen(suffix), MATRIX_SUFFIXES, " "))
        return false;
    const char *folder = slash != NULL ? memrchr(path, '/', (size_t)(slash - path)) : NULL;
    folder = folder != NULL ? folder + 1 : path;
    size_t length = slash != NULL ? (size_t)(slash - folder) : 0;
    bool is_beside = length > 0 && strncmp(name, folder, length) == 0 && name[length] == '_';
    bool is_rhs =
        suffix - name > 2 && strncmp(suffix - 2, "_b", 2) == 0 &&
        (length == 0 || (size_t)(suffix - name) != length || strncmp(name, folder, length) != 0);
    return what == WANT_RHS ? is_rhs : !is_rhs && !is_beside;
}

/* From the header in `head` on. `name` is empty if no member is wanted. */
static ambi_status find_member(input *self, char name[TAR_NAME + 1])
{
    while (self->head_bytes == TAR_BLOCK && self->head[0] != '\0') {
        snprintf(name, TAR_NAME + 1, "%.*s", TAR_NAME, self->head);
        self->left = member_bytes(self->head);
        self->padding = -self->left & (TAR_BLOCK - 1);
        bool is_file = self->head[TAR_KIND] == '0' || self->head[TAR_KIND] == '\0';
        if (is_file && is_wanted(name, self->wanted))
            return AMBI_OK;
        TRY(skip(self, self->left + self->padding, false));
        TRY(read_raw(self, self->head, TAR_BLOCK, &self->head_bytes));
    }
    name[0] = '\0';
    return self->head_bytes % TAR_BLOCK == 0 ? AMBI_OK : refuse_short_archive();
}

static ambi_status enter_archive(input *self)
{
    char name[TAR_NAME + 1];
    TRY(find_member(self, name));
    if (name[0] == '\0')
        return FAIL(AMBI_ERROR_FILE, "the tar archive holds no %s",
                    self->wanted == WANT_RHS ? "right-hand side, such as NAME_b.mtx"
                                             : "matrix, such as NAME.mtx");
    memcpy(self->member, name, sizeof name);
    self->head_used = TAR_BLOCK;
    self->most_bytes = fmin(self->most_bytes, (double)self->left);
    return AMBI_OK;
}

static ambi_status leave_archive(input *self)
{
    char name[TAR_NAME + 1];
    TRY(skip(self, self->left + self->padding, false));
    TRY(read_raw(self, self->head, TAR_BLOCK, &self->head_bytes));
    TRY(find_member(self, name));
    if (name[0] != '\0')
        return FAIL(AMBI_ERROR_FILE, "the archive also holds %s; unpack it, and name one of them",
                    name);
    return AMBI_OK;
}

/* Files */

ambi_status input_open(input *self, const char *path, wanted what)
{
    *self = (input){.wanted = what, .most_bytes = INFINITY};
    int descriptor = strcmp(path, "-") == 0 ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                            : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_to("open the file", errno);
    if ((self->file = gzdopen(descriptor, "r")) == NULL) {
        close(descriptor);
        return fail_to("open the file", ENOMEM);
    }
    gzbuffer(self->file, 4 * SKIP_BYTES);
    TRY(read_raw(self, self->head, TAR_BLOCK, &self->head_bytes));
    struct stat about;
    if (fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode)) {
        self->most_bytes = (double)about.st_size * (gzdirect(self->file) ? 1 : MOST_EXPANSION);
        self->is_plain_file = gzdirect(self->file) && strcmp(path, "-") != 0;
        self->descriptor = descriptor;
        self->position = self->head_bytes;
    }
    bool is_archive = self->head_bytes == TAR_BLOCK &&
                      (memcmp(self->head + TAR_MAGIC, "ustar", sizeof "ustar") == 0 ||
                       memcmp(self->head + TAR_MAGIC, "ustar  ", sizeof "ustar  ") == 0);
    return is_archive ? enter_archive(self) : AMBI_OK;
}

void input_close(input *self)
{
    if (self->file != NULL)
        gzclose(self->file);
    self->file = NULL;
}

ambi_status input_read(input *self, void *to, size_t bytes, size_t *got)
{
    if (self->member[0] != '\0') {
        size_t asked = (size_t)min64((int64_t)bytes, self->left);
        TRY(read_raw(self, to, asked, got));
        self->left -= (int64_t)*got;
        return *got == asked ? AMBI_OK : refuse_short_archive();
    }
    size_t held = (size_t)min64((int64_t)bytes, (int64_t)(self->head_bytes - self->head_used));
    memcpy(to, self->head + self->head_used, held);
    self->head_used += held;
    TRY(read_raw(self, (char *)to + held, bytes - held, got));
    *got += held;
    return AMBI_OK;
}

ambi_status input_finish(input *self)
{
    if (self->member[0] != '\0')
        TRY(leave_archive(self));
    return gzdirect(self->file) ? AMBI_OK : skip(self, INT64_MAX, true);
}
