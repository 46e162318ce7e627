/* Printing what the checker finds: each thing once, when it is first seen, and at the exit how
 * often it came again. */
#ifndef DEVICE_CHECK_REPORT_H
#define DEVICE_CHECK_REPORT_H

#include "device/check/check.h"
#include "device/check/region.h"

/* A thread of a launch, at a place in its code. */
typedef struct witness {
    const command *launch; /* NULL if there is no such thread */
    uint64_t block;        /* by their ranks */
    unsigned thread;
    const void *site;
} witness;

typedef struct finding {
    severity level;
    witness own;
    const trail *host;    /* where the host is, if no thread is */
    int callees;          /* places to leave out, before the one that is at fault */
    witness other;        /* that has a part in it */
    const char *other_is; /* such as "the other access is a write" */
    const region *region; /* or NULL */
    const volatile void *address;
    const char *advice; /* or NULL */
    int variety;        /* findings that differ in this are not folded */
} finding;

/* Findings with one `format` at the same lines are folded. */
void report(const finding *found, const char *format, ...) __attribute__((format(printf, 2, 3)));
void report_list(const finding *found, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* Prints the totals, and tells whether there was a fault. */
bool report_summary(void);

#endif
