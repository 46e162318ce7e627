/* The few distinct values of a matrix, which then stores a byte an entry. */
#ifndef SPARSE_KERNEL_DICTIONARY_H
#define SPARSE_KERNEL_DICTIONARY_H

#include "sparse/kernel/arguments.h"

enum {
    DICTIONARY_CODES = 256, /* code 0 is padding's, and stands for zero */
    DICTIONARY_HASH_BITS = 10,
    DICTIONARY_BUCKETS = 1 << DICTIONARY_HASH_BITS,
};

typedef struct __attribute__((aligned(16))) dictionary {
    double values[2 * DICTIONARY_CODES]; /* room for that many scalars of any type */
    uint8_t codes[DICTIONARY_BUCKETS];   /* by a hash of the value's bits; 0 if vacant */
    void *plain; /* the values, once they have outgrown it: recordings still come here */
} dictionary;

/* A dictionary that threads add to. It begins as zeros. */
typedef struct dictionary_draft {
    dictionary growing;
    dictionary known;                              /* a copy from before the launch */
    unsigned long long owners[DICTIONARY_BUCKETS]; /* 1 + the index of the value that took it */
    unsigned count;
} dictionary_draft;

/* Adds `count` of the n values: all of them, or a scattered sample. */
typedef struct dictionary_arguments {
    struct control control;
    const void *values;
    int64_t n;
    int64_t count;
    dictionary_draft *draft;
    int *overflowed;
} dictionary_arguments;

#endif
