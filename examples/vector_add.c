/* Vector add with no copy written out. The arrays are the program's own memory, and ambi moves
 * what the kernel's signature calls for. AMBI_TRACE=1 shows what that was. */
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

    ambi_array *x, *y, *z;
    check(ambi_array_wrap(context, AMBI_F32, N, AMBI_HOST, a, NULL, &x));
    check(ambi_array_wrap(context, AMBI_F32, N, AMBI_HOST, b, NULL, &y));
    check(ambi_array_create(context, AMBI_F32, N, &z));
    check(AMBI_LAUNCH(add, ambi_cover(N, 256), N, x, y, z));
    check(ambi_array_read(z, 0, N, sum));

    ambi_array_destroy(x);
    ambi_array_destroy(y);
    ambi_array_destroy(z);
    ambi_module_destroy(module);
    ambi_context_destroy(context);

    int wrong = 0;
    for (int i = 0; i < N; i++)
        wrong += sum[i] != a[i] + b[i];
    return verdict(wrong, N);
}
