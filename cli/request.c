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
    [FLAG_RHS] = {"rhs", "FILE|ones",
                  "b (default: an archive's own, else A x*, where x*_i = 1 + (i mod 7)/8)"},
    [FLAG_X] = {"x", "FILE|ones", "x (default: x*_i = 1 + (i mod 7)/8)"},
    [FLAG_GUESS] = {"guess", "FILE|ones", "the first guess (default: 0)"},
    [FLAG_COORDINATES] = {"coordinates", "FILE",
                          "an elastic body's nodes, a row of 2 or 3 numbers each"},
    [FLAG_OUT] = {"out", "FILE", "where to write the result; also -o"},
    [FLAG_JSON] = {"json", NULL, "print one JSON object"},
    [FLAG_VERBOSE] = {"verbose", NULL, "print what was tried, and multigrid's levels; also -v"},
    [FLAG_HELP] = {"help", NULL, "print this"},
};

static bool takes_flag(const command *self, int index)
{
    return index == FLAG_HELP || (self->flags >> index & 1);
}

static bool takes_option(const command *self, const ambi_option *option)
{
    return ((int)option->scope & self->scopes) &&
           (self->without == NULL || strcmp(option->key, self->without) != 0);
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
        if (takes_option(self, option) && strcmp(flag_name(option, spelling), name) == 0)
            break;
    return option;
}

static char *list_for(request *parsed, ambi_scope scope)
{
    switch (scope) {
    case AMBI_SCOPE_CONTEXT:
        return parsed->context_options;
    case AMBI_SCOPE_SOLVER:
        return parsed->solver_options;
    case AMBI_SCOPE_FILE:
        return parsed->file_options;
    case AMBI_SCOPE_SOURCE:
    case AMBI_SCOPE_COMPILE:
        return parsed->compile_options;
    default:
        return parsed->matrix_options;
    }
}

/* The value must stay one value: text is quoted, and the rest cannot hold a space. */
static int add_option(request *parsed, const ambi_option *option, const char *value)
{
    char *list = list_for(parsed, option->scope);
    size_t used = strlen(list);
    bool is_text = strcmp(option->values, "TEXT") == 0;
    if (!is_text && strpbrk(value, " \t\r\n") != NULL)
        return complain(EXIT_BAD_INPUT, "%s is '%.40s'; give one value, with no spaces",
                        option->key, value);
    if (used + NAME_BYTES + 2 * strlen(value) >= OPTIONS_BYTES)
        return complain(EXIT_BAD_INPUT, "the flags are longer than %d bytes", OPTIONS_BYTES / 2);
    char *end = list + used + sprintf(list + used, " %s=%s", option->key, is_text ? "\"" : "");
    for (; *value != '\0'; *end++ = *value++)
        if (is_text && (*value == '"' || *value == '\\'))
            *end++ = '\\';
    sprintf(end, "%s", is_text ? "\"" : "");
    return exit_status(ambi_options_check(list + used, (int)option->scope));
}

/* Finds a flag's name, and returns a value that is attached to it, or NULL. */
static const char *split_flag(const char *word, char name[NAME_BYTES])
{
    static const char letters[] = "hoIDv";
    static const char *const names[] = {"help", "out", "include", "define", "verbose"};
    if (word[1] != '-') {
        const char *letter = strchr(letters, word[1]);
        snprintf(name, NAME_BYTES, "%s", letter != NULL ? names[letter - letters] : "");
        return word[2] != '\0' ? word + 2 : NULL;
    }
    const char *equals = strchr(word, '=');
    snprintf(name, NAME_BYTES, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    return equals != NULL ? equals + 1 : NULL;
}

/* Takes "--name", "--name=value" or "--name value", and moves *next past it. */
static int parse_flag(const command *self, char ***next, request *parsed)
{
    const char *word = *(*next)++;
    char name[NAME_BYTES];
    const char *attached = split_flag(word, name);
    int own = find_flag(self, name);
    const ambi_option *option = find_option(self, name);
    if (own < 0 && option == NULL)
        return complain(EXIT_BAD_INPUT, "unknown flag '%s'; `ambi %s --help` lists them", word,
                        self->name);
    if (own >= 0 && flags[own].values == NULL) {
        parsed->flags[own] = word;
        return attached == NULL ? EXIT_DONE : complain(EXIT_BAD_INPUT, "--%s takes no value", name);
    }
    const char *value = attached != NULL ? attached : **next;
    if (value == NULL || *value == '\0' || (attached == NULL && strncmp(value, "--", 2) == 0))
        return complain(EXIT_BAD_INPUT, "--%s needs a value", name);
    *next += attached == NULL;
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
        } else if (self->operand != NULL && parsed->operand == NULL) {
            parsed->operand = *words++;
        } else if (self->second_operand != NULL && parsed->second_operand == NULL) {
            parsed->second_operand = *words++;
        } else {
            return complain(EXIT_BAD_INPUT, "unexpected '%s'; see `ambi %s --help`", *words,
                            self->name);
        }
    }
    const char *missing = parsed->operand == NULL          ? self->operand
                          : parsed->second_operand == NULL ? self->second_operand
                                                           : NULL;
    if (missing != NULL && parsed->flags[FLAG_HELP] == NULL)
        return complain(EXIT_BAD_INPUT, "%s needs a %s, as in: %s", self->name, missing,
                        self->example);
    return EXIT_DONE;
}

static void print_flag(const char *name, const char *values, const char *help)
{
    enum { HELP_COLUMN = 37 };
    int used = printf("  --%s %s", name, values != NULL ? values : "");
    if (used >= HELP_COLUMN)
        putchar('\n');
    printf("%*s%s", used < HELP_COLUMN ? HELP_COLUMN - used : HELP_COLUMN, "", help);
}

void command_help(const command *self)
{
    printf("usage: ambi %s", self->name);
    if (self->operand != NULL)
        printf(" %s", self->operand);
    if (self->second_operand != NULL)
        printf(" %s", self->second_operand);
    printf(" [FLAGS]\n\n%s.\n\n", self->summary);
    for (int i = 0; i < FLAG_COUNT; i++) {
        if (takes_flag(self, i)) {
            print_flag(flags[i].name, flags[i].values, flags[i].help);
            putchar('\n');
        }
    }
    const ambi_option *option = NULL;
    for (int i = 0; (option = ambi_option_at(i)) != NULL; i++) {
        char name[NAME_BYTES];
        if (takes_option(self, option)) {
            bool is_partition = option->scope == AMBI_SCOPE_PARTITION; /* none is for programs */
            print_flag(flag_name(option, name), is_partition ? "blocks|metis" : option->values,
                       option->help);
            printf(" (default: %s)\n", option->fallback);
        }
    }
    if (self->scopes & AMBI_SCOPE_FILE) {
        puts("\nMATRIX is a file, or - for standard input: Matrix Market, also in the SuiteSparse\n"
             "collection's .tar.gz; Harwell-Boeing, PETSc binary, .npz, .npy or plain triplets; "
             "any\n"
             "of them gzipped. Or it is NAME:N, for a model problem:\n");
        for (int i = 0; ambi_generator_at(i) != NULL; i++)
            printf("  %-12s%s\n", ambi_generator_at(i)->name, ambi_generator_at(i)->help);
    }
    printf("\nexample: %s\n", self->example);
}
