/* Loading users' modules, and finding names in them. */
#include "runtime/module.h"

#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "runtime/compile/compile.h"
#include "runtime/compile/image.h"
#include "runtime/recording.h"

#include <ambi/trace.h>

#include <fcntl.h>
#include <string.h>

/* Where a module comes from. */
typedef struct origin {
    const char *path; /* or NULL */
    const char *name;
    const char *options;
    buffer content;
} origin;

ambi_status module_compile(ambi_module *self)
{
    ambi_context *context = self->context;
    code result = {0};
    bool compiled = false;
    ambi_range_push("compiling and loading modules");
    ambi_status status = compile_cached(&self->source, program_target(context), &result, &compiled);
    context->counts[AMBI_COUNT_COMPILES] += compiled;
    if (status == AMBI_OK)
        status = program_load(context, &result, &self->programs);
    ambi_range_pop();
    code_destroy(&result);
    return status;
}

static ambi_status load_compiled(ambi_module *self, const origin *from)
{
    if (from->options != NULL && from->options[strspn(from->options, OPTION_SPACES)] != '\0')
        return FAIL(AMBI_ERROR_ARGUMENT, "it is compiled already, so options cannot apply");
    if (self->is_foreign)
        return program_load(self->context, &(code){.binary = from->content}, &self->programs);
    ambi_image image = {from->content.data, (int64_t)from->content.length};
    return program_load_image(self->context, image, &self->programs);
}

static ambi_status load(ambi_module *self, origin *from)
{
    TRY(buffer_status(&from->content));
    image_kind kind = image_recognise(&from->content);
    self->is_foreign = kind == IMAGE_OF_CUDA;
    if (kind != IMAGE_NEITHER)
        return error_naming(from->name, load_compiled(self, from));
    self->source.debug = self->context->device->serial;
    TRY(source_create(&self->source, from->path, from->name, &from->content, from->options,
                      AMBI_SCOPE_SOURCE));
    return module_compile(self);
}

/* `so_far` is the status of getting the content, which this destroys. */
static ambi_status create(ambi_context *context, origin *from, ambi_status so_far,
                          ambi_module **module)
{
    ambi_module *self = so_far == AMBI_OK ? memory_allocate_zeroed(1, sizeof *self) : NULL;
    ambi_status status = so_far == AMBI_OK ? AMBI_ERROR_MEMORY : so_far;
    if (self != NULL) {
        atomic_init(&self->references, 1);
        self->context = context_retain(context);
        status = load(self, from);
        self->chief = self->programs;
        if (status == AMBI_OK)
            status = failures_connect(self);
    }
    buffer_destroy(&from->content);
    if (status == AMBI_OK)
        *module = self;
    else
        ambi_module_destroy(self);
    return status;
}

ambi_status ambi_module_load(ambi_context *context, const char *path, const char *options,
                             ambi_module **module)
{
    REQUIRE(module);
    *module = NULL;
    REQUIRE(context);
    REQUIRE(path);
    origin from = {.path = path, .name = path, .options = options};
    return create(context, &from, file_read(AT_FDCWD, path, &from.content), module);
}

ambi_status ambi_module_from_source(ambi_context *context, const char *name, const char *text,
                                    const char *options, ambi_module **module)
{
    REQUIRE(module);
    *module = NULL;
    REQUIRE(context);
    REQUIRE(text);
    origin from = {.name = name != NULL ? name : "source", .options = options};
    buffer_add(&from.content, text, strlen(text));
    return create(context, &from, AMBI_OK, module);
}

ambi_status ambi_module_from_image(ambi_context *context, const ambi_image *image,
                                   ambi_module **module)
{
    REQUIRE(module);
    *module = NULL;
    REQUIRE(context);
    REQUIRE(image);
    REQUIRE(image->data);
    origin from = {.name = "the image"};
    buffer_add(&from.content, image->data, (size_t)(image->bytes > 0 ? image->bytes : 0));
    ambi_status status = buffer_status(&from.content);
    if (status == AMBI_OK && image_recognise(&from.content) == IMAGE_NEITHER)
        status = FAIL(AMBI_ERROR_FILE, "the image is not from ambi_compile, nor PTX, a cubin or a "
                                       "fatbin; source goes to ambi_module_from_source");
    return create(context, &from, status, module);
}

