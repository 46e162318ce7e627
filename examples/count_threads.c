/* A grid of (3, 3, 3) blocks of (3, 3, 3) threads counts itself in a device variable. */
#include "check.h"

static const char source[] = "__device__ int threads;\n"
                             "__global__ void count() { atomicAdd(&threads, 1); }\n";

int main(void)
{
    ambi_context *context;
    ambi_module *module;
    ambi_kernel *count;
    check(ambi_context_create("auto", &context));
    check(ambi_module_from_source(context, "count.cu", source, NULL, &module));
    check(ambi_module_kernel(module, "count", &count));

    int threads = 0;
    check(AMBI_LAUNCH(count, ambi_grid_3d(ambi_dim(3, 3, 3), ambi_dim(3, 3, 3))));
    check(ambi_module_read(module, "threads", 0, sizeof threads, &threads));
    printf("%d threads\n", threads);

    ambi_module_destroy(module);
    ambi_context_destroy(context);
    return verdict(threads != 27 * 27, 1);
}
