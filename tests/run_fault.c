/* run_fault FILE KERNEL [MISTAKE]: launches a kernel of kernels/faulty.cu, and then makes a mistake
 * on the host. It returns 0 whatever happens, so that any other status is the checker's. */
#include <ambi/ambi.h>

#include <stdio.h>
#include <string.h>

enum { BLOCKS = 2, THREADS = 64, LENGTH = BLOCKS * THREADS, BYTES = LENGTH * sizeof(int) };

static void note(ambi_status status)
{
    if (status != AMBI_OK)
        printf("%s\n", ambi_last_error());
}

static void use_and_free(ambi_context *context, int *raw, const char *mistake)
{
    int copy[LENGTH + 1];
    if (strcmp(mistake, "device_pointer") == 0)
        printf("%d\n", raw[2]); /* device_pointer */
    if (strcmp(mistake, "long_copy") == 0)
        note(ambi_memory_copy(context, AMBI_DEVICE_TO_HOST, copy, raw, BYTES + 4)); /* long_copy */
    if (strcmp(mistake, "leak") != 0)
        note(ambi_memory_free(context, raw));
}

int main(int argc, char **argv)
{
    ambi_context *context = NULL;
    ambi_module *module = NULL;
    ambi_kernel *kernel = NULL;
    ambi_array *data = NULL;
    void *raw = NULL;
    note(ambi_context_create("auto", &context));
    note(ambi_module_load(context, argv[1], NULL, &module));
    note(ambi_module_kernel(module, argv[2], &kernel));
    note(ambi_array_create(context, AMBI_I32, LENGTH, &data));
    note(ambi_array_set_name(data, "data"));
    note(ambi_memory_allocate(context, AMBI_MEMORY_DEVICE, BYTES, &raw)); /* raw */
    note(AMBI_LAUNCH(kernel, ambi_grid(BLOCKS, THREADS), data, raw));
    note(ambi_context_synchronize(context));
    use_and_free(context, raw, argc > 3 ? argv[3] : "");
    ambi_array_destroy(data);
    ambi_module_destroy(module);
    ambi_context_destroy(context);
    return 0;
}
