/* A command, and what it is given. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <ambi/ambi.h>

#include <stdbool.h>

enum {
    EXIT_DONE = 0,
    EXIT_NOT_CONVERGED = 1,
    EXIT_FOUND_FAULT = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_BROKEN = 3
};

/* The flags of the command line itself. Those of the library come from its table of options. */
typedef enum flag {
    FLAG_DEVICE,
    FLAG_RHS,
    FLAG_X,
    FLAG_GUESS,
    FLAG_COORDINATES,
    FLAG_OUT,
    FLAG_PLOT,
    FLAG_JSON,
    FLAG_VERBOSE,
    FLAG_HELP,
    FLAG_COUNT
} flag;

/* What each command that takes a MATRIX takes with it. */
#define SCOPES_OF_FILES (AMBI_SCOPE_FILE | AMBI_SCOPE_FILE_INDICES)

enum { OPTIONS_BYTES = 32 << 10 };

typedef struct request {
    const char *operand;
    const char *second_operand;
    const char *flags[FLAG_COUNT]; /* NULL if not given */
    char context_options[OPTIONS_BYTES];
    char matrix_options[OPTIONS_BYTES];
    char index_options[OPTIONS_BYTES]; /* for the matrix's file alone */
    char file_options[OPTIONS_BYTES];  /* for the matrix, and for vectors */
    char solver_options[OPTIONS_BYTES];
    char compile_options[OPTIONS_BYTES];
} request;

typedef struct command {
    const char *name;
    const char *summary;
    const char *example;
    const char *operand;              /* "MATRIX", "FILE" or NULL */
    const char *second_operand;       /* or NULL */
    unsigned flags;                   /* a bit for each that it takes */
    const char *picture;              /* what its --plot takes: "FILE.svg" or "FILE.png" */
    int scopes;                       /* of the library's options that it takes */
    const char *without;              /* one of those that it does not take, or NULL */
    bool is_shared;                   /* by a launcher's processes */
    int (*run)(const request *given); /* returns the exit status */
    int (*take)(char **words);        /* instead, for one that has nvcc's flags */
    const char *own_flags;            /* that one's list of them */
} command;

extern const command bench_command;
extern const command cc_command;
extern const command compile_command;
extern const command convert_command;
extern const command info_command;
extern const command inspect_command;
extern const command run_command;
extern const command solve_command;
extern const command spmv_command;

/* All of them, and then NULL. */
extern const command *const commands[];

/* Each returns an exit status, and has told the user if that is not EXIT_DONE. */
int request_parse(const command *self, char **words, request *parsed);
int exit_status(ambi_status status);
int complain(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* From now on, until it is called with NULL, each status is agreed on by this context's processes.
 */
void exit_status_share(ambi_context *context);

/* Returns an exit status other than EXIT_DONE to the caller. */
#define STEP(call)                                                                                 \
    do {                                                                                           \
        int stepped = (call);                                                                      \
        if (stepped != EXIT_DONE)                                                                  \
            return stepped;                                                                        \
    } while (0)

/* The same, for a call of the library. */
#define CHECK(call) STEP(exit_status(call))

#endif
