/* The methods' scalar arithmetic, which one thread does. */
#include "solve/krylov/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL_FUNCTION cell times(cell a, cell b)
{
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

KERNEL_FUNCTION double magnitude(cell a)
{
    return a.im == 0 ? fabs(a.re) : hypot(a.re, a.im);
}

KERNEL_FUNCTION cell over(cell a, cell b)
{
    double size = magnitude(b);
    cell turned = times(a, {b.re / size, -b.im / size});
    return {turned.re / size, turned.im / size};
}

KERNEL_FUNCTION cell evaluate(const cell *cells, const instruction &step)
{
    if (step.operation == OPERATION_CONSTANT)
        return {step.constant, 0};
    cell a = cell_of(cells, step.operands[0]);
    cell b = cell_of(cells, step.operands[1]);
    switch (step.operation) {
    case OPERATION_SUM_OF_PRODUCTS: {
        cell first = times(a, b);
        cell second = times(cell_of(cells, step.operands[2]), cell_of(cells, step.operands[3]));
        return {first.re + second.re, first.im + second.im};
    }
    case OPERATION_QUOTIENT:
        return over(a, b);
    case OPERATION_ROOT:
        return {sqrt(a.re), 0};
    case OPERATION_HYPOTENUSE:
        return {hypot(magnitude(a), magnitude(b)), 0};
    case OPERATION_CONJUGATE:
        return {a.re, -a.im};
    case OPERATION_REPORT:
    case OPERATION_PROBE:
        return {magnitude(a), 0};
    default:
        return {a.re, 0};
    }
}

KERNEL_FUNCTION void execute(course &now, cell *cells, const instruction &step)
{
    if (step.operation == OPERATION_QUOTIENT && magnitude(cell_of(cells, step.operands[1])) == 0) {
        now.stop = AMBI_REASON_BREAKDOWN;
        return;
    }
    cell result = evaluate(cells, step);
    if (!isfinite(result.re) || !isfinite(result.im))
        now.stop = AMBI_REASON_NOT_FINITE;
    else if (step.operation < OPERATION_REQUIRE)
        cells[step.result] = result;
    else if (step.operation == OPERATION_REQUIRE)
        now.stop = result.re < 0 ? step.result : AMBI_REASON_NONE;
    else if (step.operation == OPERATION_REPORT || result.re <= now.target)
        course_advance(&now, result.re);
}

KERNEL krylov_arithmetic(arithmetic_arguments a)
{
    await_predecessor();
    course now = *a.course;
    for (int i = 0; i < a.count && now.stop == AMBI_REASON_NONE; i++)
        execute(now, a.cells, a.steps[i]);
    *a.course = now;
}

KERNEL krylov_begin(begin_arguments a)
{
    await_predecessor();
    *a.course = a.first;
    a.cells[CELL_ONE] = {1, 0};
    a.cells[CELL_SCALE] = {a.scale, 0};
}
