#include "device/check/trail.h"

#include "base/common.h"
#include "base/process.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <limits.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

static const char *const foreign_objects[] = {"/libambi",  "/libc.so", "/libstdc++",
                                              "/ld-linux", "/libgomp", "/libasan"};
static const char *const foreign_files[] = {"<ambi>",        "<symbols>", "/ambi/include/",
                                            "/usr/include/", "/c++/",     "/thrust/",
                                            "/cccl/",        "/lib/gcc/", "/lib/clang/"};

static bool holds_any(const char *text, const char *const *parts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strstr(text, parts[i]) != NULL)
            return true;
    return false;
}

trail trail_here(void)
{
    trail found = {0};
    found.length = backtrace(found.of, TRAIL_LENGTH);
    return found;
}

static void ask_for_lines(const char *object, uintptr_t offset, strings *lines)
{
    char process[32] = "";
    (void)!readlink("/proc/self", process, sizeof process - 1);
    strings words = {0};
    strings_split(&words, "addr2line -i -e", " ");
    if (object[0] != '\0')
        strings_add(&words, object);
    else
        strings_print(&words, "/proc/%s/exe", process);
    strings_print(&words, "%#zx", offset);
    buffer output = {0};
    bool succeeded = false;
    if (process_run(&words, NULL, &output, &succeeded) == AMBI_OK && succeeded)
        strings_split(lines, buffer_text(&output), "\n");
    buffer_destroy(&output);
    strings_destroy(&words);
}

/* `line` is "/folder/file:12", perhaps with a remark in parentheses. False if it names no line. */
static bool add_place(const char *line, strings *places)
{
    const char *colon = strrchr(line, ':');
    if (colon == NULL || colon[1] < '1' || colon[1] > '9')
        return false;
    if (holds_any(line, foreign_files, COUNT_OF(foreign_files)))
        return true;
    char here[PATH_MAX];
    size_t length = getcwd(here, sizeof here) != NULL ? strlen(here) : 0;
    if (length > 0 && strncmp(line, here, length) == 0 && line[length] == '/')
        line += length + 1;
    strings_print(places, "%.*s", (int)(colon + strcspn(colon, " ") - line), line);
    /* A kernel's body is a lambda in the kernel, and a macro may hold several calls. */
    if (places->count > 1 && !places->failed &&
        strcmp(places->of[places->count - 1], places->of[places->count - 2]) == 0)
        strings_drop_last(places);
    return true;
}

/* Code with no lines counts only if it is the first of the user's. */
static void add_frame(const void *address, strings *places)
{
    Dl_info about;
    struct link_map *object = NULL;
    if (dladdr1(address, &about, (void **)&object, RTLD_DL_LINKMAP) == 0 ||
        holds_any(object->l_name, foreign_objects, COUNT_OF(foreign_objects)))
        return;
    uintptr_t offset = (uintptr_t)address - object->l_addr;
    strings lines = {0};
    ask_for_lines(object->l_name, offset, &lines);
    bool has_lines = false;
    for (int i = 0; i < lines.count; i++)
        has_lines |= add_place(lines.of[i], places);
    if (!has_lines && places->count == 0)
        strings_print(places, "%s+%#zx (build with -g for its line)", about.dli_fname, offset);
    strings_destroy(&lines);
}

void trail_spell(const trail *self, int most, strings *places)
{
    for (int i = 0; i < self->length && places->count < most; i++)
        add_frame((const char *)self->of[i] - 1, places);
    while (places->count > most)
        strings_drop_last(places);
}
