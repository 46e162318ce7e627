/* JSON on standard output, on one line. Inside an array, a key is NULL. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <stdbool.h>
#include <stdint.h>

/* `bracket` is one of {}[]. Closing the outermost ends the line. */
void json_open(const char *key, char bracket);
void json_close(char bracket);

/* Bytes that are not UTF-8 become U+FFFD. */
void json_text(const char *key, const char *text);
void json_integer(const char *key, int64_t value);
void json_boolean(const char *key, bool value);

/* JSON has no Inf or NaN, so they become null. */
void json_real(const char *key, double value);

#endif
