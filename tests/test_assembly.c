/* Matrices from CSR, CSC and triplets, and their export. */
#include "terms.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum form { CSR, CSC, TRIPLETS, FORM_COUNT } form;

/* How the terms reach the library. */
typedef struct delivery {
    form form;
    ambi_type index_type;
    int base;
    ambi_type value_type;
    ambi_side sides[3]; /* of the offsets or rows, the other indices, and the values */
    const char *options;
} delivery;

static placed place_offsets(ambi_context *context, const terms *given, delivery how)
{
    int64_t lines = how.form == CSR ? given->rows : given->cols;
    const int64_t *line_of = how.form == CSR ? given->row_of : given->column_of;
    int64_t offsets[lines + 1];
    for (int64_t line = 0, k = 0; line <= lines; line++) {
        while (k < given->count && line_of[k] < line)
            k++;
        offsets[line] = k;
    }
    return place_indices(context, how.sides[0], how.index_type, lines + 1, offsets, how.base);
}

/* For CSR and CSC, it first brings each line's terms together. */
static ambi_status deliver(ambi_context *context, terms *given, delivery how, ambi_matrix **a)
{
    if (how.form != TRIPLETS)
        terms_sort(given, how.form == CSR ? BY_ROW : BY_COLUMN);
    int64_t n = given->count;
    placed first = how.form == TRIPLETS ? place_indices(context, how.sides[0], how.index_type, n,
                                                        given->row_of, how.base)
                                        : place_offsets(context, given, how);
    placed second = place_indices(context, how.sides[1], how.index_type, n,
                                  how.form == CSC ? given->row_of : given->column_of, how.base);
    placed values = place_values(context, how.sides[2], how.value_type, n, given->values);
    char options[96];
    snprintf(options, sizeof options, "base=%d %s", how.base,
             how.options != NULL ? how.options : "");
    ambi_status status = how.form == TRIPLETS
                             ? ambi_matrix_from_triplets(context, given->rows, given->cols, n,
                                                         how.index_type, first.start, second.start,
                                                         how.value_type, values.start, options, a)
                             : (how.form == CSR ? ambi_matrix_from_csr : ambi_matrix_from_csc)(
                                   context, given->rows, given->cols, how.index_type, first.start,
                                   second.start, how.value_type, values.start, options, a);
    placed_destroy(&first);
    placed_destroy(&second);
    placed_destroy(&values);
    return status;
}

enum { IS_SORTED = 1, HAS_DUPLICATES = 2, HAS_DENSE_ROW = 4, TRAIT_SETS = 8 };

static void shuffle(terms *self, uint64_t *seed)
{
    terms mixed = terms_create(self->rows, self->cols, self->count);
    for (int64_t left = self->count; left > 0; left--) {
        int64_t k = random_below(seed, left);
        terms_add(&mixed, self->row_of[k], self->column_of[k]);
        self->row_of[k] = self->row_of[left - 1];
        self->column_of[k] = self->column_of[left - 1];
    }
    terms_destroy(self);
    *self = mixed;
}

/* A third of the rows are empty, and the others have about five entries. */
static terms random_terms(int64_t rows, int64_t cols, int traits, ambi_type type, uint64_t *seed)
{
    enum { MOST_COPIES = 4, STEPS_A_ROW = 8 };
    terms self = terms_create(rows, cols, MOST_COPIES * (STEPS_A_ROW * rows + cols));
    for (int64_t row = 0; row < rows; row++) {
        bool is_dense = (traits & HAS_DENSE_ROW) != 0 && row == rows / 2;
        int64_t steps = is_dense ? cols : random_below(seed, 3) == 0 ? 0 : STEPS_A_ROW;
        for (int64_t column = -1; steps > 0; steps--) {
            column += is_dense ? 1 : 1 + random_below(seed, 1 + cols / 3);
            int64_t copies = traits & HAS_DUPLICATES ? 1 + random_below(seed, MOST_COPIES) : 1;
            for (; column < cols && copies > 0; copies--)
                terms_add(&self, row, column);
        }
    }
    if ((traits & IS_SORTED) == 0)
        shuffle(&self, seed);
    terms_draw_values(&self, type, seed);
    return self;
}

static delivery random_delivery(form which, ambi_type type, uint64_t *seed)
{
    delivery how = {.form = which, .value_type = type};
    how.index_type = random_below(seed, 2) == 0 ? AMBI_I32 : AMBI_I64;
    how.base = (int)random_below(seed, 2);
    for (int i = 0; i < COUNT(how.sides); i++)
        how.sides[i] = random_below(seed, 2) == 0 ? AMBI_HOST : AMBI_DEVICE;
    return how;
}

