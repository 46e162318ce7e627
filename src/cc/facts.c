#include "cc/facts.h"

#include "base/error.h"
#include "base/file.h"
#include "cc/nvcc.h"
#include "runtime/compile/source.h"
#include "runtime/compile/target.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* These flags of the host's compiler name no file. */
#define PLAIN_FLAGS "OWfmgwDU"

typedef struct facts {
    const job *job;
    buffer all;
    bool is_complete;
} facts;

/* The search begins with the user's sources, and with one that includes what comes before them. */
static void describe_sources(const job *self, source *root, headers *reached)
{
    const recipe *given = &self->recipe;
    strings_add(&root->folders, ".");
    strings_add_all(&root->folders, &given->of[SLOT_FOLDERS]);
    strings_add_all(&root->folders, &given->of[SLOT_SYSTEM_FOLDERS]);
    strings_add(&root->folders, self->places.headers);
    buffer_print(&root->text, "#include <ambi_program.hpp>\n");
    for (int i = 0; i < given->of[SLOT_FORCED_HEADERS].count; i++)
        buffer_print(&root->text, "#include \"%s\"\n", given->of[SLOT_FORCED_HEADERS].of[i]);
    for (int i = 0; i < given->of[SLOT_INPUTS].count; i++)
        if (!recipe_is_binary(given->of[SLOT_INPUTS].of[i]))
            strings_print(&reached->paths, "%s%s",
                          given->of[SLOT_INPUTS].of[i][0] == '/' ? "" : "./",
                          given->of[SLOT_INPUTS].of[i]);
}

static ambi_status add_sources(facts *self, source *root, headers *reached)
{
    describe_sources(self->job, root, reached);
    TRY(strings_status(&root->folders));
    TRY(buffer_status(&root->text));
    TRY(headers_find(root, reached));
    for (int i = 0; i < reached->paths.count; i++)
        buffer_print(&self->all, "%s\n", reached->paths.of[i]);
    buffer_add(&self->all, buffer_text(&reached->texts), reached->texts.length);
    self->is_complete &= !reached->some_unknown;
    return AMBI_OK;
}

static void add_binaries(facts *self)
{
    const recipe *given = &self->job->recipe;
    for (int i = 0; i < given->of[SLOT_INPUTS].count; i++)
        if (recipe_is_binary(given->of[SLOT_INPUTS].of[i]))
            file_identify(given->of[SLOT_INPUTS].of[i], &self->all);
    for (int i = 0; i < given->of[SLOT_LIBRARY_FOLDERS].count; i++) {
        for (int j = 0; j < given->of[SLOT_LIBRARIES].count; j++) {
            char path[2 * PATH_MAX];
            snprintf(path, sizeof path, "%s/lib%s.a", given->of[SLOT_LIBRARY_FOLDERS].of[i],
                     given->of[SLOT_LIBRARIES].of[j]);
            file_identify(path, &self->all);
        }
    }
}

static void add_flags(facts *self, const char *const *words)
{
    const recipe *given = &self->job->recipe;
    for (; *words != NULL; words++)
        buffer_add(&self->all, *words, strlen(*words) + 1);
    self->is_complete &= given->of[SLOT_LINK_FLAGS].count == 0;
    for (int i = 0; i < given->of[SLOT_HOST_FLAGS].count; i++) {
        const char *flag = given->of[SLOT_HOST_FLAGS].of[i];
        self->is_complete &=
            flag[0] == '-' && strchr(flag, ',') == NULL &&
            (strchr(PLAIN_FLAGS, flag[1]) != NULL || strcmp(flag, "-pthread") == 0);
    }
}

static ambi_status add_all(facts *self, const char *const *words)
{
    const job *of = self->job;
    bool is_for_gpu = target_is_gpu(of->recipe.target);
    TRY(is_for_gpu ? nvcc_identify(of, &self->all) : job_identify_compiler(of, &self->all));
    file_identify(of->places.library, &self->all);
    char here[PATH_MAX];
    buffer_print(&self->all, "program %s %s %s\n", of->recipe.target, of->places.toolkit,
                 getcwd(here, sizeof here) != NULL ? here : "");
    add_flags(self, words);
    add_binaries(self);
    source root = {0};
    headers reached = {0};
    ambi_status status = add_sources(self, &root, &reached);
    headers_destroy(&reached);
    source_destroy(&root);
    TRY(status);
    return buffer_status(&self->all);
}

ambi_status facts_hash(const job *self, const char *const *words, cache_key *key, bool *is_complete)
{
    facts found = {.job = self, .is_complete = true};
    ambi_status status = add_all(&found, words);
    *key = cache_key_of(&found.all);
    *is_complete = found.is_complete;
    buffer_destroy(&found.all);
    return status;
}
