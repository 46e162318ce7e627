/* `ambi cc`: what each goal takes. */
#include "cc/build.h"

#include "base/failure.h"
#include "base/file.h"
#include "cc/unit.h"
#include "runtime/compile/cache.h"

#include <ambi/program.h>
#include <ambi/version.h>

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *output_or(const job *self, const char *fallback)
{
    return recipe_value(&self->recipe, SLOT_OUTPUT, fallback);
}

/* Adds the object of each input to `words`. */
static ambi_status add_objects(const job *self, const char *output, strings *words)
{
    const strings *inputs = &self->recipe.of[SLOT_INPUTS];
    for (int i = 0; i < inputs->count; i++) {
        if (recipe_is_binary(inputs->of[i])) {
            strings_add(words, inputs->of[i]);
            continue;
        }
        char name[NAME_MAX];
        snprintf(name, sizeof name, "%d-%.100s.o", i, basename(inputs->of[i]));
        job_path object = job_file(self, name);
        TRY(unit_compile(self, inputs->of[i], object.text, output));
        strings_add(words, object.text);
    }
    return AMBI_OK;
}

ambi_status build_program(const job *self, const char *output)
{
    strings words = {0};
    job_add_compiler(self, LANGUAGE_NONE, &words);
    strings_add(&words, "-Wl,--start-group"); /* as with nvcc, their order does not matter */
    ambi_status status = add_objects(self, output, &words);
    job_add_library_flags(self, &words);
    strings_add(&words, "-Wl,--end-group");
    strings_split(&words, recipe_has(&self->recipe, "-shared") ? "-shared -o" : "-o", " ");
    strings_add(&words, output);
    if (status == AMBI_OK)
        status = job_run(self, &words, NULL, "the program", "does not link");
    strings_destroy(&words);
    return status;
}

static ambi_status make_program(const job *self)
{
    return build_program(self, output_or(self, "a.out"));
}

static ambi_status make_and_run(const job *self)
{
    TRY(make_program(self));
    const char *program = output_or(self, "a.out");
    strings words = {0};
    strings_print(&words, "%s%s", strchr(program, '/') == NULL ? "./" : "", program);
    strings_add_all(&words, &self->recipe.of[SLOT_RUN_ARGUMENTS]);
    return job_run(self, &words, NULL, program, "failed");
}

static ambi_status make_archive(const job *self)
{
    const char *output = output_or(self, "a.a");
    strings words = {0};
    strings_split(&words, "ar rcs --", " ");
    strings_add(&words, output);
    ambi_status status = add_objects(self, output, &words);
    if (status == AMBI_OK && file_exists(output))
        unlink(output);
    if (status == AMBI_OK)
        status = job_run(self, &words, NULL, output, "cannot be archived");
    strings_destroy(&words);
    return status;
}

/* The host's linker joins device code too, so this object is empty. */
static ambi_status make_device_link(const job *self)
{
    const char *output = output_or(self, "a_dlink.o");
    strings words = {0};
    job_add_compiler(self, LANGUAGE_NONE, &words);
    strings_split(&words, "-w -xc++ /dev/null -c -o", " ");
    strings_add(&words, output);
    return job_run(self, &words, NULL, output, "cannot be made");
}

static ambi_status make_from_source(const job *self, const char *input)
{
    const char *goal = recipe_value(&self->recipe, SLOT_GOAL, "");
    if (strcmp(goal, "-c") != 0)
        return unit_preprocess(self, input, goal, output_or(self, NULL));
    const char *folder = recipe_value(&self->recipe, SLOT_OUTPUT_FOLDER, NULL);
    char named[2 * PATH_MAX];
    snprintf(named, sizeof named, "%s%s%s", folder != NULL ? folder : "", folder != NULL ? "/" : "",
             job_rename(input, ".o").text);
    return unit_compile(self, input, output_or(self, named), output_or(self, named));
}

static ambi_status make_from_each_source(const job *self)
{
    const strings *inputs = &self->recipe.of[SLOT_INPUTS];
    int sources = 0;
    for (int i = 0; i < inputs->count; i++)
        sources += !recipe_is_binary(inputs->of[i]);
    if (sources == 0 || (sources > 1 && output_or(self, NULL) != NULL))
        return FAIL(AMBI_ERROR_ARGUMENT, "%s takes one source file, or with no -o several",
                    recipe_value(&self->recipe, SLOT_GOAL, ""));
    for (int i = 0; i < inputs->count; i++)
        if (!recipe_is_binary(inputs->of[i]))
            TRY(make_from_source(self, inputs->of[i]));
    return AMBI_OK;
}

static ambi_status refuse_gpu_code(const job *self)
{
    (void)self;
    return FAIL(AMBI_ERROR_ARGUMENT,
                "-ptx, -cubin, -fatbin and -cuda make code for a GPU, and this is for cpu and sim; "
                "use nvcc, or `ambi compile`");
}

static ambi_status print_version(const job *self)
{
    (void)self;
    puts("ambi cc " AMBI_VERSION ", for cpu and sim; it follows CUDA, release 13.0");
    return AMBI_OK;
}

static ambi_status print_header_flags(const job *self)
{
    printf("-isystem %s\n", self->places.headers);
    return AMBI_OK;
}

static ambi_status print_library_flags(const job *self)
{
    const char *folder = self->places.libraries;
    printf("-L%s -Wl,-rpath,%s " JOB_LIBRARIES "\n", folder, folder);
    return AMBI_OK;
}

typedef struct goal {
    const char *flag;
    bool has_inputs;
    ambi_status (*reach)(const job *self);
} goal;

static const goal goals[] = {
    {"", true, make_program},
    {"-run", true, make_and_run},
    {"-lib", true, make_archive},
    {"-dlink", true, make_device_link},
    {"-c", true, make_from_each_source},
    {"-E", true, make_from_each_source},
    {"-M", true, make_from_each_source},
    {"-MM", true, make_from_each_source},
    {"-ptx", false, refuse_gpu_code},
    {"--version", false, print_version},
    {"--cflags", false, print_header_flags},
    {"--libs", false, print_library_flags},
};

static ambi_status spare_inputs(const job *self)
{
    const strings *inputs = &self->recipe.of[SLOT_INPUTS];
    const char *output = output_or(self, NULL);
    for (int i = 0; output != NULL && i < inputs->count; i++)
        if (file_is_same(inputs->of[i], output))
            return FAIL(AMBI_ERROR_ARGUMENT, "%s is an input; name another output", output);
    return AMBI_OK;
}

static ambi_status build(job *self, const char *const *words)
{
    TRY(job_create(self, words));
    const goal *wanted = goals;
    while (strcmp(wanted->flag, recipe_value(&self->recipe, SLOT_GOAL, "")) != 0)
        wanted++;
    if (wanted->has_inputs) {
        TRY(job_check_inputs(self));
        TRY(spare_inputs(self));
        TRY(job_identify_compiler(self, NULL));
        TRY(cache_workshop(&(cache){.folder = -1}, self->folder));
    }
    return wanted->reach(self);
}

ambi_status ambi_program_build(const char *const *words)
{
    REQUIRE(words);
    job self = {0};
    ambi_status status = build(&self, words);
    job_destroy(&self);
    return status;
}
