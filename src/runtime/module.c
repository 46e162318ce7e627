#include "runtime/module.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

enum { MAX_BLOCK_Z = 64, MAX_GRID_X = INT32_MAX, MAX_GRID_YZ = 65535 };

typedef struct module {
    struct module *next;
    const ambi_image *image;
    device_module *loaded;
    device_kernel *kernels[]; /* in the image's order, each found when first needed */
} module;

static ambi_status module_load(ambi_context *context, const ambi_image *image, module **loaded)
{
    if (image->version != AMBI_IMAGE_VERSION)
        return FAIL(AMBI_ERROR_ARGUMENT, "the module has version %d, not %d; rebuild it",
                    image->version, AMBI_IMAGE_VERSION);
    module *self =
        memory_allocate_zeroed(1, sizeof *self + (size_t)image->kernel_count * sizeof(void *));
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    ambi_status status = context->device->table->module_load(context->device, image, &self->loaded);
    if (status != AMBI_OK) {
        free(self);
        return status;
    }
    self->image = image;
    self->next = context->modules;
    *loaded = context->modules = self;
    return AMBI_OK;
}

static ambi_status module_find(ambi_context *context, const ambi_image *image, module **found)
{
    for (*found = context->modules; *found != NULL; *found = (*found)->next)
        if ((*found)->image == image)
            return AMBI_OK;
    return module_load(context, image, found);
}

static ambi_status kernel_find(device *owner, module *self, const char *name, device_kernel **found)
{
    for (int i = 0; i < self->image->kernel_count; i++) {
        if (strcmp(self->image->kernels[i].name, name) != 0)
            continue;
        if (self->kernels[i] == NULL)
            TRY(owner->table->module_kernel(owner, self->loaded, &self->image->kernels[i],
                                            &self->kernels[i]));
        *found = self->kernels[i];
        return AMBI_OK;
    }
    return FAIL(AMBI_ERROR_ARGUMENT, "the module has no kernel '%s'", name);
}

static bool fits(ambi_dim3 size, ambi_dim3 most)
{
    return size.x >= 1 && size.y >= 1 && size.z >= 1 && size.x <= most.x && size.y <= most.y &&
           size.z <= most.z;
}

static ambi_status check_shape(const char *name, ambi_dim3 grid, ambi_dim3 block)
{
    if (!fits(block, (ambi_dim3){AMBI_MAX_BLOCK_THREADS, AMBI_MAX_BLOCK_THREADS, MAX_BLOCK_Z}) ||
        block.x * block.y * block.z > AMBI_MAX_BLOCK_THREADS)
        return FAIL(
            AMBI_ERROR_ARGUMENT,
            "kernel '%s': a block of (%u, %u, %u) must have 1 to %d threads, at most %d in z", name,
            block.x, block.y, block.z, AMBI_MAX_BLOCK_THREADS, MAX_BLOCK_Z);
    if (!fits(grid, (ambi_dim3){MAX_GRID_X, MAX_GRID_YZ, MAX_GRID_YZ}))
        return FAIL(
            AMBI_ERROR_ARGUMENT,
            "kernel '%s': a grid of (%u, %u, %u) must lie between (1, 1, 1) and (%d, %d, %d)", name,
            grid.x, grid.y, grid.z, MAX_GRID_X, MAX_GRID_YZ, MAX_GRID_YZ);
    return AMBI_OK;
}

ambi_status module_launch(ambi_context *context, const ambi_image *image, const char *name,
                          launch_shape shape, void **arguments)
{
    TRY(check_shape(name, shape.grid, shape.block));
    module *self = NULL;
    TRY(module_find(context, image, &self));
    device_kernel *kernel = NULL;
    TRY(kernel_find(context->device, self, name, &kernel));
    TRY(context->device->table->launch(context->device, kernel, shape, arguments));
    context->counts[AMBI_COUNT_LAUNCHES]++;
    return AMBI_OK;
}

void module_unload_all(ambi_context *context)
{
    while (context->modules != NULL) {
        module *self = context->modules;
        context->modules = self->next;
        context->device->table->module_unload(context->device, self->loaded);
        free(self);
    }
}
