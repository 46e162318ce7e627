#ifndef SPARSE_HDIA_MERGE_H
#define SPARSE_HDIA_MERGE_H

#include "sparse/kernel/share.h"

/* The kernel hdia_find, for `cpu`. */
cpu_function hdia_find_on_cpu;

#endif
