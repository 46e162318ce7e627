/* Whole files. A failure's message begins with the path. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"

/* Adds the file, of at most 1 GiB, to `content`. A relative path starts from the open `folder`,
 * which may be AT_FDCWD. */
ambi_status file_read(int folder, const char *path, buffer *content);

/* Creates a file that only its owner can read. */
ambi_status file_create(const char *path, const buffer *content);

/* The file appears whole or not at all, as base/destination.h says. */
ambi_status file_replace(const char *path, const buffer *content);

ambi_status file_write_all(int descriptor, const void *data, size_t bytes);

/* Whether it is a regular file. */
bool file_exists(const char *path);

/* The same, of a name in a folder. */
bool folder_holds(const char *folder, const char *name);

bool file_is_same(const char *a, const char *b);

/* Adds what changes when a program or a library is replaced: its real path, size and time. With no
 * `identity`, this only tells whether it is there. */
bool file_identify(const char *path, buffer *identity);

/* Removes a folder and all in it, as far as it can. Links are not followed. */
void folder_remove(const char *path);

#endif
