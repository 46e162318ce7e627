#include "cudart/unseen.h"

#include "device/check/check.h"

#include <pthread.h>
#include <string.h>

enum { MOST_KEPT = 100 }; /* as many as the checker prints */

typedef struct unseen {
    outcome call;
    pthread_t thread;
    trail where;
} unseen;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static unseen kept[MOST_KEPT];
static int kept_count;

static bool is_own(const unseen *self, cudaError_t error)
{
    return self->call.error == error && pthread_equal(self->thread, pthread_self());
}

void unseen_add(const outcome *failed)
{
    if (!check_is_asked())
        return;
    unseen added = {*failed, pthread_self(), trail_here()};
    pthread_mutex_lock(&lock);
    bool is_repeat = false;
    for (int i = 0; i < kept_count; i++)
        is_repeat |= is_own(&kept[i], failed->error) &&
                     memcmp(kept[i].where.of, added.where.of, sizeof added.where.of) == 0;
    if (!is_repeat && kept_count < MOST_KEPT)
        kept[kept_count++] = added;
    pthread_mutex_unlock(&lock);
}

void unseen_look_at(cudaError_t error)
{
    pthread_mutex_lock(&lock);
    int left = 0;
    for (int i = 0; i < kept_count; i++)
        if (!is_own(&kept[i], error))
            kept[left++] = kept[i];
    kept_count = left;
    pthread_mutex_unlock(&lock);
}

void unseen_report(void)
{
    pthread_mutex_lock(&lock);
    for (int i = 0; i < kept_count; i++) {
        const outcome *call = &kept[i].call;
        check_report(SEVERITY_WARNING, &kept[i].where, NULL,
                     "%s failed with %s, which was never looked at: %s", call->name,
                     cudaGetErrorName(call->error),
                     call->reason != NULL ? call->reason : cudaGetErrorString(call->error));
    }
    kept_count = 0;
    pthread_mutex_unlock(&lock);
}
