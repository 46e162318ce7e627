#include "device/cuda/suspects.h"

#include "base/buffer.h"
#include "base/error.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { NAME_BYTES = 128 };

typedef struct suspect {
    const void *stream;
    char name[NAME_BYTES]; /* a copy, since its module may go */
} suspect;

static struct {
    pthread_mutex_t lock;
    suspect of[MOST_SUSPECTS];
    int count;
    bool has_more;       /* than there was room for */
    const void *more_on; /* the stream of the latest of those */
    bool has_faulted;    /* so what comes later is innocent */
} all = {.lock = PTHREAD_MUTEX_INITIALIZER};

static bool is_listed(const void *stream, const char *kernel)
{
    for (int i = 0; i < all.count; i++)
        if (all.of[i].stream == stream && strncmp(all.of[i].name, kernel, NAME_BYTES - 1) == 0)
            return true;
    return false;
}

void suspects_add(const void *stream, const char *kernel)
{
    pthread_mutex_lock(&all.lock);
    bool is_new = !all.has_faulted && !is_listed(stream, kernel);
    if (is_new && all.count < MOST_SUSPECTS) {
        all.of[all.count].stream = stream;
        snprintf(all.of[all.count++].name, NAME_BYTES, "%s", kernel);
    } else if (is_new) {
        all.has_more = true;
        all.more_on = stream;
    }
    pthread_mutex_unlock(&all.lock);
}

void suspects_clear(const void *stream)
{
    pthread_mutex_lock(&all.lock);
    int kept = 0;
    for (int i = 0; i < all.count; i++)
        if (all.of[i].stream != stream)
            all.of[kept++] = all.of[i];
    all.count = kept;
    all.has_more &= all.more_on != stream;
    pthread_mutex_unlock(&all.lock);
}

static void describe(buffer *out)
{
    if (all.count == 0) {
        buffer_print(out,
                     all.has_more ? "a kernel" : "a kernel of ambi's own or of another library");
        return;
    }
    buffer_print(out, all.count > 1 || all.has_more ? "one of the kernels " : "kernel ");
    for (int i = 0; i < all.count; i++)
        buffer_print(out, "%s'%s'", i > 0 ? ", " : "", all.of[i].name);
    if (all.has_more)
        buffer_print(out, " and others");
}

ambi_status suspects_blame(const char *reason, int error)
{
    buffer who = {0};
    pthread_mutex_lock(&all.lock);
    all.has_faulted = true;
    describe(&who);
    pthread_mutex_unlock(&all.lock);
    error_set("%s faulted: %s (error %d), and this process can use the GPU no more; "
              "AMBI_DEVICE=sim AMBI_CHECK=1 finds the line",
              buffer_text(&who), reason, error);
    buffer_destroy(&who);
    return AMBI_ERROR_DEVICE;
}
