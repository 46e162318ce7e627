/* Descriptors, and the vectors that they describe. */
#include "together.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

static const int64_t totals[] = {0, 1, 5, 203};

static void for_each_descriptor(ambi_context *context,
                                void (*check)(ambi_context *, const ambi_descriptor *))
{
    for (ownership how = 0; how < OWNERSHIPS; how++) {
        for (int i = 0; i < COUNT(totals); i++) {
            ambi_descriptor *owners = descriptor_of(context, how, totals[i]);
            assert_int_equal(ambi_descriptor_total(owners), totals[i]);
            check(context, owners);
            ambi_descriptor_destroy(owners);
        }
    }
}

static void check_numbering(ambi_context *context, const ambi_descriptor *owners)
{
    (void)context;
    int64_t total = ambi_descriptor_total(owners);
    int *claims = zeroed_memory(total, sizeof *claims);
    for (int64_t local = 0; local < ambi_descriptor_owned(owners); local++) {
        int64_t global = ambi_descriptor_to_global(owners, local);
        assert_int_equal(ambi_descriptor_to_local(owners, global), local);
        claims[global]++;
    }
    for (int64_t global = 0; global < total; global++)
        assert_int_equal(ambi_descriptor_to_local(owners, global) >= 0, claims[global]);
    MPI_Allreduce(MPI_IN_PLACE, claims, (int)total, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    for (int64_t global = 0; global < total; global++)
        assert_int_equal(claims[global], 1);
    assert_int_equal(ambi_descriptor_to_local(owners, total), -1);
    assert_int_equal(ambi_descriptor_to_global(owners, ambi_descriptor_owned(owners)), -1);
    free(claims);
}

static void each_index_has_one_owner(void **state)
{
    assert_int_equal(ambi_context_rank(*state), own_rank);
    assert_int_equal(ambi_context_processes(*state), processes);
    for_each_descriptor(*state, check_numbering);
}

static void listed_indices_keep_their_order_and_base(void **state)
{
    int64_t mine[] = {2 * (int64_t)processes - own_rank, own_rank + 1};
    ambi_descriptor *owners = NULL;
    assert_ok(ambi_descriptor_from_indices(*state, 2, mine, "base=1", &owners));
    assert_int_equal(ambi_descriptor_to_global(owners, 0), -1);
    assert_int_equal(ambi_descriptor_to_global(owners, 1), mine[0]);
    assert_int_equal(ambi_descriptor_to_local(owners, mine[1]), 2);
    ambi_descriptor_destroy(owners);
}

/* A descriptor by counts takes no memory for its indices. */
static void global_indices_pass_32_bits(void **state)
{
    const int64_t each = 2000000000;
    int64_t total = each * processes;
    ambi_descriptor *owners = NULL;
    ambi_descriptor *haloed = NULL;
    assert_ok(ambi_descriptor_from_count(*state, each, NULL, &owners));
    assert_int_equal(ambi_descriptor_total(owners), total);
    assert_int_equal(ambi_descriptor_to_global(owners, each - 1), each * (own_rank + 1) - 1);
    assert_ok(ambi_descriptor_with_ghosts(owners, 1, &(int64_t){total - 1}, &haloed));
    assert_int_equal(ambi_descriptor_to_local(haloed, total - 1),
                     own_rank == processes - 1 ? each - 1 : each);
    ambi_descriptor_destroy(haloed);
    ambi_descriptor_destroy(owners);
    assert_fails(ambi_descriptor_from_blocks(*state, 2 * total, NULL, &owners), AMBI_ERROR_LIMIT,
                 "use more processes");
}

/* Process p wants each index that is a multiple of p + 2, twice over. */
static bool is_wanted(int rank, int64_t index)
{
    return index % (rank + 2) == 0;
}

static ambi_descriptor *with_multiples(const ambi_descriptor *owners)
{
    int64_t total = ambi_descriptor_total(owners);
    int64_t *wanted = zeroed_memory(2 * total, sizeof *wanted);
    int64_t count = 0;
    int64_t foreign = 0;
    for (int64_t index = total - 1; index >= 0; index--) {
        for (int i = 0; i < 2 && is_wanted(own_rank, index); i++)
            wanted[count++] = index;
        foreign += is_wanted(own_rank, index) && ambi_descriptor_to_local(owners, index) < 0;
    }
    ambi_descriptor *haloed = NULL;
    assert_ok(ambi_descriptor_with_ghosts(owners, count, wanted, &haloed));
    assert_int_equal(ambi_descriptor_ghosts(haloed), foreign);
    free(wanted);
    return haloed;
}

static void check_exchange(ambi_context *context, const ambi_descriptor *owners)
{
    static const int64_t widths[] = {1, 3, 4, 8, 12};
    ambi_descriptor *haloed = with_multiples(owners);
    int64_t places = ambi_descriptor_owned(haloed) + ambi_descriptor_ghosts(haloed);
    for (int w = 0; w < COUNT(widths); w++) {
        int64_t width = widths[w];
        uint8_t *bytes = zeroed_memory(places * width, 1);
        for (int64_t k = 0; k < ambi_descriptor_owned(haloed) * width; k++)
            bytes[k] = (uint8_t)(ambi_descriptor_to_global(haloed, k / width) + 7 * (k % width));
        ambi_array *array = NULL;
        assert_ok(ambi_array_from_host(context, AMBI_U8, places * width, bytes, NULL, &array));
        assert_ok(ambi_descriptor_exchange(haloed, array));
        assert_ok(ambi_array_read(array, 0, places * width, bytes));
        for (int64_t k = 0; k < places * width; k++)
            assert_int_equal(bytes[k], (uint8_t)(ambi_descriptor_to_global(haloed, k / width) +
                                                 7 * (k % width)));
        ambi_array_destroy(array);
        free(bytes);
    }
    ambi_descriptor_destroy(haloed);
}

static void ghosts_get_their_owners_bytes(void **state)
{
    for_each_descriptor(*state, check_exchange);
}

static void check_accumulate(ambi_context *context, const ambi_descriptor *owners)
{
    ambi_descriptor *haloed = with_multiples(owners);
    int64_t owned = ambi_descriptor_owned(haloed);
    int64_t count = 2 * (owned + ambi_descriptor_ghosts(haloed));
    value *values = zeroed_memory(count, sizeof *values);
    for (int t = 0; t < COUNT(scalar_types); t++) {
        value unit = is_complex(scalar_types[t]) ? 1 + 2 * I : 1;
        for (int64_t k = 0; k < count; k++)
            values[k] = unit * (double)((own_rank + 1) * (1 + k % 2));
        ambi_array *array = array_of(context, scalar_types[t], count, values);
        assert_ok(ambi_descriptor_accumulate(haloed, array));
        for (int64_t k = 0; k < 2 * owned; k++)
            for (int rank = 0; rank < processes; rank++)
                if (rank != own_rank && is_wanted(rank, ambi_descriptor_to_global(haloed, k / 2)))
                    values[k] += unit * (double)((rank + 1) * (1 + k % 2));
        assert_values(array, values, 0);
        ambi_array_destroy(array);
    }
    free(values);
    ambi_descriptor_destroy(haloed);
}

static void owners_get_the_sums_of_their_ghosts(void **state)
{
    for_each_descriptor(*state, check_accumulate);
}

static void check_scatter(ambi_context *context, const ambi_descriptor *owners)
{
    uint64_t seed = 1;
    int64_t total = ambi_descriptor_total(owners);
    value *values = random_values(&seed, AMBI_C64, total);
    ambi_array *whole =
        own_rank == processes - 1 ? array_of(context, AMBI_C64, total, values) : NULL;
    ambi_array *part = NULL;
    ambi_array *again = NULL;
    assert_ok(ambi_array_create(context, AMBI_C64, ambi_descriptor_owned(owners), &part));
    assert_ok(ambi_descriptor_scatter(owners, processes - 1, whole, part));
    assert_part(part, owners, values, 0);
    assert_ok(ambi_array_create(context, AMBI_C64, own_rank == 0 ? total : 0, &again));
    assert_ok(ambi_descriptor_gather(owners, 0, part, again));
    assert_values(again, values, 0);
    ambi_array_destroy(whole);
    ambi_array_destroy(part);
    ambi_array_destroy(again);
    free(values);
}

static void vectors_scatter_and_gather_by_global_index(void **state)
{
    for_each_descriptor(*state, check_scatter);
}

static void check_sums(ambi_context *context, const ambi_descriptor *owners)
{
    uint64_t seed = 2;
    int64_t total = ambi_descriptor_total(owners);
    value *u = random_values(&seed, AMBI_C128, total);
    value *v = random_values(&seed, AMBI_C128, total);
    value dot = 0;
    double norms[3] = {0};
    for (int64_t i = 0; i < total; i++) {
        dot += conj(u[i]) * v[i];
        norms[AMBI_NORM_MAX] = fmax(norms[AMBI_NORM_MAX], cabs(u[i]));
        norms[AMBI_NORM_1] += cabs(u[i]);
        norms[AMBI_NORM_2] = hypot(norms[AMBI_NORM_2], cabs(u[i]));
    }
    ambi_array *x = part_of(context, owners, AMBI_C128, u);
    ambi_array *y = part_of(context, owners, AMBI_C128, v);
    value found = 1;
    assert_ok(ambi_descriptor_dot_general(owners, x, y, &found));
    assert_true(cabs(found - dot) <= 1e-12);
    for (ambi_norm kind = AMBI_NORM_MAX; kind <= AMBI_NORM_2; kind++) {
        double norm = -1;
        assert_ok(ambi_descriptor_norm(owners, x, kind, &norm));
        assert_close(norm, norms[kind], 1e-13);
    }
    int64_t local = ambi_descriptor_to_local(owners, total / 2);
    if (local >= 0)
        assert_ok(ambi_array_write(x, local, 1, &(value){NAN}));
    assert_ok(ambi_descriptor_norm(owners, x, AMBI_NORM_MAX, norms));
    assert_int_equal(isnan(norms[0]) != 0, total > 0);
    ambi_array_destroy(x);
    ambi_array_destroy(y);
    free(u);
    free(v);
}

static void dots_and_norms_span_the_processes(void **state)
{
    for_each_descriptor(*state, check_sums);
}

/* One file is a column of values, and the other a row of triplets. */
static void check_files(ambi_context *context, const ambi_descriptor *owners)
{
    uint64_t seed = 3;
    int64_t total = ambi_descriptor_total(owners);
    value *values = random_values(&seed, AMBI_F64, total);
    char path[] = "/tmp/ambi-vector-XXXXXX";
    if (own_rank == 0)
        close(mkstemp(path));
    MPI_Bcast(path, sizeof path, MPI_CHAR, 0, MPI_COMM_WORLD);
    ambi_array *part = part_of(context, owners, AMBI_F64, values);
    assert_ok(ambi_descriptor_write(owners, part, path));
    ambi_array_destroy(part);
    assert_ok(ambi_vector_read(context, path, NULL, &part));
    assert_values(part, values, 0);
    for (int is_row = 0; is_row < 2; is_row++) {
        ambi_array_destroy(part);
        FILE *file = is_row && own_rank == 0 ? fopen(path, "w") : NULL;
        if (file != NULL) {
            fprintf(file, "%%%%MatrixMarket matrix coordinate real general\n1 %d %d\n", (int)total,
                    (int)total);
            for (int i = 0; i < total; i++)
                fprintf(file, "1 %d %.17g\n", i + 1, creal(values[i]));
            fclose(file);
        }
        MPI_Barrier(MPI_COMM_WORLD);
        assert_ok(ambi_descriptor_read(owners, path, NULL, &part));
        assert_part(part, owners, values, 0);
    }
    if (own_rank == 0)
        remove(path);
    ambi_array_destroy(part);
    free(values);
}

static void files_hold_vectors_by_global_index(void **state)
{
    for_each_descriptor(*state, check_files);
}

/* The halves run different numbers of collective calls, beside a message of the user's own. */
static void a_context_keeps_to_a_copy_of_its_communicator(void **state)
{
    (void)state;
    MPI_Comm half = MPI_COMM_NULL;
    MPI_Comm_split(MPI_COMM_WORLD, own_rank % 2, 0, &half);
    int letter = -1;
    MPI_Request waiting = MPI_REQUEST_NULL;
    MPI_Irecv(&letter, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, half, &waiting);
    ambi_context *context = NULL;
    assert_ok(ambi_mpi_context_create_fortran(MPI_Comm_c2f(half), "auto", &context));
    assert_int_equal(ambi_context_processes(context), (processes + 1 - own_rank % 2) / 2);
    for (int round = 0; round <= own_rank % 2; round++) {
        ambi_descriptor *owners = descriptor_of(context, BY_BLOCKS, 40);
        check_exchange(context, owners);
        ambi_descriptor_destroy(owners);
    }
    MPI_Send(&(int){42}, 1, MPI_INT, own_rank / 2, 1, half);
    MPI_Wait(&waiting, MPI_STATUS_IGNORE);
    assert_int_equal(letter, 42);
    MPI_Comm_free(&half);
    ambi_context_destroy(context);
    assert_fails(ambi_mpi_context_create(MPI_COMM_NULL, NULL, &context), AMBI_ERROR_ARGUMENT,
                 "MPI_COMM_NULL");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_index_has_one_owner),
        cmocka_unit_test(listed_indices_keep_their_order_and_base),
        cmocka_unit_test(global_indices_pass_32_bits),
        cmocka_unit_test(ghosts_get_their_owners_bytes),
        cmocka_unit_test(owners_get_the_sums_of_their_ghosts),
        cmocka_unit_test(vectors_scatter_and_gather_by_global_index),
        cmocka_unit_test(dots_and_norms_span_the_processes),
        cmocka_unit_test(files_hold_vectors_by_global_index),
        cmocka_unit_test(a_context_keeps_to_a_copy_of_its_communicator),
    };
    return RUN_TOGETHER(tests);
}
