#include "base/process.h"

#include "base/failure.h"
#include "base/file.h"

#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

bool process_identify(const char *name, buffer *identity)
{
    if (strchr(name, '/') != NULL)
        return access(name, X_OK) == 0 && file_identify(name, identity);
    strings folders = {0};
    strings_split(&folders, getenv("PATH") != NULL ? getenv("PATH") : "/bin:/usr/bin", ":");
    bool found = false;
    for (int i = 0; !found && i < folders.count; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", folders.of[i], name);
        found = access(path, X_OK) == 0 && file_identify(path, identity);
    }
    if (identity != NULL)
        identity->failed |= folders.failed;
    strings_destroy(&folders);
    return found;
}

/* Returns an errno. */
static int start(const char *folder, const strings *words, int output, pid_t *child)
{
    posix_spawn_file_actions_t files;
    int error = posix_spawn_file_actions_init(&files);
    if (error != 0)
        return error;
    if ((folder != NULL && posix_spawn_file_actions_addchdir_np(&files, folder) != 0) ||
        (output >= 0 &&
         (posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO) != 0 ||
          posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO) != 0 ||
          posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0) != 0)))
        error = ENOMEM;
    else
        error = posix_spawnp(child, words->of[0], &files, NULL, words->of, environ);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

/* A file, and not a pipe: a compiler's cache may leave a server behind that keeps it open. */
static ambi_status read_output(int output, buffer *log)
{
    off_t bytes = lseek(output, 0, SEEK_END);
    char *place = buffer_extend(log, (size_t)(bytes > 0 ? bytes : 0));
    TRY(buffer_status(log));
    return pread(output, place, (size_t)bytes, 0) == bytes
               ? AMBI_OK
               : fail_to("read what a program printed", errno);
}

/* Where the application ignores SIGCHLD the exit status is lost, and the product alone tells. */
static ambi_status run(const char *folder, const strings *words, const char *product, int output,
                       bool *succeeded)
{
    if (product != NULL)
        unlink(product);
    pid_t child = 0;
    int error = start(folder, words, output, &child);
    if (error != 0)
        return FAIL(AMBI_ERROR_SYSTEM, "cannot run %s: %s", words->of[0],
                    strerror_l(error, text_locale()));
    int outcome = 0;
    while (waitpid(child, &outcome, 0) < 0 && errno == EINTR)
        continue;
    if (WIFSIGNALED(outcome))
        return FAIL(AMBI_ERROR_SYSTEM, "%s was ended by signal %d", words->of[0],
                    WTERMSIG(outcome));
    *succeeded = WEXITSTATUS(outcome) == 0 && (product == NULL || access(product, F_OK) == 0);
    return AMBI_OK;
}

ambi_status process_run_in(const char *folder, const strings *words, const char *product,
                           buffer *log, bool *succeeded)
{
    TRY(strings_status(words));
    if (log == NULL)
        return run(folder, words, product, -1, succeeded);
    int output = memfd_create("ambi-log", MFD_CLOEXEC);
    if (output < 0)
        return FAIL(AMBI_ERROR_SYSTEM, "cannot run %s: %s", words->of[0],
                    strerror_l(errno, text_locale()));
    ambi_status status = run(folder, words, product, output, succeeded);
    ambi_status reading = read_output(output, log);
    close(output);
    return status != AMBI_OK ? status : reading;
}
