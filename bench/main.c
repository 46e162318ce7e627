/* bench SUITE CASE DEVICE TYPE FORMAT: one case of bench/run. */
#include "bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void must(ambi_status status)
{
    if (status != AMBI_OK)
        die("%s", ambi_last_error());
}

void *allocate(int64_t count, size_t size)
{
    void *block = calloc((size_t)count + 1, size);
    if (block == NULL)
        die("out of memory");
    return block;
}

int main(int argc, char **argv)
{
    if (argc != 6)
        die("this program is started by bench/run");
    bool is_spmv = strcmp(argv[1], "spmv") == 0;
    contest match = {.suite = argv[1], .name = argv[2], .steps = 1};
    must(ambi_context_create(argv[3], &match.context));
    problem given =
        problem_create(argv[2], strcmp(argv[4], "f32") == 0 ? AMBI_F32 : AMBI_F64, is_spmv);
    match.problem = &given;
    char options[64];
    snprintf(options, sizeof options, "format=%s", argv[5]);
    (is_spmv ? bench_spmv : bench_cg)(&match, options);
    problem_destroy(&given);
    ambi_context_destroy(match.context);
    return EXIT_SUCCESS;
}
