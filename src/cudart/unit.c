#include "cudart/unit.h"

#include "base/memory.h"
#include "cudart/allocation.h"
#include "cudart/gpu.h"
#include "device/check/check.h"

#include <pthread.h>
#include <stdatomic.h>

enum { DEFAULT_ARCHITECTURE = 750 }; /* nvcc's */

/* Registering has a lock of its own: the loader holds one meanwhile, which calls may need. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static const ambi_cuda_unit **waiting;
static atomic_int waiting_count;
static atomic_bool has_lost_one;

static int architecture;
static bool uses_thrust;

void ambi_cuda_register(const ambi_cuda_unit *unit)
{
    if (unit->is_checked)
        check_ask();
    if (unit->uses_thrust)
        check_share_memory();
    pthread_mutex_lock(&lock);
    const ambi_cuda_unit **grown = memory_grow(waiting, waiting_count, sizeof(void *));
    if (grown != NULL)
        (waiting = grown)[waiting_count++] = unit;
    else
        has_lost_one = true;
    pthread_mutex_unlock(&lock);
}

static cudaError_t settle(const ambi_cuda_unit *unit)
{
    if (unit->architecture > architecture)
        architecture = unit->architecture;
    if (unit->uses_thrust)
        uses_thrust = gpu->serial = true;
    for (const ambi_cuda_variable *each = unit->variables; each != NULL && each->name != NULL;
         each++)
        PASS(allocation_add_variable(each));
    return cudaSuccess;
}

static const ambi_cuda_unit *take_waiting(void)
{
    pthread_mutex_lock(&lock);
    const ambi_cuda_unit *taken = waiting[--waiting_count];
    pthread_mutex_unlock(&lock);
    return taken;
}

cudaError_t units_settle(void)
{
    while (waiting_count > 0)
        if (settle(take_waiting()) != cudaSuccess)
            has_lost_one = true;
    return has_lost_one ? cudaErrorMemoryAllocation : cudaSuccess;
}

int units_architecture(void)
{
    return architecture > 0 ? architecture : DEFAULT_ARCHITECTURE;
}

bool units_use_thrust(void)
{
    return uses_thrust;
}

void ambi_cuda_misplaced_call(const char *function, int is_inside)
{
    check_start();
    check_misplaced_call(function, is_inside);
}
