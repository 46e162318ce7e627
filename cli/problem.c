#include "problem.h"

#include "host_matrix.h"
#include "interrupt.h"
#include "json.h"
#include "processes.h"
#include "progress.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int context_open(const request *given, ambi_context **context)
{
    const char *device = given->flags[FLAG_DEVICE];
    char name[2 * OPTIONS_BYTES];
    snprintf(name, sizeof name, "%.*s%s", OPTIONS_BYTES - 1, device != NULL ? device : "auto",
             given->context_options);
    return exit_status(processes_context(name, context));
}

/* Finds the commonest mistakes before the work, not after it. */
static int check_output(const char *path)
{
    struct stat existing;
    if (path == NULL)
        return EXIT_DONE;
    if (stat(path, &existing) == 0)
        return S_ISDIR(existing.st_mode)
                   ? complain(EXIT_BAD_INPUT, "cannot write %s: %s", path, strerror(EISDIR))
                   : EXIT_DONE;
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    if (access(dirname(folder), W_OK) != 0)
        return complain(EXIT_BAD_INPUT, "cannot write %s: %s", path, strerror(errno));
    return EXIT_DONE;
}

/* A file comes first. A generator's bare name counts too, so that the message asks for its size. */
static bool is_generated(const char *name)
{
    if (access(name, F_OK) == 0 || strchr(name, '/') != NULL)
        return false;
    for (int i = 0; ambi_generator_at(i) != NULL; i++)
        if (strcmp(ambi_generator_at(i)->name, name) == 0)
            return true;
    return strchr(name, ':') != NULL;
}

static int load(problem *self)
{
    const request *given = self->given;
    STEP(context_open(given, &self->context));
    exit_status_share(self->context);
    bool is_writable =
        !processes_is_first() || (check_output(given->flags[FLAG_OUT]) == EXIT_DONE &&
                                  check_output(given->flags[FLAG_PLOT]) == EXIT_DONE);
    if (ambi_context_agree(self->context, is_writable ? AMBI_OK : AMBI_ERROR_FILE) != AMBI_OK)
        return EXIT_BAD_INPUT;
    CHECK(ambi_context_set_progress(self->context, progress_show, NULL));
    const char *name = given->operand;
    bool generated = is_generated(name);
    progress_say(generated ? "generating" : "reading");
    char options[3 * OPTIONS_BYTES];
    snprintf(options, sizeof options, "%s%s%s", given->matrix_options, given->index_options,
             given->file_options);
    CHECK((generated ? ambi_matrix_generate : ambi_matrix_read)(self->context, name, options,
                                                                &self->a));
    if (problem_rows(self) == NULL)
        return complain(EXIT_BAD_INPUT, "--partition none is for programs; choose blocks or metis");
    return EXIT_DONE;
}

int problem_run(const request *given, int (*work)(problem *self))
{
    problem self = {.given = given};
    int status = load(&self);
    if (status == EXIT_DONE)
        status = work(&self);
    exit_status_share(NULL);
    ambi_solver_destroy(self.solver);
    ambi_array_destroy(self.x);
    ambi_array_destroy(self.b);
    ambi_matrix_destroy(self.a);
    ambi_context_destroy(self.context);
    return status;
}

/* x*_i = 1 + (i mod 7)/8 */
static int fill_with_pattern(const ambi_descriptor *owners, ambi_array *x)
{
    ambi_type type = ambi_array_type(x);
    size_t size = (size_t)ambi_type_size(type);
    void *host = NULL;
    CHECK(ambi_array_lend(x, AMBI_HOST, AMBI_WRITE, &host));
    for (int64_t i = 0; i < ambi_array_length(x); i++) {
        float narrow[2] = {1 + (float)(ambi_descriptor_to_global(owners, i) % 7) / 8, 0};
        double wide[2] = {narrow[0], 0};
        memcpy((char *)host + (size_t)i * size, is_single(type) ? (void *)narrow : (void *)wide,
               size);
    }
    return exit_status(ambi_array_give_back(x, host));
}

int problem_vector(const problem *self, const char *source, const ambi_descriptor *owners,
                   ambi_array **vector)
{
    ambi_type type = ambi_matrix_type(self->a);
    if (source == NULL || strcmp(source, "ones") == 0) {
        CHECK(ambi_array_create(self->context, type, ambi_descriptor_owned(owners), vector));
        return source == NULL ? fill_with_pattern(owners, *vector)
                              : exit_status(ambi_vector_fill(1, *vector));
    }
    char options[2 * OPTIONS_BYTES];
    snprintf(options, sizeof options, "type=%s%s%s", ambi_type_name(type),
             source == self->given->operand ? " column=1" : "", self->given->file_options);
    return exit_status(ambi_descriptor_read(owners, source, options, vector));
}

int problem_save(const problem *self, const ambi_descriptor *owners, ambi_array *result)
{
    const char *path = self->given->flags[FLAG_OUT];
    progress_erase();
    interrupt_defer();
    return path != NULL ? exit_status(ambi_descriptor_write(owners, result, path)) : EXIT_DONE;
}

int problem_save_picture(const problem *self, picture_function draw, const void *subject)
{
    const char *path = self->given->flags[FLAG_PLOT];
    if (path == NULL)
        return EXIT_DONE;
    if (!processes_is_first())
        return exit_status(AMBI_OK); /* which becomes the first's */
    char *bytes = NULL;
    size_t count = 0;
    FILE *stream = open_memstream(&bytes, &count);
    bool is_drawn = stream != NULL && draw(stream, subject) && !ferror(stream);
    is_drawn &= stream != NULL && fclose(stream) == 0;
    interrupt_defer();
    int status = exit_status(is_drawn ? ambi_file_write(bytes, (int64_t)count, path) : AMBI_OK);
    free(bytes);
    return is_drawn ? status : complain(EXIT_BROKEN, "the host has no memory to draw %s", path);
}

static int64_t threads_of(const problem *self)
{
    bool is_gpu = strcmp(ambi_context_kind(self->context), "cuda") == 0;
    return is_gpu ? 0 : ambi_context_info(self->context)->multiprocessors;
}

void problem_print_json(const problem *self)
{
    json_open(NULL, '{');
    json_text("matrix", self->given->operand);
    json_integer("rows", ambi_descriptor_total(problem_rows(self)));
    json_integer("cols", ambi_descriptor_total(problem_cols(self)));
    json_integer("nnz", ambi_matrix_total_nnz(self->a));
    json_text("type", ambi_type_name(ambi_matrix_type(self->a)));
    json_text("format", ambi_matrix_format(self->a));
    json_integer("bytes", ambi_matrix_bytes(self->a));
    json_text("device", ambi_context_kind(self->context));
    json_text("device_name", ambi_context_info(self->context)->name);
    json_integer("processes", ambi_context_processes(self->context));
    json_integer("threads", threads_of(self));
}

void problem_print_text(const problem *self)
{
    printf("matrix    %" PRId64 " by %" PRId64 ", %" PRId64 " entries, %s, stored as %s\n",
           ambi_descriptor_total(problem_rows(self)), ambi_descriptor_total(problem_cols(self)),
           ambi_matrix_total_nnz(self->a), ambi_type_name(ambi_matrix_type(self->a)),
           ambi_matrix_format(self->a));
    printf("device    %s (%s)", ambi_context_kind(self->context),
           ambi_context_info(self->context)->name);
    if (ambi_context_processes(self->context) > 1)
        printf(" on %d processes", ambi_context_processes(self->context));
    putchar('\n');
}
