/* What libFuzzer calls with each input. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <ambi/status.h>

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define ENSURE(fact) ((fact) ? (void)0 : abort())

#endif
