#include "cudart/print.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "cudart/guard.h"

#include <pthread.h>
#include <stdio.h>

/* What one block printed with no other in between. */
typedef struct passage {
    uint64_t launch;
    uint64_t block;
    size_t start; /* in the text */
    size_t length;
} passage;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static buffer text;
static passage *passages;
static int64_t passage_count;

static bool keep(uint64_t launch, uint64_t block, const buffer *said)
{
    size_t start = text.length;
    buffer_add(&text, said->data, said->length);
    if (text.failed)
        return false;
    passage *last = passage_count > 0 ? &passages[passage_count - 1] : NULL;
    if (last != NULL && last->launch == launch && last->block == block &&
        last->start + last->length == start) {
        last->length += said->length;
        return true;
    }
    passage *grown = memory_grow(passages, passage_count, sizeof *passages);
    if (grown != NULL)
        (passages = grown)[passage_count++] = (passage){launch, block, start, said->length};
    return grown != NULL;
}

/* Formatting comes before the lock, since a bad pointer for %s abandons the kernel. */
int ambi_cuda_print(unsigned long long block, const char *format, ...)
{
    buffer said = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&said, format, arguments);
    va_end(arguments);
    pthread_mutex_lock(&lock);
    bool is_kept = !said.failed && (said.length == 0 || keep(guard_launch_number(), block, &said));
    pthread_mutex_unlock(&lock);
    int length = (int)said.length;
    buffer_destroy(&said);
    return is_kept ? length : -1;
}

static int compare_passages(const void *a, const void *b)
{
    const passage *x = a;
    const passage *y = b;
    if (x->launch != y->launch)
        return x->launch < y->launch ? -1 : 1;
    if (x->block != y->block)
        return x->block < y->block ? -1 : 1;
    return (x->start > y->start) - (x->start < y->start);
}

void print_flush(void)
{
    pthread_mutex_lock(&lock);
    if (passage_count > 0) {
        qsort(passages, (size_t)passage_count, sizeof *passages, compare_passages);
        for (int64_t i = 0; i < passage_count; i++)
            fwrite(text.data + passages[i].start, 1, passages[i].length, stdout);
        fflush(stdout);
    }
    passage_count = 0;
    buffer_destroy(&text);
    pthread_mutex_unlock(&lock);
}
