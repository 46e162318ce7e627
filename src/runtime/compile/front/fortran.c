/* Fortran, by gfortran. A module is in the file of its name, or else in any of its folder. */
#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "runtime/compile/front/gcc.h"
#include "runtime/compile/front/sources.h"
#include "runtime/compile/front/tools.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OWN_MODULE "ambi_threads"
#define MODULE_MARK "_MOD_" /* a symbol is __module_MOD_name */

/* What follows `keyword`, if a line at or after `at` begins with that; otherwise NULL. */
static const char *next_statement(const char *text, const char *at, const char *keyword)
{
    while ((at = sources_after(at, keyword)) != NULL) {
        const char *before = at - strlen(keyword);
        while (before > text && strchr(" \t#", before[-1]) != NULL)
            before--;
        if (before == text || strchr("\n;", before[-1]) != NULL)
            return at;
    }
    return NULL;
}

/* With no `name`, whether it defines any. */
static bool defines_module(const char *path, const char *name, int length)
{
    buffer content = {0};
    (void)file_read(AT_FDCWD, path, &content);
    const char *text = buffer_text(&content);
    bool found = false;
    for (const char *at = text; !found && (at = next_statement(text, at, "module")) != NULL;) {
        int own_length = 0;
        const char *own = sources_next_name(at, strchrnul(at, '\n'), &own_length);
        found =
            own != NULL &&
            (name == NULL || (own_length == length && strncasecmp(own, name, (size_t)length) == 0));
    }
    buffer_destroy(&content);
    return found;
}

static int is_fortran(const struct dirent *file)
{
    return front_end_for(file->d_name) == &fortran_front_end;
}

static bool search_folder(sources *all, const char *folder, const char *name, int length)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_fortran, alphasort);
    bool found = false;
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", folder, files[i]->d_name);
        found = found || (defines_module(path, name, length) && sources_add(all, path));
        free(files[i]);
    }
    free(files);
    return found;
}

static void add_module(sources *all, const char *name, int length)
{
    char file[NAME_MAX + 1];
    snprintf(file, sizeof file, "%.*s.f90", length, name);
    for (char *next = file; *next != '\0'; next++)
        *next = text_lower(*next);
    if (text_is_one_of(file, strlen(file) - strlen(".f90"),
                       OWN_MODULE " iso_c_binding iso_fortran_env", " ") ||
        sources_add(all, file))
        return;
    for (int i = 0; i < all->root->folders.count; i++)
        if (search_folder(all, all->root->folders.of[i], name, length))
            return;
}

static void scan(sources *all, const char *text)
{
    for (const char *at = text; (at = next_statement(text, at, "use")) != NULL;) {
        const char *end = strchrnul(at, '\n');
        const char *colons = memmem(at, (size_t)(end - at), "::", 2);
        int length = 0;
        const char *name = sources_next_name(colons != NULL ? colons : at, end, &length);
        if (name != NULL)
            add_module(all, name, length);
    }
    for (const char *at = text; (at = next_statement(text, at, "include")) != NULL;) {
        at += strspn(at, " \t");
        char name[PATH_MAX];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(at + (*at != '\0'), "'\">\n"),
                 at + (*at != '\0'));
        all->found->some_unknown |= !sources_add(all, name);
    }
}

static void add_flags(const front_job *job, const char *unit, strings *words)
{
    (void)unit;
    strings_split(words, "-fopenmp -ffree-line-length-none -fcx-fortran-rules", " ");
    strings_split(words, job->source->checks ? "-fcheck=bounds" : "", " ");
    strings_split(words, job->source->defines.count > 0 ? "-cpp" : "", " ");
    tools_add_folders(job, "-I", words);
    tools_add_defines(job, "-D", true, words);
}

static ambi_status describe_modules(const front_job *job, const char *path)
{
    strings words = {0};
    strings_add(&words, tools_compiler(job->front));
    strings_split(&words, "-fsyntax-only -w -fdiagnostics-color=never", " ");
    add_flags(job, path, &words);
    strings_add(&words, path);
    return tools_run(job, &words, NULL, NULL);
}

/* Makes the .mod files. Those in the working folder come first, so no stale one counts. */
static ambi_status prepare(front_job *job)
{
    TRY(describe_modules(job, OWN_MODULE ".f90"));
    const strings *paths = &job->files->paths;
    for (int i = 0; i < paths->count; i++)
        if (!file_is_same(paths->of[i], job->path) && defines_module(paths->of[i], NULL, 0))
            TRY(describe_modules(job, paths->of[i]));
    return AMBI_OK;
}

static ambi_status find_unit(const front_job *job, const char *user, const char *symbol,
                             buffer *path)
{
    (void)user;
    const char *mark = strstr(symbol, MODULE_MARK);
    if (mark == NULL || strncmp(symbol, "__", 2) != 0)
        return AMBI_OK;
    const char *name = symbol + 2;
    if (strncmp(name, OWN_MODULE MODULE_MARK, strlen(OWN_MODULE MODULE_MARK)) == 0)
        buffer_print(path, OWN_MODULE ".f90");
    const strings *paths = &job->files->paths;
    for (int i = 0; path->length == 0 && i < paths->count; i++)
        if (defines_module(paths->of[i], name, (int)(mark - name)))
            buffer_print(path, "%s",
                         file_is_same(paths->of[i], job->path) ? job->path : paths->of[i]);
    return AMBI_OK;
}

static ambi_status compile(front_job *job)
{
    static const gcc_language fortran = {"f951", prepare, add_flags, find_unit};
    return gcc_compile(job, &fortran);
}

static void spell(const char *symbol, buffer *out)
{
    const char *mark = strstr(symbol, MODULE_MARK);
    const char *name = mark != NULL ? mark + strlen(MODULE_MARK) : symbol;
    buffer_print(out, "%.*s", (int)strcspn(name, "$"), name);
}

static const host_service services[] = {
    {"_gfortran_st_ _gfortran_transfer_", "does input or output, as print, read and write do"},
    {"__nvptx_malloc __nvptx_realloc __nvptx_free _gfortran_os_error _gfortran_internal_pack",
     "allocates memory: for an allocatable or automatic array, a temporary, or the copy of an "
     "argument that is not declared `contiguous`"},
    {"_gfortran_stop", "ends the program; `error stop` ends the thread and tells the host"},
    {"GOMP_ omp_", "serves OpenMP's threads"},
    {"_gfortran_", "is in gfortran's library for the host"},
    {NULL, NULL}};

const front_end fortran_front_end = {
    .language = "Fortran",
    .space = "fortran",
    .suffixes = ".f90 .F90 .f95 .F95 .f03 .F03 .f08 .F08 .f .F",
    .compiler = "gfortran",
    .variable = "AMBI_GFORTRAN",
    .packages = "gfortran, gcc-12-offload-nvptx and gcc-12-plugin-dev",
    .mark = "by `call ambi_mark_kernel()`",
    .scan = scan,
    .compile = compile,
    .spell = spell,
    .services = services,
};
