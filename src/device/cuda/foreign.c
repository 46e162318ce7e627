#include "base/error.h"
#include "base/mangled.h"
#include "base/memory.h"
#include "device/cuda/gpu.h"

#include <elf.h>
#include <string.h>

typedef struct fatbin_header {
    uint32_t magic;
    uint16_t version;
    uint16_t header_bytes;
    uint64_t content_bytes;
} fatbin_header;

static bool holds(const buffer *binary, uint64_t offset, uint64_t bytes)
{
    return offset <= binary->length && bytes <= binary->length - offset;
}

/* The driver is given no length, and would read past the end of a file that was cut short. */
ambi_status foreign_check(const buffer *binary)
{
    union {
        Elf64_Ehdr elf;
        fatbin_header fatbin;
    } start = {0};
    memcpy(&start, binary->data, binary->length < sizeof start ? binary->length : sizeof start);
    bool is_whole = true;
    if (memcmp(binary->data, ELFMAG, 1) == 0) {
        const Elf64_Ehdr *elf = &start.elf;
        if (holds(binary, 0, sizeof *elf) && elf->e_machine != EM_CUDA)
            return FAIL(AMBI_ERROR_FILE, "this is an object file for a host, and no cubin");
        is_whole = holds(binary, 0, sizeof *elf) &&
                   holds(binary, elf->e_shoff, (uint64_t)elf->e_shnum * elf->e_shentsize) &&
                   holds(binary, elf->e_phoff, (uint64_t)elf->e_phnum * elf->e_phentsize);
    } else if (binary->data[0] == 'P') {
        is_whole = holds(binary, 0, sizeof start.fatbin) &&
                   holds(binary, start.fatbin.header_bytes, start.fatbin.content_bytes);
    }
    return is_whole ? AMBI_OK : FAIL(AMBI_ERROR_FILE, "the GPU code is cut short");
}

static ambi_status list_names(device *self, CUmodule module, strings *linked)
{
    const char *doing = "listing a module's kernels";
    unsigned count = 0;
    TRY(driver_check(CALL(self, cuModuleGetFunctionCount(&count, module)), doing));
    CUfunction *functions = memory_allocate(count, sizeof(void *));
    if (functions == NULL)
        return AMBI_ERROR_MEMORY;
    CUresult result =
        count > 0 ? CALL(self, cuModuleEnumerateFunctions(functions, count, module)) : CUDA_SUCCESS;
    for (unsigned i = 0; result == CUDA_SUCCESS && i < count; i++) {
        const char *name = NULL;
        if ((result = CALL(self, cuFuncGetName(&name, functions[i]))) == CUDA_SUCCESS)
            strings_add(linked, name);
    }
    free(functions);
    TRY(driver_check(result, doing));
    return strings_status(linked);
}

static void add_plain_name(const char *linked, strings *names)
{
    buffer plain = {0};
    strings_add(names, mangled_to_plain(linked, &plain) ? buffer_text(&plain) : linked);
    names->failed |= plain.failed;
    buffer_destroy(&plain);
}

static void add_repeated(buffer *manifest, size_t count, int value)
{
    for (size_t i = 0; i < count; i++)
        buffer_print(manifest, " %d", value);
}

static ambi_status describe_kernel(device *self, CUmodule module, const char *name,
                                   const char *linked, buffer *manifest)
{
    CUfunction function = NULL;
    TRY(driver_check(CALL(self, cuModuleGetFunction(&function, module, linked)),
                     "loading a kernel"));
    size_t sizes[MAX_PARAMETERS + 1];
    size_t count = 0;
    for (size_t offset = 0; count <= MAX_PARAMETERS; count++)
        if (CALL(self, cuFuncGetParamInfo(function, count, &offset, &sizes[count])) != CUDA_SUCCESS)
            break;
    buffer_print(manifest, "%d\t%s\t%s\t\t", AMBI_SYMBOL_KERNEL, name, linked);
    add_repeated(manifest, count, AMBI_BY_VALUE);
    add_repeated(manifest, count, AMBI_MADE_OF_UNKNOWN);
    add_repeated(manifest, count, 0);
    for (size_t i = 0; i < count; i++)
        buffer_print(manifest, " %zu", sizes[i]);
    add_repeated(manifest, count, 1); /* the driver takes the arguments one by one */
    buffer_print(manifest, "\n");
    return AMBI_OK;
}

/* A kernel goes by its mangled name if its plain one is not unique. */
static ambi_status describe_all(device *self, CUmodule module, strings *linked, strings *plain,
                                buffer *manifest)
{
    TRY(list_names(self, module, linked));
    for (int i = 0; i < linked->count; i++)
        add_plain_name(linked->of[i], plain);
    TRY(strings_status(plain));
    for (int i = 0; i < linked->count; i++) {
        int namesakes = 0;
        for (int j = 0; j < plain->count; j++)
            namesakes += strcmp(plain->of[i], plain->of[j]) == 0;
        TRY(describe_kernel(self, module, (namesakes > 1 ? linked : plain)->of[i], linked->of[i],
                            manifest));
    }
    return AMBI_OK;
}

ambi_status foreign_describe(device *self, CUmodule module, buffer *manifest)
{
    if (!driver_has_reflection())
        return FAIL(AMBI_ERROR_DEVICE,
                    "loading PTX, a cubin or a fatbin needs a driver for CUDA 12.4 or later");
    strings linked = {0};
    strings plain = {0};
    ambi_status status = describe_all(self, module, &linked, &plain, manifest);
    strings_destroy(&linked);
    strings_destroy(&plain);
    return status;
}
