/* A command line of nvcc's, sorted by what each word is for. */
#ifndef CC_RECIPE_H
#define CC_RECIPE_H

#include "base/buffer.h"

typedef enum slot {
    SLOT_INPUTS,
    SLOT_GOAL, /* "-c", "-E" and so on; with none, a program */
    SLOT_OUTPUT,
    SLOT_OUTPUT_FOLDER,
    SLOT_LANGUAGE,
    SLOT_COMPILER,
    SLOT_STANDARD,
    SLOT_OPTIMISATION,
    SLOT_ARCHITECTURES,
    SLOT_FOLDERS,
    SLOT_SYSTEM_FOLDERS,
    SLOT_FORCED_HEADERS,
    SLOT_LIBRARY_FOLDERS,
    SLOT_LIBRARIES,
    SLOT_RUN_ARGUMENTS,
    SLOT_DEFAULT_STREAM,
    SLOT_SWITCHES, /* that the driver itself looks for */
    /* These are as the host's compiler takes them. */
    SLOT_MACROS,
    SLOT_RULE_FLAGS, /* for dependencies */
    SLOT_HOST_FLAGS,
    SLOT_LINK_FLAGS,
    SLOT_IGNORED,
    SLOT_COUNT
} slot;

typedef struct recipe {
    strings of[SLOT_COUNT];
    const char *target; /* of target.h */
} recipe;

/* `parsed` starts as {0}, and is destroyed also if this fails. Its target is "checked" by --check
 * or AMBI_CHECK, and otherwise "portable". */
ambi_status recipe_parse(const char *const *words, recipe *parsed);
void recipe_destroy(recipe *self);

/* The last that was given, or `fallback`. */
const char *recipe_value(const recipe *self, slot which, const char *fallback);

bool recipe_has(const recipe *self, const char *switch_name);
bool recipe_is_checked(const recipe *self);

/* The value of __CUDA_ARCH__. */
int recipe_architecture(const recipe *self);

typedef enum language { LANGUAGE_CUDA, LANGUAGE_CXX, LANGUAGE_C, LANGUAGE_NONE } language;

bool recipe_is_binary(const char *input);

/* LANGUAGE_NONE is for the linker, or unknown. */
language recipe_language(const recipe *self, const char *input);

#endif
