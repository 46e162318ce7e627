#include "cc/job.h"

#include "base/failure.h"
#include "base/file.h"
#include "base/process.h"
#include "cc/unsupported.h"
#include "runtime/compile/cxx.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

ambi_status job_create(job *self, const char *const *words)
{
    TRY(recipe_parse(words, &self->recipe));
    return places_find(&self->places);
}

void job_destroy(job *self)
{
    if (self->folder[0] != '\0')
        folder_remove(self->folder);
    recipe_destroy(&self->recipe);
}

/* A compiler would complain of every line of a file in UTF-16. */
static ambi_status check_text(const char *source)
{
    buffer text = {0};
    ambi_status status = file_read(AT_FDCWD, source, &text);
    if (status == AMBI_OK && strlen(buffer_text(&text)) != text.length)
        status = FAIL(AMBI_ERROR_FILE, "%s is not text; save it as UTF-8", source);
    buffer_destroy(&text);
    return status;
}

ambi_status job_check_inputs(const job *self)
{
    const strings *inputs = &self->recipe.of[SLOT_INPUTS];
    if (inputs->count == 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "no input; name a file, such as vector_add.cu");
    for (int i = 0; i < inputs->count; i++) {
        const char *input = inputs->of[i];
        if (access(input, R_OK) != 0)
            return FAIL(AMBI_ERROR_FILE, "%s: %s", input, strerror_l(errno, text_locale()));
        if (!file_exists(input))
            return FAIL(AMBI_ERROR_FILE, "%s is not a regular file", input);
        if (recipe_language(&self->recipe, input) == LANGUAGE_NONE && !recipe_is_binary(input))
            return FAIL(AMBI_ERROR_ARGUMENT,
                        "%s is no .cu, .cpp, .c, .o, .a or .so file; if it is CUDA, give -x cu",
                        input);
        if (!recipe_is_binary(input))
            TRY(check_text(input));
    }
    return AMBI_OK;
}

job_path job_file(const job *self, const char *name)
{
    job_path joined;
    if (snprintf(joined.text, sizeof joined.text, "%s/%s", self->folder, name) >= PATH_MAX)
        joined.text[0] = '\0';
    return joined;
}

job_path job_rename(const char *input, const char *suffix)
{
    const char *name = basename(input);
    const char *dot = strrchr(name, '.');
    int length = (int)(dot != NULL && dot > name ? (size_t)(dot - name) : strlen(name));
    job_path renamed;
    snprintf(renamed.text, sizeof renamed.text, "%s%.*s%s", strchr("-@", *name) != NULL ? "./" : "",
             length, name, suffix);
    return renamed;
}

/* -ccbin may also name a folder, or a version that this machine lacks; then this is NULL. */
static const char *named_compiler(const recipe *given, buffer *identity)
{
    const char *named = recipe_value(given, SLOT_COMPILER, NULL);
    bool is_there = named != NULL && (strchr(named, '/') == NULL || file_exists(named)) &&
                    process_identify(named, identity);
    return is_there ? named : NULL;
}

ambi_status job_identify_compiler(const job *self, buffer *identity)
{
    return named_compiler(&self->recipe, identity) != NULL ? AMBI_OK : cxx_identify(identity);
}

static void add_command(const recipe *given, strings *words)
{
    const char *named = named_compiler(given, NULL);
    if (named != NULL)
        strings_add(words, named);
    else
        cxx_add_command(words);
}

/* nvcc's -O is for the host alone, and kernels are optimised unless -G says otherwise. Here one
 * compiler does both. The engine needs C++17. */
static void add_cuda_flags(const recipe *given, strings *words)
{
    bool is_newer = strcmp(recipe_value(given, SLOT_STANDARD, ""), "c++20") == 0;
    strings_add(words, is_newer ? "-std=gnu++20" : "-std=gnu++17");
    cxx_add_flags(given->target, words);
    strings_split(words, recipe_has(given, "-G") ? "-O0 -g" : "-O3", " ");
}