static void check_round_trip(ambi_context *context, terms *given, delivery how, uint64_t *seed)
{
    ambi_matrix *a = NULL;
    assert_ok(deliver(context, given, how, &a));
    assert_assembled(a, given);
    assert_takes_new_values(a, given, how.value_type, seed);
    ambi_matrix_destroy(a);
    terms_destroy(given);
}

static void every_form_gives_the_ordered_sums_and_takes_new_values(void **state)
{
    static const int64_t sizes[] = {1, 2, 31, 32, 33, 64, 257, 700};
    uint64_t seed = 1;
    for (int round = 0; round < FORM_COUNT * TRAIT_SETS * COUNT(scalar_types); round++) {
        ambi_type type = scalar_types[round / (FORM_COUNT * TRAIT_SETS)];
        int64_t rows = sizes[random_below(&seed, COUNT(sizes))];
        int64_t cols = sizes[random_below(&seed, COUNT(sizes))];
        terms given = random_terms(rows, cols, round % TRAIT_SETS, type, &seed);
        delivery how = random_delivery((form)(round / TRAIT_SETS % FORM_COUNT), type, &seed);
        char options[32];
        snprintf(options, sizeof options, "format=%s", format_names[round % COUNT(format_names)]);
        how.options = options;
        check_round_trip(*state, &given, how, &seed);
    }
}

/* So many that every thread of the host takes a share. */
static void so_do_many_terms(void **state)
{
    uint64_t seed = 2;
    const int traits[] = {IS_SORTED, 0, HAS_DUPLICATES | HAS_DENSE_ROW};
    for (int round = 0; round < FORM_COUNT * COUNT(traits); round++) {
        int64_t rows = is_checked() ? 1500 : 30000;
        terms given = random_terms(rows, rows + 7, traits[round / FORM_COUNT], AMBI_F64, &seed);
        delivery how = random_delivery((form)(round % FORM_COUNT), AMBI_F64, &seed);
        check_round_trip(*state, &given, how, &seed);
    }
}

static void matrices_may_be_empty(void **state)
{
    uint64_t seed = 3;
    for (int round = 0; round < 4 * FORM_COUNT; round++) {
        terms given = terms_create(round & 1 ? 5 : 0, round & 2 ? 3 : 0, 0);
        check_round_trip(*state, &given, random_delivery((form)(round / 4), AMBI_F32, &seed),
                         &seed);
    }
}

static void the_last_of_two_to_the_31_columns_sorts_last(void **state)
{
    uint64_t seed = 4;
    for (int round = 0; round < 8; round++) {
        terms given = terms_create(4, INT32_MAX, 8);
        for (int k = 0; k < 8; k++)
            terms_add(&given, 3 - k % 2, k % 3 == 0 ? INT32_MAX - 1 : INT64_C(1) << (23 + k));
        terms_draw_values(&given, AMBI_F64, &seed);
        check_round_trip(*state, &given,
                         random_delivery(round % 2 ? CSR : TRIPLETS, AMBI_F64, &seed), &seed);
    }
}

/* Rows that fall where they meet are in order, and one pair within a row is enough to be out. */
static void a_single_swap_or_repeat_is_noticed_wherever_it_is(void **state)
{
    enum { ROWS = 400, LENGTH = 3 };
    const int64_t positions[] = {1, 2, 256, 1024, 1025, ROWS * LENGTH - 1};
    uint64_t seed = 5;
    for (int round = 0; round < 2 * COUNT(positions); round++) {
        terms given = terms_create(ROWS, 8, (int64_t)ROWS * LENGTH);
        for (int k = 0; k < ROWS * LENGTH; k++)
            terms_add(&given, k / LENGTH, 2 + 2 * (k % LENGTH));
        int64_t k = positions[round / 2];
        given.column_of[k] = given.column_of[k - 1] - round % 2;
        terms_draw_values(&given, AMBI_F64, &seed);
        check_round_trip(*state, &given, random_delivery(CSR, AMBI_F64, &seed), &seed);
    }
}

