/* ambi compile: kernels ahead of time. */
#include "command.h"
#include "json.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* The source's name with another suffix, in the working folder. */
static void name_output(const char *source, char output[PATH_MAX])
{
    const char *slash = strrchr(source, '/');
    const char *name = slash != NULL ? slash + 1 : source;
    const char *suffix = strrchr(name, '.');
    int length = (int)(suffix != NULL && suffix > name ? (size_t)(suffix - name) : strlen(name));
    snprintf(output, PATH_MAX, "%.*s.ambi", length, name);
}

static int run(const request *given)
{
    char named[PATH_MAX];
    name_output(given->operand, named);
    const char *output = given->flags[FLAG_OUT] != NULL ? given->flags[FLAG_OUT] : named;
    ambi_compile_report report;
    CHECK(ambi_compile(given->operand, given->compile_options, output, &report));
    if (given->flags[FLAG_JSON] == NULL) {
        printf("%s: %" PRId64 " bytes, for %s\n", output, report.bytes, report.targets);
        return EXIT_DONE;
    }
    json_open(NULL, '{');
    json_text("source", given->operand);
    json_text("out", output);
    json_integer("bytes", report.bytes);
    json_open("targets", '[');
    char *rest = report.targets;
    for (const char *target; (target = strsep(&rest, " ")) != NULL;)
        json_text(NULL, target);
    json_close(']');
    json_close('}');
    return EXIT_DONE;
}

const command compile_command = {
    .name = "compile",
    .summary = "Compile kernels in CUDA C, Ada, D or Fortran ahead of time",
    .example =
        "ambi compile kernels.cu -I include -D TILE=16 --instance 'scale<float>' -o kernels.ambi",
    .operand = "FILE",
    .flags = 1U << FLAG_OUT | 1U << FLAG_JSON,
    .scopes = AMBI_SCOPE_SOURCE | AMBI_SCOPE_COMPILE,
    .run = run,
};
