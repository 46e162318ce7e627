#include "base/ledger.h"

#include "base/text.h"

#include <inttypes.h>
#include <pthread.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 2000, NAME_BYTES = 200 };

struct ledger_line {
    char name[NAME_BYTES]; /* first, so that a line is its own key */
    int64_t count;
    double seconds;
    int64_t bytes;
};

typedef struct page {
    void *tree;
    int count;
    ledger_line *lines; /* the first is for all that have none of their own */
} page;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static page pages[LEDGER_PAGES];
static bool is_open;

static int largest_first(const void *a, const void *b)
{
    const ledger_line *first = *(const ledger_line *const *)a;
    const ledger_line *second = *(const ledger_line *const *)b;
    if (first->seconds != second->seconds)
        return first->seconds > second->seconds ? -1 : 1;
    if (first->bytes != second->bytes)
        return first->bytes > second->bytes ? -1 : 1;
    return strcmp(first->name, second->name);
}

static void print_page(const page *self, const char *title, bool has_seconds)
{
    const ledger_line *sorted[MAX_LINES];
    for (int i = 0; i < self->count; i++)
        sorted[i] = &self->lines[i];
    qsort(sorted, (size_t)self->count, sizeof(void *), largest_first);
    fprintf(stderr, "\n%12s %10s %10s  %s\n", has_seconds ? "seconds" : "", "count", "size", title);
    for (int i = 0; i < self->count; i++) {
        const ledger_line *line = sorted[i];
        char seconds[32] = "";
        if (has_seconds)
            snprintf(seconds, sizeof seconds, "%.6f", line->seconds);
        if (line->count > 0)
            fprintf(stderr, "%12s %10" PRId64 " %10s  %s\n", seconds, line->count,
                    line->bytes > 0 ? text_bytes((double)line->bytes).text : "", line->name);
    }
}

static void print(void)
{
    pthread_mutex_lock(&lock);
    fflush(stdout);
    fputs("\nambi: trace\n", stderr);
    print_page(&pages[LEDGER_DEVICE], "ON THE DEVICE", true);
    print_page(&pages[LEDGER_HOST], "ON THE HOST", true);
    print_page(&pages[LEDGER_ARRAYS], "COPIES OF ARRAYS, AND THEIR CAUSES", false);
    pthread_mutex_unlock(&lock);
}

static void open_once(void)
{
    const char *asked = getenv("AMBI_TRACE");
    if (asked == NULL || asked[0] == '\0' || strcmp(asked, "0") == 0)
        return;
    ledger_line *lines = calloc((size_t)LEDGER_PAGES * MAX_LINES, sizeof *lines);
    for (size_t i = 0; lines != NULL && i < LEDGER_PAGES; i++) {
        pages[i] = (page){.count = 1, .lines = lines + i * MAX_LINES};
        snprintf(pages[i].lines[0].name, NAME_BYTES, "(all others)");
    }
    is_open = lines != NULL && atexit(print) == 0;
}

bool ledger_is_open(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_once);
    return is_open;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

ledger_line *ledger_find(ledger_page which, const char *name)
{
    ledger_line wanted = {.count = 0};
    for (int i = 0; i + 1 < NAME_BYTES && name[i] != '\0'; i++)
        wanted.name[i] = (char)((unsigned char)name[i] < ' ' ? '?' : name[i]);
    page *self = &pages[which];
    pthread_mutex_lock(&lock);
    ledger_line **found = tfind(&wanted, &self->tree, compare_names);
    if (found == NULL && self->count < MAX_LINES) {
        self->lines[self->count] = wanted;
        found = tsearch(&self->lines[self->count++], &self->tree, compare_names);
    }
    ledger_line *line = found != NULL ? *found : &self->lines[0];
    pthread_mutex_unlock(&lock);
    return line;
}

void ledger_add(ledger_line *line, int64_t count, double seconds, int64_t bytes)
{
    pthread_mutex_lock(&lock);
    line->count += count;
    line->seconds += seconds;
    line->bytes += bytes;
    pthread_mutex_unlock(&lock);
}
