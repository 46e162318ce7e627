/* From one level to the next: P, and then P^H A P. With new values P stays as it is, and the two
 * products only fill their patterns. Each CSR goes as early as it can, since they set the peak of
 * memory. */
#include "base/error.h"
#include "solve/amg/amg.h"
#include "solve/traits.h"
#include "sparse/algebra/spgemm/spgemm.h"
#include "sparse/spread/rows.h"

#include <math.h>

enum { COARSEST_ROWS = 200 }; /* its inverse takes a launch a row */
#define LEAST_SHRINKING 0.8   /* a level that keeps more of its rows is not worth having */

/* A rough P overstates smooth error's energy, so its correction falls short. Any positive factor
 * keeps the cycle definite. This one saves two iterations on the model problems. */
#define ROUGH_STRETCH 1.2

/* Scaled to lie around 1, weights this far apart leave single precision room for the residual. */
#define NARROW_SPREAD 1e20

typedef struct descent {
    bool is_first; /* there are no levels yet */
    stage fine;
    stage coarse;
    device_csr p;
    device_csr r;
    device_csr ap;
    layout of_p; /* and then of A P */
    layout of_r;
} descent;

/* Destroys `csr`, but for its pattern if that is wanted. */
static void shelve(const amg *self, device_csr *csr, device_csr *pattern)
{
    if (pattern == NULL || !option_is(self->owner->options, OPTION_REUSE, "coarsening")) {
        device_csr_destroy(self->context, csr);
        return;
    }
    context_release(self->context, csr->values);
    *pattern = *csr;
    pattern->values = NULL;
    *csr = (device_csr){0};
}

/* Trimming its halo leaves a matrix with another pattern than the product had. */
static void shelve_matrix(amg *self, stage *done)
{
    bool is_product = done->index > 0 && layout_is_trivial(done->layout);
    shelve(self, &done->a, is_product ? &self->levels[done->index].pattern : NULL);
}

static ambi_status multiply(const amg *self, const device_csr *a, const device_csr *b,
                            device_csr *pattern, device_csr *c)
{
    if (pattern->offsets == NULL)
        return csr_product(self->context, a, b, c);
    *c = *pattern;
    *pattern = (device_csr){0};
    TRY(vector_allocate(space_on(self->context, c->type, c->entries), &c->values));
    return csr_product_values(self->context, a, b, c);
}

/* The first level's weights stay, and its modes are the matrix's. */
static void stage_end(amg *self, stage *done)
{
    device_csr_destroy(self->context, &done->a);
    layout_destroy(&done->layout);
    if (done->index == 0) {
        self->weights = done->weights;
    } else {
        context_release(self->context, done->weights);
        context_release(self->context, done->modes.values);
    }
}

/* Sets *is_last if there is no next level. */
static ambi_status find_prolongation(amg *self, descent *now, bool *is_last)
{
    level *own = &self->levels[now->fine.index];
    if (!now->is_first) {
        *is_last = own->prolongation == NULL;
        if (*is_last)
            return AMBI_OK;
        now->of_p = layout_retain(own->prolongation->layout);
        return level_load_prolongation(self, own, &now->p);
    }
    TRY(self->aggregates
            ? aggregation_prolongation(self, &now->fine, &now->p, &now->of_p, &now->coarse.modes)
            : classical_prolongation(self, &now->fine, &now->p, &now->of_p));
    TRY(across_settle(&now->p, &now->of_p, &now->coarse.modes));
    bool is_rough = !self->aggregates && classical_is_aggressive(self, &now->fine);
    own->stretch = is_rough && self->owner->is_hermitian ? ROUGH_STRETCH : 1;
    int64_t coarse_rows =
        layout_is_trivial(now->of_p) ? now->p.cols : now->of_p.columns->owners->total;
    *is_last = coarse_rows == 0 ||
               (double)coarse_rows > LEAST_SHRINKING * (double)now->fine.total_rows ||
               self->count == MOST_LEVELS;
    return *is_last ? AMBI_OK : level_store_prolongation(self, own, &now->p, now->of_p);
}

/* A P, and R = P^H. Both outlast P. */
static ambi_status use_prolongation(amg *self, descent *now)
{
    level *own = &self->levels[now->fine.index];
    device_csr before = now->p;
    TRY(rows_add_ghosts(now->fine.layout.columns, &now->p, &now->of_p));
    TRY(multiply(self, &now->fine.a, &now->p, &own->product_pattern, &now->ap));
    shelve_matrix(self, &now->fine);
    now->p.rows = before.rows;
    now->p.entries = before.entries;
    TRY(now->is_first || !layout_is_trivial(now->of_p)
            ? rows_transpose(self->context, &now->p, now->of_p, true, &now->r, &now->of_r)
            : level_load_adjoint(self, own, &now->p, &now->r));
    device_csr_destroy(self->context, &now->p);
    return AMBI_OK;
}

