/* Solves -u'' = 2 on (0, 1), with u = 0 at both ends, and compares with u = x (1 - x).
 *
 *     cc solve.c $(pkg-config --cflags --libs ambi) && ./a.out
 */
#include <ambi/ambi.h>

#include <stdio.h>
#include <stdlib.h>

enum { N = 199 };

static void check(ambi_status status)
{
    if (status != AMBI_OK) {
        fprintf(stderr, "%s\n", ambi_last_error());
        exit(EXIT_FAILURE);
    }
}

/* Second differences: (-1, 2, -1) in each row. */
static ambi_matrix *assemble(ambi_context *context)
{
    static int32_t offsets[N + 1];
    static int32_t columns[3 * N];
    static double values[3 * N];
    int32_t count = 0;
    for (int32_t row = 0; row < N; row++) {
        for (int32_t column = row - 1; column <= row + 1; column++) {
            if (column >= 0 && column < N) {
                columns[count] = column;
                values[count++] = column == row ? 2 : -1;
            }
        }
        offsets[row + 1] = count;
    }
    ambi_matrix *a = NULL;
    check(ambi_matrix_from_csr(context, N, N, AMBI_I32, offsets, columns, AMBI_F64, values, NULL,
                               &a));
    return a;
}

int main(void)
{
    ambi_context *context = NULL;
    check(ambi_context_create("auto", &context));
    ambi_matrix *a = assemble(context);

    const double h = 1.0 / (N + 1);
    ambi_array *b = NULL;
    ambi_array *u = NULL;
    check(ambi_array_create(context, AMBI_F64, N, &b));
    check(ambi_array_create(context, AMBI_F64, N, &u)); /* zeros: the first guess */
    check(ambi_vector_fill(2 * h * h, b));              /* on the device, where b stays */

    ambi_solver *solver = NULL;
    check(ambi_solver_create(a, "rtol=1e-10", &solver));
    check(ambi_solve(solver, b, u));

    double middle = 0;
    check(ambi_array_read(u, N / 2, 1, &middle)); /* copies 8 bytes, not the vector */
    printf("u(1/2) = %.9f on %s, after %d iterations\n", middle, ambi_context_kind(context),
           (int)ambi_solver_report(solver)->iterations);

    ambi_solver_destroy(solver);
    ambi_array_destroy(u);
    ambi_array_destroy(b);
    ambi_matrix_destroy(a);
    ambi_context_destroy(context);
    return middle > 0.25 - 1e-9 && middle < 0.25 + 1e-9 ? EXIT_SUCCESS : EXIT_FAILURE;
}