/* Sums are rounded once, to the matrix's type. */
static void values_of_any_type_become_those_of_any_other(void **state)
{
    uint64_t seed = 6;
    for (int round = 0; round < 2 * 16; round++) {
        ambi_type from = scalar_types[round / 4 % 4];
        ambi_type to = scalar_types[round % 4];
        ambi_type drawn =
            is_complex(from) && !is_complex(to) ? from == AMBI_C64 ? AMBI_F32 : AMBI_F64 : from;
        terms given = random_terms(40, 50, round < 16 ? IS_SORTED : HAS_DUPLICATES, drawn, &seed);
        delivery how = random_delivery(CSR, from, &seed);
        char options[32];
        snprintf(options, sizeof options, "type=%s", ambi_type_name(to));
        how.options = options;
        ambi_matrix *a = NULL;
        assert_ok(deliver(*state, &given, how, &a));
        assert_int_equal(ambi_matrix_type(a), to);
        assert_assembled(a, &given);
        assert_takes_new_values(a, &given, drawn, &seed);
        ambi_matrix_destroy(a);
        terms_destroy(&given);
    }
}

static void zeros_and_infinities_are_kept_as_they_are(void **state)
{
    const int32_t columns[] = {3, 2, 1, 2, 0};
    const double values[] = {-0.0, 5, INFINITY, -5, 0};
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_from_triplets(*state, 1, 4, 5, AMBI_I32, (int32_t[5]){0}, columns,
                                        AMBI_F64, values, "type=f32", &a));
    float found[4];
    assert_int_equal(ambi_matrix_nnz(a), 4);
    assert_ok(ambi_matrix_to_csr(a, (int64_t[2]){0}, (int64_t[4]){0}, found));
    assert_memory_equal(found, ((float[]){0, INFINITY, 0, -0.0F}), sizeof found);
    ambi_matrix_destroy(a);
}

static void export_has_any_index_type_base_and_memory(void **state)
{
    uint64_t seed = 7;
    for (int round = 0; round < 16; round++) {
        ambi_type type = scalar_types[random_below(&seed, COUNT(scalar_types))];
        ambi_type index_type = round & 1 ? AMBI_I32 : AMBI_I64;
        ambi_side side = round & 2 ? AMBI_DEVICE : AMBI_HOST;
        int base = round >> 2 & 1;
        terms given = random_terms(70, 90, IS_SORTED, type, &seed);
        sample plain = terms_assemble(&given);
        sample blank = sample_create(plain.cols, plain.rows, plain.entries);
        ambi_matrix *a = matrix_of(*state, &plain, type, "auto");
        placed arrays[2][3];
        for (int i = 0; i < 2; i++) {
            const sample *from = i == 0 ? &blank : &plain;
            ambi_side where = i == 0 ? side : AMBI_HOST;
            arrays[i][0] =
                place_indices(*state, where, index_type, plain.rows + 1, from->offsets, base);
            arrays[i][1] =
                place_indices(*state, where, index_type, plain.entries, from->columns, base);
            arrays[i][2] = place_values(*state, where, type, plain.entries, from->values);
        }
        int64_t downloads = ambi_context_count(*state, AMBI_COUNT_DOWNLOADS);
        assert_ok(ambi_matrix_export_csr(a, index_type, arrays[0][0].start, arrays[0][1].start,
                                         arrays[0][2].start, base == 1 ? "base=1" : NULL));
        assert_int_equal(ambi_context_count(*state, AMBI_COUNT_DOWNLOADS) - downloads,
                         if_separate(*state, side == AMBI_HOST ? 3 : 0));
        for (int j = 0; j < 3; j++) {
            assert_placed_equal(&arrays[0][j], &arrays[1][j]);
            placed_destroy(&arrays[0][j]);
            placed_destroy(&arrays[1][j]);
        }
        ambi_matrix_destroy(a);
        sample_destroy(&blank);
        sample_destroy(&plain);
        terms_destroy(&given);
    }
}

