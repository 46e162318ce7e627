/* The runtime API and its rules for errors, one fact a line. The expected output is a GPU's. */
#include "api/device.cuh"
#include "api/errors.cuh"
#include "api/memory.cuh"
#include "api/order.cuh"

/* Each part has a process of its own, so that none sees another's state or faults. */
static void run(const char *title, void (*part)())
{
    printf("# %s\n", title);
    if (fork() == 0) {
        alarm(60);
        part();
        exit(0);
    }
    int status = 0;
    wait(&status);
    if (status != 0)
        printf("ended with status %d\n", status);
}

int main()
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    run("error texts", error_texts);
    run("the last error", last_error);
    run("allocation", allocation);
    run("pinned memory", pinned_memory);
    run("managed memory", managed_memory);
    run("pointers", pointers);
    run("copies", copies);
    run("copies on the host", directions<on_host>);
    run("copies up", directions<up>);
    run("copies down", directions<down>);
    run("copies across", directions<across>);
    run("inferred copies", directions<inferred>);
    run("pitched memory", pitched_memory);
    run("symbols", symbols);
    run("streams", streams);
    run("calls from a host function", reentry);
    run("ordering", ordering);
    run("events", events);
    run("devices", devices);
    run("settings", settings);
    run("launches", launches);
    run("kernels", kernels);
    run("an illegal address", illegal_address);
    run("an assertion", failed_assertion);
    run("a trap", trapped);
}
