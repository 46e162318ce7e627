/* Ada, by GNAT and with its usual names for files. */
#include "base/common.h"
#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "runtime/compile/front/gcc.h"
#include "runtime/compile/front/sources.h"
#include "runtime/compile/front/tools.h"

#include <stdio.h>
#include <string.h>

/* The units of GNAT's own library that only compute, by how their symbols begin. */
#define COMPUTING                                                                                  \
    "ada__numerics__ interfaces__ system__arith_ system__bit_ops system__compare_array "           \
    "system__exn_ system__exp_ system__fat_ system__pack_"

/* Parent.Child is in parent-child.ads and .adb, and sees its parents. */
static void add_unit(sources *all, const char *name, int length)
{
    char file[NAME_MAX + 1];
    for (int i = 0; i <= length && i <= NAME_MAX - (int)strlen(".ads"); i++) {
        if (i == length || name[i] == '.') {
            strcpy(file + i, ".ads");
            sources_add(all, file);
            strcpy(file + i, ".adb");
            sources_add(all, file);
        }
        file[i] = (char)(i == length || name[i] == '.' ? '-' : text_lower(name[i]));
    }
}

static void scan(sources *all, const char *text)
{
    int length = 0;
    const char *end = text + strlen(text);
    for (const char *at = text; (at = sources_after(at, "with")) != NULL;)
        for (const char *last = strchrnul(at, ';'), *name;
             (name = sources_next_name(at, last, &length)) != NULL; at = name + length)
            add_unit(all, name, length);
    static const char *const own_unit[] = {"body", "package", "procedure", "function"};
    for (size_t i = 0; i < COUNT_OF(own_unit); i++)
        for (const char *at = text, *name; (at = sources_after(at, own_unit[i])) != NULL;)
            if ((name = sources_next_name(at, end, &length)) != NULL)
                add_unit(all, name, length);
    all->found->some_unknown |= sources_after(text, "separate") != NULL;
}

static void add_flags(const front_job *job, const char *unit, strings *words)
{
    bool is_gnats_own = strstr(unit, "/adainclude/") != NULL;
    strings_split(words, is_gnats_own ? "-gnatpg" : job->source->checks ? "" : "-gnatp", " ");
    strings_split(words, "-gnatn -gnatws -gnatef", " ");
    tools_add_folders(job, "-I", words);
    strings_add(words, "-I.");
    if (!is_gnats_own)
        tools_add_defines(job, "-gnateD", true, words);
}

/* How much of the symbol a unit such as "parent.child%s" accounts for; 0 if it is another's. */
static size_t match_unit(const char *unit, const char *symbol)
{
    const char *at = symbol + (strncmp(symbol, "_ada_", 5) == 0 ? 5 : 0);
    for (; *unit != '%' && *unit != '\0'; unit++) {
        if (*unit == '.' ? strncmp(at, "__", 2) != 0 : *at != *unit)
            return 0;
        at += *unit == '.' ? 2 : 1;
    }
    return *at == '\0' || strncmp(at, "__", 2) == 0 ? (size_t)(at - symbol) : 0;
}

/* A unit's .ali has a line "D file time checksum unit" for each file that it depends on. */
static void find_stem(char *dependencies, const char *symbol, char stem[NAME_MAX + 1])
{
    size_t best = 0;
    for (char *line; (line = strsep(&dependencies, "\n")) != NULL;) {
        if (strncmp(line, "D ", 2) != 0)
            continue;
        size_t length = match_unit(strrchr(line, ' ') + 1, symbol);
        const char *file = tools_base_name(strsep(&line, "\t") + 2);
        if (length > best)
            snprintf(stem, NAME_MAX + 1, "%.*s", (int)strcspn(file, "."), file);
        best = length > best ? length : best;
    }
}

