/* A shared object is loaded from a file in memory: nothing is written to a disk, and each load is
 * a new object to the loader, with its own variables. */
#include "base/failure.h"
#include "base/file.h"
#include "base/memory.h"
#include "device/host.h"

#include <dlfcn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct host_module {
    device_module base;
    int descriptor; /* open while the object is loaded, so that no other gets its path */
    char path[64];
    void *library;
    bool is_checked;
} host_module;

/* A debugger opens the path too, so it cannot go through /proc/self. */
static ambi_status write_object(host_module *self, const buffer *binary)
{
    self->descriptor = memfd_create("ambi-module", MFD_CLOEXEC);
    if (self->descriptor < 0)
        return FAIL(AMBI_ERROR_SYSTEM, "cannot load a module: %s",
                    strerror_l(errno, text_locale()));
    char process[32] = "";
    if (readlink("/proc/self", process, sizeof process - 1) < 0)
        return FAIL(AMBI_ERROR_SYSTEM, "loading a module needs /proc to be mounted");
    snprintf(self->path, sizeof self->path, "/proc/%s/fd/%d", process, self->descriptor);
    return file_write_all(self->descriptor, binary->data, binary->length);
}

ambi_status host_module_load(device *self, const code *compiled, device_module **module)
{
    if (compiled->target[0] == '\0')
        return FAIL(AMBI_ERROR_FILE,
                    "PTX, cubins and fatbins run on cuda alone; for %s, give CUDA "
                    "C or what `ambi compile` makes of it",
                    self->table->kind);
    host_module *loaded = memory_allocate_zeroed(1, sizeof *loaded);
    if (loaded == NULL)
        return AMBI_ERROR_MEMORY;
    *module = &loaded->base;
    loaded->is_checked = strcmp(compiled->target, TARGET_CHECKED) == 0;
    TRY(write_object(loaded, &compiled->binary));
    loaded->library = dlopen(loaded->path, RTLD_NOW | RTLD_LOCAL);
    if (loaded->library != NULL)
        loaded->base.symbols = dlsym(loaded->library, "ambi_symbols");
    if (loaded->base.symbols == NULL)
        return FAIL(AMBI_ERROR_SYSTEM, "cannot load the module: %s", dlerror());
    return AMBI_OK;
}

/* The loader may keep an object for good, and then its path must stay taken. */
void host_module_unload(device *self, device_module *module)
{
    (void)self;
    host_module *loaded = (host_module *)module;
    bool stays = false;
    if (loaded->library != NULL) {
        dlclose(loaded->library);
        stays = dlopen(loaded->path, RTLD_NOW | RTLD_NOLOAD) != NULL;
    }
    if (!stays && loaded->descriptor >= 0)
        close(loaded->descriptor);
    free(loaded);
}

ambi_status host_kernel_bind(device *self, device_module *module, device_kernel *kernel)
{
    (void)self;
    kernel->is_checked = ((host_module *)module)->is_checked;
    const ambi_limits *limits = kernel->symbol->limits;
    bool is_bounded = limits->threads > 0 && limits->threads < AMBI_MAX_BLOCK_THREADS;
    kernel->max_threads = is_bounded ? (int64_t)limits->threads : AMBI_MAX_BLOCK_THREADS;
    kernel->static_shared_bytes = (int64_t)limits->static_shared_bytes;
    return AMBI_OK;
}

ambi_status host_variable_bind(device *self, device_module *module, const ambi_symbol *symbol,
                               void **address, size_t *bytes)
{
    (void)self;
    (void)module;
    *address = (void *)symbol->address;
    *bytes = symbol->bytes;
    return AMBI_OK;
}
