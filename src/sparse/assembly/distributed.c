/* Matrices from builders whose indices are global. A term in another process's row is skipped here,
 * and its row and column are sent there. Its value follows through a halo, in which the terms are
 * the elements: that is the plan for new values too. What is left is one process's assembly. */
#include "base/memory.h"
#include "runtime/mail.h"
#include "sparse/assembly/builder.h"
#include "sparse/assembly/origin.h"
#include "sparse/descriptor/matrices.h"

enum { ROWS, COLUMNS };

/* It starts as zeros, before the first. */
typedef struct element {
    int64_t next_batch;
    int64_t first_term;
    int64_t sizes[2];
    const int64_t *indices[2];
} element;

static bool element_advance(const ambi_builder *log, element *self)
{
    const int64_t *first_terms = log->first_terms.items;
    const int64_t *start =
        self->next_batch > 0 ? self->indices[COLUMNS] + self->sizes[COLUMNS] : log->indices.items;
    self->first_term += self->sizes[ROWS] * self->sizes[COLUMNS];
    if (self->first_term == log->terms.count)
        return false;
    if (self->next_batch < log->batches.count &&
        first_terms[self->next_batch] == self->first_term) {
        const element_batch *batch = growing_at(&log->batches, self->next_batch++);
        self->sizes[ROWS] = batch->m;
        self->sizes[COLUMNS] = batch->n;
    }
    self->indices[ROWS] = start;
    self->indices[COLUMNS] = start + self->sizes[ROWS];
    return true;
}

typedef struct foreign_term {
    int64_t numbers[2];
    int64_t term;
} foreign_term;

typedef struct routing {
    const ambi_builder *given;
    lookup lookups[2];
    partition *givers; /* of the terms */
    mail foreign;
    growing numbers; /* for one halo and then the other */
    halo *columns;
    halo *delivery;
    ambi_builder local;
} routing;

static const partition *owners_of(const routing *self, int along)
{
    return descriptor_owners(self->given->descriptors[along]);
}

/* -1 if the index is skipped. */
static int64_t number_at(const routing *self, const element *of, int along, int64_t i)
{
    int64_t index = of->indices[along][i];
    return index >= 0 ? lookup_number(&self->lookups[along], index) : -1;
}

static ambi_status look_up(routing *self, int along)
{
    if (self->given->descriptors[along]->indices == NULL)
        return AMBI_OK;
    for (element each = {0}; element_advance(self->given, &each);)
        for (int64_t i = 0; i < each.sizes[along]; i++)
            if (each.indices[along][i] >= 0)
                TRY(lookup_note(&self->lookups[along], each.indices[along][i]));
    return lookup_resolve(&self->lookups[along]);
}

static ambi_status note_column(routing *self, int64_t ordinal)
{
    if (ordinal < 0 || partition_owns(owners_of(self, COLUMNS), ordinal))
        return AMBI_OK;
    return growing_append(&self->numbers, &ordinal, 1);
}

/* In the order of the terms, which is the one that the delivery's ghosts will have. */
static ambi_status post_foreign(routing *self, const element *each)
{
    const partition *owners = owners_of(self, ROWS);
    int64_t m = each->sizes[ROWS];
    int64_t n = each->sizes[COLUMNS];
    bool by_column = self->given->is_column_major;
    for (int64_t k = 0; k < m * n; k++) {
        foreign_term next = {{number_at(self, each, ROWS, by_column ? k % m : k / n),
                              number_at(self, each, COLUMNS, by_column ? k / m : k % n)},
                             self->givers->first + each->first_term + k};
        int64_t row = next.numbers[ROWS];
        if (row >= 0 && next.numbers[COLUMNS] >= 0 && !partition_owns(owners, row))
            TRY(mail_post(&self->foreign, partition_owner(owners, row), &next));
    }
    return AMBI_OK;
}

static ambi_status sort_element(routing *self, const element *each)
{
    int64_t owned = 0;
    for (int64_t i = 0; i < each->sizes[ROWS]; i++)
        owned += partition_owns(owners_of(self, ROWS), number_at(self, each, ROWS, i));
    for (int64_t j = 0; owned > 0 && j < each->sizes[COLUMNS]; j++)
        TRY(note_column(self, number_at(self, each, COLUMNS, j)));
    return owned < each->sizes[ROWS] ? post_foreign(self, each) : AMBI_OK;
}