/* The body if there is one, and otherwise the spec. */
static bool try_folder(const char *folder, const char *shown, const char *stem, buffer *path)
{
    for (const char *last = "bs"; *last != '\0'; last++) {
        char name[NAME_MAX + sizeof ".adb"];
        snprintf(name, sizeof name, "%s.ad%c", stem, *last);
        if (folder_holds(folder, name)) {
            buffer_print(path, "%s/%s", shown, name);
            return true;
        }
    }
    return false;
}

static ambi_status find_file(const front_job *job, const char *stem, const char *symbol,
                             buffer *path)
{
    if (!job->source->is_file && try_folder(job->folder, ".", stem, path))
        return AMBI_OK;
    for (int i = 0; i < job->source->folders.count; i++)
        if (try_folder(job->source->folders.of[i], job->source->folders.of[i], stem, path))
            return AMBI_OK;
    if (try_folder(job->folder, ".", stem, path) || !text_begins_with_one_of(symbol, COMPUTING))
        return AMBI_OK;
    buffer library = {0};
    ambi_status status = tools_ask(job, "-print-file-name=adainclude", &library);
    if (status == AMBI_OK)
        try_folder(library.data, library.data, stem, path);
    buffer_destroy(&library);
    return status;
}

static ambi_status find_unit(const front_job *job, const char *user, const char *symbol,
                             buffer *path)
{
    buffer name = {0};
    buffer dependencies = {0};
    gcc_name_product(user, ".ali", &name);
    ambi_status status =
        name.failed ? buffer_status(&name) : tools_read(job, name.data, &dependencies);
    char stem[NAME_MAX + 1] = "";
    find_stem(dependencies.data, symbol, stem);
    buffer_destroy(&name);
    buffer_destroy(&dependencies);
    TRY(status);
    return stem[0] != '\0' ? find_file(job, stem, symbol, path) : AMBI_OK;
}

static ambi_status compile(front_job *job)
{
    static const gcc_language ada = {"gnat1", NULL, add_flags, find_unit};
    return gcc_compile(job, &ada);
}

/* ada__text_io__put_line__2 is Ada.Text_Io.Put_Line. */
static void spell(const char *symbol, buffer *out)
{
    if (strstr(symbol + 1, "__") == NULL || symbol[0] == '_') {
        buffer_print(out, "%s", symbol);
        return;
    }
    for (const char *at = symbol; *at != '\0' && *at != '$'; at++) {
        bool is_dot = strncmp(at, "__", 2) == 0;
        if (is_dot && at[2] >= '0' && at[2] <= '9')
            break;
        bool is_initial = (at == symbol || at[-1] == '_') && *at >= 'a' && *at <= 'z';
        buffer_print(out, "%c", is_dot ? '.' : is_initial ? *at - 'a' + 'A' : *at);
        at += is_dot;
    }
}

static const host_service services[] = {
    {"ada__text_io ada__integer_text_io ada__float_text_io ada__streams ada__wide gnat__io",
     "does input or output"},
    {"__gnat_malloc __gnat_free system__pool system__storage_pools", "allocates memory"},
    {"system__secondary_stack",
     "allocates memory, as a function that returns an unconstrained array does"},
    {"__floatti __fixdfti __fixsfti __multi3 __divti3 __modti3 __gnat_mulv128",
     "serves integers of 128 bits, as in Float (2 ** N); there write Integer'(2)"},
    {"ada__tags", "serves tagged types"},
    {"ada__finalization system__finalization system__soft_links",
     "serves controlled types and tasks"},
    {"ada__exceptions __gnat_ _Unwind", "serves exception handlers"},
    {"ada__ system__ gnat__", "is in GNAT's library for the host"},
    {NULL, NULL}};

const front_end ada_front_end = {
    .language = "Ada",
    .space = "ada",
    .suffixes = ".adb",
    .compiler = "gcc",
    .variable = "AMBI_GNAT",
    .packages = "gnat, gcc-12-offload-nvptx and gcc-12-plugin-dev",
    .mark = "by the statement `Ambi.Threads.Mark_Kernel;`",
    .scan = scan,
    .compile = compile,
    .spell = spell,
    .services = services,
};