void ambi_module_destroy(ambi_module *module)
{
    if (module == NULL || atomic_fetch_sub(&module->references, 1) > 1)
        return;
    while (module->programs != NULL)
        program_unload(module->context, &module->programs);
    while (module->kernels != NULL) {
        ambi_kernel *kernel = module->kernels;
        module->kernels = kernel->next;
        buffer_destroy(&kernel->cause);
        buffer_destroy(&kernel->parameter_names);
        free(kernel);
    }
    source_destroy(&module->source);
    context_let_go(module->context);
    free(module);
}

static void end_hold(ambi_context *context, void *module)
{
    (void)context;
    ((ambi_module *)module)->recordings--;
    ambi_module_destroy(module);
}

void module_hold(ambi_module *self)
{
    if (recording_hold(self->context->recording, self, end_hold)) {
        atomic_fetch_add(&self->references, 1);
        self->recordings++;
    }
}

static bool is_of_kind(const ambi_symbol *symbol, bool is_kernel)
{
    return is_kernel ==
           (symbol->kind == AMBI_SYMBOL_KERNEL || symbol->kind == AMBI_SYMBOL_OVERLOADED);
}

/* Whether `whole` is `name` behind some namespaces. Ada's and Fortran's names have no case. */
static bool ends_in(const char *whole, const char *name)
{
    bool has_case = strncmp(whole, "ada::", 5) != 0 && strncmp(whole, "fortran::", 9) != 0;
    const char *arguments = whole + strcspn(whole, "<");
    for (const char *rest = whole; (rest = strstr(rest, "::")) != NULL && rest < arguments;)
        if ((has_case ? strcmp : strcasecmp)(rest += 2, name) == 0)
            return true;
    return false;
}

ambi_status module_find(const ambi_module *self, const char *name, bool is_kernel,
                        const ambi_symbol **found)
{
    *found = program_symbol(self->chief, name);
    if (*found != NULL && is_of_kind(*found, is_kernel))
        return AMBI_OK;
    *found = NULL;
    for (const ambi_symbol *each = self->chief->loaded->symbols; each->name != NULL; each++) {
        if (!is_of_kind(each, is_kernel) || !ends_in(each->name, name))
            continue;
        if (*found != NULL && strcmp((*found)->name, each->name) != 0)
            return FAIL(AMBI_ERROR_ARGUMENT, "'%s' could be '%s' or '%s'; give its namespace", name,
                        (*found)->name, each->name);
        *found = each;
    }
    return AMBI_OK;
}

ambi_status module_lacks(const ambi_module *self, const char *name, bool is_kernel)
{
    const char *nearest = NULL;
    for (const ambi_symbol *each = self->chief->loaded->symbols; each->name != NULL; each++)
        if (is_of_kind(each, is_kernel) &&
            (nearest == NULL || text_distance(name, each->name) < text_distance(name, nearest)))
            nearest = each->name;
    const char *hint = !is_kernel                  ? ""
                       : strchr(name, '<') != NULL ? ". Compile it with that as an `instance`"
                                                   : ". A template needs its <arguments>";
    return FAIL(AMBI_ERROR_ARGUMENT, "the module has no %s '%s'%s%s%s%s",
                is_kernel ? "kernel" : "variable", name,
                nearest != NULL ? "; the nearest is '" : "", nearest != NULL ? nearest : "",
                nearest != NULL ? "'" : "", hint);
}

const char *ambi_module_kernel_name(const ambi_module *module, int index)
{
    if (module == NULL)
        return NULL;
    for (const ambi_symbol *each = module->chief->loaded->symbols; each->name != NULL; each++)
        if (each->kind == AMBI_SYMBOL_KERNEL && program_symbol(module->chief, each->name) == each &&
            index-- == 0)
            return each->name;
    return NULL;
}
