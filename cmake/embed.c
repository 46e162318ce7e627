/* ambi-embed c++=[COMPILER] SOURCE OUTPUT [KEY=VALUE]...: what ambi_add_kernels runs. It is
 * ambi_compile, with a list of dependencies in OUTPUT.d. It has only the compiling part of the
 * library, since the rest is built with it. */
#include "base/error.h"
#include "base/file.h"
#include "runtime/compile/compile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_escaped(buffer *out, const char *text, const char *special)
{
    for (; *text != '\0'; text++)
        buffer_print(out, "%s%c",
                     strchr(special, *text) == NULL ? ""
                     : *text == '$'                 ? "$"
                                                    : "\\",
                     *text);
}

static void add_option(buffer *options, const char *option)
{
    int key = (int)strcspn(option, "=");
    const char *value = option + key + (option[key] == '=');
    const char *quote = strpbrk(value, " \t\r\n\"") != NULL ? "\"" : "";
    buffer_print(options, " %.*s=%s", key, option, quote);
    add_escaped(options, value, quote[0] != '\0' ? "\"\\" : "");
    buffer_print(options, "%s", quote);
}

static ambi_status write_dependencies(const char *output, const strings *paths)
{
    buffer rule = {0};
    buffer path = {0};
    add_escaped(&rule, output, " #$");
    buffer_print(&rule, ":");
    for (int i = 0; i < paths->count; i++) {
        buffer_print(&rule, " ");
        add_escaped(&rule, paths->of[i], " #$");
    }
    buffer_print(&rule, "\n");
    buffer_print(&path, "%s.d", output);
    ambi_status status = path.failed ? buffer_status(&path) : file_replace(path.data, &rule);
    buffer_destroy(&rule);
    buffer_destroy(&path);
    return status;
}

int main(int argc, char **argv)
{
    if (argc < 4 || strncmp(argv[1], "c++=", 4) != 0) {
        fputs("this program is started by ambi_add_kernels; see `ambi compile --help`\n", stderr);
        return EXIT_FAILURE;
    }
    if (argv[1][4] != '\0')
        setenv("AMBI_CXX", argv[1] + 4, 1);
    buffer options = {0};
    for (int i = 4; i < argc; i++)
        add_option(&options, argv[i]);
    headers reached = {0};
    ambi_status status = buffer_status(&options);
    if (status == AMBI_OK)
        status = compile_ahead(argv[2], buffer_text(&options), argv[3], NULL, &reached);
    if (status == AMBI_OK)
        status = write_dependencies(argv[3], &reached.paths);
    if (status != AMBI_OK)
        fprintf(stderr, "%s\n", ambi_last_error());
    headers_destroy(&reached);
    buffer_destroy(&options);
    return status == AMBI_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
