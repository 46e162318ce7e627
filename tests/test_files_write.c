/* Writing Matrix Market files. */
#include "test_files.h"

#include <fcntl.h>
#include <float.h>
#include <glob.h>
#include <locale.h>
#include <math.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

#define ONE_ZERO MATRIX "array real general\n1 1\n0\n"

static ambi_status write_zeros(ambi_context *context, int64_t length, const char *path)
{
    ambi_array *x = NULL;
    assert_ok(ambi_array_create(context, AMBI_F64, length, &x));
    ambi_status status = ambi_vector_write(x, path);
    ambi_array_destroy(x);
    return status;
}

/* Closes the descriptor. */
static void expect_bytes(int descriptor, const char *expected)
{
    char text[256] = "";
    assert_true(read(descriptor, text, sizeof text - 1) >= 0);
    close(descriptor);
    assert_string_equal(text, expected);
}

static mode_t mode_of(const char *path)
{
    struct stat about;
    assert_int_equal(lstat(path, &about), 0);
    return about.st_mode;
}

static void a_matrix_is_written_as_general_coordinates(void **state)
{
    put_text("a.mtx", MATRIX "coordinate complex hermitian\n2 2 1\n2 1 0.5 3\n");
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_read(*state, "a.mtx", NULL, &a));
    assert_ok(ambi_matrix_write(a, "a.mtx"));
    expect_bytes(open("a.mtx", O_RDONLY),
                 MATRIX "coordinate complex general\n2 2 2\n1 2 0.5 -3\n2 1 0.5 3\n");
    assert_ok(ambi_matrix_write(a, "a.mtx.gz"));
    expect_bytes(open("a.mtx.gz", O_RDONLY), "\x1f\x8b\x08");
    ambi_matrix_destroy(a);
}

/* Finite numbers of every magnitude, both as floats and as doubles: one exponent bit is clear. */
static void random_bits(uint32_t *words, int count, unsigned seed)
{
    for (int i = 0; i < count; i++)
        words[i] = ((uint32_t)rand_r(&seed) << 16 ^ (uint32_t)rand_r(&seed)) & ~(1U << 23);
}

static void round_trip(ambi_context *context, ambi_type type, const void *values, int64_t length,
                       const char *path)
{
    ambi_array *x = NULL, *y = NULL;
    char options[16];
    snprintf(options, sizeof options, "type=%s", ambi_type_name(type));
    assert_ok(ambi_array_create(context, type, length, &x));
    assert_ok(ambi_array_write(x, 0, length, values));
    assert_ok(ambi_vector_write(x, path));
    assert_ok(ambi_vector_read(context, path, options, &y));
    assert_int_equal(ambi_array_length(y), length);
    void *back = NULL;
    assert_ok(ambi_array_lend(y, AMBI_HOST, AMBI_READ, &back));
    assert_memory_equal(back, values, (size_t)(length * ambi_type_size(type)));
    ambi_array_destroy(x);
    ambi_array_destroy(y);
}

static void every_value_reads_back_bit_for_bit(void **state)
{
    static uint32_t words[40000];
    for (ambi_type type = AMBI_F32; type <= AMBI_C128; type++) {
        random_bits(words, COUNT(words), (unsigned)type + 1);
        int64_t length = (int64_t)sizeof words / ambi_type_size(type);
        round_trip(*state, type, words, length, "x.mtx");
        round_trip(*state, type, words, length, "x.mtx.gz");
    }
    const double edges[] = {-0.0, INFINITY, -INFINITY, NAN, DBL_MAX, DBL_TRUE_MIN};
    round_trip(*state, AMBI_F64, edges, COUNT(edges), "x.mtx");
}

static void a_decimal_comma_locale_changes_nothing(void **state)
{
    if (setlocale(LC_NUMERIC, "de_DE.UTF-8") == NULL)
        skip_because("the locale de_DE.UTF-8 is not installed");
    round_trip(*state, AMBI_F64, &(double){0.5}, 1, "x.mtx");
    setlocale(LC_NUMERIC, "C");
    expect_bytes(open("x.mtx", O_RDONLY), MATRIX "array real general\n1 1\n0.5\n");
}

