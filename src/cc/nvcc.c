#include "cc/nvcc.h"

#include "base/error.h"
#include "base/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool find(const job *self, job_path *found, buffer *identity)
{
    const char *named = getenv("AMBI_NVCC");
    bool is_named = named != NULL && named[0] != '\0';
    snprintf(found->text, sizeof found->text, "%s", is_named ? named : "nvcc");
    if (process_identify(found->text, identity))
        return true;
    return !is_named && self->places.toolkit[0] != '\0' &&
           snprintf(found->text, sizeof found->text, "%s/bin/nvcc", self->places.toolkit) <
               PATH_MAX &&
           process_identify(found->text, identity);
}

ambi_status nvcc_identify(const job *self, buffer *identity)
{
    job_path found;
    if (find(self, &found, identity))
        return AMBI_OK;
    return FAIL(AMBI_ERROR_SYSTEM,
                "a program for cuda needs nvcc, and there is no '%s'; install the CUDA toolkit, "
                "name it in AMBI_NVCC, or give --device cpu",
                found.text);
}

/* nvcc runs its steps through a shell, with each word in double quotes. */
static ambi_status check_words(const job *self, const strings *command)
{
    for (int i = 0; i < command->count; i++) {
        const char *word = command->of[i];
        bool is_input = strings_contain(&self->recipe.of[SLOT_INPUTS], word);
        if (strpbrk(word, is_input ? "$`\"\\" : "$`") != NULL)
            return FAIL(AMBI_ERROR_ARGUMENT,
                        "nvcc would have a shell read '%s'; leave out $ and `, and in the name of "
                        "a file also \" and \\",
                        word);
    }
    return AMBI_OK;
}

/* So that what builds for cpu and sim builds here too. */
static void add_defaults(const recipe *given, strings *command)
{
    strings_split(command, "--extended-lambda --expt-relaxed-constexpr", " ");
    if (given->of[SLOT_ARCHITECTURES].count == 0)
        strings_print(command, "-arch=%s", given->target);
    int units = 0;
    for (int i = 0; i < given->of[SLOT_INPUTS].count; i++)
        units += recipe_language(given, given->of[SLOT_INPUTS].of[i]) == LANGUAGE_CUDA;
    if (units > 1)
        strings_add(command, "-rdc=true");
}

ambi_status nvcc_build(const job *self, const char *const *words, const char *output)
{
    job_path found;
    find(self, &found, NULL);
    strings command = {0};
    strings_add(&command, found.text);
    add_defaults(&self->recipe, &command);
    for (; *words != NULL; words++)
        strings_add(&command, *words);
    strings_add(&command, "-o");
    strings_add(&command, output);
    ambi_status status = check_words(self, &command);
    if (status == AMBI_OK)
        status = job_run(self, &command, NULL, "the program", "does not build with nvcc");
    strings_destroy(&command);
    return status;
}
