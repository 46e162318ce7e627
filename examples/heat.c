/* A torch circles over a square plate whose edges are kept cold. Each time step is implicit,
 *
 *     (I + L) u_next = u + torch,    L being the five-point Laplacian,
 *
 * and runs a kernel and a solve. No vector leaves the device until the end, when the program
 * writes a picture (heat.ppm, or its argument). ambi_add_kernels embeds heat.cu. */
#include "check.h"

#include <math.h>

enum { N = 96, POINTS = N * N, STEPS = 60 };

extern const ambi_image heat_kernels;

static double torch_x(int step)
{
    return N * (0.5 + 0.3 * cos(0.09 * step));
}

static double torch_y(int step)
{
    return N * (0.5 + 0.3 * sin(0.09 * step));
}

static ambi_matrix *assemble(ambi_context *context)
{
    static int32_t offsets[POINTS + 1];
    static int32_t columns[5 * POINTS];
    static double values[5 * POINTS];
    int32_t count = 0;
    for (int32_t i = 0; i < POINTS; i++) {
        const int32_t links[] = {i - N, i % N > 0 ? i - 1 : -1, i, i % N < N - 1 ? i + 1 : -1,
                                 i + N};
        for (int k = 0; k < 5; k++) {
            if (links[k] >= 0 && links[k] < POINTS) {
                columns[count] = links[k];
                values[count++] = links[k] == i ? 5 : -1;
            }
        }
        offsets[i + 1] = count;
    }
    ambi_matrix *a;
    check(ambi_matrix_from_csr(context, POINTS, POINTS, AMBI_I32, offsets, columns, AMBI_F64,
                               values, NULL, &a));
    return a;
}

static int64_t copies_of(const ambi_array *array)
{
    return ambi_array_count(array, AMBI_COUNT_UPLOADS) +
           ambi_array_count(array, AMBI_COUNT_DOWNLOADS);
}

/* Returns how many copies of vectors the time loop made. */
static int64_t simulate(double result[N][N])
{
    ambi_context *context;
    ambi_module *module;
    ambi_kernel *apply_torch;
    ambi_solver *solver;
    ambi_array *u, *b;
    check(ambi_context_create("auto", &context));
    check(ambi_module_from_image(context, &heat_kernels, &module));
    check(ambi_module_kernel(module, "apply_torch", &apply_torch));
    ambi_matrix *a = assemble(context);
    check(ambi_solver_create(a, "rtol=1e-10", &solver));
    check(ambi_array_create(context, AMBI_F64, POINTS, &u));
    check(ambi_array_create(context, AMBI_F64, POINTS, &b));
    check(ambi_array_set_name(u, "u"));

    ambi_geometry plate = ambi_cover_3d(ambi_dim(N, N, 1), ambi_dim(32, 8, 1));
    for (int step = 0; step < STEPS; step++) {
        check(AMBI_LAUNCH(apply_torch, plate, N, torch_x(step), torch_y(step), u, b));
        check(ambi_solve(solver, b, u));
    }
    int64_t copies = copies_of(u) + copies_of(b);
    check(ambi_array_read(u, 0, POINTS, result));

    ambi_array_destroy(u);
    ambi_array_destroy(b);
    ambi_solver_destroy(solver);
    ambi_matrix_destroy(a);
    ambi_module_destroy(module);
    ambi_context_destroy(context);
    return copies;
}

/* The same steps by Gauss-Seidel, on a plate with its cold border. A sweep leaves at most 2/3 of
 * the error. */
static int count_wrong(double result[N][N])
{
    enum { SWEEPS = 60 };
    static double u[N + 2][N + 2], b[N][N];
    for (int step = 0; step < STEPS; step++) {
        for (int y = 0; y < N; y++)
            for (int x = 0; x < N; x++)
                b[y][x] = u[y + 1][x + 1] +
                          exp(-pow(hypot(x - torch_x(step), y - torch_y(step)), 2) / 20);
        for (int sweep = 0; sweep < SWEEPS; sweep++)
            for (int y = 1; y <= N; y++)
                for (int x = 1; x <= N; x++)
                    u[y][x] =
                        (b[y - 1][x - 1] + u[y - 1][x] + u[y + 1][x] + u[y][x + 1] + u[y][x - 1]) /
                        5;
    }
    int wrong = 0;
    for (int i = 0; i < POINTS; i++)
        wrong += !(fabs(result[i / N][i % N] - u[i / N + 1][i % N + 1]) < 1e-6);
    return wrong;
}

/* From black through red and yellow to white. */
static int draw(double u[N][N], const char *path)
{
    enum { ZOOM = 4, SIDE = ZOOM * N };
    double hottest = 0;
    for (int i = 0; i < POINTS; i++)
        hottest = fmax(hottest, u[i / N][i % N]);
    FILE *file = fopen(path, "wb");
    if (file == NULL)
        return 0;
    fprintf(file, "P6\n%d %d\n255\n", SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        double glow = 3 * u[i / SIDE / ZOOM][i % SIDE / ZOOM] / hottest;
        for (int channel = 0; channel < 3; channel++)
            fputc((int)(255 * fmin(1, fmax(0, glow - channel))), file);
    }
    int failed = ferror(file);
    return fclose(file) == 0 && !failed;
}

int main(int argc, char **argv)
{
    static double u[N][N];
    const char *path = argc > 1 ? argv[1] : "heat.ppm";
    int copies = (int)simulate(u);
    if (!draw(u, path)) {
        perror(path);
        return EXIT_FAILURE;
    }
    printf("%d steps with %d copies of vectors; the picture is %s\n", STEPS, copies, path);
    return copies == 0 ? verdict(count_wrong(u), POINTS) : EXIT_FAILURE;
}
