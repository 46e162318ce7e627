/* Vector add as CUDA teaches it: allocate, copy in, launch, copy out. */
#include "check.h"

enum { N = 100000 };

static float a[N], b[N], sum[N];

int main(void)
{
    for (int i = 0; i < N; i++) {
        a[i] = (float)i;
        b[i] = 1 / (float)(i + 1);
    }

    ambi_context *context;
    ambi_module *module;
    ambi_kernel *add;
    check(ambi_context_create("auto", &context));
    check(ambi_module_load(context, EXAMPLES_FOLDER "/vector_add.cu", NULL, &module));
    check(ambi_module_kernel(module, "add", &add));

    void *device_a, *device_b, *device_sum;
    check(ambi_memory_allocate(context, AMBI_MEMORY_DEVICE, sizeof a, &device_a));
    check(ambi_memory_allocate(context, AMBI_MEMORY_DEVICE, sizeof b, &device_b));
    check(ambi_memory_allocate(context, AMBI_MEMORY_DEVICE, sizeof sum, &device_sum));
    check(ambi_memory_copy(context, AMBI_HOST_TO_DEVICE, device_a, a, sizeof a));
    check(ambi_memory_copy(context, AMBI_HOST_TO_DEVICE, device_b, b, sizeof b));
    check(AMBI_LAUNCH(add, ambi_cover(N, 256), N, device_a, device_b, device_sum));
    check(ambi_memory_copy(context, AMBI_DEVICE_TO_HOST, sum, device_sum, sizeof sum));

    check(ambi_memory_free(context, device_a));
    check(ambi_memory_free(context, device_b));
    check(ambi_memory_free(context, device_sum));
    ambi_module_destroy(module);
    ambi_context_destroy(context);

    int wrong = 0;
    for (int i = 0; i < N; i++)
        wrong += sum[i] != a[i] + b[i];
    return verdict(wrong, N);
}