static ambi_status find_halos(routing *self)
{
    ambi_context *context = self->given->context;
    TRY(error_naming("the builder's values",
                     partition_from_count(context, self->given->terms.count, &self->givers)));
    for (element each = {0}; element_advance(self->given, &each);)
        TRY(sort_element(self, &each));
    TRY(mail_deliver(context->team, &self->foreign));
    const foreign_term *arrived = self->foreign.items.items;
    for (int64_t k = 0; k < self->foreign.items.count; k++)
        TRY(note_column(self, arrived[k].numbers[COLUMNS]));
    TRY(halo_create(owners_of(self, COLUMNS), &self->numbers, &self->columns));
    for (int64_t k = 0; k < self->foreign.items.count; k++)
        TRY(growing_append(&self->numbers, &arrived[k].term, 1));
    return context->team != NULL ? halo_create(self->givers, &self->numbers, &self->delivery)
                                 : AMBI_OK;
}

static int32_t place_of(const routing *self, int along, int64_t ordinal)
{
    const halo *places =
        along == ROWS ? self->given->descriptors[ROWS]->plain->halo : self->columns;
    return ordinal >= 0 ? (int32_t)halo_place(places, ordinal) : -1;
}

/* The same elements by their places, and then one batch of the terms that have arrived. */
static ambi_status write_local_log(routing *self)
{
    const ambi_builder *given = self->given;
    ambi_builder *local = &self->local;
    int64_t arrived = self->foreign.items.count;
    element_batch last = {given->indices.count, 1, 1};
    local->rows = (axis){0, owners_of(self, ROWS)->count};
    local->cols = (axis){0, self->columns->owners->count + self->columns->count};
    local->terms.count = given->terms.count + arrived;
    TRY(growing_append(&local->batches, given->batches.items, given->batches.count));
    TRY(growing_append(&local->batches, &last, arrived > 0));
    TRY(growing_append(&local->first_terms, given->first_terms.items, given->first_terms.count));
    TRY(growing_append(&local->first_terms, &given->terms.count, arrived > 0));
    TRY(growing_reserve(&local->indices, given->indices.count + 2 * arrived));
    int32_t *places = local->indices.items;
    for (element each = {0}; element_advance(given, &each);)
        for (int along = ROWS; along <= COLUMNS; along++)
            for (int64_t i = 0; i < each.sizes[along]; i++)
                places[local->indices.count++] =
                    place_of(self, along, number_at(self, &each, along, i));
    const foreign_term *terms = self->foreign.items.items;
    for (int64_t k = 0; k < arrived; k++)
        for (int along = ROWS; along <= COLUMNS; along++)
            places[local->indices.count++] = place_of(self, along, terms[k].numbers[along]);
    return AMBI_OK;
}

static ambi_status assemble(routing *self, borrowed *terms, ambi_matrix **matrix)
{
    const ambi_builder *given = self->given;
    ambi_descriptor *const *descriptors = given->descriptors;
    TRY(builder_check_whole(given));
    TRY(team_require_same(given->context->team,
                          given->type * SCALAR_TYPE_COUNT +
                              options_type(&given->options, given->type),
                          "the builders' types"));
    for (int along = ROWS; along <= COLUMNS; along++)
        TRY(team_require_same(given->context->team, descriptors[along]->plain->serial,
                              "the builders' descriptors"));
    TRY(look_up(self, ROWS));
    TRY(look_up(self, COLUMNS));
    TRY(find_halos(self));
    TRY(write_local_log(self));
    TRY(builder_borrow_terms(given, terms));
    TRY(origin_deliver_terms(self->delivery, given->type, terms));
    self->local.terms.items = terms->pointer;
    TRY(builder_assemble(&self->local, layout_of(descriptors[ROWS], self->columns), matrix));
    (*matrix)->origin->indices = builder_fingerprint(given);
    (*matrix)->origin->delivery = halo_retain(self->delivery);
    return matrix_describe(*matrix, descriptors[ROWS], descriptors[COLUMNS]);
}

ambi_status builder_assemble_distributed(const ambi_builder *builder, ambi_matrix **matrix)
{
    routing self = {
        builder,
        {lookup_of(builder->descriptors[ROWS]), lookup_of(builder->descriptors[COLUMNS])},
        .foreign = mail_of(sizeof(foreign_term)),
        .numbers = numbers_list(),
        .local = builder_of(builder->context, builder->type, &builder->options, sizeof(int32_t)),
    };
    borrowed terms = {0};
    ambi_status status = assemble(&self, &terms, matrix);
    borrowed_release(builder->context, &terms);
    partition_destroy(self.givers);
    halo_destroy(self.columns);
    halo_destroy(self.delivery);
    free(self.numbers.items);
    free(self.local.batches.items);
    free(self.local.first_terms.items);
    free(self.local.indices.items);
    status = lookup_destroy(&self.lookups[ROWS], lookup_destroy(&self.lookups[COLUMNS], status));
    return mail_destroy(&self.foreign, status);
}
