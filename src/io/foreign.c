#include "io/foreign.h"

#include "base/common.h"
#include "base/error.h"

#include <stdbool.h>
#include <string.h>

#define MAGIC(text) text, sizeof(text) - 1

static const struct signature {
    size_t offset;
    const char *magic;
    size_t bytes;
    const char *advice;
} signatures[] = {
    {0, MAGIC("\xff\xfe"), "UTF-16 text; save it as ASCII or UTF-8"},
    {0, MAGIC("\xfe\xff"), "UTF-16 text; save it as ASCII or UTF-8"},
    {0, MAGIC("%\0"), "UTF-16 text; save it as ASCII or UTF-8"},
    {0, MAGIC("\0%"), "UTF-16 text; save it as ASCII or UTF-8"},
    {257, MAGIC("ustar\0"), "a tar archive; unpack it, and name the .mtx file inside"},
    {257, MAGIC("ustar  \0"), "a tar archive; unpack it, and name the .mtx file inside"},
    {0, MAGIC("PK\3\4"), "a zip archive; unpack it, and name the .mtx file inside"},
    {0, MAGIC("\x1f\x8b"), "gzipped twice; run gunzip on it"},
    {0, MAGIC("BZh"), "compressed with bzip2; run bunzip2 on it"},
    {0, MAGIC("\3757zXZ"), "compressed with xz; run unxz on it"},
    {0, MAGIC("\x28\xb5\x2f\xfd"), "compressed with zstd; run unzstd on it"},
    {0, MAGIC("MATLAB "), "a MATLAB file; convert it to Matrix Market"},
    {0, MAGIC("\0\x12\x7b\x50"), "a PETSc binary matrix; convert it to Matrix Market"},
};

static const char *after_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

/* A title, a line of counts, then a type such as RSA: its field, symmetry and assembly. */
static bool is_harwell_boeing(const char *head)
{
    const char *counts = after_line(head);
    const char *type = after_line(counts);
    return counts + strspn(counts, " 0123456789\r\n") == type && strspn(type, "RCPIQrcpiq") > 0 &&
           strspn(type + 1, "SUHZRsuhzr") > 0 && strspn(type + 2, "AEae") > 0 && type[3] == ' ';
}

ambi_status foreign_refuse(const char *head, size_t bytes)
{
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        const struct signature *known = &signatures[i];
        if (known->offset + known->bytes <= bytes &&
            memcmp(head + known->offset, known->magic, known->bytes) == 0)
            return FAIL(AMBI_ERROR_FILE, "the file is %s", known->advice);
    }
    if (is_harwell_boeing(head))
        return FAIL(AMBI_ERROR_FILE, "the file is in Harwell-Boeing or Rutherford-Boeing format; "
                                     "convert it to Matrix Market");
    return AMBI_OK;
}
