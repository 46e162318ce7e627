/* Gathering the methods' scalar operations into launches of one thread. */
#include "runtime/transfer.h"
#include "solve/krylov/krylov.h"

ROUTINE(solve_module, krylov_arithmetic, .threads = 1);

void krylov_owe_sums(krylov *k, value first, int count)
{
    if (matrix_team(k->a) == NULL || first.cell == CELL_ZERO)
        return;
    if (k->owed_end == 0)
        k->owed_begin = first.cell;
    k->owed_end = first.cell + count;
}

void krylov_flush(krylov *k)
{
    int owed = k->owed_end - k->owed_begin;
    if (owed > 0)
        KRYLOV_TRY(k, transfer_sum(k->a->context, &k->cells[k->owed_begin].re, 2 * owed));
    k->owed_begin = k->owed_end = 0;
    if (k->pending.count > 0)
        KRYLOV_TRY(k, routine_each(k->a->context, &krylov_arithmetic_routine, k->a->type, 1,
                                   &k->pending.control));
    k->pending.count = 0;
}

int32_t krylov_take_cells(krylov *k, int count)
{
    int32_t first = k->next_cell + count <= k->cell_count ? k->next_cell : FIRST_RING_CELL;
    if (first < k->owed_end)
        krylov_flush(k);
    k->next_cell = first + count;
    return first;
}

static value gather(krylov *k, instruction step)
{
    if (k->pending.count == MOST_INSTRUCTIONS)
        krylov_flush(k);
    k->pending.steps[k->pending.count++] = step;
    return (value){step.result};
}

value krylov_operate(krylov *k, operation what, value a, value b, value c, value d)
{
    return gather(k, (instruction){(int32_t)what, krylov_take_cells(k, 1),
                                   .operands = {a.cell, b.cell, c.cell, d.cell}});
}

value krylov_constant(krylov *k, double constant)
{
    return gather(k,
                  (instruction){OPERATION_CONSTANT, krylov_take_cells(k, 1), .constant = constant});
}

value krylov_keep(krylov *k, value a)
{
    return gather(k, (instruction){OPERATION_SUM_OF_PRODUCTS, k->next_kept++,
                                   .operands = {a.cell, CELL_ONE}});
}

void krylov_require(krylov *k, value a, ambi_reason otherwise)
{
    gather(k, (instruction){OPERATION_REQUIRE, (int32_t)otherwise, .operands = {a.cell}});
}