/* Adding the ghosts' rows to A P gives its columns other places. Trimming takes that back. */
static ambi_status multiply_restriction(amg *self, descent *now)
{
    level *own = &self->levels[now->fine.index];
    device_csr before = now->ap;
    TRY(rows_add_ghosts(now->of_r.columns, &now->ap, &now->of_p));
    TRY(multiply(self, &now->r, &now->ap, &own[1].pattern, &now->coarse.a));
    now->coarse.layout = layout_retain((layout){now->of_r.rows, now->of_p.columns});
    now->ap.rows = before.rows;
    now->ap.entries = before.entries;
    TRY(rows_trim_halo(&now->ap, &now->of_p));
    shelve(self, &now->ap, &own->product_pattern);
    layout_destroy(&now->of_p);
    return rows_trim_halo(&now->coarse.a, &now->coarse.layout);
}

static ambi_status find_coarse_matrix(amg *self, descent *now)
{
    level *own = &self->levels[now->fine.index];
    TRY(use_prolongation(self, now));
    TRY(multiply_restriction(self, now));
    TRY(stage_weigh(self, &now->coarse));
    TRY(level_store_restriction(self, own, &now->r, now->of_r, &now->fine, &now->coarse));
    device_csr_destroy(self->context, &now->r);
    layout_destroy(&now->of_r);
    return AMBI_OK;
}

static ambi_status choose_precision(amg *self, const descent *now)
{
    const option_set *options = self->owner->options;
    double least = 0;
    double greatest = 0;
    TRY(vector_extremes(matrix_range(self->owner->a), now->fine.weights, &least, &greatest));
    double middle = sqrt(least) * sqrt(greatest);
    self->gain = isnormal(middle) ? ldexp(1, -ilogb(middle)) : 1;
    bool narrows = options->of[OPTION_AMG_PRECISION].automatic
                       ? greatest / NARROW_SPREAD <= least
                       : option_is(options, OPTION_AMG_PRECISION, "single");
    if (now->is_first)
        self->cycle_type = !narrows                      ? self->type
                           : type_is_complex(self->type) ? AMBI_C64
                                                         : AMBI_F32;
    if (amg_is_narrow(self) && !narrows)
        return FAIL(AMBI_ERROR_LIMIT,
                    "the new values are too far apart for a cycle in single precision");
    return AMBI_OK;
}

static ambi_status descend(amg *self, descent *now)
{
    TRY(stage_weigh(self, &now->fine));
    TRY(choose_precision(self, now));
    for (bool is_last = false;;) {
        level *own = &self->levels[now->fine.index];
        own->about =
            (ambi_level){now->fine.total_rows, now->fine.total_entries, "dense", self->type};
        own->rows = now->fine.a.rows;
        self->count += now->is_first;
        if (own->about.rows <= COARSEST_ROWS && partition_holders(now->fine.layout.rows) == 1)
            return coarsest_invert(self, own, &now->fine);
        TRY(level_store_iteration(self, own, &now->fine));
        own->about.format = ambi_matrix_format(own->iteration);
        own->about.type = self->cycle_type;
        TRY(find_prolongation(self, now, &is_last));
        if (is_last)
            return AMBI_OK;
        TRY(find_coarse_matrix(self, now));
        stage_end(self, &now->fine);
        now->fine = now->coarse;
        now->coarse = (stage){.index = now->fine.index + 1, .modes = {.block = 1}};
    }
}

ambi_status hierarchy_build(amg *self, device_csr *a, modes first)
{
    descent now = {self->count == 0,
                   .fine = {0, *a, layout_retain(self->owner->a->layout), .modes = first},
                   .coarse = {.index = 1, .modes = {.block = 1}}};
    *a = (device_csr){0};
    context_release(self->context, self->weights);
    ambi_status status = descend(self, &now);
    if (status == AMBI_OK)
        shelve_matrix(self, &now.fine);
    stage_end(self, &now.fine);
    stage_end(self, &now.coarse);
    device_csr_destroy(self->context, &now.p);
    device_csr_destroy(self->context, &now.r);
    device_csr_destroy(self->context, &now.ap);
    layout_destroy(&now.of_p);
    layout_destroy(&now.of_r);
    return status;
}

void hierarchy_destroy(amg *self)
{
    for (level *each = self->levels; each < self->levels + self->count; each++) {
        ambi_matrix_destroy(each->iteration);
        ambi_matrix_destroy(each->prolongation);
        ambi_matrix_destroy(each->restriction);
        context_release(self->context, each->inverse);
        device_csr_destroy(self->context, &each->pattern);
        device_csr_destroy(self->context, &each->product_pattern);
        for (size_t i = 0; i < COUNT_OF(each->vectors); i++)
            context_release(self->context, each->vectors[i]);
    }
    context_release(self->context, self->weights);
}
