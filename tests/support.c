#include "support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_SKIPPED = 77 };

int context_setup(void **state)
{
    ambi_context *context = NULL;
    ambi_status status = ambi_context_create("auto", &context);
    *state = context;
    return status != AMBI_OK;
}

int context_teardown(void **state)
{
    ambi_context_destroy(*state);
    return 0;
}

void skip_program(const char *why)
{
    printf("skipped: %s\n", why);
    exit(EXIT_SKIPPED);
}

void require_device(void)
{
    ambi_context *context = NULL;
    ambi_status status = ambi_context_create("auto", &context);
    ambi_context_destroy(context);
    if (status == AMBI_ERROR_DEVICE && getenv("AMBI_REQUIRE_DEVICE") == NULL)
        skip_program(ambi_last_error());
    if (status != AMBI_OK) {
        printf("%s\n", ambi_last_error());
        exit(EXIT_FAILURE);
    }
}

void check_status(ambi_status actual, ambi_status expected, const char *text, const char *file,
                  int line)
{
    if (actual == expected && (text == NULL || strstr(ambi_last_error(), text) != NULL))
        return;
    print_error("expected %s \"%s\", got %s \"%s\"\n", ambi_status_name(expected),
                text != NULL ? text : "", ambi_status_name(actual),
                actual != AMBI_OK ? ambi_last_error() : "");
    _fail(file, line);
}

void check_close(double actual, double expected, double tolerance, const char *file, int line)
{
    if (actual == expected ||
        (isfinite(expected) && fabs(actual - expected) <= tolerance * fabs(expected)))
        return;
    print_error("expected %.17g within %g, got %.17g\n", expected, tolerance, actual);
    _fail(file, line);
}

bool is_kind(const ambi_context *context, const char *kind)
{
    return strcmp(ambi_context_kind(context), kind) == 0;
}

bool is_checked(void)
{
    return getenv("AMBI_CHECK") != NULL;
}

int64_t if_separate(const ambi_context *context, int64_t count)
{
    return is_kind(context, "cpu") ? 0 : count;
}