/* Of two bad indices, far enough apart to be in different blocks. */
static void the_first_bad_index_is_refused_with_its_position(void **state)
{
    enum { N = 3000 };
    uint64_t seed = 8;
    for (int round = 0; round < 32; round++) {
        form which = round % 4 < TRIPLETS ? (form)(round % 4) : TRIPLETS;
        bool is_in_rows = round % 2 == 1;
        terms given = terms_create(N, N + 1, N);
        for (int k = 0; k < N; k++)
            terms_add(&given, k, k);
        delivery how = random_delivery(which, AMBI_F64, &seed);
        int64_t length = is_in_rows ? given.rows : given.cols;
        const int64_t bad[] = {-1, length,
                               how.index_type == AMBI_I64 ? INT64_C(1) << 32 : INT32_MIN};
        int64_t index = bad[random_below(&seed, COUNT(bad))];
        int64_t position = random_below(&seed, N / 2);
        int64_t *indices = is_in_rows ? given.row_of : given.column_of;
        indices[position] = indices[position + N / 2] = index;
        char message[128];
        snprintf(message, sizeof message,
                 "%s[%lld] is %lld, outside the %lld %s that count from %d",
                 is_in_rows     ? "row_indices"
                 : which == CSR ? "columns"
                                : "column_indices",
                 (long long)position, (long long)index + how.base, (long long)length,
                 is_in_rows ? "rows" : "columns", how.base);
        ambi_matrix *a = NULL;
        assert_fails(deliver(*state, &given, how, &a), AMBI_ERROR_ARGUMENT, message);
        assert_null(a);
        terms_destroy(&given);
    }
}

static void bad_offsets_in_device_memory_are_refused(void **state)
{
    const int64_t offsets[][3] = {{-1, 0, 1}, {0, 2, 1}, {0, 1, 900}};
    const char *messages[] = {"offsets[0] is 0, and must be the option base, which is 1",
                              "offsets[2] is 2, less than the 3 before it",
                              "'row_indices' is at byte 4 of an allocation of 12"};
    placed rows = place_indices(*state, AMBI_DEVICE, AMBI_I32, 2, (int64_t[]){0, 1}, 1);
    for (int i = 0; i < COUNT(offsets); i++) {
        placed starts = place_indices(*state, AMBI_DEVICE, AMBI_I32, 3, offsets[i], 1);
        ambi_matrix *a = NULL;
        assert_fails(ambi_matrix_from_csc(*state, 2, 2, AMBI_I32, starts.start, rows.start,
                                          AMBI_F64, (double[2]){0}, "base=1", &a),
                     AMBI_ERROR_ARGUMENT, messages[i]);
        placed_destroy(&starts);
    }
    placed_destroy(&rows);
}

static ambi_status try_triplets(ambi_context *context, int64_t count, ambi_type index_type,
                                ambi_type value_type, const void *values, const char *options)
{
    const int64_t zeros[1] = {0};
    ambi_matrix *a = NULL;
    ambi_status status = ambi_matrix_from_triplets(context, 1, 1, count, index_type, zeros, zeros,
                                                   value_type, values, options, &a);
    ambi_matrix_destroy(a);
    return status;
}

static void bad_arguments_are_refused(void **state)
{
    const double one = 1;
    assert_ok(try_triplets(*state, 0, AMBI_I64, AMBI_F64, NULL, NULL));
    assert_fails(try_triplets(*state, -1, AMBI_I64, AMBI_F64, &one, NULL), AMBI_ERROR_ARGUMENT,
                 "-1 triplets");
    assert_fails(try_triplets(*state, INT64_MAX, AMBI_I64, AMBI_F64, &one, NULL), AMBI_ERROR_MEMORY,
                 "'row_indices'");
    assert_fails(try_triplets(*state, 1, AMBI_F32, AMBI_F64, &one, NULL), AMBI_ERROR_ARGUMENT,
                 "indices must be i32 or i64");
    assert_fails(try_triplets(*state, 1, AMBI_I64, AMBI_I64, &one, NULL), AMBI_ERROR_ARGUMENT,
                 "values must be");
    assert_fails(try_triplets(*state, 1, AMBI_I64, AMBI_F64, NULL, NULL), AMBI_ERROR_ARGUMENT,
                 "values");
    assert_fails(try_triplets(*state, 1, AMBI_I64, AMBI_F64, &one, "below_base=skip"),
                 AMBI_ERROR_ARGUMENT, "below_base");

    ambi_recording *recording = NULL;
    assert_ok(ambi_recording_begin(*state));
    assert_fails(try_triplets(*state, 1, AMBI_I64, AMBI_F64, &one, NULL), AMBI_ERROR_ARGUMENT,
                 "record");
    assert_ok(ambi_recording_end(*state, &recording));
    ambi_recording_destroy(recording);
}

/* Lends another context's memory, and notes the most that was out at once. */
typedef struct meter {
    ambi_context *source;
    int64_t bytes;
    int64_t peak;
} meter;

