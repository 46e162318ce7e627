/* bench SUITE CASE DEVICE TYPE FORMAT FOLDER: one case of bench/run. */
#include "bench.h"

#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct suite {
    const char *name;
    void (*run)(contest *self);
} suites[] = {
    {"spmv", bench_spmv},       {"formats", bench_formats},     {"spmm", bench_spmm},
    {"cg", bench_cg},           {"launch", bench_launch},       {"transfer", bench_transfer},
    {"kernels", bench_kernels}, {"check", bench_check},         {"convert", bench_convert},
    {"solve", bench_solve},     {"languages", bench_languages},
};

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

double random_weight(uint64_t key)
{
    key = (key + 1) * 0x9e3779b97f4a7c15U;
    key = (key ^ key >> 32) * 0x9e3779b97f4a7c15U;
    return 0.5 + (double)(key >> 11) * 0x1p-53;
}

void find_symbol(void *library, const char *name, void *function)
{
    void *address = library != NULL ? dlsym(library, name) : NULL;
    if (address == NULL)
        die("%s cannot be found", name);
    memcpy(function, &address, sizeof address);
}

static const struct suite *find_suite(const char *name)
{
    for (size_t i = 0; i < sizeof suites / sizeof *suites; i++)
        if (strcmp(suites[i].name, name) == 0)
            return &suites[i];
    die("there is no suite '%s'", name);
}

int main(int argc, char **argv)
{
    if (argc != 7)
        die("this program is started by bench/run");
    contest match = {
        .suite = argv[1],
        .name = argv[2],
        .type = strcmp(argv[4], "f32") == 0 ? AMBI_F32 : AMBI_F64,
        .format = argv[5],
        .folder = argv[6],
        .excuse = "missing",
        .steps = 1,
    };
    must(ambi_context_create(argv[3], &match.context));
    find_suite(match.suite)->run(&match);
    ambi_context_destroy(match.context);
    return EXIT_SUCCESS;
}
