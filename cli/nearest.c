/* Names are alike by the pairs of letters that they share (Dice's coefficient). Unlike a count of
 * edits, that takes "iter" to "max-iter", and "preconditioner" to "precond". */
#include "nearest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define LEAST_LIKENESS 0.3 /* a swap in a word of four letters leaves 0.4 */

/* Pair i of length + 1. A word's ends count as hyphens. */
static int pair_at(const char *word, size_t length, size_t i)
{
    int first = i == 0 ? '-' : tolower((unsigned char)word[i - 1]);
    int second = i == length ? '-' : tolower((unsigned char)word[i]);
    return first << 8 | second;
}

void nearest_consider(nearest *self, const char *name)
{
    size_t typed = strcspn(self->typed, "=");
    size_t length = strlen(name);
    int shared = 0;
    for (size_t i = 0; i <= length; i++) {
        size_t j = 0;
        while (j <= typed && pair_at(self->typed, typed, j) != pair_at(name, length, i))
            j++;
        shared += j <= typed;
    }
    double likeness = 2.0 * shared / (double)(typed + length + 2);
    if (likeness >= LEAST_LIKENESS && likeness > self->likeness) {
        self->likeness = likeness;
        snprintf(self->name, sizeof self->name, "%s", name);
    }
}
