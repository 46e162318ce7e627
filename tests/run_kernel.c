/* run_kernel FILE KERNEL [OPTIONS [THREADS]]: launches `void KERNEL(int *out)` on one block, and
 * prints *out and the number of compiles. The tests of whole programs use it. */
#include <ambi/ambi.h>

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    ambi_context *context = NULL;
    ambi_module *module = NULL;
    ambi_kernel *kernel = NULL;
    ambi_array *out = NULL;
    int result = 0;
    long threads = argc > 4 ? strtol(argv[4], NULL, 10) : 1;
    ambi_range_push("the whole run");
    int failed = argc < 3 || ambi_context_create("auto", &context) ||
                 ambi_module_load(context, argv[1], argv[3], &module) ||
                 ambi_module_kernel(module, argv[2], &kernel) ||
                 ambi_array_from_host(context, AMBI_I32, 1, &result, NULL, &out) ||
                 ambi_array_set_name(out, "result") ||
                 AMBI_LAUNCH(kernel, ambi_grid(1, threads), out) ||
                 ambi_array_read(out, 0, 1, &result);
    ambi_range_pop();
    if (failed)
        fprintf(stderr, "%s\n", ambi_last_error());
    else
        printf("%d %d\n", result, (int)ambi_context_count(context, AMBI_COUNT_COMPILES));
    ambi_array_destroy(out);
    ambi_module_destroy(module);
    ambi_context_destroy(context);
    return failed;
}
