/* A command's flags: parsing them, and listing them. An option such as max_iter is --max-iter. */
#include "command.h"

#include <stdio.h>
#include <string.h>

enum { NAME_BYTES = 64 };

static const struct {
    const char *name;
    const char *values; /* NULL for a switch */
    const char *help;
} flags[FLAG_COUNT] = {
    [FLAG_DEVICE] = {"device", "auto|cuda|cuda:N|cpu|sim",
                     "auto is $AMBI_DEVICE, else cuda if it works, else cpu"},
    [FLAG_RHS] = {"rhs", "FILE|ones", "b (default: A x*, where x*_i = 1 + (i mod 7)/8)"},
    [FLAG_X] = {"x", "FILE|ones", "x (default: x*_i = 1 + (i mod 7)/8)"},
    [FLAG_OUT] = {"out", "FILE", "write the result as a Matrix Market array"},
    [FLAG_JSON] = {"json", NULL, "print one JSON object"},
    [FLAG_HELP] = {"help", NULL, "print this"},
};

static bool takes_flag(const command *self, int index)
{
    return index == FLAG_HELP || (self->flags >> index & 1);
}

static const char *flag_name(const ambi_option *option, char name[NAME_BYTES])
{
    snprintf(name, NAME_BYTES, "%s", option->key);
    for (char *underscore = name; (underscore = strchr(underscore, '_')) != NULL;)
        *underscore = '-';
    return name;
}

static int find_flag(const command *self, const char *name)
{
    for (int i = 0; i < FLAG_COUNT; i++)
        if (takes_flag(self, i) && strcmp(flags[i].name, name) == 0)
            return i;
    return -1;
}

static const ambi_option *find_option(const command *self, const char *name)
{
    const ambi_option *option = NULL;
    char spelling[NAME_BYTES];
    for (int i = 0; (option = ambi_option_at(i)) != NULL; i++)
        if (((int)option->scope & self->scopes) && strcmp(flag_name(option, spelling), name) == 0)
            break;
    return option;
}

/* The value must stay one value, so it cannot hold a space. */
static int add_option(request *parsed, const ambi_option *option, const char *value)
{
    char *list = option->scope == AMBI_SCOPE_CONTEXT  ? parsed->context_options
                 : option->scope == AMBI_SCOPE_SOLVER ? parsed->solver_options
                                                      : parsed->matrix_options;
    size_t used = strlen(list);
    int added = snprintf(list + used, OPTIONS_BYTES - used, " %s=%s", option->key, value);
    if (strpbrk(value, " \t\r\n") != NULL || (size_t)added >= OPTIONS_BYTES - used)
        return complain(EXIT_BAD_INPUT, "%s is '%.40s'; give one short value, with no spaces",
                        option->key, value);
    return exit_status(ambi_options_check(list + used, (int)option->scope));
}

/* Takes "--name", "--name=value" or "--name value", and moves *next past it. */
static int parse_flag(const command *self, char ***next, request *parsed)
{
    const char *word = *(*next)++;
    const char *equals = strchr(word, '=');
    char name[NAME_BYTES] = "";
    if (strcmp(word, "-h") == 0)
        snprintf(name, sizeof name, "help");
    else if (word[1] == '-')
        snprintf(name, sizeof name, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    int own = find_flag(self, name);
    const ambi_option *option = find_option(self, name);
    if (own < 0 && option == NULL)
        return complain(EXIT_BAD_INPUT, "unknown flag '%s'; `ambi %s --help` lists them", word,
                        self->name);
    if (own >= 0 && flags[own].values == NULL) {
        parsed->flags[own] = word;
        return equals == NULL ? EXIT_DONE : complain(EXIT_BAD_INPUT, "--%s takes no value", name);
    }
    const char *value = equals != NULL ? equals + 1 : **next;
    if (value == NULL || *value == '\0' || (equals == NULL && strncmp(value, "--", 2) == 0))
        return complain(EXIT_BAD_INPUT, "--%s needs a value", name);
    *next += equals == NULL;
    if (own < 0)
        return add_option(parsed, option, value);
    parsed->flags[own] = value;
    return EXIT_DONE;
}

int request_parse(const command *self, char **words, request *parsed)
{
    bool flags_ended = false;
    while (*words != NULL) {
        if (!flags_ended && strcmp(*words, "--") == 0) {
            flags_ended = true;
            words++;
        } else if (!flags_ended && (*words)[0] == '-' && (*words)[1] != '\0') {
            STEP(parse_flag(self, &words, parsed));
        } else if (self->takes_matrix && parsed->matrix == NULL) {
            parsed->matrix = *words++;
        } else {
            return complain(EXIT_BAD_INPUT, "unexpected '%s'; see `ambi %s --help`", *words,
                            self->name);
        }
    }
    if (self->takes_matrix && parsed->matrix == NULL && parsed->flags[FLAG_HELP] == NULL)
        return complain(EXIT_BAD_INPUT, "%s needs a matrix, as in: %s", self->name, self->example);
    return EXIT_DONE;
}

static void print_flag(const char *name, const char *values, const char *help)
{
    char usage[2 * NAME_BYTES];
    snprintf(usage, sizeof usage, "--%s %s", name, values != NULL ? values : "");
    printf("  %-35s%s", usage, help);
}

void command_help(const command *self)
{
    printf("usage: ambi %s%s [FLAGS]\n\n%s.\n\n", self->name, self->takes_matrix ? " MATRIX" : "",
           self->summary);
    for (int i = 0; i < FLAG_COUNT; i++) {
        if (takes_flag(self, i)) {
            print_flag(flags[i].name, flags[i].values, flags[i].help);
            putchar('\n');
        }
    }
    const ambi_option *option = NULL;
    for (int i = 0; (option = ambi_option_at(i)) != NULL; i++) {
        char name[NAME_BYTES];
        if ((int)option->scope & self->scopes) {
            print_flag(flag_name(option, name), option->values, option->help);
            printf(" (default: %s)\n", option->fallback);
        }
    }
    if (self->takes_matrix) {
        puts(
            "\nMATRIX is a Matrix Market file, plain or gzipped, or NAME:N for a model problem:\n");
        for (int i = 0; ambi_generator_at(i) != NULL; i++)
            printf("  %-12s%s\n", ambi_generator_at(i)->name, ambi_generator_at(i)->help);
    }
    printf("\nexample: %s\n", self->example);
}
