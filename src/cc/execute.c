/* `ambi run`: chooses a device, finds or builds the program, and becomes it. */
#include "base/failure.h"
#include "base/file.h"
#include "cc/build.h"
#include "cc/facts.h"
#include "cc/nvcc.h"
#include "runtime/compile/target.h"
#include "runtime/select.h"

#include <ambi/program.h>

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct execution {
    job job;
    const char *const *words;
    int index;
    code program;
} execution;

static bool names_kind(const char *name)
{
    name = name != NULL ? name + strspn(name, OPTION_SPACES) : "";
    return name[0] != '\0' && strncasecmp(name, "auto", strlen("auto")) != 0;
}

static ambi_status probe(execution *self, const char *name)
{
    option_set options;
    device *opened = NULL;
    TRY(select_device(name, ALONE, &options, &opened, &self->index));
    snprintf(self->program.target, sizeof self->program.target, "%s", opened->info.instruction_set);
    opened->table->close(opened);
    return AMBI_OK;
}

/* A checked program chooses sim for itself, with the options of AMBI_DEVICE. */
static ambi_status choose_device(execution *self, const char *name)
{
    if (recipe_is_checked(&self->job.recipe)) {
        if (names_kind(name) &&
            strncasecmp(name + strspn(name, OPTION_SPACES), "sim", strlen("sim")) != 0)
            return FAIL(AMBI_ERROR_ARGUMENT, "checking runs on sim, and not on '%s'", name);
        snprintf(self->program.target, sizeof self->program.target, TARGET_CHECKED);
    } else {
        bool is_free = !names_kind(name) && !names_kind(getenv("AMBI_DEVICE"));
        TRY(probe(self, is_free && nvcc_identify(&self->job, NULL) != AMBI_OK ? "cpu" : name));
    }
    self->job.recipe.target = self->program.target;
    return AMBI_OK;
}

static ambi_status build_in_workshop(execution *self, const cache *store)
{
    TRY(cache_workshop(store, self->job.folder));
    job_path output = job_file(&self->job, "program");
    TRY(target_is_gpu(self->program.target) ? nvcc_build(&self->job, self->words, output.text)
                                            : build_program(&self->job, output.text));
    return file_read(AT_FDCWD, output.text, &self->program.binary);
}

/* A file may be saved while the compiler runs, so the key is made again before it is used. */
static ambi_status fetch_or_build(execution *self, const cache *store)
{
    cache_key key;
    bool is_complete = false;
    TRY(facts_hash(&self->job, self->words, &key, &is_complete));
    code found = {0};
    if (is_complete && cache_fetch(store, key, self->program.target, &found)) {
        self->program = found;
        return AMBI_OK;
    }
    TRY(build_in_workshop(self, store));
    cache_key now;
    TRY(facts_hash(&self->job, self->words, &now, &is_complete));
    if (is_complete && memcmp(&now, &key, sizeof key) == 0)
        cache_store(store, key, &self->program, self->job.folder);
    return AMBI_OK;
}

static ambi_status prepare(execution *self, const char *device_name)
{
    TRY(job_create(&self->job, self->words));
    const recipe *given = &self->job.recipe;
    if (given->of[SLOT_GOAL].count + given->of[SLOT_OUTPUT].count > 0 ||
        recipe_has(given, "-shared"))
        return FAIL(
            AMBI_ERROR_ARGUMENT, "%s is for `ambi cc`; `ambi run` leaves no file",
            recipe_value(given, SLOT_GOAL, recipe_has(given, "-shared") ? "-shared" : "-o"));
    TRY(job_check_inputs(&self->job));
    TRY(choose_device(self, device_name));
    cache store;
    TRY(cache_open(&store));
    ambi_status status = fetch_or_build(self, &store);
    cache_close(&store);
    return status;
}

/* A program from nvcc takes the first GPU that it sees. */
static void show_one_gpu(int index)
{
    strings visible = {0};
    strings_split(&visible, getenv("CUDA_VISIBLE_DEVICES"), ",");
    char number[16];
    snprintf(number, sizeof number, "%d", index);
    setenv("CUDA_VISIBLE_DEVICES", index < visible.count ? visible.of[index] : number, true);
    strings_destroy(&visible);
}

/* The program runs from memory, since the cache may drop it at any time. */
static ambi_status become(const execution *self, const char *device_name, const strings *words)
{
    TRY(strings_status(words));
    if (target_is_gpu(self->program.target) && self->index > 0)
        show_one_gpu(self->index);
    if (names_kind(device_name))
        setenv("AMBI_DEVICE", device_name, true);
    int file = memfd_create(basename(words->of[0]), MFD_CLOEXEC);
    if (file < 0)
        return fail_to("hold the program in memory", errno);
    ambi_status status =
        file_write_all(file, self->program.binary.data, self->program.binary.length);
    if (status == AMBI_OK) {
        fflush(NULL);
        fexecve(file, words->of, environ);
        status = FAIL(AMBI_ERROR_SYSTEM, "cannot start the program: %s",
                      strerror_l(errno, text_locale()));
    }
    close(file);
    return status;
}

ambi_status ambi_program_execute(const char *device_name, const char *const *words,
                                 const char *const *arguments)
{
    REQUIRE(words);
    execution self = {.words = words};
    strings all_words = {0};
    ambi_status status = prepare(&self, device_name);
    if (status == AMBI_OK)
        strings_print(&all_words, "%.200s",
                      job_rename(self.job.recipe.of[SLOT_INPUTS].of[0], "").text);
    for (; arguments != NULL && *arguments != NULL; arguments++)
        strings_add(&all_words, *arguments);
    job_destroy(&self.job);
    if (status == AMBI_OK)
        status = become(&self, device_name, &all_words);
    strings_destroy(&all_words);
    code_destroy(&self.program);
    return status;
}
