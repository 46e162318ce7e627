/* The methods' vector operations, products and preconditioning. With a null space, each product
 * and each preconditioning is followed by a projection, so no vector ever has a part along it. */
#include "solve/krylov/krylov.h"

ROUTINE_WITH_CPU(solve_module, krylov_combine, .totals = 2);
ROUTINE_WITH_CPU(solve_module, krylov_dot, .totals = 2);
ROUTINE_WITH_CPU(solve_module, krylov_dots, .totals = 2 * MOST_DOTS);

static vector_space space_of(const krylov *k, vector x)
{
    return space_on(k->a->context, k->a->type, x.length);
}

/* Before work that reads no cell. It only lets a stop take effect at once, which is not worth a
 * global sum. */
static void flush_if_free(krylov *k)
{
    if (k->owed_end == 0)
        krylov_flush(k);
}

/* For the next launch, with its totals going to `result` unless that is ZERO. */
static control control_for(krylov *k, value result)
{
    flush_if_free(k);
    return (control){.skip = &k->course->stop,
                     .totals = result.cell != CELL_ZERO ? &k->cells[result.cell].re : NULL};
}

vector krylov_vector(krylov *k, int index)
{
    vector longest = k->x.length > k->r.length ? k->x : k->r;
    if (k->vectors[index] == NULL)
        KRYLOV_TRY(k, vector_allocate(space_of(k, longest), &k->vectors[index]));
    return (vector){k->vectors[index], k->x.length};
}

void krylov_dots(krylov *k, const vector *x, int count, vector y, value *dots)
{
    for (int done = 0; done < count;) {
        dots_arguments job = {
            .n = y.length, .count = (int)min64(count - done, MOST_DOTS), .y = y.data};
        const routine *kernel = job.count == 1 ? &krylov_dot_routine : &krylov_dots_routine;
        value first = {krylov_take_cells(k, kernel->totals / 2)};
        for (int t = 0; t < job.count; t++, done++) {
            job.x[t] = x[done].data;
            dots[done] = (value){first.cell + t};
        }
        job.control = control_for(k, first);
        KRYLOV_TRY(k, vector_run(space_of(k, y), kernel, &job.control));
        krylov_owe_sums(k, first, job.count);
    }
}

value krylov_dot(krylov *k, vector x, vector y)
{
    value dot;
    krylov_dots(k, &x, 1, y, &dot);
    return dot;
}

static void add_term(combine_arguments *job, term next)
{
    job->factors[job->count] = next.factor.cell;
    job->vectors[job->count++] = next.vector.data;
}

value krylov_combine(krylov *k, vector out, const term *terms, int count, bool measures)
{
    value square = measures ? (value){krylov_take_cells(k, 1)} : ZERO;
    int done = 0;
    krylov_flush(k);
    do {
        combine_arguments job = {.n = out.length, .cells = k->cells, .out = out.data};
        if (done > 0)
            add_term(&job, (term){ONE, out});
        while (done < count && job.count < MOST_TERMS)
            add_term(&job, terms[done++]);
        job.control = control_for(k, done == count ? square : ZERO);
        KRYLOV_TRY(k, vector_run(space_of(k, out), &krylov_combine_routine, &job.control));
    } while (done < count);
    krylov_owe_sums(k, square, 1);
    return square;
}

/* One pass of classical Gram-Schmidt. */
static value subtract_parts(krylov *k, const vector *basis, int count, vector w, value *parts,
                            bool measures)
{
    term terms[MOST_SPAN + 1] = {{ONE, w}};
    krylov_dots(k, basis, count, w, parts);
    for (int i = 0; i < count; i++)
        terms[i + 1] = (term){minus(parts[i]), basis[i]};
    return krylov_combine(k, w, terms, count + 1, measures);
}

/* The second pass makes w orthogonal to working precision (Giraud, Langou and Rozloznik, 2005). */
value krylov_orthogonalize(krylov *k, const vector *basis, int count, vector w, value *parts)
{
    value rest[MOST_SPAN];
    if (count == 0)
        return krylov_dot(k, w, w);
    subtract_parts(k, basis, count, w, parts, false);
    value square = subtract_parts(k, basis, count, w, rest, true);
    for (int i = 0; i < count; i++)
        parts[i] = sum(k, parts[i], rest[i]);
    return square;
}

static void project(krylov *k, vector x)
{
    vector basis[MOST_GIVEN_VECTORS];
    value parts[MOST_GIVEN_VECTORS];
    for (int i = 0; i < k->null->count; i++)
        basis[i] = (vector){k->null->basis[i], x.length};
    if (k->null->count > 0)
        subtract_parts(k, basis, k->null->count, x, parts, false);
}

static void multiply(krylov *k, const ambi_matrix *a, vector x, vector y, value energy)
{
    control how = control_for(k, energy);
    KRYLOV_TRY(k, matrix_multiply(a, (number){1, 0}, x.data, (number){0, 0}, y.data, how));
    krylov_owe_sums(k, energy, 1);
    project(k, y);
}

void krylov_multiply(krylov *k, vector x, vector y)
{
    multiply(k, k->a, x, y, ZERO);
}

void krylov_multiply_adjoint(krylov *k, vector x, vector y)
{
    const ambi_matrix *adjoint = NULL;
    if (KRYLOV_TRY(k, matrix_companion(k->a, AMBI_CONJUGATE_TRANSPOSE, &adjoint)) == AMBI_OK)
        multiply(k, adjoint, x, y, ZERO);
}

value krylov_multiply_energy(krylov *k, vector x, vector y)
{
    value energy = matrix_is_function(k->a) ? ZERO : (value){krylov_take_cells(k, 1)};
    multiply(k, k->a, x, y, energy);
    return real_part(k, matrix_is_function(k->a) ? krylov_dot(k, x, y) : energy);
}

static vector precondition(krylov *k, vector r, vector room, bool adjoint)
{
    if (k->m->kind->apply == NULL)
        return r;
    flush_if_free(k);
    KRYLOV_TRY(k, k->m->kind->apply(k->m, r.data, room.data, adjoint));
    project(k, room);
    return room;
}

vector krylov_precondition(krylov *k, vector r, vector room)
{
    return precondition(k, r, room, false);
}

vector krylov_precondition_adjoint(krylov *k, vector r, vector room)
{
    return precondition(k, r, room, true);
}
