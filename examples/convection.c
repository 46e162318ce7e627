/* Solves -epsilon Laplacian u + w . grad u = f in the unit cube, on any number of processes. Each
 * assembles its own rows, with upwind differences. The answer is u = x + 2y + 3z, for which those
 * are exact.
 *
 *     mpicc convection.c $(pkg-config --cflags --libs ambi-mpi) -lm && mpirun -n 4 ./a.out 64
 */
#include <ambi/mpi.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define EPSILON 0.01
static const double wind[3] = {1, 0.5, 0.25};
static const double slope[3] = {1, 2, 3};

static void check(ambi_status status)
{
    if (status != AMBI_OK) {
        fprintf(stderr, "%s\n", ambi_last_error());
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    }
}

/* Point (i, j, k) of the n^3 inner ones has the global index i + n j + n^2 k. */
static double exact(int64_t n, int64_t point)
{
    double u = 0;
    for (int axis = 0; axis < 3; axis++, point /= n)
        u += slope[axis] * (double)(point % n + 1) / (double)(n + 1);
    return u;
}

/* Gives the row's right-hand side, which takes the neighbours that are on the boundary. */
static double add_row(ambi_builder *builder, int64_t n, int64_t point)
{
    double h = 1 / (double)(n + 1);
    double diagonal = 0;
    double f = 0;
    int64_t stride = 1;
    for (int axis = 0; axis < 3; axis++, stride *= n) {
        f += wind[axis] * slope[axis];
        for (int64_t side = -1; side <= 1; side += 2) {
            double weight = EPSILON / (h * h) + (side < 0 ? wind[axis] / h : 0);
            int64_t along = point / stride % n + side;
            diagonal += weight;
            if (along >= 0 && along < n)
                check(ambi_builder_add(builder, point, point + side * stride, -weight));
            else
                f += weight * (exact(n, point) + (double)side * slope[axis] * h);
        }
    }
    check(ambi_builder_add(builder, point, point, diagonal));
    return f;
}

static ambi_matrix *assemble(const ambi_descriptor *points, int64_t n, ambi_array *b)
{
    ambi_builder *builder = NULL;
    ambi_matrix *a = NULL;
    double *f = NULL;
    check(ambi_builder_create_distributed(points, points, AMBI_F64, NULL, &builder));
    check(ambi_array_lend(b, AMBI_HOST, AMBI_WRITE, (void **)&f));
    for (int64_t local = 0; local < ambi_descriptor_owned(points); local++)
        f[local] = add_row(builder, n, ambi_descriptor_to_global(points, local));
    check(ambi_array_give_back(b, f));
    check(ambi_builder_assemble(builder, &a));
    ambi_builder_destroy(builder);
    return a;
}

/* It leaves the errors in u. */
static double largest_error(const ambi_descriptor *points, int64_t n, ambi_array *u)
{
    double *values = NULL;
    check(ambi_array_lend(u, AMBI_HOST, AMBI_READ_WRITE, (void **)&values));
    for (int64_t local = 0; local < ambi_descriptor_owned(points); local++)
        values[local] -= exact(n, ambi_descriptor_to_global(points, local));
    check(ambi_array_give_back(u, values));
    double largest = NAN;
    check(ambi_descriptor_norm(points, u, AMBI_NORM_MAX, &largest));
    return largest;
}

int main(int argc, char **argv)
{
    int provided = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    int64_t n = argc > 1 ? strtol(argv[1], NULL, 10) : 32;
    ambi_context *context = NULL;
    ambi_descriptor *points = NULL;
    check(ambi_mpi_context_create(MPI_COMM_WORLD, "auto", &context));
    check(ambi_descriptor_from_blocks(context, n * n * n, NULL, &points));

    ambi_array *b = NULL;
    ambi_array *u = NULL;
    check(ambi_array_create(context, AMBI_F64, ambi_descriptor_owned(points), &b));
    check(ambi_array_create(context, AMBI_F64, ambi_descriptor_owned(points), &u));
    ambi_matrix *a = assemble(points, n, b);

    ambi_solver *solver = NULL;
    check(ambi_solver_create(a, "rtol=1e-10", &solver)); /* from here on, as for one process */
    check(ambi_solve(solver, b, u));

    const ambi_report *report = ambi_solver_report(solver);
    double error = largest_error(points, n, u);
    if (ambi_context_rank(context) == 0)
        printf("%lld unknowns on %d processes: %d iterations of %s with %s, largest error %.1e\n",
               (long long)ambi_descriptor_total(points), ambi_context_processes(context),
               (int)report->iterations, report->method, report->precond, error);

    ambi_solver_destroy(solver);
    ambi_matrix_destroy(a);
    ambi_array_destroy(u);
    ambi_array_destroy(b);
    ambi_descriptor_destroy(points);
    ambi_context_destroy(context);
    MPI_Finalize();
    return error < 1e-6 ? EXIT_SUCCESS : EXIT_FAILURE;
}
