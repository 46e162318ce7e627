/* Solves -u'' = 2 on (0, 1) with no stored matrix: a kernel applies the second differences. The
 * solution is u = x (1 - x). */
#include <ambi/ambi.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 199 };

static const char SOURCE[] =
    "__global__ void laplace(int n, const double *u, double *f)\n"
    "{\n"
    "    int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
    "    if (i < n)\n"
    "        f[i] = 2 * u[i] - (i > 0 ? u[i - 1] : 0) - (i < n - 1 ? u[i + 1] : 0);\n"
    "}\n";

static void check(ambi_status status)
{
    if (status != AMBI_OK) {
        fprintf(stderr, "%s\n", ambi_last_error());
        exit(EXIT_FAILURE);
    }
}

static ambi_status multiply(ambi_array *u, ambi_array *f, void *laplace)
{
    return AMBI_LAUNCH((ambi_kernel *)laplace, ambi_cover(N, 256), N, u, f);
}

static int watch(int64_t iterations, double residual, void *user)
{
    (void)user;
    if (iterations % 25 == 0)
        printf("iteration %d: residual %.1e\n", (int)iterations, residual);
    return 0; /* go on */
}

int main(void)
{
    ambi_context *context = NULL;
    ambi_module *module = NULL;
    ambi_kernel *laplace = NULL;
    ambi_matrix *a = NULL;
    check(ambi_context_create("auto", &context));
    check(ambi_module_from_source(context, "laplace.cu", SOURCE, NULL, &module));
    check(ambi_module_kernel(module, "laplace", &laplace));
    check(ambi_matrix_from_function(context, AMBI_F64, N, N, multiply, NULL, laplace, &a));

    const double h = 1.0 / (N + 1);
    ambi_array *b = NULL;
    ambi_array *u = NULL;
    check(ambi_array_create(context, AMBI_F64, N, &b));
    check(ambi_array_create(context, AMBI_F64, N, &u));
    check(ambi_vector_fill(2 * h * h, b));

    ambi_solver *solver = NULL;
    check(ambi_solver_create(a, "rtol=1e-10", &solver));
    check(ambi_solver_set_monitor(solver, watch, NULL));
    check(ambi_solve(solver, b, u));

    double middle = 0;
    check(ambi_array_read(u, N / 2, 1, &middle));
    printf("u(1/2) = %.9f by %s\n", middle, ambi_solver_report(solver)->method);

    ambi_solver_destroy(solver);
    ambi_array_destroy(u);
    ambi_array_destroy(b);
    ambi_matrix_destroy(a);
    ambi_module_destroy(module);
    ambi_context_destroy(context);
    return fabs(middle - 0.25) < 1e-9 ? EXIT_SUCCESS : EXIT_FAILURE;
}
