/* The ambi command: finds the subcommand, and turns failures into messages and exit statuses. */
#include "help.h"
#include "interrupt.h"
#include "nearest.h"
#include "processes.h"
#include "progress.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const command *const commands[] = {
    &info_command,    &inspect_command, &solve_command, &spmv_command,    &bench_command,
    &convert_command, &run_command,     &cc_command,    &compile_command, NULL};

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

static int parse_and_run(const command *self, char **words)
{
    request given = {0};
    STEP(request_parse(self, words, &given));
    if (given.flags[FLAG_HELP] == NULL)
        return self->run(&given);
    if (!is_silent)
        help_command(self);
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

static int refuse_command(const char *name)
{
    nearest found = {.typed = name};
    for (const command *const *each = commands; *each != NULL; each++)
        nearest_consider(&found, (*each)->name);
    if (found.name[0] != '\0')
        return complain(EXIT_BAD_INPUT, "unknown command '%s'; the nearest is '%s'", name,
                        found.name);
    return complain(EXIT_BAD_INPUT, "unknown command '%s'; `ambi --help` lists them", name);
}

/* For a first word that is no command. */
static int answer(const char *word)
{
    if (word == NULL) {
        help_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        help_overview(stdout);
    else if (strcmp(word, "--man") == 0)
        help_man_page();
    else if (strcmp(word, "--version") == 0)
        printf("ambi %s\n", ambi_version());
    else
        return refuse_command(word);
    return EXIT_DONE;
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
    return answer(name);
}

int main(int argc, char **argv)
{
    (void)argc;
    signal(SIGXFSZ, SIG_IGN); /* so that a write past the limit fails, and is cleaned up */
    int status = dispatch(argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = complain(EXIT_BROKEN, "cannot write to standard output: %s", strerror(errno));
    interrupt_deliver();
    return status;
}
