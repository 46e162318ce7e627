/* Files that are often taken for Matrix Market. */
#ifndef IO_FOREIGN_H
#define IO_FOREIGN_H

#include <ambi/status.h>

#include <stddef.h>

/* Fails, saying what the file is and what to do, if its first bytes show one of them. `head` has a
 * NUL after those bytes. */
ambi_status foreign_refuse(const char *head, size_t bytes);

#endif
