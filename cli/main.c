/* The ambi command: finds the subcommand, and turns failures into messages and exit statuses. */
#include "command.h"
#include "progress.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const command *const commands[] = {
    &info_command, &solve_command, &spmv_command,    &bench_command,
    &run_command,  &cc_command,    &compile_command, NULL};

int complain(int status, const char *format, ...)
{
    progress_erase();
    va_list arguments;
    va_start(arguments, format);
    fputs("ambi: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return status;
}

int exit_status(ambi_status status)
{
    switch (status) {
    case AMBI_OK:
        return EXIT_DONE;
    case AMBI_NOT_CONVERGED:
        return complain(EXIT_NOT_CONVERGED, "%s", ambi_last_error());
    case AMBI_ERROR_ARGUMENT:
    case AMBI_ERROR_FILE:
    case AMBI_ERROR_LIMIT:
    case AMBI_ERROR_COMPILE:
        return complain(EXIT_BAD_INPUT, "%s", ambi_last_error());
    default:
        return complain(EXIT_BROKEN, "%s", ambi_last_error());
    }
}

static int usage(FILE *stream, int status)
{
    fputs("ambi: GPU computing in plain C\n\n"
          "usage: ambi COMMAND [FLAGS]\n\n",
          stream);
    for (const command *const *each = commands; *each != NULL; each++)
        fprintf(stream, "  %-9s%s\n", (*each)->name, (*each)->summary);
    fputs("\n`ambi COMMAND --help` gives its flags, and `ambi --version` the version.\n"
          "Exit status: 0 done, 1 not converged or a wrong result, 2 bad usage or input,\n"
          "3 device or system failure.\n",
          stream);
    return status;
}

static int run(const command *self, char **words)
{
    if (self->take != NULL)
        return self->take(words);
    request given = {0};
    STEP(request_parse(self, words, &given));
    if (given.flags[FLAG_HELP] == NULL)
        return self->run(&given);
    command_help(self);
    return EXIT_DONE;
}

static int dispatch(char **words)
{
    if (words[0] == NULL)
        return usage(stderr, EXIT_BAD_INPUT);
    const char *name = words[0];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0)
        return usage(stdout, EXIT_DONE);
    if (strcmp(name, "--version") == 0) {
        printf("ambi %s\n", ambi_version());
        return EXIT_DONE;
    }
    for (const command *const *each = commands; *each != NULL; each++)
        if (strcmp((*each)->name, name) == 0)
            return run(*each, words + 1);
    return complain(EXIT_BAD_INPUT, "unknown command '%s'; `ambi --help` lists them", name);
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* so that a write past the limit fails, and is cleaned up */
    int status = dispatch(argv + (argc > 0));
    if (fflush(stdout) != 0 || ferror(stdout))
        return complain(EXIT_BROKEN, "cannot write to standard output: %s", strerror(errno));
    return status;
}
