/* What the tests of reading and of writing share: a scratch folder, and files made from text. */
#ifndef TESTS_TEST_FILES_H
#define TESTS_TEST_FILES_H

#include "support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MATRIX "%%MatrixMarket matrix "
#define GENERAL MATRIX "coordinate real general\n"

static char scratch[4096];

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk)
{
    (void)about;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* Makes a fresh folder the working one, until the program exits. */
static bool enter_scratch(void)
{
    const char *parent = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/ambi-XXXXXX", parent && *parent == '/' ? parent : "/tmp");
    return mkdtemp(scratch) != NULL && atexit(remove_scratch) == 0 && chdir(scratch) == 0;
}

static void put_bytes(const char *path, const void *bytes, size_t count)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, count, file), count);
    assert_int_equal(fclose(file), 0);
}

static void put_text(const char *path, const char *text)
{
    put_bytes(path, text, strlen(text));
}

#endif
