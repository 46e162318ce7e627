/* A heated rod that conducts better where it is hot,
 *
 *     -((1 + u) u')' = 8,    u(0) = u(1) = 0,
 *
 * by linear elements and Picard's iteration. The pattern is assembled once. In each step a kernel
 * computes the elements' matrices, and the matrix takes them on the device. */
#include "check.h"

#include <math.h>

enum { ELEMENTS = 200, UNKNOWNS = ELEMENTS - 1, STEPS = 15 };
static const double h = 1.0 / ELEMENTS;

/* The two ends have no unknown. Their index is -1, which drops their rows and columns. */
static ambi_matrix *assemble_pattern(ambi_context *context)
{
    ambi_builder *builder;
    check(ambi_builder_create(context, UNKNOWNS, UNKNOWNS, AMBI_F64, "below_base=skip", &builder));
    for (int32_t e = 0; e < ELEMENTS; e++) {
        const int32_t nodes[] = {e - 1, e < UNKNOWNS ? e : -1};
        const double values[] = {1 / h, -1 / h, -1 / h, 1 / h};
        check(ambi_builder_add_elements(builder, 1, 2, 2, AMBI_I32, nodes, nodes, values));
    }
    ambi_matrix *a;
    check(ambi_builder_assemble(builder, &a));
    ambi_builder_destroy(builder);
    return a;
}

static void simulate(double result[UNKNOWNS])
{
    ambi_context *context;
    ambi_module *module;
    ambi_kernel *stiffness;
    ambi_solver *solver;
    ambi_array *u, *b, *values;
    check(ambi_context_create("auto", &context));
    check(ambi_module_load(context, EXAMPLES_FOLDER "/assemble.cu", NULL, &module));
    check(ambi_module_kernel(module, "stiffness", &stiffness));
    ambi_matrix *a = assemble_pattern(context);
    check(ambi_solver_create(a, "rtol=1e-10", &solver));
    check(ambi_array_create(context, AMBI_F64, ambi_matrix_value_count(a), &values));
    check(ambi_array_create(context, AMBI_F64, UNKNOWNS, &u));
    check(ambi_array_create(context, AMBI_F64, UNKNOWNS, &b));
    check(ambi_vector_fill(8 * h, b));

    for (int step = 0; step < STEPS; step++) {
        check(AMBI_LAUNCH(stiffness, ambi_cover(ELEMENTS, 128), ELEMENTS, h, u, values));
        check(ambi_matrix_set_values(a, values));
        check(ambi_solve(solver, b, u));
    }
    check(ambi_array_read(u, 0, UNKNOWNS, result));

    ambi_array_destroy(values);
    ambi_array_destroy(u);
    ambi_array_destroy(b);
    ambi_solver_destroy(solver);
    ambi_matrix_destroy(a);
    ambi_module_destroy(module);
    ambi_context_destroy(context);
}

/* u + u^2 / 2 = 4 x (1 - x), and at the nodes these elements are exact. */
int main(void)
{
    double u[UNKNOWNS];
    simulate(u);
    int wrong = 0;
    for (int i = 0; i < UNKNOWNS; i++) {
        double x = (i + 1) * h;
        wrong += !(fabs(u[i] - (sqrt(1 + 8 * x * (1 - x)) - 1)) < 1e-7);
    }
    return verdict(wrong, UNKNOWNS);
}
