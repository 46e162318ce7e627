/* The contract between compiled modules and the library. It is part of the stored format: a change
 * needs a new IMAGE_VERSION. It uses no header, since NVRTC has none. */
#ifndef DEVICE_LANGUAGE_ABI_H
#define DEVICE_LANGUAGE_ABI_H

enum {
    AMBI_WARP_SIZE = 32,
    AMBI_MAX_BLOCK_THREADS = 1024,
    AMBI_MAX_SHARED_BYTES = 227 << 10, /* the most that any GPU gives a block */
    AMBI_ARGUMENT_ALIGNMENT = 64,
    AMBI_MAX_FRAME_BYTES = 512 << 10, /* a GPU thread's local memory */
    /* The odd parts spread the stacks over the sets of the TLB and of the cache. */
    AMBI_STACK_BYTES = AMBI_MAX_FRAME_BYTES + (68 << 10) + 320,
};

/* What a value is made of. */
enum {
    AMBI_MADE_OF_BYTES = 0, /* a struct; or, with no size, void */
    AMBI_MADE_OF_REAL = 1,
    AMBI_MADE_OF_SIGNED = 2,
    AMBI_MADE_OF_UNSIGNED = 3,
    AMBI_MADE_OF_CHAR = 4, /* which is signed on some machines */
    AMBI_MADE_OF_BOOL = 5,
    AMBI_MADE_OF_UNKNOWN = 6,
    AMBI_MADE_OF_ENUM =
        7, /* behind a pointer; each compiler chooses its own sign for a plain one */
};

/* How a parameter is passed. An array with its bounds is one of the pointers, with its rank times
 * AMBI_WITH_RANK added, and perhaps AMBI_BY_COLUMNS. Its lower bounds and then its extents follow
 * the address, as long longs. */
enum {
    AMBI_BY_VALUE = 0,
    AMBI_BY_POINTER = 1,
    AMBI_BY_CONST_POINTER = 2,
    AMBI_BY_COLUMNS = 4,
    AMBI_WITH_RANK = 8,
};

/* The type of a parameter. For a pointer, all but `passing` describe what it points to. */
typedef struct ambi_layout {
    unsigned long long passing;
    unsigned long long made_of;
    unsigned long long unit_bytes; /* of one number in it: 4 for a float4 */
    unsigned long long bytes;
    unsigned long long alignment;
} ambi_layout;

typedef struct ambi_extent {
    unsigned x;
    unsigned y;
    unsigned z;
} ambi_extent;

/* A check of Ada, D or Fortran that a thread failed. */
typedef struct ambi_failure {
    unsigned is_whole; /* set last */
    int line;
    ambi_extent block;
    ambi_extent thread;
    long long numbers[3]; /* for each %ld of `what` */
    char file[1024];
    char what[256];
    char detail[256];
} ambi_failure;

/* A module that makes such checks has one as its variable `ambi_failures`, for the library to set.
 */
typedef struct ambi_failure_line {
    unsigned *is_taken; /* on the device */
    ambi_failure *record;
} ambi_failure_line;

/* One host thread's part in a launch. */
typedef struct ambi_worker {
    ambi_extent grid;
    ambi_extent block;
    const void *arguments; /* in order, each aligned as its type asks */
    /* So many stacks of AMBI_STACK_BYTES, end to end. */
    char *(*stacks)(struct ambi_worker *self, int count);
    /* Abandons the launch, and does not return. */
    void (*fail)(struct ambi_worker *self, const char *what);
    /* Only checked code and whole programs use the rest. */
    const struct ambi_checker *checker; /* of notes.h, or NULL */
    void (*on_failure)(void);           /* the code may set it, to be told before it is abandoned */
} ambi_worker;

/* What a GPU would know of a kernel once it is compiled. 0 is no limit, or nothing known. */
typedef struct ambi_limits {
    unsigned long long threads;
    unsigned long long static_shared_bytes;
} ambi_limits;

enum {
    AMBI_SYMBOL_KERNEL = 0,
    AMBI_SYMBOL_VARIABLE = 1,
    AMBI_SYMBOL_CONST_VARIABLE = 2,
    AMBI_SYMBOL_OVERLOADED = 3, /* several kernels, which a name cannot tell apart */
};

/* A module for the host exports an array of these as `ambi_symbols`, which ends with no name. */
typedef struct ambi_symbol {
    const char *name;
    const char *parameter_names; /* apart by commas */
    int kind;
    int parameter_count;
    const ambi_layout *parameters;
    /* Runs `count` blocks from the one of rank `first`, x being fastest. */
    void (*run)(ambi_worker *worker, unsigned long long first, unsigned long long count);
    const ambi_limits *limits;
    const volatile void *address; /* of a variable */
    unsigned long long bytes;
} ambi_symbol;

#endif
