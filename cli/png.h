#ifndef CLI_PNG_H
#define CLI_PNG_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef unsigned char (*pixel_function)(const void *subject, int64_t y, int64_t x);

/* Writes an image of 8-bit greys. It fails only for want of memory. */
bool png_write(FILE *out, int64_t height, int64_t width, pixel_function grey_at,
               const void *subject);

#endif
