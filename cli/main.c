/* The ambi command: finds the subcommand, and turns failures into messages and exit statuses. */
#include "command.h"
#include "processes.h"
#include "progress.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const command *const commands[] = {&info_command,  &solve_command,   &spmv_command,
                                          &bench_command, &convert_command, &run_command,
                                          &cc_command,    &compile_command, NULL};

static ambi_context *shared_context;
static bool is_silent; /* since another process says the same */

int complain(int status, const char *format, ...)
{
    if (is_silent)
        return status;
    progress_erase();
    va_list arguments;
    va_start(arguments, format);
    fputs("ambi: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return status;
}

void exit_status_share(ambi_context *context)
{
    shared_context = context;
}

int exit_status(ambi_status status)
{
    switch (shared_context != NULL ? ambi_context_agree(shared_context, status) : status) {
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

static int parse_and_run(const command *self, char **words)
{
    request given = {0};
    STEP(request_parse(self, words, &given));
    if (given.flags[FLAG_HELP] == NULL)
        return self->run(&given);
    if (!is_silent)
        command_help(self);
    return EXIT_DONE;
}

static int run_shared(const command *self, char **arguments)
{
    is_silent = !processes_is_first();
    STEP(processes_begin(arguments));
    is_silent = !processes_is_first();
    int status = parse_and_run(self, arguments + 2);
    processes_end();
    return status;
}

static const command *find_command(const char *name)
{
    const command *const *each = commands;
    while (*each != NULL && (name == NULL || strcmp((*each)->name, name) != 0))
        each++;
    return *each;
}

/* Each process may be meant to build or run something of its own. */
static int dispatch(char **arguments)
{
    const char *name = arguments[0] != NULL ? arguments[1] : NULL;
    const command *named = find_command(name);
    if (named != NULL && named->is_shared)
        return run_shared(named, arguments);
    bool is_wanted_everywhere =
        named == &run_command || named == &cc_command || named == &compile_command;
    if (!is_wanted_everywhere && !processes_is_first())
        return EXIT_DONE;
    if (named != NULL)
        return named->take != NULL ? named->take(arguments + 2)
                                   : parse_and_run(named, arguments + 2);
    if (name == NULL)
        return usage(stderr, EXIT_BAD_INPUT);
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0)
        return usage(stdout, EXIT_DONE);
    if (strcmp(name, "--version") == 0) {
        printf("ambi %s\n", ambi_version());
        return EXIT_DONE;
    }
    return complain(EXIT_BAD_INPUT, "unknown command '%s'; `ambi --help` lists them", name);
}

int main(int argc, char **argv)
{
    (void)argc;
    signal(SIGXFSZ, SIG_IGN); /* so that a write past the limit fails, and is cleaned up */
    int status = dispatch(argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        return complain(EXIT_BROKEN, "cannot write to standard output: %s", strerror(errno));
    return status;
}
