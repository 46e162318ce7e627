/* How the examples end: at the first failure, or with a comparison. */
#ifndef EXAMPLES_CHECK_H
#define EXAMPLES_CHECK_H

#include <ambi/ambi.h>

#include <stdio.h>
#include <stdlib.h>

/* Where the .cu files are. */
#ifndef EXAMPLES_FOLDER
#define EXAMPLES_FOLDER "."
#endif

static inline void check(ambi_status status)
{
    if (status != AMBI_OK) {
        fprintf(stderr, "%s\n", ambi_last_error());
        exit(EXIT_FAILURE);
    }
}

static inline int verdict(int wrong, int count)
{
    printf("%d of %d results differ from the host's\n", wrong, count);
    return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
