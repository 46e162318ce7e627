/* Programs for a GPU, which NVIDIA's compiler builds. */
#ifndef CC_NVCC_H
#define CC_NVCC_H

#include "cc/job.h"

/* Adds what changes when nvcc is replaced, unless `identity` is NULL. Fails if it is absent. */
ambi_status nvcc_identify(const job *self, buffer *identity);

/* `words` are those that the job was made from. */
ambi_status nvcc_build(const job *self, const char *const *words, const char *output);

#endif
