/* ambi run and ambi cc: whole CUDA programs. Their flags are nvcc's, and the library reads them. */
#include "help.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#define COMMON_FLAGS                                                                               \
    "  --check                 report faults of memory, races and barriers; runs on sim\n"         \
    "  --help                  print this\n"                                                       \
    "  -I DIR, -D NAME=VALUE   a folder of headers; a macro\n"                                     \
    "  -L DIR, -l NAME         a folder of libraries; a library\n"                                 \
    "  -std=c++20              the language (default: c++17)\n"                                    \
    "  -arch=sm_80             sets __CUDA_ARCH__ (default: 750)\n"                                \
    "  -g, -G                  lines for a debugger; and no optimisation\n"                        \
    "  -Xcompiler FLAGS        for the C++ compiler\n"                                             \
    "  -v                      print the commands\n"                                               \
    "\nThe rest of nvcc's everyday flags work too.\n"

#define CC_FLAGS                                                                                   \
    "  -c, -shared, -lib       make objects, a shared library or an archive\n"                     \
    "  -o FILE                 the output (default: a.out)\n"                                      \
    "  --cflags, --libs        print the flags that another compiler or linker needs\n"

#define RUN_FLAGS                                                                                  \
    "  --device NAME           auto, cuda, cuda:N, cpu or sim; auto is $AMBI_DEVICE, else cuda\n"  \
    "                          if there are a GPU and nvcc, else cpu\n"

static bool asks_for_help(char **words)
{
    for (; *words != NULL; words++)
        if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0)
            return true;
    return false;
}

static int help(const command *self)
{
    help_command(self);
    return EXIT_DONE;
}

static int cc(char **words)
{
    if (asks_for_help(words))
        return help(&cc_command);
    return exit_status(ambi_program_build((const char *const *)words));
}

/* Ends `words` at the first "--", and returns what follows it. */
static char **split_arguments(char **words)
{
    while (*words != NULL && strcmp(*words, "--") != 0)
        words++;
    if (*words != NULL)
        *words++ = NULL;
    return words;
}

/* Takes --device and its value out of `words`. */
static int take_device(char **words, const char **device)
{
    static const char attached[] = "--device=";
    char **kept = words;
    for (; *words != NULL; words++) {
        if (strncmp(*words, attached, strlen(attached)) == 0)
            *device = *words + strlen(attached);
        else if (strcmp(*words, "--device") != 0)
            *kept++ = *words;
        else if ((*device = *++words) == NULL)
            return complain(EXIT_BAD_INPUT, "--device needs a value");
    }
    *kept = NULL;
    return EXIT_DONE;
}

static int run(char **words)
{
    char **arguments = split_arguments(words);
    if (asks_for_help(words))
        return help(&run_command);
    const char *device = NULL;
    STEP(take_device(words, &device));
    signal(SIGXFSZ, SIG_DFL); /* as the program expects */
    return exit_status(
        ambi_program_execute(device, (const char *const *)words, (const char *const *)arguments));
}

const command run_command = {
    .name = "run",
    .summary = "Build a CUDA program and run it, with or without a GPU",
    .example = "ambi run --check vector_add.cu -- 1000",
    .operand = "FILE.cu... [FLAGS] [-- ARGUMENTS]",
    .take = run,
    .own_flags = RUN_FLAGS COMMON_FLAGS,
};

const command cc_command = {
    .name = "cc",
    .summary = "Compile and link as nvcc does, for cpu and sim",
    .example = "make NVCC=\"ambi cc\"",
    .operand = "FILE... [FLAGS]",
    .take = cc,
    .own_flags = CC_FLAGS COMMON_FLAGS,
};
