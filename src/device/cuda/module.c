/* Modules on the GPU. Their symbols come from a manifest, and each one's `address` is its name in
 * the binary. */
#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "device/cuda/gpu.h"

#include <string.h>

typedef struct cuda_module {
    device_module base;
    CUmodule handle;
    buffer manifest; /* cut up into the symbols' names */
    ambi_symbol *symbols;
    ambi_layout *layouts;
} cuda_module;

enum { LAYOUT_MEMBERS = sizeof(ambi_layout) / sizeof(unsigned long long) };

static int64_t count_of(char letter, const char *text)
{
    int64_t count = 0;
    for (; *text != '\0'; text++)
        count += *text == letter;
    return count;
}

static char *next_field(char **line)
{
    return *line != NULL ? strsep(line, "\t") : "";
}

/* Each number has a space before it. */
static void parse_symbol(char *line, ambi_symbol *symbol, ambi_layout *layouts)
{
    symbol->kind = (int)strtol(next_field(&line), NULL, 10);
    symbol->name = next_field(&line);
    symbol->address = next_field(&line);
    symbol->parameter_names = next_field(&line);
    char *numbers = next_field(&line);
    int count = symbol->parameter_count = (int)(count_of(' ', numbers) / LAYOUT_MEMBERS);
    symbol->parameters = layouts;
    for (size_t member = 0; member < LAYOUT_MEMBERS; member++) {
        for (int i = 0; i < count; i++) {
            unsigned long long value = strtoull(numbers, &numbers, 10);
            memcpy((char *)&layouts[i] + member * sizeof value, &value, sizeof value);
        }
    }
}

static ambi_status parse_manifest(cuda_module *self)
{
    buffer_add(&self->manifest, "", 0);
    TRY(buffer_status(&self->manifest));
    char *text = self->manifest.data;
    int64_t count = count_of('\n', text);
    self->symbols = memory_allocate_zeroed(count + 1, sizeof *self->symbols);
    self->layouts = memory_allocate(count_of(' ', text) / LAYOUT_MEMBERS, sizeof *self->layouts);
    if (self->symbols == NULL || self->layouts == NULL)
        return AMBI_ERROR_MEMORY;
    ambi_layout *spare = self->layouts;
    for (int64_t i = 0; i < count; spare += self->symbols[i++].parameter_count)
        parse_symbol(strsep(&text, "\n"), &self->symbols[i], spare);
    self->base.symbols = self->symbols;
    return AMBI_OK;
}

static ambi_status load_binary(device *self, const buffer *binary, CUmodule *handle)
{
    char log[ERROR_MESSAGE_BYTES / 2] = "";
    CUjit_option asked[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {log, (void *)sizeof log}; // NOLINT(performance-no-int-to-ptr): as it asks
    CUresult result =
        CALL(self, cuModuleLoadDataEx(handle, binary->data, COUNT_OF(asked), asked, values));
    ambi_status status = driver_check(result, "loading GPU code");
    if (result == CUDA_ERROR_INVALID_PTX)
        return FAIL(AMBI_ERROR_COMPILE, "the PTX does not compile:\n%s", log);
    if (result == CUDA_ERROR_INVALID_IMAGE || result == CUDA_ERROR_NO_BINARY_FOR_GPU ||
        result == CUDA_ERROR_INVALID_SOURCE || result == CUDA_ERROR_UNSUPPORTED_PTX_VERSION)
        return FAIL(AMBI_ERROR_FILE, "%s; build it for %s", ambi_last_error(),
                    self->info.instruction_set);
    return status;
}

ambi_status cuda_module_load(device *self, const code *compiled, device_module **module)
{
    bool is_foreign = compiled->target[0] == '\0';
    if (is_foreign)
        TRY(foreign_check(&compiled->binary));
    cuda_module *loaded = memory_allocate_zeroed(1, sizeof *loaded);
    if (loaded == NULL)
        return AMBI_ERROR_MEMORY;
    *module = &loaded->base;
    CUmodule handle = NULL;
    TRY(load_binary(self, &compiled->binary, &handle));
    loaded->handle = handle;
    if (is_foreign)
        TRY(foreign_describe(self, handle, &loaded->manifest));
    else
        buffer_add(&loaded->manifest, compiled->manifest.data, compiled->manifest.length);
    return parse_manifest(loaded);
}

void cuda_module_unload(device *self, device_module *module)
{
    cuda_module *loaded = (cuda_module *)module;
    if (loaded->handle != NULL)
        (void)CALL(self, cuModuleUnload(loaded->handle));
    buffer_destroy(&loaded->manifest);
    free(loaded->symbols);
    free(loaded->layouts);
    free(loaded);
}

static int attribute(device *self, CUfunction function, CUfunction_attribute which)
{
    int value = 0;
    (void)CALL(self, cuFuncGetAttribute(&value, which, function));
    return value;
}

/* A new GPU may be running PTX that was made for an old one, and that cannot start early. */
ambi_status cuda_kernel_bind(device *self, device_module *module, device_kernel *kernel)
{
    enum { FIRST_WITH_EARLY_START = 90 };
    CUfunction function = NULL;
    const char *linked = (const char *)kernel->symbol->address;
    TRY(driver_check(
        CALL(self, cuModuleGetFunction(&function, ((cuda_module *)module)->handle, linked)),
        "loading a kernel"));
    kernel->function = function;
    kernel->max_threads = attribute(self, function, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
    kernel->static_shared_bytes = attribute(self, function, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
    kernel->can_start_early =
        attribute(self, function, CU_FUNC_ATTRIBUTE_PTX_VERSION) >= FIRST_WITH_EARLY_START;
    return AMBI_OK;
}

ambi_status cuda_kernel_allow_shared(device *self, const device_kernel *kernel, int64_t bytes)
{
    return driver_check(
        CALL(self, cuFuncSetAttribute(kernel->function,
                                      CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, (int)bytes)),
        "allowing shared memory");
}

ambi_status cuda_variable_bind(device *self, device_module *module, const ambi_symbol *symbol,
                               void **address, size_t *bytes)
{
    CUdeviceptr found = 0;
    CUresult result = CALL(self, cuModuleGetGlobal(&found, bytes, ((cuda_module *)module)->handle,
                                                   (const char *)symbol->address));
    if (result == CUDA_ERROR_NOT_FOUND)
        return FAIL(AMBI_ERROR_ARGUMENT, "the GPU code has no variable '%s'", symbol->name);
    *address = (void *)found; // NOLINT(performance-no-int-to-ptr): the driver's type
    return driver_check(result, "finding a variable");
}