void job_add_compiler(const job *self, language written_in, strings *words)
{
    const recipe *given = &self->recipe;
    add_command(given, words);
    const char *standard = recipe_value(given, SLOT_STANDARD, NULL);
    if (written_in == LANGUAGE_CUDA)
        add_cuda_flags(given, words);
    else if (written_in != LANGUAGE_NONE)
        strings_add_all(words, &given->of[SLOT_OPTIMISATION]);
    if (written_in == LANGUAGE_CXX && standard != NULL)
        strings_print(words, "-std=%s", standard);
    if (recipe_is_checked(given))
        strings_add(words, "-g");
    if (recipe_has(given, "-shared"))
        strings_add(words, "-fPIC");
    strings_add_all(words, &given->of[SLOT_HOST_FLAGS]);
}

/* NVIDIA's headers must not hide ours. */
static void add_folders(const strings *folders, const char *flag, strings *words)
{
    for (int i = 0; i < folders->count; i++) {
        bool is_nvidias = folder_holds(folders->of[i], "crt/host_config.h") ||
                          folder_holds(folders->of[i], "thrust/version.h");
        strings_add(words, is_nvidias ? "-idirafter" : flag);
        strings_add(words, folders->of[i]);
    }
}

/* A system header is not searched for __CUDA_ARCH__, so a .cu file gets none from its user. */
void job_add_header_flags(const job *self, language written_in, strings *words)
{
    const recipe *given = &self->recipe;
    add_folders(&given->of[SLOT_FOLDERS], "-I", words);
    strings_print(words, "-isystem%s", self->places.headers);
    add_folders(&given->of[SLOT_SYSTEM_FOLDERS], written_in == LANGUAGE_CUDA ? "-I" : "-isystem",
                words);
    if (self->places.toolkit[0] != '\0') {
        strings_print(words, "-idirafter%s/include/cccl", self->places.toolkit);
        strings_print(words, "-idirafter%s/include", self->places.toolkit);
    }
    if (strcmp(recipe_value(given, SLOT_DEFAULT_STREAM, ""), "per-thread") == 0)
        strings_add(words, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
    strings_add_all(words, &given->of[SLOT_MACROS]);
    for (int i = 0; i < given->of[SLOT_FORCED_HEADERS].count; i++) {
        strings_add(words, "-include");
        strings_add(words, given->of[SLOT_FORCED_HEADERS].of[i]);
    }
}

void job_add_library_flags(const job *self, strings *words)
{
    const recipe *given = &self->recipe;
    for (int i = 0; i < given->of[SLOT_LIBRARY_FOLDERS].count; i++)
        strings_print(words, "-L%s", given->of[SLOT_LIBRARY_FOLDERS].of[i]);
    strings_add_all(words, &given->of[SLOT_LINK_FLAGS]);
    for (int i = 0; i < given->of[SLOT_LIBRARIES].count; i++)
        if (!unsupported_is_library(given->of[SLOT_LIBRARIES].of[i]))
            strings_print(words, "-l%s", given->of[SLOT_LIBRARIES].of[i]);
    strings_print(words, "-L%s", self->places.libraries);
    strings_split(words, "-Xlinker -rpath -Xlinker", " ");
    strings_add(words, self->places.libraries);
    strings_split(words, JOB_LIBRARIES, " ");
}

ambi_status job_run(const job *self, strings *words, buffer *log, const char *subject,
                    const char *complaint)
{
    for (int i = 0; recipe_has(&self->recipe, "-v") && i < words->count; i++)
        fprintf(stderr, "%s%c", words->of[i], i + 1 < words->count ? ' ' : '\n');
    bool succeeded = false;
    ambi_status status = process_run(words, NULL, log, &succeeded);
    strings_destroy(words);
    TRY(status);
    return succeeded ? AMBI_OK : FAIL(AMBI_ERROR_COMPILE, "%s %s", subject, complaint);
}
