/* Any text as a preprocessed CUDA program, after one byte that picks the step. */
#include "fuzz.h"

#include "cc/program.h"
#include "cc/sides.h"
#include "runtime/compile/split.h"

#include <string.h>

enum { SPLIT = WATCH_ALL + 1, MERGE, STEP_COUNT };

static void translate_program(const char *text, watching watched, buffer *out)
{
    translation translated;
    if (translation_create(&translated, text, SIDE_HOST, watched) == AMBI_OK)
        (void)program_translate(&translated, 90, out);
    translation_destroy(&translated);
}

/* The device's text is the host's without the line in its middle. */
static void merge(const char *text, buffer *out)
{
    size_t half = strlen(text) / 2;
    char *other = strdup(text);
    memset(other + half, ' ', strcspn(other + half, "\n"));
    (void)sides_merge(text, other, out);
    free(other);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    int step = data[0] % STEP_COUNT;
    char *text = strndup((const char *)data + 1, size - 1);
    buffer out = {0};
    if (step == SPLIT)
        (void)split_kernels(text, &out);
    else if (step == MERGE)
        merge(text, &out);
    else
        translate_program(text, (watching)step, &out);
    buffer_destroy(&out);
    free(text);
    return 0;
}
