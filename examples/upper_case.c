/* Upper-cases its argument through code that nvcc built. An array is lent to that code, which
 * queues its work on the context's stream. It needs a GPU. */
#include "check.h"

#include <ctype.h>
#include <string.h>

enum { EXIT_SKIPPED = 77 };

const char *launch_upper_case(char *text, long length, void *stream);

int main(int argc, char **argv)
{
    const char *text = argc > 1 ? argv[1] : "Hello from 1 GPU!";
    int length = (int)strlen(text);

    ambi_context *context;
    if (ambi_context_create("cuda", &context) != AMBI_OK) {
        printf("skipped: %s\n", ambi_last_error());
        return EXIT_SKIPPED;
    }
    ambi_array *letters;
    void *lent;
    check(ambi_array_from_host(context, AMBI_U8, length, text, NULL, &letters));
    check(ambi_array_lend(letters, AMBI_DEVICE, AMBI_READ_WRITE, &lent));
    const char *failure = launch_upper_case(lent, length, ambi_context_stream(context));
    check(ambi_array_give_back(letters, lent));

    check(ambi_array_lend(letters, AMBI_HOST, AMBI_READ, &lent));
    const unsigned char *result = lent;
    int wrong = 0;
    for (int i = 0; i < length; i++)
        wrong += result[i] != toupper((unsigned char)text[i]);
    printf("%.*s\n", length, (const char *)result);
    if (failure != NULL)
        fprintf(stderr, "%s\n", failure);

    ambi_array_destroy(letters);
    ambi_context_destroy(context);
    return verdict(wrong, length);
}
