/* What the tests of users' kernels share. Their state is a context, as in support.h. */
#ifndef TESTS_KERNELS_H
#define TESTS_KERNELS_H

#include "support.h"

/* Loads a file of tests/kernels/. */
ambi_module *load_module(ambi_context *context, const char *file, const char *options);
ambi_kernel *find_kernel(ambi_module *module, const char *name);

/* `values` may be NULL, for zeros. */
ambi_array *make_array(ambi_context *context, ambi_type type, int64_t length, const void *values,
                       const char *options);

/* Element i of an array of f32, f64, i32 or u32. */
double value_at(ambi_array *array, int64_t i);

/* Runs a kernel that states facts, as kernels/facts.h has it: `count` must hold, and none fail. */
void expect_facts(ambi_context *context, const char *file, const char *name, ambi_geometry geometry,
                  int count);
void expect_facts_of(ambi_context *context, ambi_kernel *kernel, ambi_geometry geometry, int count);

int64_t uploads_of(const ambi_array *array);
int64_t downloads_of(const ambi_array *array);

#endif
