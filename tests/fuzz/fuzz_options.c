/* Any text as options. */
#include "fuzz.h"

#include "base/options.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    option_set options;
    strings values = {0};
    if (options_parse(text, ~0, &options) == AMBI_OK)
        ENSURE(options_texts(text, OPTION_DEFINE, &values) == AMBI_OK);
    strings_destroy(&values);
    free(text);
    return 0;
}
