#include "index.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void for_each_entry(ambi_context *context, bool (*check)(ambi_context *, const entry *))
{
    entry row;
    const char *folder = getenv("AMBI_TEST_MATRICES");
    snprintf(row.path, sizeof row.path, "%s/INDEX.tsv", folder);
    FILE *index = fopen(row.path, "r");
    assert_non_null(index);
    int checked = 0;
    char line[2048];
    assert_non_null(fgets(line, sizeof line, index)); /* the columns' names */
    while (fgets(line, sizeof line, index) != NULL) {
        char *rest = line;
        for (int i = 0; i < COLUMN_COUNT; i++)
            row.of[i] = rest != NULL ? strsep(&rest, "\t") : "";
        snprintf(row.path, sizeof row.path, "%s/%s", folder, row.of[FILE_NAME]);
        if (check(context, &row)) {
            print_message("%s\n", row.of[FILE_NAME]);
            checked++;
        }
    }
    fclose(index);
    assert_true(checked > 0);
}

bool is_invalid(const entry *row)
{
    return strncmp(row->of[NOTES], "INVALID", strlen("INVALID")) == 0;
}
