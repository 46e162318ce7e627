/* Errors that a checked program has not looked at. These functions need no lock. */
#ifndef CUDART_UNSEEN_H
#define CUDART_UNSEEN_H

#include "cudart/include/ambi_cuda.h"

#include <stdbool.h>

/* How a call ended. */
typedef struct outcome {
    const char *name;
    cudaError_t error;
    const char *reason; /* or NULL */
    bool is_reported;   /* by the checker, as a fault */
} outcome;

/* This thread has just thrown the result of a failed call away. */
void unseen_add(const outcome *failed);

/* This thread has asked for its last error, and got this one. */
void unseen_look_at(cudaError_t error);

/* Warns of those that are left. */
void unseen_report(void);

#endif
