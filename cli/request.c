/* From a command's words to its request. */
#include "flags.h"
#include "nearest.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static char *list_for(request *parsed, ambi_scope scope)
{
    switch (scope) {
    case AMBI_SCOPE_CONTEXT:
        return parsed->context_options;
    case AMBI_SCOPE_SOLVER:
        return parsed->solver_options;
    case AMBI_SCOPE_FILE:
        return parsed->file_options;
    case AMBI_SCOPE_FILE_INDICES:
        return parsed->index_options;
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

static int refuse_flag(const command *self, const char *word)
{
    nearest found = {.typed = word + strspn(word, "-")};
    for (flag_entry each = {0}; flags_next(self, &each);)
        nearest_consider(&found, each.name);
    if (found.name[0] != '\0')
        return complain(EXIT_BAD_INPUT, "unknown flag '%s'; the nearest is '--%s'", word,
                        found.name);
    return complain(EXIT_BAD_INPUT, "unknown flag '%s'; `ambi %s --help` lists them", word,
                    self->name);
}

/* Takes "--name", "--name=value" or "--name value", and moves *next past it. */
static int parse_flag(const command *self, char ***next, request *parsed)
{
    const char *word = *(*next)++;
    char name[NAME_BYTES];
    const char *attached = split_flag(word, name);
    flag_entry found = {0};
    do {
        if (!flags_next(self, &found))
            return refuse_flag(self, word);
    } while (strcmp(found.name, name) != 0);
    if (found.values == NULL) {
        parsed->flags[found.own] = word;
        return attached == NULL ? EXIT_DONE : complain(EXIT_BAD_INPUT, "--%s takes no value", name);
    }
    const char *value = attached != NULL ? attached : **next;
    if (value == NULL || *value == '\0' || (attached == NULL && strncmp(value, "--", 2) == 0))
        return complain(EXIT_BAD_INPUT, "--%s needs a value", name);
    *next += attached == NULL;
    if (found.option != NULL)
        return add_option(parsed, found.option, value);
    parsed->flags[found.own] = value;
    return EXIT_DONE;
}

static int check_picture(const command *self, const char *path)
{
    if (path == NULL)
        return EXIT_DONE;
    const char *wanted = strchr(self->picture, '.');
    const char *suffix = strrchr(path, '.');
    if (suffix == NULL || strcasecmp(suffix, wanted) != 0)
        return complain(EXIT_BAD_INPUT, "--plot is '%s', and %s draws a %s file", path, self->name,
                        wanted);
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
    STEP(check_picture(self, parsed->flags[FLAG_PLOT]));
    const char *missing = parsed->operand == NULL          ? self->operand
                          : parsed->second_operand == NULL ? self->second_operand
                                                           : NULL;
    if (missing != NULL && parsed->flags[FLAG_HELP] == NULL)
        return complain(EXIT_BAD_INPUT, "%s needs a %s, as in: %s", self->name, missing,
                        self->example);
    return EXIT_DONE;
}
