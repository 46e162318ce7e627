/* Matrix add on blocks of 16 by 16 threads, from source in a string, with its size as a macro. */
#include "check.h"

enum { N = 100 };

static const char source[] =
    "__global__ void add(const float a[N][N], const float b[N][N], float sum[N][N])\n"
    "{\n"
    "    int column = blockIdx.x * blockDim.x + threadIdx.x;\n"
    "    int row = blockIdx.y * blockDim.y + threadIdx.y;\n"
    "    if (row < N && column < N)\n"
    "        sum[row][column] = a[row][column] + b[row][column];\n"
    "}\n";

static float a[N][N], b[N][N], sum[N][N];

int main(void)
{
    for (int i = 0; i < N * N; i++) {
        a[i / N][i % N] = (float)i;
        b[i / N][i % N] = (float)(i % N) / 8;
    }

    ambi_context *context;
    ambi_module *module;
    ambi_kernel *add;
    char options[32];
    snprintf(options, sizeof options, "define=N=%d", N);
    check(ambi_context_create("auto", &context));
    check(ambi_module_from_source(context, "matrix_add.cu", source, options, &module));
    check(ambi_module_kernel(module, "add", &add));

    const int64_t elements = (int64_t)N * N;
    ambi_array *x, *y, *z;
    check(ambi_array_from_host(context, AMBI_F32, elements, a, "storage=device", &x));
    check(ambi_array_from_host(context, AMBI_F32, elements, b, "storage=device", &y));
    check(ambi_array_create_with(context, AMBI_F32, elements, "storage=device", &z));
    check(AMBI_LAUNCH(add, ambi_cover_3d(ambi_dim(N, N, 1), ambi_dim(16, 16, 1)), x, y, z));
    check(ambi_array_read(z, 0, elements, sum));

    ambi_array_destroy(x);
    ambi_array_destroy(y);
    ambi_array_destroy(z);
    ambi_module_destroy(module);
    ambi_context_destroy(context);

    int wrong = 0;
    for (int i = 0; i < N * N; i++)
        wrong += sum[i / N][i % N] != a[i / N][i % N] + b[i / N][i % N];
    return verdict(wrong, N * N);
}