static void *meter_allocate(ambi_memory_kind kind, int64_t bytes, void *user)
{
    meter *self = user;
    void *pointer = NULL;
    assert_ok(ambi_memory_allocate(self->source, kind, bytes, &pointer));
    self->bytes += bytes;
    self->peak = self->bytes > self->peak ? self->bytes : self->peak;
    return pointer;
}

static void meter_release(ambi_memory_kind kind, void *pointer, int64_t bytes, void *user)
{
    (void)kind;
    meter *self = user;
    self->bytes -= bytes;
    assert_ok(ambi_memory_free(self->source, pointer));
}

static int64_t bytes_moved(const ambi_context *context)
{
    return ambi_context_count(context, AMBI_COUNT_UPLOAD_BYTES) +
           ambi_context_count(context, AMBI_COUNT_DOWNLOAD_BYTES);
}

/* A copy of the columns alone would take 4 bytes an entry. */
static void sorted_device_csr_is_read_where_it_lies(void **state)
{
    enum { ROWS = 2000, LENGTH = 40 };
    uint64_t seed = 9;
    terms given = terms_create(ROWS, ROWS + LENGTH, (int64_t)ROWS * LENGTH);
    for (int k = 0; k < ROWS * LENGTH; k++)
        terms_add(&given, k / LENGTH, k / LENGTH + k % LENGTH);
    terms_draw_values(&given, AMBI_F64, &seed);
    meter used = {.source = *state};
    ambi_context *context = NULL;
    assert_ok(ambi_context_create(ambi_context_kind(*state), &context));
    assert_ok(ambi_memory_set_allocator(context,
                                        &(ambi_allocator){meter_allocate, meter_release, &used}));
    delivery how = {CSR, AMBI_I32, .sides = {AMBI_DEVICE}};
    placed offsets = place_offsets(context, &given, how);
    placed columns = place_indices(context, AMBI_DEVICE, AMBI_I32, given.count, given.column_of, 0);
    placed values = place_values(context, AMBI_DEVICE, AMBI_F64, given.count, given.values);

    int64_t moved_before = bytes_moved(context);
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_from_csr(context, given.rows, given.cols, AMBI_I32, offsets.start,
                                   columns.start, AMBI_F64, values.start, "format=csr", &a));
    assert_in_range(used.peak - used.bytes, 0, 2 * given.count);
    assert_in_range(bytes_moved(context) - moved_before, 0, 1000);
    placed_destroy(&offsets);
    placed_destroy(&columns);
    placed_destroy(&values);
    assert_assembled(a, &given);
    ambi_matrix_destroy(a);
    ambi_context_destroy(context);
    terms_destroy(&given);
}

/* The order takes 4 bytes a term, and the sums 4 an entry and 4 more. */
static void only_unsorted_or_repeated_terms_cost_memory(void **state)
{
    const int32_t columns[][3] = {{0, 1}, {1, 0}, {0, 1, 1}, {0, 1, 0}};
    const int counts[] = {2, 2, 3, 3};
    const int32_t rows[3] = {0};
    int64_t bytes[COUNT(counts)];
    for (int i = 0; i < COUNT(counts); i++) {
        ambi_matrix *a = NULL;
        assert_ok(ambi_matrix_from_triplets(*state, 1, 2, counts[i], AMBI_I32, rows, columns[i],
                                            AMBI_F32, (float[3]){0}, NULL, &a));
        bytes[i] = ambi_matrix_bytes(a);
        ambi_matrix_destroy(a);
    }
    assert_int_equal(bytes[1] - bytes[0], 8);
    assert_int_equal(bytes[2] - bytes[0], 12);
    assert_int_equal(bytes[3] - bytes[0], 24);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_ordered_sums_and_takes_new_values),
        cmocka_unit_test(so_do_many_terms),
        cmocka_unit_test(matrices_may_be_empty),
        cmocka_unit_test(the_last_of_two_to_the_31_columns_sorts_last),
        cmocka_unit_test(a_single_swap_or_repeat_is_noticed_wherever_it_is),
        cmocka_unit_test(values_of_any_type_become_those_of_any_other),
        cmocka_unit_test(zeros_and_infinities_are_kept_as_they_are),
        cmocka_unit_test(export_has_any_index_type_base_and_memory),
        cmocka_unit_test(the_first_bad_index_is_refused_with_its_position),
        cmocka_unit_test(bad_offsets_in_device_memory_are_refused),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(sorted_device_csr_is_read_where_it_lies),
        cmocka_unit_test(only_unsorted_or_repeated_terms_cost_memory),
    };
    return RUN_TESTS(tests);
}
