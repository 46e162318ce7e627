/* From a preprocessed .cu file of a whole program to C++. Every line keeps its number. The other
 * half is cudart/include/ambi_program.hpp. */
#ifndef CC_PROGRAM_H
#define CC_PROGRAM_H

#include "runtime/compile/translate.h"

ambi_status program_translate(translation *self, int architecture, buffer *out);

bool program_uses_thrust(const char *text);

/* The parts of that which have files of their own. */
void program_translate_kernel(translation *self, const item *kernel);
ambi_status program_translate_launches(translation *self);
void program_translate_for_checker(translation *self);

#endif
