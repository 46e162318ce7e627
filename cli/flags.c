#include "flags.h"

#include <stdio.h>
#include <string.h>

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
    [FLAG_PLOT] = {"plot", "FILE", "where to draw the picture"},
    [FLAG_JSON] = {"json", NULL, "print one JSON object"},
    [FLAG_VERBOSE] = {"verbose", NULL, "print what was tried, and multigrid's levels; also -v"},
    [FLAG_HELP] = {"help", NULL, "print this"},
};

static bool takes_option(const command *self, const ambi_option *option)
{
    return ((int)option->scope & self->scopes) &&
           (self->without == NULL || strcmp(option->key, self->without) != 0);
}

static bool set_name(flag_entry *entry, const char *key)
{
    snprintf(entry->name, sizeof entry->name, "%s", key);
    for (char *underscore = entry->name; (underscore = strchr(underscore, '_')) != NULL;)
        *underscore = '-';
    return true;
}

bool flags_next(const command *self, flag_entry *entry)
{
    int i = entry->next;
    for (; i < FLAG_COUNT; i++) {
        if (i == FLAG_HELP || (self->flags >> i & 1)) {
            *entry = (flag_entry){i + 1, "", flags[i].values, flags[i].help, .own = (flag)i};
            return set_name(entry, flags[i].name);
        }
    }
    for (const ambi_option *option; (option = ambi_option_at(i - FLAG_COUNT)) != NULL; i++) {
        if (takes_option(self, option)) {
            *entry = (flag_entry){i + 1, "", option->values, option->help, .option = option};
            return set_name(entry, option->key);
        }
    }
    return false;
}
