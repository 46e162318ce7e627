/* Reading a file of any format. A format tells the matrix's outline, and then adds its entries. */
#ifndef IO_READING_H
#define IO_READING_H

#include "base/options.h"
#include "io/lines.h"
#include "io/mirrors.h"

/* The caller sets the members before `source`. */
typedef struct reading {
    ambi_context *context; /* for progress */
    const option_set *options;
    wanted wanted; /* of a file that holds both */
    int sharers;
    ambi_status (*choose)(void *chooser, const outline *whole, window *kept);
    void *chooser;
    line_source source;
    triplets list;
    mirror_index mirrors;
    int dropped_side; /* the sign of row - column in a triangle that does not count, or 0 */
    int64_t added;
} reading;

/* The caller destroys `csr`, even after a failure. */
ambi_status reading_run(reading *self, const char *path, host_csr *csr);

/* Refuses an outline that the machine cannot hold, or the file, at `entry_bytes` or more for each
 * entry. The second then takes it as the matrix's; entries that the list has already stay. */
ambi_status reading_check(const reading *self, outline whole, double entry_bytes);
ambi_status reading_begin(reading *self, outline whole, double entry_bytes);

/* Checks an entry, whose indices count from 0. */
ambi_status reading_add(reading *self, int64_t row, int64_t column, number value);

/* Counts entries that have been added, and reports progress now and then. */
void reading_count(reading *self, int64_t entries);

typedef struct file_format {
    /* `head` is the file's first 64 KiB or more, with a NUL after them. */
    bool (*recognise)(const char *head, size_t bytes);
    ambi_status (*read)(reading *self);
} file_format;

extern const file_format boeing_format;
extern const file_format market_format;
extern const file_format npy_format;
extern const file_format npz_format;
extern const file_format petsc_format;

/* For text that is none of those. */
ambi_status plain_read(reading *self);

#endif
