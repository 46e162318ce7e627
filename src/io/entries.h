/* The lines of a text file that each hold one entry. */
#ifndef IO_ENTRIES_H
#define IO_ENTRIES_H

#include "io/reading.h"
#include "io/words.h"

typedef struct entry_form {
    int indices; /* with none, the values go down each column in turn */
    int values;  /* with none, each is 1 */
    bool is_integer;
    bool is_counted; /* the outline has their number, and a banner their form */
    int first_index;
    word_list words; /* how a line is split, and into how many */
} entry_form;

/* Reads to the end of the file. */
ambi_status entries_read(reading *self, const entry_form *form);

/* Where the value after the one at `last` belongs, if there are no indices. */
position entries_next_position(const outline *whole, position last);

/* Adds a few megabytes of entries on all threads, if they are all in the plainest form and right.
 * Otherwise it adds none, and sets *lines to how many of them the caller is to read. `room` starts
 * as NULL, and free() releases it. */
ambi_status entries_scan(reading *self, const entry_form *form, position *last, void **room,
                         int64_t *lines);

#endif
