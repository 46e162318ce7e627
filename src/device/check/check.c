/* The checker as the host uses it: allocations, copies and reports, under one lock. */
#include "device/check/check.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "device/check/contents.h"
#include "device/check/launch.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static atomic_bool was_asked;

bool check_is_asked(void)
{
    const char *setting = getenv("AMBI_CHECK");
    return was_asked || (setting != NULL && setting[0] != '\0' && strcmp(setting, "0") != 0);
}

void check_ask(void)
{
    was_asked = true;
}

ambi_status check_allocate(ambi_memory_kind kind, size_t bytes, void **pointer)
{
    static const region_kind kinds[] = {[AMBI_MEMORY_DEVICE] = REGION_DEVICE,
                                        [AMBI_MEMORY_PINNED] = REGION_PINNED,
                                        [AMBI_MEMORY_UNIFIED] = REGION_UNIFIED};
    TRY(memory_check(2 * (double)bytes, "a checked allocation"));
    pthread_mutex_lock(&lock);
    region *made = region_map(kinds[kind], bytes, NULL);
    if (made != NULL) {
        made->made = trail_here();
        contents_forget(made);
        region_close(made);
        *pointer = made->start;
    }
    pthread_mutex_unlock(&lock);
    return made != NULL ? AMBI_OK
                        : FAIL(AMBI_ERROR_MEMORY, "out of host memory: cannot allocate %s",
                               text_bytes((double)bytes).text);
}

void check_release(void *pointer)
{
    pthread_mutex_lock(&lock);
    region *freed = region_find(pointer);
    freed->freed = trail_here();
    region_retire(freed);
    pthread_mutex_unlock(&lock);
}

void check_name(const void *pointer, const char *name)
{
    pthread_mutex_lock(&lock);
    region *named = region_find(pointer);
    if (named != NULL)
        snprintf(named->name, sizeof named->name, "%s", name);
    pthread_mutex_unlock(&lock);
}

void check_adopt(const volatile void *start, size_t bytes, const char *name)
{
    pthread_mutex_lock(&lock);
    region *adopted = region_adopt(start, bytes, name);
    if (adopted != NULL && name == NULL && adopted->kind == REGION_ADOPTED)
        adopted->made = trail_here();
    pthread_mutex_unlock(&lock);
}

void check_disown(const volatile void *start)
{
    pthread_mutex_lock(&lock);
    region *found = region_find(start);
    if (found != NULL && found->kind == REGION_ADOPTED)
        region_drop(found);
    pthread_mutex_unlock(&lock);
}

static const void *object_of(const void *address)
{
    Dl_info about;
    return dladdr(address, &about) != 0 ? about.dli_fbase : NULL;
}

static void gather_variable(region *each, void *state)
{
    region *object = state;
    if (each->kind == REGION_ADOPTED && each->name[0] != '\0' &&
        object_of(each->start) == object->original) {
        each->next_touched = object->next_touched;
        object->next_touched = each;
    }
}

void check_disown_object(const void *address)
{
    region list = {.original = object_of(address)};
    pthread_mutex_lock(&lock);
    regions_each(gather_variable, &list);
    for (region *each; (each = list.next_touched) != NULL; region_drop(each))
        list.next_touched = each->next_touched;
    pthread_mutex_unlock(&lock);
}

void check_share_memory(void)
{
    pthread_mutex_lock(&lock);
    regions_share();
    contents_expect_unseen_writes();
    pthread_mutex_unlock(&lock);
}

/* The region's record of a range that lies wholly in it; otherwise NULL. */
static unsigned char *written_at(const region *self, const void *start, size_t bytes)
{
    if (self == NULL || self->written == NULL)
        return NULL;
    size_t offset = (uintptr_t)start - (uintptr_t)self->start;
    return offset <= self->bytes && bytes <= self->bytes - offset ? self->written + offset : NULL;
}

/* A copy within the device leaves unwritten what was. */
static ambi_status run_transfer(engine *runner, const command *work)
{
    region *target = region_find(work->to);
    region *source = work->kind != COMMAND_SET ? region_find(work->from) : NULL;
    region_protect_part(target, work->to, work->bytes, PROT_READ | PROT_WRITE);
    region_protect_part(source, work->from, work->bytes, PROT_READ | PROT_WRITE);
    ambi_status status = engine_run(runner, work);
    region_protect_part(target, work->to, work->bytes, PROT_NONE);
    region_protect_part(source, work->from, work->bytes, PROT_NONE);
    unsigned char *to = written_at(target, work->to, work->bytes);
    const unsigned char *from = written_at(source, work->from, work->bytes);
    if (to != NULL && from != NULL && source->kind == REGION_DEVICE &&
        target->kind == REGION_DEVICE)
        memmove(to, from, work->bytes);
    else if (to != NULL)
        memset(to, 1, work->bytes);
    return status;
}