static void a_failed_write_leaves_the_old_file_and_no_other(void **state)
{
    put_text("old.mtx", "precious");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    ambi_status midway = write_zeros(*state, 300000, "old.mtx");
    ambi_status at_close = write_zeros(*state, 1, "new.mtx.gz");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(midway, AMBI_ERROR_SYSTEM);
    assert_fails(at_close, AMBI_ERROR_SYSTEM, "new.mtx.gz: cannot write the file: File too large");
    expect_bytes(open("old.mtx", O_RDONLY), "precious");
    assert_int_not_equal(access("new.mtx.gz", F_OK), 0);
    glob_t hidden;
    assert_int_equal(glob(".[!.]*", 0, NULL, &hidden), GLOB_NOMATCH);
}

static void new_files_follow_the_umask_and_old_ones_keep_their_mode(void **state)
{
    mode_t usual = umask(027);
    assert_ok(write_zeros(*state, 1, "mode.mtx"));
    assert_int_equal(mode_of("mode.mtx") & 0777, 0640);
    chmod("mode.mtx", 0606);
    assert_ok(write_zeros(*state, 1, "mode.mtx"));
    assert_int_equal(mode_of("mode.mtx") & 0777, 0606);
    umask(usual);
}

static void a_symbolic_link_is_written_through(void **state)
{
    assert_int_equal(mkdir("inner", 0700), 0);
    assert_int_equal(symlink("target", "inner/link"), 0);
    assert_ok(write_zeros(*state, 2, "inner/link"));
    assert_ok(write_zeros(*state, 1, "inner/link"));
    assert_true(S_ISLNK(mode_of("inner/link")));
    expect_bytes(open("inner/target", O_RDONLY), ONE_ZERO);
}

static void fifos_and_devices_are_written_directly(void **state)
{
    assert_int_equal(mkfifo("fifo", 0600), 0);
    int reader = open("fifo", O_RDONLY | O_NONBLOCK);
    assert_ok(write_zeros(*state, 1, "fifo"));
    expect_bytes(reader, ONE_ZERO);
    assert_ok(write_zeros(*state, 1, "/dev/null"));
    assert_fails(write_zeros(*state, 1, "/dev/full"), AMBI_ERROR_SYSTEM, "No space left");
}

static void an_open_descriptor_is_continued_where_it_stands(void **state)
{
    int log = open("log", O_WRONLY | O_CREAT, 0600);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", log);
    dprintf(log, "before\n");
    assert_ok(write_zeros(*state, 1, path));
    dprintf(log, "after\n");
    close(log);
    expect_bytes(open("log", O_RDONLY), "before\n" ONE_ZERO "after\n");
}

static void bad_paths_are_file_errors(void **state)
{
    assert_fails(write_zeros(*state, 1, "absent/x.mtx"), AMBI_ERROR_FILE, "absent/x.mtx: ");
    assert_fails(write_zeros(*state, 1, "."), AMBI_ERROR_FILE, "Is a directory");
    assert_fails(write_zeros(*state, 1, ""), AMBI_ERROR_FILE, "No such file");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_fails(write_zeros(*state, 1, "loop"), AMBI_ERROR_FILE, "symbolic links");
    put_text("locked", "precious");
    chmod("locked", 0400);
    if (geteuid() != 0)
        assert_fails(write_zeros(*state, 1, "locked"), AMBI_ERROR_FILE, "Permission denied");
}

static void an_array_of_integers_is_refused(void **state)
{
    ambi_array *x = NULL;
    assert_ok(ambi_array_create(*state, AMBI_I32, 1, &x));
    assert_fails(ambi_vector_write(x, "x.mtx"), AMBI_ERROR_ARGUMENT, "i32");
    ambi_array_destroy(x);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matrix_is_written_as_general_coordinates),
        cmocka_unit_test(every_value_reads_back_bit_for_bit),
        cmocka_unit_test(a_decimal_comma_locale_changes_nothing),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_and_no_other),
        cmocka_unit_test(new_files_follow_the_umask_and_old_ones_keep_their_mode),
        cmocka_unit_test(a_symbolic_link_is_written_through),
        cmocka_unit_test(fifos_and_devices_are_written_directly),
        cmocka_unit_test(an_open_descriptor_is_continued_where_it_stands),
        cmocka_unit_test(bad_paths_are_file_errors),
        cmocka_unit_test(an_array_of_integers_is_refused),
    };
    return enter_scratch() ? RUN_TESTS(tests) : EXIT_FAILURE;
}
