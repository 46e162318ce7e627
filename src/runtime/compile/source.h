/* A module's source, with its options and the headers that it reaches. */
#ifndef RUNTIME_COMPILE_SOURCE_H
#define RUNTIME_COMPILE_SOURCE_H

#include "base/buffer.h"

typedef struct source {
    buffer name; /* in messages */
    buffer text;
    strings folders; /* absolute. The first is the source's own, for quoted includes alone. */
    strings defines; /* each as "NAME VALUE" */
    strings instances;
    strings host_flags;
    bool is_file; /* and `name` its path */
    bool checks;
    bool fast_math;
    bool debug; /* the caller sets the default */
} source;

/* Takes over `text`. `path` is its file, or NULL. The options may use `scopes`. The source starts
 * as {0}, and is destroyed also if this fails. */
ambi_status source_create(source *self, const char *path, const char *name, buffer *text,
                          const char *options, int scopes);
void source_destroy(source *self);

/* Adds the macros and the text, numbered as in the user's file. */
void source_write(const source *self, buffer *out);

/* Every header that the source might include, whatever its conditions say. A compiler's own
 * headers are left out, as they change with the compiler. */
typedef struct headers {
    strings paths;
    buffer texts;
    bool some_unknown; /* as behind `#include MACRO` */
} headers;

/* `found` starts as {0}, or with the paths of more files to search. It is destroyed also if this
 * fails. */
ambi_status headers_find(const source *root, headers *found);
void headers_destroy(headers *self);

#endif
