/* What code is compiled for: "portable", "avx2" or "avx512" on the host, and "checked" for
 * the checker; "sm_90" for a GPU's own code, and "compute_90" for PTX, which also serves later
 * ones. */
#ifndef RUNTIME_COMPILE_TARGET_H
#define RUNTIME_COMPILE_TARGET_H

#include "device/code.h"

#if defined(__x86_64__)
#define TARGET_MACHINE "x86_64"
#elif defined(__aarch64__)
#define TARGET_MACHINE "aarch64"
#else
#define TARGET_MACHINE "other"
#endif

bool target_is_gpu(const char *target);

/* 0 if code for `held` cannot run on `wanted`, and otherwise the higher the better. */
int target_fit(const char *held, const char *wanted);

/* The targets that the options of ambi_compile ask for, those of the host first. */
ambi_status targets_list(const char *options, strings *targets);

#endif
