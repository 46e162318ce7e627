/* What all tests share. Each program runs on the device that AMBI_DEVICE names. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <ambi/ambi.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The state of a test is an ambi_context. */
int context_setup(void **state);
int context_teardown(void **state);

/* Exits as skipped, and says why, if this machine lacks the device. With AMBI_REQUIRE_DEVICE set,
 * that is a failure. */
void require_device(void);
_Noreturn void skip_program(const char *why);

#define skip_because(why)                                                                          \
    do {                                                                                           \
        print_message("skipped: %s\n", why);                                                       \
        skip();                                                                                    \
    } while (0)

#define RUN_TESTS(tests)                                                                           \
    (require_device(), cmocka_run_group_tests(tests, context_setup, context_teardown) != 0)

#define assert_ok(call) check_status(call, AMBI_OK, NULL, __FILE__, __LINE__)
#define assert_fails(call, status, text) check_status(call, status, text, __FILE__, __LINE__)
void check_status(ambi_status actual, ambi_status expected, const char *text, const char *file,
                  int line);

/* The tolerance is relative. */
#define assert_close(actual, expected, tolerance)                                                  \
    check_close(actual, expected, tolerance, __FILE__, __LINE__)
void check_close(double actual, double expected, double tolerance, const char *file, int line);

bool is_kind(const ambi_context *context, const char *kind);

/* Whether the checker watches, and so would report what a test does on purpose. */
bool is_checked(void);

/* `count` where host and device memory are separate, and 0 on cpu. */
int64_t if_separate(const ambi_context *context, int64_t count);

#endif
