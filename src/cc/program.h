/* From a preprocessed .cu file of a whole program to C++. Every line keeps its number. The other
 * half is cudart/include/ambi_program.hpp. */
#ifndef CC_PROGRAM_H
#define CC_PROGRAM_H

#include "runtime/compile/translate.h"

/* Everyday functions of the C library that a GPU lacks. */
#define HOST_FUNCTIONS                                                                             \
    "rand srand random drand48 time exit puts putchar fprintf sprintf snprintf scanf fopen "       \
    "fflush calloc realloc strlen strcmp strcpy strcat strncpy strncmp memcmp atoi atof qsort "    \
    "sleep usleep"

ambi_status program_translate(translation *self, int architecture, buffer *out);

bool program_uses_thrust(const char *text);

/* The parts of that which have files of their own. */
void program_translate_kernel(translation *self, const item *kernel);
ambi_status program_translate_launches(translation *self);
void program_translate_for_checker(translation *self);

#endif