ambi_status check_run(engine *runner, const command *work)
{
    if (work->kind == COMMAND_CALL)
        return engine_run(runner, work);
    pthread_mutex_lock(&lock);
    ambi_status status =
        work->kind == COMMAND_LAUNCH ? launch_run(work) : run_transfer(runner, work);
    pthread_mutex_unlock(&lock);
    return status;
}

static void report_misuse(const char *work, const region *holder, const touched_range *range)
{
    trail where = trail_here();
    finding found = {SEVERITY_FAULT, .host = &where, .region = holder, .address = range->start};
    size_t offset = (uintptr_t)range->start - (uintptr_t)holder->start;
    if (written_at(holder, range->start, range->bytes) == NULL)
        report(&found, "%s of %zu bytes runs past its allocation", work, range->bytes);
    else if (range->is_read && (contents_are_unwritten(holder, offset, range->bytes) ||
                                contents_find_gap(holder, offset, range->bytes) != SIZE_MAX))
        report(&found, "%s reads bytes that nothing wrote", work);
}

void check_enter(const char *work, const touched_range *ranges, size_t count)
{
    pthread_mutex_lock(&lock);
    for (const touched_range *each = ranges; each < ranges + count; each++) {
        const region *holder = each->bytes > 0 ? region_find(each->start) : NULL;
        region_protect_part(holder, each->start, each->bytes, PROT_READ | PROT_WRITE);
        if (holder != NULL && holder->written != NULL)
            report_misuse(work, holder, each);
    }
}

void check_leave(const touched_range *ranges, size_t count)
{
    for (const touched_range *each = ranges; each < ranges + count; each++) {
        const region *holder = each->bytes > 0 ? region_find(each->start) : NULL;
        region_protect_part(holder, each->start, each->bytes, PROT_NONE);
        unsigned char *written = written_at(holder, each->start, each->bytes);
        if (written != NULL)
            memset(written, 1, each->bytes);
    }
    pthread_mutex_unlock(&lock);
}

/* To copy back more than a kernel wrote may be meant, but not to copy back nothing else. */
static void report_unwritten(const region *source, size_t offset, size_t bytes)
{
    size_t gap = contents_find_gap(source, offset, bytes);
    bool is_all = contents_are_unwritten(source, offset, bytes);
    if (!is_all && gap == SIZE_MAX)
        return;
    trail where = trail_here();
    finding found = {.level = is_all ? SEVERITY_FAULT : SEVERITY_WARNING,
                     .host = &where,
                     .region = source,
                     .address = source->start + (is_all ? offset : gap)};
    if (is_all)
        report(&found, "a copy of %zu bytes that nothing wrote", bytes);
    else
        report(&found, "a copy of %zu bytes, some of which nothing wrote", bytes);
}

void check_download(const void *from, size_t bytes)
{
    pthread_mutex_lock(&lock);
    region *source = region_find(from);
    if (written_at(source, from, bytes) != NULL) {
        region_protect_part(source, from, bytes, PROT_READ);
        report_unwritten(source, (size_t)((const char *)from - source->start), bytes);
        region_protect_part(source, from, bytes, PROT_NONE);
    }
    pthread_mutex_unlock(&lock);
}

void check_report(severity level, const trail *where, const void *address, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pthread_mutex_lock(&lock);
    report_list(
        &(finding){level, .host = where, .region = region_find(address), .address = address},
        format, arguments);
    pthread_mutex_unlock(&lock);
    va_end(arguments);
}

void check_leak(const void *pointer)
{
    pthread_mutex_lock(&lock);
    const region *left = region_find(pointer);
    if (left != NULL)
        report(&(finding){.level = SEVERITY_WARNING, .host = &left->made},
               "leak: %zu bytes that were allocated here are never freed", left->bytes);
    pthread_mutex_unlock(&lock);
}

/* Thrust runs device code on the host. */
void check_misplaced_call(const char *function, bool is_inside)
{
    if (regions_are_shared())
        return;
    trail where = trail_here();
    pthread_mutex_lock(&lock);
    report(&(finding){.level = SEVERITY_FAULT, .host = &where, .callees = is_inside},
           "host code calls the __device__ function '%s', which nvcc refuses", function);
    pthread_mutex_unlock(&lock);
}
