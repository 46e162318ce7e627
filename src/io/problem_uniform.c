/* Rows of distinct columns, every choice as likely as any other. */
#include "io/problems.h"

enum { ROW_LENGTH = 32 };

/* Puts `column` among `count` sorted ones, or `spare`, which is past them all, if it is there. */
static void insert(int64_t *columns, int64_t count, int64_t column, int64_t spare)
{
    for (int64_t k = 0; k < count; k++)
        column = columns[k] == column ? spare : column;
    for (; count > 0 && columns[count - 1] > column; count--)
        columns[count] = columns[count - 1];
    columns[count] = column;
}

/* Floyd's sampling: one draw a column, with no retries however small n is. */
void uniform_row(int64_t n, int64_t row, row_sink *sink)
{
    int64_t length = min64(ROW_LENGTH, n);
    int64_t columns[ROW_LENGTH];
    for (int64_t k = 0; k < length; k++) {
        int64_t last = n - length + k;
        insert(columns, k, (int64_t)(hash64(~pair_key(row, k)) % (uint64_t)(last + 1)), last);
    }
    for (int64_t k = 0; k < length; k++)
        row_append(sink, columns[k], random_weight(pair_key(row, columns[k])));
}
