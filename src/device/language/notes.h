/* What code that is built for checking tells the checker. It is stored with that code, so a number
 * keeps its meaning for good. */
#ifndef DEVICE_LANGUAGE_NOTES_H
#define DEVICE_LANGUAGE_NOTES_H

/* Bits that describe an access. */
enum {
    AMBI_WRITES = 1,
    AMBI_IS_VOLATILE = 2,
    AMBI_IS_ATOMIC = 4,
    /* Of atomics. */
    AMBI_HANDS_OVER = 8,     /* an exchange, as of a lock */
    AMBI_NEEDS_VALUE = 16,   /* what it writes depends on what was there */
    AMBI_IS_IDEMPOTENT = 32, /* so a thread may look first, and skip it */
};

/* Each has an address, a value and a name, of which it uses those that are mentioned. */
enum {
    AMBI_NOTE_RESUME = 0,       /* the thread of rank `value` begins, or goes on */
    AMBI_NOTE_BARRIER = 1,      /* it waits at the barrier of line `value` */
    AMBI_NOTE_BARRIER_DONE = 2, /* no thread can go on until that barrier is passed */
    AMBI_NOTE_WARP_WAIT = 3,    /* it waits for its warp */
    AMBI_NOTE_WARP_SYNC = 4,    /* and that wait orders the memory of the lanes in `value` */
    AMBI_NOTE_FENCE = 5,
    /* `name` has `value` bytes at `address`. These four return where it is to be instead. */
    AMBI_NOTE_SHARED = 6,
    AMBI_NOTE_DYNAMIC_SHARED = 7,
    AMBI_NOTE_LOCAL = 8,
    AMBI_NOTE_LOCAL_WITH_VALUES = 9,
    /* These stay where they are. */
    AMBI_NOTE_STATIC = 10,
    AMBI_NOTE_MALLOC = 11,
    AMBI_NOTE_FREE = 12,
    AMBI_NOTE_MODULE = 13,        /* all data of the shared object at `address` is the device's */
    AMBI_NOTE_BAD_INDEX = 14,     /* the array `name` at `address` has no element `value` */
    AMBI_NOTE_MISALIGNED = 15,    /* `address` is no multiple of `value` */
    AMBI_NOTE_HOST_FUNCTION = 16, /* `name` is for the host; with `value`, this is inside it */
    AMBI_NOTE_OUTSIDE_MASK = 17,  /* the mask `value` of its warp operation leaves it out */
};

/* `site` is a return address in the kernel's code. */
typedef struct ambi_checker {
    void (*access)(const volatile void *address, unsigned long long bytes, int how,
                   const void *site);
    void *(*note)(int what, const volatile void *address, unsigned long long value,
                  const char *name, const void *site);
} ambi_checker;

#endif
